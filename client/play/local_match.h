/* A match with no network: the rooms' own rules, on a clock that runs only when it is told to. */
#pragma once

#include "common/match/match.h"
#include "common/match/route.h"

/* Starts as all zeros. */
typedef struct {
    Match match;
    Micros now;
} LocalMatch;

/* A long stall is not caught up with, since nobody could have played through it. */
void local_match_pass_time(LocalMatch *local, double seconds);

bool local_match_tick_is_due(const LocalMatch *local);
Events local_match_tick(LocalMatch *local, const Keys keys[SPIRIT_COUNT]);

/* Plays the route's next tick, which past its end has no keys. */
Events local_match_tick_route(LocalMatch *local, const Route *route);

static inline bool local_match_win_is_over(const LocalMatch *local)
{
    return match_world(&local->match)->outcome == OUTCOME_WON &&
           local->now - local->match.ended_at >= duration_of(NEXT_LEVEL_TICKS);
}

/* How far the clock is into the next tick, from 0 to 1. */
float local_match_fraction(const LocalMatch *local);
