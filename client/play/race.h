/* A kept run played in step with the level on show, to be drawn as ghosts. */
#pragma once

#include "client/store/store.h"
#include "common/match/history.h"

/* Starts as all zeros, which is no race. */
typedef struct {
    History run;
    World previous, current;
} Race;

/* Against the level's best run. False, leaving no race, if none is kept. The caller keeps the level
 * alive. */
bool race_begin(Race *race, const Store *store, const Level *level);
void race_end(Race *race);

/* Puts the ghosts at that tick, which may be an earlier one. False if there is no race. */
bool race_follow(Race *race, uint32_t tick);
