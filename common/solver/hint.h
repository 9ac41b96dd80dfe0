/* Help from where the pair stands: the next step of a way to win, or how far back such a way lies.
 *
 * Like the solver, an adviser works in slices and is cancelled by being destroyed. Its hint depends
 * on the level and the history alone, so two players who ask at the same tick get the same. */
#pragma once

#include "common/match/history.h"
#include "common/solver/solver.h"
#include "common/solver/step.h"

typedef enum {
    HINT_THINKING,
    HINT_FOUND,
    HINT_DEAD_END, /* it has tried all that it knows from here, but finds a win from earlier */
    HINT_NO_WAY,   /* likewise, but it finds none from any earlier moment either */
    HINT_UNKNOWN,  /* it gave up, or the level is already won */
} HintVerdict;

typedef struct {
    HintVerdict verdict;
    World world; /* that it was asked about */

    /* For HINT_FOUND. Both routes go on from that world. */
    Step step;
    Route solution;

    /* For HINT_DEAD_END, as ticks of the history. */
    uint32_t last_chance; /* the latest from which it finds a win; that may be in mid-air */
    uint32_t rewind_to;   /* a calm one a little before that, where people can take over */
} Hint;

typedef struct Adviser Adviser;

/* Copies what it needs of the history and its level. NULL without memory. */
Adviser *adviser_create(const History *history);
void adviser_destroy(Adviser *adviser);

/* Does about so much work, such as SOLVER_SLICE. True once there is a verdict. */
bool adviser_run(Adviser *adviser, int effort);

/* The adviser owns it. */
const Hint *adviser_hint(const Adviser *adviser);
