#include "common/solver/traits.h"

#include "common/base/util.h"
#include "common/solver/likeness.h"
#include "common/solver/moves.h"
#include "common/solver/table.h"

enum {
    ROUGH = 3 * CELL,
    VERY_ROUGH = 5 * CELL,
    TORCH_CLUTTER = 4, /* as against 1 for a block */
};

/* Nearly every set of planted torches is new, so only the freshest counts. */
static uint64_t lights_rounded(const Level *level, const World *world, int32_t grain)
{
    Torch freshest = {0};
    for (int slot = 0; level->has_stands && slot < MAX_TORCHES; slot++)
        if (torch_is_planted(world, slot) && world->torches[slot].ticks_left > freshest.ticks_left)
            freshest = world->torches[slot];
    return hash_with(blocks_rounded(level, world, grain), point_rounded(freshest.flame, grain));
}

static uint64_t nearest_block_rounded(const Level *level, const World *world, Point to)
{
    Point nearest = {0};
    int64_t least = INT64_MAX;
    for (int i = 0; i < level->block_count; i++) {
        int64_t squared = distance_squared(world->bodies[i].at, to);
        if (block_is_pushable(level, i) && squared < least) {
            least = squared;
            nearest = box_centre(block_box(&world->bodies[i]));
        }
    }
    return point_rounded(nearest, CELL);
}

/* Grows with the things that are out of place, as each multiplies the ways that they can stand. */
static int clutter(const Level *level, const World *world)
{
    int count = 0;
    for (int i = 0; i < level->block_count; i++)
        count +=
            world->bodies[i].at.x != standing_in(level->bodies[i].cell, BLOCK_SIZE, BLOCK_SIZE).x;
    for (int slot = 0; level->has_stands && slot < MAX_TORCHES; slot++)
        count += torch_is_planted(world, slot) ? TORCH_CLUTTER : 0;
    return max_i32(1, count - 1);
}

/* The milestones of a puzzle: which floor each block is on, and what is frozen on a plate. */
static uint64_t stage(const Level *level, const World *world)
{
    uint64_t hash = blocks_rounded(level, world, ANYWHERE);
    for (int i = level->block_count; i < level->body_count; i++) {
        Box body = lurker_box(&world->bodies[i]);
        int y = cell_of(body.top);
        if (world->bodies[i].frozen &&
            (glyph_hold_group(level_glyph(level, cell_of(body.left), y)) >= 0 ||
             glyph_hold_group(level_glyph(level, cell_of(body.right - 1), y)) >= 0))
            hash = hash_with(hash, (uint64_t)i);
    }
    return hash;
}

void traits_of(const Level *level, const World *world, SpiritId id, Trait traits[TRAIT_COUNT])
{
    const Spirit *spirit = &world->spirits[id];
    uint64_t own = spirit_rounded(spirit, CELL);
    uint64_t both = own << 32 | spirit_rounded(&world->spirits[partner_of(id)], VERY_ROUGH);
    uint64_t lights = lights_rounded(level, world, ROUGH);
    int mess = clutter(level, world);
    const Trait kinds[TRAIT_COUNT] = {
        {nearest_block_rounded(level, world, spirit->at), 2},
        {both, 3},
        {lights_rounded(level, world, CELL), 2 * mess},
        {lights + own, 3 * mess},
        {lights + both, 8 * mess},
    };
    uint64_t base = hash_with(world_switches(world) << 1 | id, stage(level, world));
    for (int i = 0; i < TRAIT_COUNT; i++)
        traits[i] = (Trait){hash_with(base + (uint64_t)i, kinds[i].hash), kinds[i].cost};
}
