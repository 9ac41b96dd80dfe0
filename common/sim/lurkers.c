#include "common/sim/lurkers.h"

#include "common/sim/collision.h"
#include "common/sim/light.h"

/* Returns whether the lurker moved. */
static bool fall(const Level *level, const World *world, Body *lurker)
{
    int32_t distance = fall_distance(&lurker->speed_y);
    int32_t moved = fall_allowed(level, world, lurker_box(lurker), distance);
    lurker->at.y += world_down(world) * moved;
    if (moved < distance)
        lurker->speed_y = 0;
    return moved != 0;
}

static bool can_walk(const Level *level, const World *world, const Body *lurker, int32_t stride)
{
    if (solids_allow(level, world, lurker_box(lurker), AXIS_X, stride) != stride)
        return false;
    Box next = box_at((Point){lurker->at.x + stride, lurker->at.y}, LURKER_WIDTH, LURKER_HEIGHT);
    int32_t front = stride > 0 ? next.right - 1 : next.left;
    Box foot = {front, next.top, front + 1, next.bottom};
    bool at_ledge = fall_allowed(level, world, foot, 1) != 0;
    return !at_ledge && !is_lit(level, world, box_centre(next));
}

bool lurkers_move(const Level *level, World *world)
{
    bool any_fell = false;
    for (int i = level->block_count; i < level->body_count; i++) {
        Body *lurker = &world->bodies[i];
        bool fell = fall(level, world, lurker);
        any_fell |= fell;
        if (fell || lurker->frozen)
            continue;
        int32_t stride = lurker->heading * LURKER_SPEED;
        if (can_walk(level, world, lurker, stride))
            lurker->at.x += stride;
        else
            lurker->heading = (int8_t)-lurker->heading;
    }
    return any_fell;
}

Events lurkers_feel_light(const Level *level, World *world)
{
    Events events = 0;
    for (int i = level->block_count; i < level->body_count; i++) {
        Body *lurker = &world->bodies[i];
        bool lit = is_lit(level, world, box_centre(lurker_box(lurker)));
        if (lit != lurker->frozen)
            events |= event_bit(lit ? EVENT_LURKER_FREEZE : EVENT_LURKER_WAKE);
        lurker->frozen = lit;
    }
    return events;
}

bool lurkers_catch(const Level *level, const World *world, SpiritId id)
{
    for (int i = level->block_count; i < level->body_count; i++) {
        const Body *lurker = &world->bodies[i];
        if (!lurker->frozen && boxes_overlap(lurker_box(lurker), spirit_box(&world->spirits[id])))
            return true;
    }
    return false;
}
