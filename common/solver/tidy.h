/* Turns the plan that a search stumbled on into a route that looks like two people playing. */
#pragma once

#include "common/solver/search.h"

/* Drops the moves that lead nowhere, has the spirits move at the same time wherever they can, and
 * adds the keys to `route`. `least_shield` is the plan's, and becomes the route's. False without
 * memory. */
bool tidy_route(const Level *level, const World *start, const Plan *plan, Route *route,
                int *least_shield);
