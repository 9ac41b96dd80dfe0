/* Goes back through a history that has come to a dead end, to the last moment from which the solver
 * finds a win. One search serves for all the moments, so what is lost is only found so once. */
#pragma once

#include "common/match/history.h"
#include "common/solver/search.h"

typedef struct Hindsight Hindsight;

/* Copies the keys and the worlds that it needs. NULL without memory. The caller keeps `level`, the
 * history's or a copy, alive. */
Hindsight *hindsight_create(const Level *level, const History *history);
void hindsight_destroy(Hindsight *hindsight);

/* `exhausted` is NULL, or a search that has tried every move from the history's end, and is kept
 * alive by the caller. `states` is the budget. */
void hindsight_start(Hindsight *hindsight, Search *exhausted, int states);

/* True once it has finished. */
bool hindsight_run(Hindsight *hindsight, Effort *effort);

/* False if it found no such moment. `calm` is somewhat earlier, and safe with no key held. */
bool hindsight_found(const Hindsight *hindsight, uint32_t *last_chance, uint32_t *calm);
