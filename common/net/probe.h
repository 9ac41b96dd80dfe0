/* Finding a server: looks up some endpoints and queries every address that they give, again and
 * again, until it is stopped. */
#pragma once

#include "common/net/net.h"
#include "common/wire/query.h"

typedef struct Probe Probe;

enum {
    PROBE_MAX_ADDRESSES = 32,
};

typedef struct {
    Address address; /* that the answer came from */
    int endpoint;    /* which one led to it */
    Micros round_trip;
    ServerInfo info;
} ProbeAnswer;

/* What is known so far. */
typedef struct {
    int lookups_pending;
    int address_count;
    int answer_count; /* one for each address at most */
    ProbeAnswer answers[PROBE_MAX_ADDRESSES];
} ProbeResults;

/* Sends through `net`, whose owner passes every query datagram to probe_receive. NULL without
 * memory. */
Probe *probe_start(uv_loop_t *loop, Net *net, const Endpoint *endpoints, int count);
void probe_stop(Probe *probe);

void probe_receive(Probe *probe, Address from, Bytes datagram);
const ProbeResults *probe_results(const Probe *probe);
