/* The simulation's measures. Lengths are whole units, 7,200 to the pixel, which makes every speed
 * and acceleration of the rules a whole number per tick. Y grows downward. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/level/level.h"

enum {
    TICKS_PER_SECOND = 60,
    PIXEL = 7200,
    CELL_PIXELS = 32,
    CELL = CELL_PIXELS * PIXEL,
    PIXEL_PER_SECOND = PIXEL / TICKS_PER_SECOND,
    PIXEL_PER_SECOND_SQUARED = PIXEL_PER_SECOND / TICKS_PER_SECOND,
};

typedef struct {
    int32_t x, y;
} Point;

/* The right and bottom edges are outside it, so boxes that touch do not overlap. */
typedef struct {
    int32_t left, top, right, bottom;
} Box;

static inline int64_t distance_squared(Point a, Point b)
{
    int64_t dx = a.x - b.x, dy = a.y - b.y;
    return dx * dx + dy * dy;
}

static inline Box box_at(Point corner, int32_t width, int32_t height)
{
    return (Box){corner.x, corner.y, corner.x + width, corner.y + height};
}

static inline Box box_grown(Box box, int32_t margin)
{
    return (Box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline Point box_centre(Box box)
{
    return (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline bool boxes_overlap(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/* The same box in a cell of row `y` that is turned over. */
static inline Box box_hung(Box box, int y)
{
    int32_t fold = (2 * y + 1) * CELL;
    return (Box){box.left, fold - box.bottom, box.right, fold - box.top};
}

/* The number of the lowest bit in a set that is not empty. */
static inline int lowest_bit(uint64_t set)
{
    return __builtin_ctzll(set);
}

/* The column or row that holds a coordinate; -1 for up to a cell before the grid. */
static inline int cell_of(int32_t coordinate)
{
    return (int)((uint32_t)(coordinate + CELL) / CELL) - 1;
}

/* The top left corner of a body that stands centred on the floor of `cell`. */
static inline Point standing_in(Cell cell, int32_t width, int32_t height)
{
    return (Point){cell.x * CELL + (CELL - width) / 2, (cell.y + 1) * CELL - height};
}
