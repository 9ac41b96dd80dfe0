#include "common/solver/nearby.h"

#include "common/base/util.h"
#include "common/sim/hourglass.h"
#include "common/sim/light.h"
#include "common/solver/reach.h"

enum {
    EDGE_RANGE = 24 * PIXEL,
    JUMP_RANGE = 4 * CELL,
    JUMP_REACH = 3, /* in cells, with the head */
    CORRIDOR_RANGE = 8 * CELL,
};

bool is_by_plate(const Level *level, const World *world, SpiritId id)
{
    Cell cell = spirit_cell(world, id);
    for (int x = cell.x - 1; x <= cell.x + 1; x++)
        if (glyph_plate_group(level_glyph(level, x, cell.y)) >= 0)
            return true;
    return false;
}

static bool has_gate(const Level *level, const World *world, int left, int right, int row,
                     uint64_t gates, int range)
{
    for (int fall = -range; gates && fall <= 1; fall++) {
        for (int x = left - range; x <= right + range; x++) {
            int tile = level_tile(level, x, row + fall * world_down(world));
            if (tile >= TILE_FIRST_GATE && gates >> (tile - TILE_FIRST_GATE) & 1)
                return true;
        }
    }
    return false;
}

bool is_near_gate(const Level *level, const World *world, SpiritId id, uint64_t gates, int range)
{
    Cell cell = spirit_cell(world, id);
    return has_gate(level, world, cell.x, cell.x, cell.y, gates, range);
}

bool footing_is_near_gate(const Level *level, const World *world, SpiritId id, Footing footing,
                          int32_t grain, uint64_t gates)
{
    return has_gate(level, world, cell_of(footing.left * grain), cell_of(footing.right * grain),
                    spirit_cell(world, id).y, gates, GATE_RANGE);
}

bool is_by_block(const Level *level, const World *world, SpiritId id, int direction, int32_t gap)
{
    Box around = spirit_box(&world->spirits[id]);
    around.left -= direction <= 0 ? gap : 0;
    around.right += direction >= 0 ? gap : 0;
    for (int i = 0; i < level->block_count; i++)
        if (block_is_pushable(level, i) && boxes_overlap(around, block_box(&world->bodies[i])))
            return true;
    return false;
}

bool is_near_danger(const Level *level, const World *world, SpiritId id, int direction)
{
    Point ahead = box_centre(spirit_box(&world->spirits[id]));
    ahead.x += direction * EDGE_RANGE;
    return !cell_is_solid(level, world, cell_of(ahead.x), cell_of(ahead.y)) &&
           is_lit(level, world, ahead) != (id == LUMEN);
}

bool carried_torch_is_near_umbra(const World *world)
{
    if (world->carried_torch == NO_TORCH)
        return false;
    Light light = torch_light(&world->torches[world->carried_torch]);
    int64_t range = light.radius + light.fade + JUMP_RANGE;
    return distance_squared(light.centre, world->spirits[UMBRA].at) < range * range;
}

bool lurker_paces_over_plate(const Level *level, const World *world, const Body *lurker)
{
    Cell cell = cell_under(world, lurker_box(lurker));
    for (int side = -1; side <= 1; side += 2)
        for (int x = cell.x; level_tile(level, x, cell.y) != TILE_WALL &&
                             level_tile(level, x, cell.y + world_down(world)) != TILE_AIR;
             x += side)
            if (glyph_hold_group(level_glyph(level, x, cell.y)) >= 0)
                return true;
    return false;
}

bool carried_torch_nears_lurker(const Level *level, const World *world)
{
    if (world->carried_torch == NO_TORCH)
        return false;
    Light light = torch_light(&world->torches[world->carried_torch]);
    int64_t range = light.radius + light.fade + CELL;
    for (int i = level->block_count; i < level->body_count; i++) {
        const Body *lurker = &world->bodies[i];
        if (!lurker->frozen && distance_squared(light.centre, lurker->at) < range * range &&
            lurker_paces_over_plate(level, world, lurker))
            return true;
    }
    return false;
}

bool spirits_share_corridor(const World *world)
{
    Point lumen = world->spirits[LUMEN].at, umbra = world->spirits[UMBRA].at;
    return abs_i32(lumen.x - umbra.x) < CORRIDOR_RANGE && abs_i32(lumen.y - umbra.y) < 2 * CELL;
}

int row_after_turn(const Level *level, const World *world, Box body)
{
    int left = cell_of(body.left), right = cell_of(body.right - 1);
    int row = cell_of(box_centre(body).y), up = -world_down(world);
    while (!cell_is_solid(level, world, left, row + up) &&
           !cell_is_solid(level, world, right, row + up))
        row += up;
    return row;
}

bool is_by_hourglass(const Level *level, const World *world, SpiritId id)
{
    if (!level_has_hourglass(level))
        return false;
    Cell cell = spirit_cell(world, id);
    for (int rise = 1; rise <= JUMP_REACH; rise++)
        if (glyph_role(level_glyph(level, cell.x, cell.y - rise * world_down(world))) ==
            GLYPH_HOURGLASS)
            return true;
    return spirit_at_hourglass(level, world, id);
}

bool could_tip_lurker(const Level *level, const World *world, SpiritId id)
{
    for (int i = level->block_count; i < level->body_count; i++)
        if (!world->bodies[i].frozen)
            return is_by_hourglass(level, world, id);
    return false;
}

static unsigned group_at(const Level *level, int x, int y)
{
    int group = glyph_plate_group(level_glyph(level, x, y));
    return group >= 0 ? 1u << group : 0;
}

/* A lurker paces its own floor. Returns the first row in which it may end up on any plate. */
static int follow_lurker(const Level *level, Cell lurker, unsigned *groups)
{
    if (level_has_hourglass(level))
        return 0;
    bool may_fall = level_tile(level, lurker.x, lurker.y + 1) == TILE_AIR;
    for (int side = -1; side <= 1; side += 2) {
        for (int x = lurker.x; level_tile(level, x, lurker.y) != TILE_WALL; x += side) {
            *groups |= group_at(level, x, lurker.y);
            may_fall |= level_tile(level, x, lurker.y + 1) >= TILE_FIRST_GATE;
        }
    }
    return may_fall ? lurker.y + 1 : level->height;
}

unsigned groups_that_lurkers_may_press(const Level *level, const World *world)
{
    unsigned groups = 0;
    int first_row = level->height;
    for (int i = level->block_count; i < level->body_count; i++) {
        Cell cell = cell_under(world, lurker_box(&world->bodies[i]));
        first_row = min_i32(first_row, follow_lurker(level, cell, &groups));
    }
    for (int y = first_row; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            groups |= group_at(level, x, y);
    return groups;
}
