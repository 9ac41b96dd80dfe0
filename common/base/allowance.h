/* A rate limit that permits bursts: a token bucket kept as the time at which it is full again. */
#pragma once

#include <stdbool.h>

#include "common/base/clock.h"

typedef struct {
    Micros interval; /* in which one unit is earned */
    int64_t burst;   /* the most that can be saved up */
} Rate;

/* All zeros is a full one. */
typedef struct {
    Micros full_at;
} Allowance;

static inline bool allowance_has(const Allowance *allowance, Rate rate, int64_t units, Micros now)
{
    Micros owed = allowance->full_at > now ? allowance->full_at - now : 0;
    return owed + units * rate.interval <= rate.burst * rate.interval;
}

/* False, spending nothing, if there is not enough. */
static inline bool allowance_spend(Allowance *allowance, Rate rate, int64_t units, Micros now)
{
    if (!allowance_has(allowance, rate, units, now))
        return false;
    Micros from = allowance->full_at > now ? allowance->full_at : now;
    allowance->full_at = from + units * rate.interval;
    return true;
}
