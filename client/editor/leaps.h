/* Where one jump from a cell can end, by the game's own movement and whatever the light. */
#pragma once

#include "common/sim/world.h"

enum {
    LEAP_MAX_TICKS = 4 * TICKS_PER_SECOND,
    LEAP_SIDES = 2,
};

typedef struct {
    Point middles[LEAP_MAX_TICKS]; /* of the spirit, a tick apart */
    int ticks;
} Arc;

typedef struct {
    Arc longest[LEAP_SIDES]; /* at a run from the very edge: to the left, and to the right */
    bool lands[LEVEL_MAX_HEIGHT][LEVEL_MAX_WIDTH];
} Leaps;

/* `from` is a free cell with a floor. */
void leaps_find(Leaps *leaps, const Level *level, const World *world, Cell from);
