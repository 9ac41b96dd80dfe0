/* A server's figures, in Prometheus's text format. */
#pragma once

#include "server/dedicated/printout.h"
#include "server/server.h"

enum {
    LATENESS_BUCKETS = 8,
};

/* How late the server's own ticks ran. Starts as all zeros. */
typedef struct {
    uint64_t at_most[LATENESS_BUCKETS];
    uint64_t count;
    Micros sum;
} Lateness;

void lateness_add(Lateness *lateness, Micros late);

void metrics_write(Printout *page, Server *server, const Lateness *lateness);
