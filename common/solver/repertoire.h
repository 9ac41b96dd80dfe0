/* Which moves are worth playing from a state. */
#pragma once

#include "common/solver/forecast.h"

typedef enum {
    MANNER_ONCE,
    MANNER_WALK,  /* for as long as that leads anywhere new, stopping at each step of the way */
    MANNER_MARCH, /* likewise, but until both are stuck, as the two have to keep their pace */
    MANNER_RACE,  /* to the very end, as a gate may open */
    MANNER_WAIT,
    MANNER_VARIANT, /* a walk of the partner's, along its footing */
    MANNER_STEER,   /* with each pair of ways that leads somewhere else */
} Manner;

typedef struct {
    Move move;
    Manner manner;
    uint32_t name; /* for the forecasts, if it is one spirit's alone; or else 0 */
} Candidate;

enum {
    MAX_CANDIDATES = 96,
};

typedef struct {
    Candidate candidates[MAX_CANDIDATES];
    int count;
    bool has_dodges;
    int turns_in_passing, bounces;
} Repertoire;

void repertoire_list(Repertoire *repertoire, const Outset *from, const Shelves *shelves,
                     Forecasts *forecasts, Effort *effort);

/* Adds what a move alone has suggested: turning an hourglass in passing, jumping on from a plate,
 * or getting the partner out of harm's way. */
void repertoire_learn(Repertoire *repertoire, const Outset *from, const Play *play, bool went_well);

/* A move has led to new ground. If it is a rare one, it is common at that place from now on. */
void repertoire_promote(Forecasts *forecasts, const Outset *from, Part part);
