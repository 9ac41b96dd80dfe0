#include "common/sim/torches.h"

#include "common/sim/collision.h"
#include "common/sim/light.h"

enum {
    PICK_UP_REACH = 24 * PIXEL,
};

static Point flame_over_lumen(const Level *level, const World *world)
{
    Box body = spirit_box(&world->spirits[LUMEN]);
    int32_t x = box_centre(body).x;
    Box stem = {x, body.top, x + 1, body.bottom};
    int up = -world_down(world);
    int32_t head = world->upside_down ? body.bottom : body.top;
    int32_t rise = walls_allow(level, world, stem, AXIS_Y, up * (FLAME_LIFT + FLAME_CLEARANCE));
    return (Point){x, head + rise - up * FLAME_CLEARANCE};
}

static TorchKind best_stand_touched(const Level *level, Box body)
{
    TorchKind best = TORCH_NONE;
    for (int y = cell_of(body.top); y <= cell_of(body.bottom - 1); y++)
        for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++)
            if (glyph_stand(level_glyph(level, x, y)) > best)
                best = glyph_stand(level_glyph(level, x, y));
    return best;
}

static int free_slot(const World *world)
{
    for (int slot = 0; slot < MAX_TORCHES; slot++)
        if (world->torches[slot].kind == TORCH_NONE)
            return slot;
    return NO_TORCH;
}

/* The planted torch nearest to `from` and in sight of it, or NO_TORCH. */
static int nearest_planted(const Level *level, const World *world, Point from, int64_t reach)
{
    int nearest = NO_TORCH;
    int64_t least = reach * reach;
    for (int slot = 0; slot < MAX_TORCHES; slot++) {
        const Torch *torch = &world->torches[slot];
        if (torch->kind == TORCH_NONE || slot == world->carried_torch)
            continue;
        int64_t squared = distance_squared(torch->flame, from);
        if (squared < least && line_of_sight(level, world, torch->flame, from)) {
            nearest = slot;
            least = squared;
        }
    }
    return nearest;
}

static Events burn_down(World *world)
{
    Events events = 0;
    for (int slot = 0; slot < MAX_TORCHES; slot++) {
        Torch *torch = &world->torches[slot];
        if (torch->kind == TORCH_NONE || --torch->ticks_left > 0)
            continue;
        *torch = (Torch){0};
        if (slot == world->carried_torch)
            world->carried_torch = NO_TORCH;
        events = event_bit(EVENT_TORCH_BURNT_OUT);
    }
    return events;
}

static Events touch_stands(const Level *level, World *world)
{
    TorchKind stand = best_stand_touched(level, spirit_box(&world->spirits[LUMEN]));
    bool arrives = !world->at_stand;
    world->at_stand = stand != TORCH_NONE;
    if (!world->at_stand)
        return 0;

    bool empty_handed = world->carried_torch == NO_TORCH;
    if (empty_handed)
        world->carried_torch = (int8_t)free_slot(world);
    if (world->carried_torch == NO_TORCH)
        return arrives ? event_bit(EVENT_TORCH_REFUSED) : 0;

    Torch *torch = &world->torches[world->carried_torch];
    torch->ticks_left = level->torch_seconds * TICKS_PER_SECOND;
    if (stand <= torch->kind)
        return arrives ? event_bit(EVENT_TORCH_TAKE) : 0;
    torch->kind = (uint8_t)stand;
    return event_bit(empty_handed ? EVENT_TORCH_TAKE : EVENT_TORCH_UPGRADE);
}

static Events plant_or_pick_up(const Level *level, World *world)
{
    if (world->carried_torch == NO_TORCH) {
        Point hand = flame_over_lumen(level, world);
        world->carried_torch = (int8_t)nearest_planted(level, world, hand, PICK_UP_REACH);
        return world->carried_torch == NO_TORCH ? 0 : event_bit(EVENT_TORCH_TAKE);
    }
    if (!world->spirits[LUMEN].grounded)
        return 0;
    world->carried_torch = NO_TORCH;
    /* Planted at a stand, it leaves her arriving there afresh with empty hands. */
    world->at_stand = false;
    return event_bit(EVENT_TORCH_PLANT);
}

static Events blow_out(const Level *level, World *world)
{
    Point mouth = box_centre(spirit_box(&world->spirits[UMBRA]));
    int slot = nearest_planted(level, world, mouth, INT32_MAX);
    if (slot == NO_TORCH)
        return 0;
    world->torches[slot] = (Torch){0};
    return event_bit(EVENT_TORCH_BLOWN_OUT);
}

Events torches_step(const Level *level, World *world, const Keys pressed[SPIRIT_COUNT])
{
    Events events = burn_down(world);
    events |= touch_stands(level, world);
    int8_t held = world->carried_torch;
    if (pressed[LUMEN] & KEY_USE)
        events |= plant_or_pick_up(level, world);
    if (held == NO_TORCH)
        held = world->carried_torch;
    if (held != NO_TORCH)
        world->torches[held].flame = flame_over_lumen(level, world);
    if (pressed[UMBRA] & KEY_USE)
        events |= blow_out(level, world);
    return events;
}
