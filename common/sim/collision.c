#include "common/sim/collision.h"

#include "common/sim/bodies.h"

int32_t block_can_move(const Level *level, const World *world, const Body *block, Axis axis,
                       int32_t distance)
{
    Box body = block_box(block);
    distance = walls_allow(level, world, body, axis, distance);
    for (int i = 0; i < mover_count(level) && distance != 0; i++)
        distance = box_allows(mover_box(level, world, i), body, axis, distance);
    return distance;
}
