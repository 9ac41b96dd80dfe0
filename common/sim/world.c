#include "common/sim/world.h"

#include "common/base/util.h"
#include "common/sim/collision.h"
#include "common/sim/hourglass.h"
#include "common/sim/light.h"
#include "common/sim/lurkers.h"
#include "common/sim/plates.h"
#include "common/sim/spirits.h"
#include "common/sim/survey.h"
#include "common/sim/torches.h"

enum {
    SHIELD_DRAIN = 50,  /* a tick: empty in 0.28 s */
    SHIELD_REFILL = 56, /* a tick: full in 0.25 s */
    DOOR_WIDTH = 24 * PIXEL,
    DOOR_ABOVE = 26 * PIXEL, /* from the top of its cell */
    DOOR_BELOW = 30 * PIXEL,
    BLOCK_LANDING_SPEED = 150 * PIXEL_PER_SECOND, /* a slower touch-down is not an event */
};

static bool spirit_is_lit(const Level *level, const World *world, SpiritId id)
{
    return is_lit(level, world, box_centre(spirit_box(&world->spirits[id])));
}

void world_start(const Level *level, World *world)
{
    *world = (World){.carried_torch = NO_TORCH};
    for (int i = 0; i < level->body_count; i++) {
        Box box = body_box(level, world, i);
        world->bodies[i].at = standing_in(level->bodies[i].cell, box.right, box.bottom);
        world->bodies[i].heading = (int8_t)(level->bodies[i].kind == BODY_LURKER);
    }
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Spirit *spirit = &world->spirits[id];
        spirit->at = standing_in(level->starts[id], SPIRIT_WIDTH, SPIRIT_HEIGHT);
        spirit->shield = SHIELD_FULL;
        spirit->grounded = solids_allow(level, world, spirit_box(spirit), AXIS_Y, 1) == 0;
        spirit->coyote_ticks = spirit->grounded ? COYOTE_TICKS : 0;
        spirit->lit = spirit_is_lit(level, world, id);
    }
    lurkers_feel_light(level, world);
    surveys_forget_all(level, world); /* for callers who go on to put things elsewhere */
}

/* One tick's working notes. Light is the costly step, and is skipped where nothing has changed. */
typedef struct {
    Events events;
    bool light_changed;
    LightSet moved_lights;
    bool lurker_fell;
    bool moved[SPIRIT_COUNT];
    Keys pressed[SPIRIT_COUNT]; /* went down this tick */
} Tick;

static void drop_blocks(const Level *level, World *world, const Nearby *nearby, Tick *tick)
{
    int down = world_down(world);
    for (int i = 0; i < level->pushable_count; i++) {
        int number = level->fall_order[world->upside_down][i];
        Body *block = &world->bodies[number];
        int32_t distance = down * fall_distance(&block->speed_y);
        int32_t moved = block_can_move(level, world, nearby_bodies(nearby, level, block->at), block,
                                       AXIS_Y, distance);
        block->at.y += moved;
        tick->light_changed |= moved != 0;
        tick->moved_lights |= (LightSet)(moved != 0) << number;
        if (moved == distance)
            continue;
        if (block->speed_y >= BLOCK_LANDING_SPEED)
            tick->events |= event_bit(EVENT_LAMP_LAND);
        block->speed_y = 0;
    }
}

static void move_spirits(const Level *level, World *world, const Keys keys[], Tick *tick)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Spirit *spirit = &world->spirits[id];
        Point before = spirit->at;
        tick->events |= spirit_move(level, world, id, keys[id], &tick->moved_lights);
        tick->moved[id] = spirit->at.x != before.x || spirit->at.y != before.y;
        tick->light_changed |= spirit->pushing;
        tick->pressed[id] = keys[id] & (Keys)~spirit->keys;
        spirit->keys = keys[id] & KEYS_ALL;
    }
}

static void switch_gates(const Level *level, World *world, Tick *tick)
{
    uint64_t was_open = world->open_gates;
    tick->events |= plates_step(level, world);
    tick->light_changed |= world->open_gates != was_open;
    if (world->open_gates & ~was_open)
        surveys_forget_all(level, world);
}

