/* The first thing to do in a plan, as a person would put it: push this lamp there, stand on that
 * plate, go to the door. */
#pragma once

#include "common/match/route.h"
#include "common/solver/moves.h"

typedef enum {
    DEED_GO,
    DEED_WAIT,
    DEED_PUSH_LAMP,
    DEED_PUSH_SHADE,
    DEED_PRESS_PLATE,
    DEED_TURN_HOURGLASS,
    DEED_TAKE_TORCH,
    DEED_PLANT_TORCH,
    DEED_BLOW_OUT_TORCH,
    DEED_ENTER_DOOR,
} Deed;

typedef struct {
    SpiritId spirit;
    Deed deed;
    Cell cell;     /* where the spirit ends up; for an hourglass, where she turns it */
    bool together; /* the partner has to move as well */
    Route keys;    /* of both; they end with everything at rest, or with the win */
} Step;

typedef struct StepFinder StepFinder;

/* The plan wins from `world`. NULL without memory. The caller keeps the level and the plan alive.
 */
StepFinder *step_finder_create(const Level *level, const World *world, const Plan *plan);
void step_finder_destroy(StepFinder *finder);

/* True once it has finished. */
bool step_finder_run(StepFinder *finder, Effort *effort);

/* Hands over the step, whose keys the caller frees. False if memory ran out. */
bool step_finder_take(StepFinder *finder, Step *step);
