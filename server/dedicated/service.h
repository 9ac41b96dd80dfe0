/* A dedicated server's life: listening, the signals that end it, and draining. */
#pragma once

#include "server/dedicated/settings.h"

/* Serves until it is told to stop, and returns the status to exit with. */
int service_run(const ServerSettings *settings);
