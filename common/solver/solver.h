/* Finds a way to win a level by searching the real simulation. It knows nothing of any one level.
 *
 * The search goes from one resting state to the next by moves (moves.h), drops states that are like
 * one it has had (likeness.h) or that a flood fill shows to be lost (reach.h), and goes on from the
 * state that is least like those it has tried. What it finds is then tidied (tidy.h). */
#pragma once

#include "common/match/route.h"
#include "common/sim/world.h"

enum {
    SOLVER_DEFAULT_STATES = 2000000,
    SHIELD_TO_SPARE = SHIELD_FULL * 15 / 100,
};

static inline int world_least_shield(const World *world)
{
    return min_i32(world->spirits[LUMEN].shield, world->spirits[UMBRA].shield);
}

typedef struct {
    int states; /* the budget, which gives the same answer on every machine */
    /* Optional, and called often with the states used so far. Returning false ends the search. */
    bool (*keep_going)(void *context, int states);
    void *context;
} SolverLimits;

typedef enum {
    SOLVER_WON,
    SOLVER_ALREADY_LOST,
    SOLVER_CUT_OFF, /* a spirit has no way to its door, whatever the light */
    SOLVER_TRIED_EVERY_MOVE,
    SOLVER_OUT_OF_STATES,
    SOLVER_STOPPED, /* by `keep_going` */
    SOLVER_OUT_OF_MEMORY,
} SolverVerdict;

typedef struct {
    SolverVerdict verdict;
    int states;
    int least_shield; /* on the way to a win */
    struct {
        bool cut_off;
        Cell nearest; /* to its door, of the cells in which it came to rest */
        int distance; /* from there, in cells; -1 if walls are in the way */
    } spirits[SPIRIT_COUNT];
} SolverResult;

/* Whether the level can be won from `start`, however narrowly or clumsily. */
SolverResult solver_decide(const Level *level, const World *start, const SolverLimits *limits);

/* After a win, a tidy route from `start` has been added to `route`: with SHIELD_TO_SPARE if it
 * found one like that. */
SolverResult solver_find_route(const Level *level, const World *start, const SolverLimits *limits,
                               Route *route);
