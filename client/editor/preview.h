/* The world that the editor shows: the level's start, with gates opened and a lamp or shade pushed
 * for a look at the light that they would give. It never changes the level. */
#pragma once

#include "common/sim/world.h"

/* Starts it afresh, with these gate groups open, a bit each. */
void preview_start(World *world, const Level *level, unsigned open_groups);

/* Leaves all else as it is. */
void preview_open_gates(World *world, const Level *level, unsigned open_groups);

/* The pushable block that is nearest, or -1. */
int preview_block_near(const World *world, const Level *level, Point at);

/* Stands it on the floor below `at`, unless that is in a wall. */
void preview_carry(World *world, const Level *level, int block, Point at);

/* The cell in which something that is let go in `cell` comes to rest. */
Cell preview_floor_below(const World *world, const Level *level, Cell cell);

/* The spirit who is safe when she stands in that cell. */
SpiritId preview_who_is_safe(const World *world, const Level *level, Cell cell);

static inline Cell cell_holding(Point at)
{
    return (Cell){(int16_t)cell_of(at.x), (int16_t)cell_of(at.y)};
}

static inline Point cell_centre(Cell cell)
{
    return (Point){cell.x * CELL + CELL / 2, cell.y * CELL + CELL / 2};
}
