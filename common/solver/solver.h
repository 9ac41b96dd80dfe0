/* Finds a way to win a level by searching the real simulation. It knows nothing of any one level.
 *
 * It first tries to prove that there is none (deduction.h). The search goes from one resting state
 * to the next by moves (moves.h), drops states that are like one it has had (likeness.h) or that a
 * flood fill shows to be lost (reach.h), and goes on from the state that is least like those it has
 * tried (traits.h). What it finds is then tidied (tidy.h).
 *
 * It works in slices, reads no clock and does no I/O. Its answer depends on the level, the world
 * and the options alone, and its memory on the budget of states. To cancel it, destroy it. */
#pragma once

#include "common/match/route.h"
#include "common/solver/moves.h"

enum {
    SOLVER_DEFAULT_STATES = 2000000,
    SOLVER_SLICE = 8000, /* an effort that takes a desktop about a third of a millisecond */
};

typedef enum {
    SOLVER_DECIDE, /* whether it can be won at all; the route may be narrow and clumsy */
    SOLVER_ADVISE, /* a tidy route without much delay */
    SOLVER_POLISH, /* the tidiest, and with SHIELD_TO_SPARE if it can find one like that */
} SolverAim;

typedef struct {
    SolverAim aim;
    int states; /* the budget */
} SolverOptions;

typedef enum {
    SOLVER_SEARCHING,
    SOLVER_WON,
    SOLVER_ALREADY_LOST,
    SOLVER_CUT_OFF, /* walls or the wrong light leave a spirit no way to its door */
    SOLVER_TRIED_EVERY_MOVE,
    SOLVER_IN_FLIGHT, /* likewise, but from mid-air beside an hourglass, where it knows too few */
    SOLVER_OUT_OF_STATES,
    SOLVER_STOPPED,
    SOLVER_OUT_OF_MEMORY,
} SolverVerdict;

/* It ran out of ways to go on, and not of patience. */
static inline bool solver_found_no_way(SolverVerdict verdict)
{
    return verdict == SOLVER_ALREADY_LOST || verdict == SOLVER_CUT_OFF ||
           verdict == SOLVER_TRIED_EVERY_MOVE;
}

typedef struct {
    SolverVerdict verdict;
    int states;
    struct {
        bool cut_off;
        Cell nearest; /* to its door, of the cells in which it came to rest */
        int distance; /* from there, in cells; -1 if walls are in the way */
    } spirits[SPIRIT_COUNT];

    /* After a win. */
    Route route; /* from the world that it was given */
    int least_shield;
    Plan plan; /* the route's moves, before they were made to overlap */
} SolverResult;

typedef struct Solver Solver;

/* Copies the level and the world, which is NULL for the level's start. NULL without memory. */
Solver *solver_create(const Level *level, const World *world, SolverOptions options);
void solver_destroy(Solver *solver);

/* Does about so much work (effort.h). True once there is a verdict. */
bool solver_run(Solver *solver, int effort);

/* Ends the searching as if the budget had run out. A win that it has found is still tidied, so it
 * is to be run on until there is a verdict. */
void solver_stop(Solver *solver);

/* The solver owns it. Before the verdict, it holds the states and the nearest cells so far. */
const SolverResult *solver_result(const Solver *solver);

/* Runs it to its verdict, however long that takes. */
const SolverResult *solver_finish(Solver *solver);

/* NULL, or the search that tried every move, which can set out again (search.h). */
struct Search *solver_exhausted_search(Solver *solver);

/* Hands the result's route to the caller, who frees it. */
Route solver_take_route(Solver *solver);
