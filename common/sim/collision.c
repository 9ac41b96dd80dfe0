#include "common/sim/collision.h"

int32_t block_can_move(const Level *level, const World *world, uint64_t bodies, const Body *block,
                       Axis axis, int32_t distance)
{
    Box box = block_box(block);
    distance = walls_allow(level, world, box, axis, distance);
    for (; bodies && distance != 0; bodies &= bodies - 1)
        distance = box_allows(body_box(level, world, lowest_bit(bodies)), box, axis, distance);
    for (int id = 0; id < SPIRIT_COUNT && distance != 0; id++)
        distance = box_allows(spirit_box(&world->spirits[id]), box, axis, distance);
    return distance;
}
