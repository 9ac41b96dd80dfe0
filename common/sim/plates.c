#include "common/sim/plates.h"

enum {
    PLATE_HEIGHT = 10 * PIXEL,
    MAX_BODIES = SPIRIT_COUNT + LEVEL_MAX_LAMPS + LEVEL_MAX_LURKERS,
};

/* Everything that can press a plate or stand in a gate. */
static int list_bodies(const Level *level, const World *world, Box bodies[MAX_BODIES])
{
    int count = 0;
    for (int id = 0; id < SPIRIT_COUNT; id++)
        bodies[count++] = spirit_box(&world->spirits[id]);
    for (int i = 0; i < level->lamp_count; i++)
        if (level->lamps[i].pushable)
            bodies[count++] = lamp_box(&world->lamps[i]);
    for (int i = 0; i < level->lurker_count; i++)
        bodies[count++] = lurker_box(&world->lurkers[i]);
    return count;
}

bool plate_is_weighed_down(const Level *level, const World *world, int x, int y)
{
    Box plate = box_at((Point){x * CELL, (y + 1) * CELL - PLATE_HEIGHT}, CELL, PLATE_HEIGHT);
    Box bodies[MAX_BODIES];
    int count = list_bodies(level, world, bodies);
    for (int i = 0; i < count; i++)
        if (boxes_overlap(bodies[i], plate))
            return true;
    return false;
}

static void press_plates_under(const Level *level, World *world, Box body)
{
    for (int y = cell_of(body.top); (y + 1) * CELL - PLATE_HEIGHT < body.bottom; y++) {
        for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++) {
            char glyph = level_glyph(level, x, y);
            if (glyph_latch_group(glyph) >= 0)
                world->latched_groups |= (uint8_t)(1 << glyph_latch_group(glyph));
            else if (glyph_hold_group(glyph) >= 0)
                world->pressed_groups |= (uint8_t)(1 << glyph_hold_group(glyph));
        }
    }
}

static uint64_t gates_around(const Level *level, Box body)
{
    uint64_t gates = 0;
    for (int y = cell_of(body.top); y <= cell_of(body.bottom - 1); y++)
        for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++)
            if (level_tile(level, x, y) >= TILE_FIRST_GATE)
                gates |= (uint64_t)1 << (level_tile(level, x, y) - TILE_FIRST_GATE);
    return gates;
}

static Events changes(uint64_t before, uint64_t after, Event gained, Event lost)
{
    return (after & ~before ? event_bit(gained) : 0) | (before & ~after ? event_bit(lost) : 0);
}

Events plates_step(const Level *level, World *world)
{
    Box bodies[MAX_BODIES];
    int count = list_bodies(level, world, bodies);
    uint8_t was_pressed = world->pressed_groups;
    uint64_t was_open = world->open_gates;

    world->pressed_groups = 0;
    for (int i = 0; i < count; i++)
        press_plates_under(level, world, bodies[i]);
    world->pressed_groups |= world->latched_groups;

    world->open_gates = 0;
    for (int group = 0; group < LEVEL_GROUPS; group++)
        if (world->pressed_groups >> group & 1)
            world->open_gates |= level->group_gates[group];
    uint64_t closing = was_open & ~world->open_gates;
    for (int i = 0; closing && i < count; i++)
        world->open_gates |= closing & gates_around(level, bodies[i]);

    return changes(was_pressed, world->pressed_groups, EVENT_PLATE_DOWN, EVENT_PLATE_UP) |
           changes(was_open, world->open_gates, EVENT_GATE_OPEN, EVENT_GATE_CLOSE);
}
