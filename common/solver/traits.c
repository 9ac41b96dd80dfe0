#include "common/solver/traits.h"

#include "common/base/util.h"

#include "common/sim/hourglass.h"
#include "common/sim/lurkers.h"
#include "common/solver/likeness.h"
#include "common/solver/moves.h"
#include "common/solver/nearby.h"
#include "common/solver/table.h"

enum {
    ROUGH = 3 * CELL,
    VERY_ROUGH = 5 * CELL,
    END_BITS = 2,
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

/* The milestones of a puzzle: the plates, which way is up, the floor that each body is on, the
 * lurkers kept on or off a plate, and Lumen's torch. */
static uint64_t stage(const Level *level, const World *world, SpiritId id)
{
    uint64_t hash =
        hash_with(world_switches(world) << 1 | id, blocks_rounded(level, world, ANYWHERE));
    for (int i = level->block_count; i < level->body_count; i++) {
        const Body *lurker = &world->bodies[i];
        bool is_kept = lurker->frozen && lurker_paces_over_plate(level, world, lurker);
        hash = hash_with(hash, point_rounded(lurker->at, ANYWHERE) | is_kept);
    }
    return hash_with(hash, carried_kind(world));
}

/* The floors that the blocks would fall to in a turn. */
static uint64_t prospect(const Level *level, const World *world)
{
    uint64_t hash = 0;
    for (int i = 0; level_has_hourglass(level) && i < level->block_count; i++)
        if (block_is_pushable(level, i))
            hash += hash_with(level->bodies[i].kind,
                              (uint64_t)row_after_turn(level, world, block_box(&world->bodies[i])));
    return hash;
}

/* Which footing it is, above whether the spirit is at either end of it. */
uint16_t traits_footing(Footing footing, Footing place, int32_t grain)
{
    uint64_t cells =
        (uint64_t)(cell_of(footing.left * grain) << 8 | cell_of(footing.right * grain));
    int ends = (place.left <= footing.left) | (place.right >= footing.right) << 1;
    return (uint16_t)(hash_with((uint64_t)footing.row, cells) << END_BITS | (uint64_t)ends);
}

/* At an hourglass, what matters is where the partner and the lurkers would land. */
static Trait turning_trait(const Level *level, const World *world, SpiritId id)
{
    if (!is_by_hourglass(level, world, id))
        return (Trait){0, INT16_MAX};
    const Spirit *partner = &world->spirits[partner_of(id)];
    uint64_t hash = (uint64_t)row_after_turn(level, world, spirit_box(partner)) << 32 |
                    spirit_rounded(partner, ROUGH);
    for (int i = level->block_count; i < level->body_count; i++) {
        /* It walks on while the glass turns. */
        Box body = lurker_box(&world->bodies[i]);
        int32_t stride =
            world->bodies[i].frozen ? 0 : world->bodies[i].heading * LURKER_SPEED * TURN_TICKS;
        body.left = max_i32(0, body.left + stride);
        body.right = body.left + LURKER_WIDTH;
        hash = hash_with(hash, (uint64_t)row_after_turn(level, world, body));
    }
    return (Trait){hash_with(hash, spirit_rounded(&world->spirits[id], ANYWHERE)), 1};
}

Traits traits_of(const Level *level, const World *world, const uint16_t footings[SPIRIT_COUNT],
                 SpiritId id)
{
    const Spirit *spirit = &world->spirits[id];
    SpiritId partner = partner_of(id);
    uint64_t own = spirit_rounded(spirit, CELL);
    uint64_t both = own << 32 | spirit_rounded(&world->spirits[partner], VERY_ROUGH);
    uint64_t lights = lights_rounded(level, world, ROUGH);
    int mess = clutter(level, world);
    Traits traits = {stage(level, world, id),
                     {
                         {hash_with((uint64_t)world->latched_groups << 1 | id, own), 1},
                         turning_trait(level, world, id),
                         {nearest_block_rounded(level, world, spirit->at), 2},
                         {footings[id], 2},
                         {both, 3},
                         {(uint64_t)footings[id] << 16 | footings[partner] >> END_BITS, 4},
                         {lights_rounded(level, world, CELL), 2 * mess},
                         {lights + own, 3 * mess},
                         {lights + both, 8 * mess},
                     }};
    uint64_t base = hash_with(traits.stage, prospect(level, world));
    for (int i = 1; i < TRAIT_COUNT; i++)
        traits.each[i].hash = hash_with(base + (uint64_t)i, traits.each[i].hash);
    return traits;
}
