#include "client/editor/preview.h"

#include "common/base/util.h"
#include "common/sim/light.h"

static void feel_light(World *world, const Level *level)
{
    for (Spirit *spirit = world->spirits; spirit < world->spirits + SPIRIT_COUNT; spirit++)
        spirit->lit = is_lit(level, world, box_centre(spirit_box(spirit)));
}

void preview_start(World *world, const Level *level, unsigned open_groups)
{
    world_start(level, world);
    preview_open_gates(world, level, open_groups);
}

void preview_open_gates(World *world, const Level *level, unsigned open_groups)
{
    world->latched_groups = world->pressed_groups = (uint8_t)open_groups;
    world->open_gates = 0;
    for (int group = 0; group < LEVEL_GROUPS; group++)
        if (open_groups >> group & 1)
            world->open_gates |= level->group_gates[group];
    feel_light(world, level);
}

int preview_block_near(const World *world, const Level *level, Point at)
{
    int nearest = -1;
    int64_t least = INT64_MAX;
    for (int i = 0; i < level->block_count; i++) {
        int64_t distance = distance_squared(box_centre(block_box(&world->bodies[i])), at);
        if (block_is_pushable(level, i) && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* `block` is one to look through, or -1. */
static bool is_blocked(const World *world, const Level *level, int x, int y, int block)
{
    for (int i = 0; i < level->block_count; i++) {
        Cell cell = cell_holding(box_centre(block_box(&world->bodies[i])));
        if (i != block && cell.x == x && cell.y == y)
            return true;
    }
    return cell_is_solid(level, world, x, y);
}

static Cell floor_below(const World *world, const Level *level, Cell cell, int block)
{
    while (!is_blocked(world, level, cell.x, cell.y + 1, block))
        cell.y++;
    return cell;
}

Cell preview_floor_below(const World *world, const Level *level, Cell cell)
{
    return floor_below(world, level, cell, -1);
}

void preview_carry(World *world, const Level *level, int block, Point at)
{
    Cell cell = cell_holding(at);
    if (is_blocked(world, level, cell.x, cell.y, block))
        return;
    cell = floor_below(world, level, cell, block);
    Point place = standing_in(cell, BLOCK_SIZE, BLOCK_SIZE);
    int32_t x = at.x - BLOCK_SIZE / 2;
    if (is_blocked(world, level, cell.x - 1, cell.y, block))
        x = max_i32(x, cell.x * CELL);
    if (is_blocked(world, level, cell.x + 1, cell.y, block))
        x = min_i32(x, (cell.x + 1) * CELL - BLOCK_SIZE);
    world->bodies[block].at = (Point){x, place.y};
    feel_light(world, level);
}

SpiritId preview_who_is_safe(const World *world, const Level *level, Cell cell)
{
    Spirit spirit = {.at = standing_in(cell, SPIRIT_WIDTH, SPIRIT_HEIGHT)};
    return is_lit(level, world, box_centre(spirit_box(&spirit))) ? LUMEN : UMBRA;
}
