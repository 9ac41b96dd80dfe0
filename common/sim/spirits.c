#include "common/sim/spirits.h"

#include "common/base/util.h"

enum {
    PUSH_SPEED = RUN_SPEED / 100 * 60,
    PUSH_REACH = 3 * PIXEL,
    GROUND_ACCELERATION = 2200 * PIXEL_PER_SECOND_SQUARED,
    AIR_ACCELERATION = 1200 * PIXEL_PER_SECOND_SQUARED,
    BRAKING = 2600 * PIXEL_PER_SECOND_SQUARED,
    JUMP_CUT_PERCENT = 45,
    LANDING_SPEED = 100 * PIXEL_PER_SECOND, /* a slower touch-down is not an event */
};

static int32_t approach(int32_t value, int32_t target, int32_t step)
{
    return clamp_i32(target, value - step, value + step);
}

static void accelerate(Spirit *spirit, Keys keys)
{
    int direction = !!(keys & KEY_RIGHT) - !!(keys & KEY_LEFT);
    int32_t step = direction == 0     ? BRAKING
                   : spirit->grounded ? GROUND_ACCELERATION
                                      : AIR_ACCELERATION;
    spirit->speed_x = approach(spirit->speed_x, direction * RUN_SPEED, step);
}

/* The pushable blocks within reach in the direction of travel, a bit each. */
static uint32_t blocks_ahead(const Level *level, const World *world, const Spirit *spirit)
{
    int32_t probe = spirit->speed_x > 0 ? PUSH_REACH + 1 : -(PUSH_REACH + 1);
    uint32_t ahead = 0;
    for (int i = 0; i < level->block_count; i++)
        if (block_is_pushable(level, i) &&
            box_allows(block_box(&world->bodies[i]), spirit_box(spirit), AXIS_X, probe) != probe)
            ahead |= 1u << i;
    return ahead;
}

static void push(const Level *level, World *world, Spirit *spirit, uint32_t blocks)
{
    Box body = spirit_box(spirit);
    uint64_t bodies = UINT64_MAX >> (LEVEL_MAX_BODIES - level->body_count);
    int32_t stride = walls_allow(level, world, body, AXIS_X, spirit->speed_x);
    for (int i = 0; i < level->block_count; i++) {
        if (!(blocks >> i & 1))
            continue;
        Body *block = &world->bodies[i];
        int32_t wanted = stride - box_allows(block_box(block), body, AXIS_X, stride);
        int32_t moved = block_can_move(level, world, bodies, block, AXIS_X, wanted);
        block->at.x += moved;
        spirit->pushing |= moved != 0;
    }
}

/* Returns the blocks that it may have pushed. */
static uint32_t move_across(const Level *level, World *world, Spirit *spirit)
{
    spirit->pushing = false;
    if (spirit->speed_x == 0)
        return 0;
    uint32_t blocks = blocks_ahead(level, world, spirit);
    if (blocks) {
        spirit->speed_x = clamp_i32(spirit->speed_x, -PUSH_SPEED, PUSH_SPEED);
        push(level, world, spirit, blocks);
    }
    int32_t moved = solids_allow(level, world, spirit_box(spirit), AXIS_X, spirit->speed_x);
    spirit->at.x += moved;
    if (moved != spirit->speed_x)
        spirit->speed_x = 0;
    return blocks;
}

static bool try_jump(Spirit *spirit, Keys keys)
{
    bool pressed = keys & ~spirit->keys & KEY_JUMP;
    if ((pressed || spirit->buffer_ticks > 0) && (spirit->grounded || spirit->coyote_ticks > 0)) {
        spirit->speed_y = -JUMP_SPEED;
        spirit->rising = true;
        spirit->coyote_ticks = spirit->buffer_ticks = 0;
        return true;
    }

    /* One tick more than the buffer, because the jump comes on the tick after the landing. */
    if (pressed)
        spirit->buffer_ticks = BUFFER_TICKS + 1;
    else if (spirit->buffer_ticks > 0)
        spirit->buffer_ticks--;
    if (!spirit->grounded && spirit->coyote_ticks > 0)
        spirit->coyote_ticks--;

    if (spirit->rising && !(keys & KEY_JUMP)) {
        spirit->speed_y = spirit->speed_y * JUMP_CUT_PERCENT / 100;
        spirit->rising = false;
    }
    return false;
}

/* Returns whether the spirit landed from a fall. */
static bool move_vertically(const Level *level, const World *world, Spirit *spirit)
{
    int32_t distance = fall_distance(&spirit->speed_y);
    int32_t moved = fall_allowed(level, world, spirit_box(spirit), distance);
    spirit->at.y += world_down(world) * moved;
    spirit->grounded = moved < distance;

    bool landed = spirit->grounded && spirit->speed_y >= LANDING_SPEED;
    if (moved != distance)
        spirit->speed_y = 0;
    if (spirit->speed_y >= 0)
        spirit->rising = false;
    if (spirit->grounded)
        spirit->coyote_ticks = COYOTE_TICKS;
    return landed;
}

Events spirit_move(const Level *level, World *world, SpiritId id, Keys keys, uint64_t *pushed)
{
    Spirit *spirit = &world->spirits[id];
    Events events = 0;
    accelerate(spirit, keys);
    if (try_jump(spirit, keys))
        events |= spirit_event_bit(EVENT_JUMP, id);
    *pushed |= move_across(level, world, spirit);
    if (move_vertically(level, world, spirit))
        events |= spirit_event_bit(EVENT_LAND, id);
    return events;
}
