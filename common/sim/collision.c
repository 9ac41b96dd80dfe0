#include "common/sim/collision.h"

int32_t lamp_can_move(const Level *level, const World *world, const Lamp *lamp, Axis axis,
                      int32_t distance)
{
    Box body = lamp_box(lamp);
    distance = solids_allow(level, world, body, axis, distance);
    if (distance == 0)
        return 0;
    for (int id = 0; id < SPIRIT_COUNT; id++)
        distance = box_allows(spirit_box(&world->spirits[id]), body, axis, distance);
    for (int i = 0; i < level->lurker_count; i++)
        distance = box_allows(lurker_box(&world->lurkers[i]), body, axis, distance);
    return distance;
}
