/* A match with no network: the rooms' own rules, on a clock that runs only when it is told to. */
#pragma once

#include "common/route/route.h"
#include "server/match.h"

/* Starts as all zeros. */
typedef struct {
    Match match;
    Micros now;
} Session;

/* A long stall is not caught up with, since nobody could have played through it. */
void session_pass_time(Session *session, double seconds);

bool session_tick_is_due(const Session *session);
Events session_tick(Session *session, const Keys keys[SPIRIT_COUNT]);

/* Plays the route's next tick, which past its end has no keys. */
Events session_tick_route(Session *session, const Route *route);

/* How far the clock is into the next tick, from 0 to 1. */
float session_fraction(const Session *session);
