/* Machines that reach each other in memory, with no socket, thread or sleep. Time passes only when
 * it is told to, and every run is the same. Real servers and lines run on them, for tests. */
#pragma once

#include "common/net/transport.h"

typedef struct Fabric Fabric;

/* NULL without memory. It is destroyed after its networks. */
Fabric *fabric_create(void);
void fabric_destroy(Fabric *fabric);

/* Does, in order, all that falls due on any of its networks. */
void fabric_advance(Fabric *fabric, Micros duration);
Micros fabric_now(const Fabric *fabric);

/* A network of the machine at `ip`, which may have several. Its neighbours share its first 24 bits,
 * and hear its broadcasts. The only name that it can look up is localhost. NULL without memory. */
Network *memory_network_open(Fabric *fabric, uint32_t ip);

/* The line between a network and other machines. All zeros is one that takes a millisecond. */
typedef struct {
    Micros delay; /* one way */
    bool is_cut;  /* datagrams and pulses are lost, and the rest waits */
    bool blocks_udp;
} MemoryLine;

void memory_network_set_line(Network *network, MemoryLine line);
