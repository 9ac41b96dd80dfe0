/* How far a body can move. Every body moves along one axis at a time and by less than a cell, and
 * is never inside a solid, so a move meets at most one new row or column.
 *
 * Each `*_allow` function shortens a signed distance to what some obstacles allow. An obstacle that
 * is not wholly ahead is ignored, so a body need not be told apart from itself. */
#pragma once

#include "common/sim/world.h"

typedef enum {
    AXIS_X,
    AXIS_Y,
} Axis;

/* Mirrors a box in the diagonal, so that one rule serves both axes. */
static inline Box box_along(Box box, Axis axis)
{
    return axis == AXIS_X ? box : (Box){box.top, box.left, box.bottom, box.right};
}

static inline int32_t box_allows(Box obstacle, Box body, Axis axis, int32_t distance)
{
    obstacle = box_along(obstacle, axis);
    body = box_along(body, axis);
    if (obstacle.top >= body.bottom || obstacle.bottom <= body.top)
        return distance;
    if (obstacle.left >= body.right && obstacle.left - body.right < distance)
        return obstacle.left - body.right;
    if (obstacle.right <= body.left && obstacle.right - body.left > distance)
        return obstacle.right - body.left;
    return distance;
}

static inline int32_t walls_allow(const Level *level, const World *world, Box body, Axis axis,
                                  int32_t distance)
{
    body = box_along(body, axis);
    int32_t front = distance > 0 ? body.right - 1 : body.left;
    int line = cell_of(front + distance);
    if (line == cell_of(front))
        return distance;
    for (int across = cell_of(body.top); across <= cell_of(body.bottom - 1); across++) {
        if (axis == AXIS_X ? cell_is_solid(level, world, line, across)
                           : cell_is_solid(level, world, across, line))
            return distance > 0 ? line * CELL - body.right : (line + 1) * CELL - body.left;
    }
    return distance;
}

/* `blocks` is a set. */
static inline int32_t blocks_allow(const World *world, uint32_t blocks, Box body, Axis axis,
                                   int32_t distance)
{
    for (; blocks && distance != 0; blocks &= blocks - 1)
        distance = box_allows(block_box(&world->bodies[lowest_bit(blocks)]), body, axis, distance);
    return distance;
}

/* Walls, closed gates and blocks: what stops every body. */
static inline int32_t solids_allow(const Level *level, const World *world, Box body, Axis axis,
                                   int32_t distance)
{
    distance = walls_allow(level, world, body, axis, distance);
    return blocks_allow(world, level->lamps | level->shades, body, axis, distance);
}

/* A block is also stopped by spirits and lurkers, who would otherwise end up inside it.
 * `bodies` is a set that holds all that are near. */
int32_t block_can_move(const Level *level, const World *world, uint64_t bodies, const Body *block,
                       Axis axis, int32_t distance);

/* How much of a fall the solids allow, both measured along gravity. */
static inline int32_t fall_allowed(const Level *level, const World *world, Box body,
                                   int32_t distance)
{
    int down = world_down(world);
    return down * solids_allow(level, world, body, AXIS_Y, down * distance);
}

enum {
    GRAVITY = 1500 * PIXEL_PER_SECOND_SQUARED,
    MAX_FALL_SPEED = 780 * PIXEL_PER_SECOND,
};

/* Applies a tick of gravity to `speed` and returns the distance: the mean of before and after. */
static inline int32_t fall_distance(int32_t *speed)
{
    int32_t before = *speed;
    *speed = before + GRAVITY < MAX_FALL_SPEED ? before + GRAVITY : MAX_FALL_SPEED;
    return (before + *speed) / 2;
}
