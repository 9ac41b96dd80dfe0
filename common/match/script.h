/* A route file as it is written: legs of play, with a `rewind` line before each but the first. */
#pragma once

#include "common/match/route.h"

enum {
    SCRIPT_MAX_REWINDS = 10000,
};

typedef struct {
    uint32_t from;         /* the tick that it starts at */
    uint32_t first, ticks; /* its keys, among those written */
} Leg;

typedef struct {
    Route written; /* every leg's keys, one after another */
    Leg *legs;
    int leg_count; /* at least 1 */
} Script;

static inline uint32_t leg_end(const Leg *leg)
{
    return leg->from + leg->ticks;
}

/* The caller frees the script. On failure it is all zeros and `report` holds the error. */
bool script_parse(Script *script, const uint8_t *bytes, size_t size, Diagnostics *report);
void script_free(Script *script);

/* Turns a route that has followed the legs before this one, or an empty one for leg 0, into the
 * keys from tick 0 to this leg's end. False without memory. */
bool script_follow(const Script *script, int leg, Route *route);
