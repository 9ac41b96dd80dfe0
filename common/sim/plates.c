#include "common/sim/plates.h"

#include "common/sim/bodies.h"

enum {
    PLATE_HEIGHT = 10 * PIXEL,
};

static Box plate_zone(const Level *level, int x, int y)
{
    Box zone = box_at((Point){x * CELL, (y + 1) * CELL - PLATE_HEIGHT}, CELL, PLATE_HEIGHT);
    return level_hangs_at(level, x, y) ? box_hung(zone, y) : zone;
}

bool plate_is_weighed_down(const Level *level, const World *world, int x, int y)
{
    Box zone = plate_zone(level, x, y);
    for (int i = 0; i < mover_count(level); i++)
        if (mover_has_weight(level, i) && boxes_overlap(mover_box(level, world, i), zone))
            return true;
    return false;
}

static bool is_by_a_plate_row(const Level *level, Point corner)
{
    return level->by_plates[(uint32_t)corner.y / CELL];
}

static void press_plates_under(const Level *level, World *world, Box body)
{
    for (int y = cell_of(body.top); y * CELL < body.bottom; y++) {
        for (int x = cell_of(body.left); x * CELL < body.right; x++) {
            const Glyph *glyph = glyph_info(level_glyph(level, x, y));
            if ((glyph->role != GLYPH_LATCH && glyph->role != GLYPH_HOLD) ||
                !boxes_overlap(body, plate_zone(level, x, y)))
                continue;
            world->pressed_groups |= (uint8_t)(1 << glyph->which);
            if (glyph->role == GLYPH_LATCH)
                world->latched_groups |= (uint8_t)(1 << glyph->which);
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
    uint8_t was_pressed = world->pressed_groups;
    uint64_t was_open = world->open_gates;

    world->pressed_groups = 0;
    for (int i = 0; i < mover_count(level); i++)
        if (is_by_a_plate_row(level, mover_place(world, i)) && mover_has_weight(level, i))
            press_plates_under(level, world, mover_box(level, world, i));
    world->pressed_groups |= world->latched_groups;

    world->open_gates = 0;
    for (int group = 0; group < LEVEL_GROUPS; group++)
        if (world->pressed_groups >> group & 1)
            world->open_gates |= level->group_gates[group];
    uint64_t closing = was_open & ~world->open_gates;
    for (int i = 0; closing && i < mover_count(level); i++)
        world->open_gates |= closing & gates_around(level, mover_box(level, world, i));

    return changes(was_pressed, world->pressed_groups, EVENT_PLATE_DOWN, EVENT_PLATE_UP) |
           changes(was_open, world->open_gates, EVENT_GATE_OPEN, EVENT_GATE_CLOSE);
}
