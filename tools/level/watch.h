/* Watches over one search: shows its progress on a terminal, and stops it when its time is up. */
#pragma once

#include "common/solver/solver.h"

enum {
    WATCH_MAX_STATES = 1000000000,
    WATCH_MAX_SECONDS = 7 * 24 * 60 * 60,
};

typedef struct {
    int states;
    int seconds; /* 0 for no limit */

    const char *task;
    uint64_t started, shown; /* nanoseconds */
    int shown_width;
} Watch;

/* The limits to search with. They point to `watch`, whose `states` and `seconds` are set. */
SolverLimits watch_start(Watch *watch, const char *task);

/* Wipes the progress line. */
void watch_stop(Watch *watch);
