/* Plays one spirit's keys of a route in a session. */
#pragma once

#include "client/online/session.h"
#include "common/match/route.h"

/* Says ready in the lobby, and plays the ticks that are due, with no keys past the route's end.
 * `asked_at` starts as 0, and remembers for which news it last said ready. */
void pilot_fly(Session *session, const Route *route, uint32_t *asked_at, Micros now);
