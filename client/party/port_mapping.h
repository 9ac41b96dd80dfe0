/* Asking the router, by UPnP, to forward a UDP port. miniupnpc blocks, so it has its own thread. */
#pragma once

#include "client/party/party.h"

typedef struct PortMapping PortMapping;

/* `inside.ip` may be IP_ANY. `wake` is called, on that thread, when the router has answered. NULL
 * if the thread cannot be started. */
PortMapping *port_mapping_open(Address inside, void (*wake)(void *context), void *context);

/* Removes the mapping, and waits for that. NULL does nothing. */
void port_mapping_close(PortMapping *mapping);

/* Never waits. A router that is slow counts as silent until it answers. With REACH_INTERNET,
 * `outside` is where the port can be reached. */
Reach port_mapping_status(PortMapping *mapping, Address *outside);
