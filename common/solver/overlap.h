/* A search has the spirits take turns. People do not wait unless they must. */
#pragma once

#include "common/match/route.h"
#include "common/solver/moves.h"

typedef struct Overlap Overlap;

/* Starts each move of a winning plan as early as still wins with `needed_shield` left. After
 * playing `patience` ticks it leaves the remaining moves where they are. NULL without memory. The
 * caller keeps the level and the plan alive. */
Overlap *overlap_create(const Level *level, const World *start, const Plan *plan, int needed_shield,
                        int patience);
void overlap_destroy(Overlap *overlap);

/* True once it has finished. */
bool overlap_run(Overlap *overlap, Effort *effort);

/* Hands over the keys, and says how low they bring a shield. False if memory ran out. */
bool overlap_take_route(Overlap *overlap, Route *route, int *least_shield);
