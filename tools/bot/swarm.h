/* Many pairs of bots on one server: the load that `darkroom-bot load` and the benchmarks apply.
 * These functions run a network of their own. */
#pragma once

#include "tools/bot/pair.h"

typedef struct Swarm Swarm;

typedef struct {
    Endpoint server;
    const char *password;
    bool websocket_only;
    int rooms;
    Micros churn; /* how often, on average, a pair leaves, vanishes or loses a line; 0 for never */
} SwarmOptions;

typedef struct {
    Micros duration;
    int rooms;    /* that were being played at the end */
    int failures; /* pairs that were turned away or lost, since the swarm was made */
    Ending first_failure;
    Tally tally;
} SwarmReport;

/* Raises this process's limit on open files as far as needed. Returns how many rooms that allows,
 * or `wanted` if it is enough. */
int swarm_claim_sockets(int wanted);

/* NULL without memory or descriptors. */
Swarm *swarm_create(const SwarmOptions *options);

/* Opens the rooms a few at a time, until all are being played or one fails. Returns how
 * many are. */
int swarm_fill(Swarm *swarm);

void swarm_play(Swarm *swarm, Micros duration, SwarmReport *report);

/* Makes the two functions above return early, now and from now on. Safe in a signal handler. */
void swarm_interrupt(Swarm *swarm);

/* Leaves every room, and waits for the goodbyes. */
void swarm_destroy(Swarm *swarm);

/* Ticks confirmed, as a share of 60 a second in each room. */
double swarm_speed(const SwarmReport *report);
