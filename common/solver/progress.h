/* Whether a pair is getting anywhere: cheap enough to ask at every tick. Progress is anything that
 * they have not had before in this attempt, so going to and fro soon stops counting. */
#pragma once

#include "common/sim/world.h"

enum {
    PROGRESS_BITS = 1 << 15,
};

/* All zeros at the start of an attempt. */
typedef struct {
    uint8_t seen[PROGRESS_BITS / 8];
} Progress;

/* True if the world shows something new: a plate pressed, the room turned, a torch taken, or a
 * block or a spirit some cells from wherever it has been since the last plate latched. */
bool progress_note(Progress *progress, const Level *level, const World *world);
