/* Plays one spirit's keys of a route in a room. */
#pragma once

#include "client/online/runner.h"
#include "common/match/route.h"

/* Starts as all zeros but for the runner. */
typedef struct {
    Runner *runner;
    RoomView view;     /* as of the last pilot_look */
    uint32_t ready_at; /* the news for which it last said ready */
} Pilot;

/* Also says ready in the lobby. */
void pilot_look(Pilot *pilot);

/* Plays the ticks that are due. Past the route's end it holds no keys, or with `stops` plays none
 * and returns true. */
bool pilot_fly(Pilot *pilot, const Route *route, bool stops);
