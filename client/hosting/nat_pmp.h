/* Asking the router by NAT-PMP (RFC 6886). That is always the one that leads to the internet, and
 * it forwards to the address that it is asked from. */
#pragma once

#include "client/hosting/router.h"

extern const RouterWay nat_pmp_way; /* over NULL: it keeps nothing between calls */
