/* Watches over one search: shows its progress on a terminal, and stops it when its time is up. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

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

/* `states` and `seconds` are set. */
void watch_start(Watch *watch, const char *task);

/* To be called between slices. False once the time is up. */
bool watch_allows(Watch *watch, int states);

/* Wipes the progress line. */
void watch_stop(Watch *watch);
