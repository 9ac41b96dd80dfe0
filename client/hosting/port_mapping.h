/* Asking the router, by NAT-PMP or UPnP, to forward a room's ports. That blocks, for many
 * seconds if the router hangs, so it has a thread of its own that can be left behind. */
#pragma once

#include "common/base/clock.h"
#include "common/wire/address.h"
#include "common/wire/reach.h"

typedef struct PortMapping PortMapping;

typedef struct {
    uint32_t ip;
    uint16_t udp, tcp; /* `tcp` is 0 if there is none */
} Ports;

/* Asks on the network of `inside`. NULL if the thread cannot be started. */
PortMapping *port_mapping_open(Ports inside);

/* Has the mapping removed, and if there is one waits up to `patience` for that. NULL
 * does nothing. */
void port_mapping_close(PortMapping *mapping, Micros patience);

/* Never waits. A router that is slow counts as silent until it answers. With REACH_INTERNET,
 * `outside` is where the ports can be reached. */
Reach port_mapping_status(PortMapping *mapping, Ports *outside);
