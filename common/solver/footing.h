/* The stretch of floor along which a spirit can walk to and fro, safely and changing nothing. Where
 * on it the spirit stands seldom matters to its partner, which spares a search most of its states.
 */
#pragma once

#include "common/solver/effort.h"

/* Columns are a grain wide, and rows half a cell high. */
typedef struct {
    int16_t row, left, right;
} Footing;

enum {
    ROW_GRAIN = CELL / 2,
};

#define NO_FOOTING ((Footing){0, 1, 0})

/* Just the place where the spirit is. */
static inline Footing footing_under(const World *world, SpiritId id, int32_t grain)
{
    Point centre = box_centre(spirit_box(&world->spirits[id]));
    int16_t column = (int16_t)(centre.x / grain);
    return (Footing){(int16_t)(centre.y / ROW_GRAIN), column, column};
}

/* Worlds whose blocks are in the same columns have the same footings. */
Footing footing_of(const Level *level, const World *world, SpiritId id, int32_t grain,
                   Effort *effort);

static inline bool footing_is_empty(Footing footing)
{
    return footing.left > footing.right;
}

static inline bool footing_holds(Footing footing, Footing part)
{
    return footing_is_empty(part) ||
           (footing.row == part.row && footing.left <= part.left && part.right <= footing.right);
}

static inline bool footing_equals(Footing a, Footing b)
{
    return a.row == b.row && a.left == b.left && a.right == b.right;
}

Footing footing_shared(Footing a, Footing b);