/* After the gates, so that the flame ducks under one that has just closed. */
static void tend_torches(const Level *level, World *world, Tick *tick)
{
    Events events = torches_step(level, world, tick->pressed);
    tick->events |= events;
    tick->light_changed |= events != 0 || (world->carried_torch != NO_TORCH && tick->moved[LUMEN]);
    if (!level_is_surveyed(level))
        return;
    LightSet touched = events != 0 ? (1 << MAX_TORCHES) - 1 : 0;
    if (world->carried_torch != NO_TORCH)
        touched |= (LightSet)1 << world->carried_torch;
    surveys_forget_lights(level, world, touched << LEVEL_MAX_BLOCKS);
}

static void feel_light(const Level *level, World *world, Tick *tick)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Spirit *spirit = &world->spirits[id];
        if (tick->light_changed || tick->moved[id])
            spirit->lit = spirit_is_lit(level, world, id);
        int change = spirit_is_safe(world, id) ? SHIELD_REFILL : -SHIELD_DRAIN;
        spirit->shield = (int16_t)clamp_i32(spirit->shield + change, 0, SHIELD_FULL);
    }
    /* A lurker never walks into light, but it can fall into it. */
    if (level_has_lurkers(level) && (tick->light_changed || tick->lurker_fell))
        tick->events |= lurkers_feel_light(level, world);
}

static void dissolve(const Level *level, World *world, Tick *tick)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT && world->outcome == OUTCOME_PLAYING; id++) {
        bool drained = world->spirits[id].shield == 0;
        if (!drained && !(level_has_lurkers(level) && lurkers_catch(level, world, id)))
            continue;
        world->outcome = drained ? OUTCOME_DISSOLVED : OUTCOME_CAUGHT;
        world->victim = (uint8_t)id;
        tick->events |= spirit_event_bit(EVENT_DISSOLVE, id);
    }
}

static Box door_zone(const Level *level, Cell door)
{
    Point corner = {door.x * CELL + (CELL - DOOR_WIDTH) / 2, door.y * CELL - DOOR_ABOVE};
    Box zone = box_at(corner, DOOR_WIDTH, DOOR_ABOVE + DOOR_BELOW);
    return level_hangs_at(level, door.x, door.y) ? box_hung(zone, door.y) : zone;
}

static void enter_doors(const Level *level, World *world, Tick *tick)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Spirit *spirit = &world->spirits[id];
        bool inside = boxes_overlap(spirit_box(spirit), door_zone(level, level->doors[id]));
        if (inside && !spirit->in_door)
            tick->events |= spirit_event_bit(EVENT_ENTER_DOOR, id);
        spirit->in_door = inside;
    }
    if (world->spirits[LUMEN].in_door && world->spirits[UMBRA].in_door) {
        world->outcome = OUTCOME_WON;
        tick->events |= event_bit(EVENT_WIN);
    }
}

Events world_step(const Level *level, World *world, const Keys keys[SPIRIT_COUNT])
{
    if (world->outcome != OUTCOME_PLAYING)
        return 0;
    Tick tick = {0};
    if (level_has_hourglass(level)) {
        tick.events = hourglass_run(level, world);
        tick.light_changed = tick.events != 0;
    }
    Nearby nearby;
    nearby_index(&nearby, level, world);
    drop_blocks(level, world, &nearby, &tick);
    move_spirits(level, world, keys, &tick);
    if (level_has_hourglass(level))
        tick.events |= hourglass_use(level, world, tick.pressed);
    if (level_is_surveyed(level))
        surveys_age(level, world, tick.moved_lights);
    tick.lurker_fell = level_has_lurkers(level) && lurkers_move(level, world, &nearby);
    switch_gates(level, world, &tick);
    if (level->has_stands)
        tend_torches(level, world, &tick);
    feel_light(level, world, &tick);
    dissolve(level, world, &tick);
    if (world->outcome == OUTCOME_PLAYING)
        enter_doors(level, world, &tick);
    world->tick++;
    return tick.events;
}
