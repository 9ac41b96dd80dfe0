/* The yardstick: a bare ENet host that sends every packet back, with no encryption, no parsing and
 * no game. It is served in the cheapest way known, in batches four times a tick. */
#pragma once

#include "common/net/net.h"

/* A stream of datagrams, and what it cost the process at the far end. */
typedef struct {
    int peers;
    double datagrams_a_second; /* both ways together */
    double datagram_bytes;
    double cores;
} Traffic;

Traffic traffic_of(int peers, const NetTotals *totals, double cpu_seconds, double seconds);

/* Sends an echo as near to `wanted` as it can, and returns what came of it. */
Traffic echo_measure(Traffic wanted, Micros duration);
