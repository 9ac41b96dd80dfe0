/* `darkroom-server status`: asks a server about itself, without taking a seat. */
#pragma once

#include "common/wire/address.h"

/* Prints the first answer as a line of JSON, and returns the status to exit with. */
int status_ask(const Endpoint *target);
