#include "common/sim/lurkers.h"

#include "common/sim/collision.h"
#include "common/sim/survey.h"

static inline int32_t allowed(const Level *level, const World *world, uint32_t blocks, Box body,
                              Axis axis, int32_t distance)
{
    return blocks_allow(world, blocks, body, axis, walls_allow(level, world, body, axis, distance));
}

static inline bool is_lit_as(const Level *level, World *world, Tracer *tracer, int lurker, Box box)
{
    Point at = box_centre(box);
    LightSet hidden = level_is_surveyed(level) ? survey_hidden(level, world, lurker, at) : 0;
    return tracer->lights & ~hidden && is_lit_without(level, world, tracer, hidden, at);
}

/* Returns whether the lurker moved. */
static bool fall(const Level *level, const World *world, uint32_t blocks, Body *lurker)
{
    int32_t distance = world_down(world) * fall_distance(&lurker->speed_y);
    int32_t moved = allowed(level, world, blocks, lurker_box(lurker), AXIS_Y, distance);
    lurker->at.y += moved;
    if (moved != distance)
        lurker->speed_y = 0;
    return moved != 0;
}

/* Whether nothing is in the way of a stride, and there is ground under its end. */
static bool has_way(const Level *level, const World *world, uint32_t blocks, Box body,
                    int32_t stride)
{
    int32_t front = stride + (stride > 0 ? body.right - 1 : body.left);
    Box foot = {front, body.top, front + 1, body.bottom};
    return allowed(level, world, blocks, body, AXIS_X, stride) == stride &&
           allowed(level, world, blocks, foot, AXIS_Y, world_down(world)) == 0;
}

bool lurkers_move(const Level *level, World *world, const Nearby *nearby)
{
    Tracer tracer = {.lights = lights_burning(level, world)};
    bool any_fell = false;
    for (int i = level->block_count; i < level->body_count; i++) {
        Body *lurker = &world->bodies[i];
        uint32_t blocks =
            (uint32_t)nearby_bodies(nearby, level, lurker->at) & (level->lamps | level->shades);
        bool fell = fall(level, world, blocks, lurker);
        any_fell |= fell;
        if (fell || lurker->frozen)
            continue;
        int32_t stride = lurker->heading * LURKER_SPEED;
        Box next =
            box_at((Point){lurker->at.x + stride, lurker->at.y}, LURKER_WIDTH, LURKER_HEIGHT);
        if (has_way(level, world, blocks, lurker_box(lurker), stride) &&
            !is_lit_as(level, world, &tracer, i, next))
            lurker->at.x += stride;
        else
            lurker->heading = (int8_t)-lurker->heading;
    }
    return any_fell;
}

Events lurkers_feel_light(const Level *level, World *world)
{
    Events events = 0;
    Tracer tracer = {.lights = lights_burning(level, world)};
    for (int i = level->block_count; i < level->body_count; i++) {
        Body *lurker = &world->bodies[i];
        bool lit = is_lit_as(level, world, &tracer, i, lurker_box(lurker));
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
