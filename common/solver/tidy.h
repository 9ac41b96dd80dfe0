/* Turns the plan that a search stumbled on into one that a person might have made: without the
 * moves that lead nowhere, and with each spirit doing as much in one go as it can. */
#pragma once

#include "common/solver/moves.h"

typedef struct Tidy Tidy;

/* `least_shield` is the plan's. After playing `patience` ticks the plan counts as tidy enough.
 * NULL without memory. The caller keeps the level alive. */
Tidy *tidy_create(const Level *level, const World *start, const Plan *plan, int least_shield,
                  int patience);
void tidy_destroy(Tidy *tidy);

/* True once it has finished. */
bool tidy_run(Tidy *tidy, Effort *effort);

/* False without memory. */
bool tidy_write_plan(const Tidy *tidy, Plan *plan);

/* What tidying may bring a plan's least shield down to. */
static inline int tidy_needed_shield(int least_shield)
{
    return least_shield < SHIELD_FULL / 2 ? least_shield : SHIELD_FULL / 2;
}
