/* Flood fills over cells, which see at a glance what a search would take long to find out. */
#pragma once

#include "common/sim/world.h"

enum {
    LEVEL_MAX_CELLS = LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT,
    REACH_FAR = UINT16_MAX,
};

/* The cell that holds a body's feet, below its centre. */
static inline Cell cell_under(Box body)
{
    return (Cell){(int16_t)cell_of(box_centre(body).x), (int16_t)cell_of(body.bottom - 1)};
}

/* The steps from each cell to `goal` through anything but walls, or REACH_FAR. */
void reach_distances(const Level *level, Cell goal, uint16_t distances[LEVEL_MAX_CELLS]);

/* The spirits, a bit each, who can no longer get to their doors. It errs on the side of hope: light
 * never hurts, and a gate that can open stays open. What is left is that walls stop, jumps are only
 * so high and long, and lamps neither rise nor come away from a wall. */
unsigned reach_cut_off(const Level *level, const World *world);
