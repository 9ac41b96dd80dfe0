/* One search, with one grain and one demand on the shields. */
#pragma once

#include "tools/level/solver/moves.h"
#include "tools/level/solver/solver.h"

typedef struct {
    int32_t grain;       /* places closer than this count as the same */
    int least_shield;    /* moves that leave less are not made */
    int states;          /* the count in the result at which to give up */
    bool keeps_hopeless; /* goes on where the flood fill sees no way to win */
} SearchStyle;

typedef struct {
    Move *moves; /* the caller frees them */
    int count;
} Plan;

/* Adds to the states and the nearest cells that `result` holds, and sets its verdict. Fills `plan`
 * after a win. */
void search_run(const Level *level, const World *start, SearchStyle style,
                const SolverLimits *limits, SolverResult *result, Plan *plan);
