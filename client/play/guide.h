/* Help for one pair at one level: it answers the hints that either of them asks for, and looks for
 * a dead end when they have long been getting nowhere. In a room each player has a guide, and they
 * agree because both are asked about the same tick. */
#pragma once

#include "client/play/source.h"
#include "common/solver/hint.h"
#include "common/solver/progress.h"

#define GUIDE_PATIENCE (20 * SECOND) /* without progress, before it tells of a dead end */

typedef enum {
    GUIDE_SILENT,
    GUIDE_THINKING,
    GUIDE_STEP, /* as deep as `depth` */
    GUIDE_DEAD_END,
    GUIDE_NO_WAY,
    GUIDE_UNSURE,
} GuideState;

/* Starts as all zeros. */
typedef struct {
    GuideState state;
    HintDepth depth;  /* HINT_NONE if nobody asked */
    const Hint *hint; /* with any state past GUIDE_THINKING */
    uint32_t answers; /* rises with each that is given */
    Micros idle_for;  /* since the last progress */
    World ghost;      /* that plays the step */

    uint32_t level_serial, attempt, asks;
    bool is_searching;
    uint32_t tick;     /* that the search is about */
    uint32_t shown_at; /* the tick of the last answer */
    Adviser *adviser;
    Progress progress;
    Micros looked_at; /* in `idle_for` */
    Micros ghost_time;
} Guide;

void guide_close(Guide *guide);

/* Once a turn, after the ticks. It thinks for a third of `elapsed` at most. */
void guide_follow(Guide *guide, WorldSource *source, Micros elapsed, bool looks_for_dead_ends);

/* A player asks for help, or for more of it, or takes the rewind that is on offer. */
void guide_ask(const Guide *guide, WorldSource *source);

static inline bool guide_shows_ghosts(const Guide *guide)
{
    return guide->hint && guide->state == GUIDE_STEP && guide->depth >= HINT_STEP;
}
