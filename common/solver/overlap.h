/* A search has the spirits take turns. People do not wait unless they must. */
#pragma once

#include "common/solver/search.h"

/* Starts each move of a winning plan as early as still wins with `least_shield` left, and adds the
 * keys to `route`. Sets `least_shield` to the route's. False without memory. */
bool overlap_moves(const Level *level, const World *start, const Plan *plan, Route *route,
                   int *least_shield);
