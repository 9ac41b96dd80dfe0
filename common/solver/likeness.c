#include "common/solver/likeness.h"

#include "common/base/util.h"
#include "common/solver/table.h"

enum {
    JUMP_RANGE = 6 * CELL,
    JUMP_HEADROOM = 4 * CELL,
    ROW_GRAIN = CELL / 2,
    ROUGH = 3 * CELL,
    VERY_ROUGH = 5 * CELL,
    TORCH_CLUTTER = 4, /* as against 1 for a lamp */
    ANYWHERE = LEVEL_MAX_WIDTH * CELL,
};

static uint32_t rounded(Point at, int32_t grain)
{
    return (uint32_t)(at.y / ROW_GRAIN) << 16 | (uint32_t)(at.x / grain);
}

static uint32_t spirit_rounded(const Spirit *spirit, int32_t grain)
{
    return rounded(box_centre(spirit_box(spirit)), grain);
}

static bool lurker_is_near(const Body *lurker, const Spirit *spirit)
{
    return abs_i32(lurker->at.x - spirit->at.x) < JUMP_RANGE &&
           abs_i32(lurker->at.y - spirit->at.y) < JUMP_HEADROOM;
}

bool lurker_threatens(const Level *level, const World *world, SpiritId id)
{
    for (int i = level->block_count; i < level->body_count; i++)
        if (!world->bodies[i].frozen && lurker_is_near(&world->bodies[i], &world->spirits[id]))
            return true;
    return false;
}

/* Summed, here and for torches, because it makes no difference which is which. */
static uint64_t lamps_rounded(const Level *level, const World *world, int32_t grain)
{
    uint64_t sum = 0;
    for (int i = 0; i < level->block_count; i++)
        if (block_is_pushable(level, i))
            sum += hash_with(1, rounded(box_centre(block_box(&world->bodies[i])), grain));
    return sum;
}

static bool is_planted(const World *world, int slot)
{
    return world->torches[slot].kind != TORCH_NONE && slot != world->carried_torch;
}

static uint64_t planted_rounded(const Level *level, const World *world, int32_t grain)
{
    uint64_t sum = 0;
    for (int slot = 0; level->has_stands && slot < MAX_TORCHES; slot++) {
        const Torch *torch = &world->torches[slot];
        if (is_planted(world, slot))
            sum += hash_with((uint64_t)torch->kind << 32, rounded(torch->flame, grain));
    }
    return sum;
}

static uint64_t progress(const World *world)
{
    int carried = world->carried_torch == NO_TORCH ? 0 : world->torches[world->carried_torch].kind;
    return (uint64_t)(world->latched_groups | world->pressed_groups << 8 | carried << 16);
}

/* Where a lurker paces matters only near a spirit; where it is frozen always does. */
static uint64_t lurkers_rounded(const Level *level, const World *world)
{
    uint64_t hash = 0;
    for (int i = level->block_count; i < level->body_count; i++) {
        const Body *lurker = &world->bodies[i];
        bool near = lurker_is_near(lurker, &world->spirits[LUMEN]) ||
                    lurker_is_near(lurker, &world->spirits[UMBRA]);
        hash = hash_with(hash, rounded(lurker->at, lurker->frozen || near ? CELL : ANYWHERE));
        hash = hash_with(hash, lurker->frozen ? 2 : near && lurker->heading > 0);
    }
    return hash;
}

Likeness likeness_of(const Level *level, const World *world, int32_t grain)
{
    uint64_t things = hash_with(hash_with(0, progress(world)), world->open_gates);
    things = hash_with(things, lamps_rounded(level, world, grain));
    things = hash_with(things, planted_rounded(level, world, 2 * grain));
    things = hash_with(things, lurkers_rounded(level, world));
    Likeness likeness = {things, things};
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        const Spirit *spirit = &world->spirits[id];
        likeness.whole +=
            hash_with(hash_with(id, spirit_rounded(spirit, grain) << 1), spirit->in_door);
    }
    return likeness;
}

uint64_t likeness_of_surroundings(const Level *level, const World *world, SpiritId id,
                                  int32_t grain)
{
    const Spirit *spirit = &world->spirits[id];
    uint64_t hash = hash_with(hash_with(id, spirit_rounded(spirit, grain)), world->open_gates);
    for (int i = 0; i < level->block_count; i++) {
        Point at = world->bodies[i].at;
        if (block_is_pushable(level, i) && abs_i32(at.x - spirit->at.x) < JUMP_RANGE &&
            abs_i32(at.y - spirit->at.y) < JUMP_HEADROOM)
            hash = hash_with(hash, rounded(at, 2 * grain));
    }
    return hash;
}

uint64_t likeness_of_cells(const Level *level, const World *world)
{
    uint64_t hash = hash_with(0, world->open_gates);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        hash = hash_with(hash, spirit_rounded(&world->spirits[id], CELL));
    for (int i = 0; i < level->block_count; i++) {
        hash = hash_with(hash, rounded(world->bodies[i].at, CELL));
        hash = hash_with(hash, (uint64_t)cell_of(block_box(&world->bodies[i]).right - 1));
    }
    for (int i = level->block_count; i < level->body_count; i++)
        hash = hash_with(hash, rounded(world->bodies[i].at, ANYWHERE));
    return hash;
}

/* Nearly every set of planted torches is new, so only the freshest counts. */
static uint64_t lights_rounded(const Level *level, const World *world, int32_t grain)
{
    Torch freshest = {0};
    for (int slot = 0; slot < MAX_TORCHES; slot++)
        if (is_planted(world, slot) && world->torches[slot].ticks_left > freshest.ticks_left)
            freshest = world->torches[slot];
    return hash_with(lamps_rounded(level, world, grain), rounded(freshest.flame, grain));
}

static uint64_t nearest_lamp_rounded(const Level *level, const World *world, Point to)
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
    return rounded(nearest, CELL);
}

/* Grows with the lights that are out of place, as each multiplies the ways that they can stand. */
static int clutter(const Level *level, const World *world)
{
    int count = 0;
    for (int i = 0; i < level->block_count; i++)
        count +=
            world->bodies[i].at.x != standing_in(level->bodies[i].cell, BLOCK_SIZE, BLOCK_SIZE).x;
    for (int slot = 0; slot < MAX_TORCHES; slot++)
        count += is_planted(world, slot) ? TORCH_CLUTTER : 0;
    return max_i32(1, count - 1);
}

/* The milestones of a puzzle: which floor each lamp is on, and what is frozen on a plate. */
static uint64_t stage(const Level *level, const World *world)
{
    uint64_t hash = lamps_rounded(level, world, ANYWHERE);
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

void likeness_traits(const Level *level, const World *world, SpiritId id, Trait traits[TRAIT_COUNT])
{
    const Spirit *spirit = &world->spirits[id];
    uint64_t own = spirit_rounded(spirit, CELL);
    uint64_t other = spirit_rounded(&world->spirits[id == LUMEN ? UMBRA : LUMEN], VERY_ROUGH);
    uint64_t lights = lights_rounded(level, world, ROUGH);
    int mess = clutter(level, world);
    const struct {
        uint64_t parts[3];
        int cost;
    } kinds[TRAIT_COUNT] = {
        {{nearest_lamp_rounded(level, world, spirit->at)}, 2},
        {{own, other}, 3},
        {{lights_rounded(level, world, CELL)}, 2 * mess},
        {{lights, own}, 3 * mess},
        {{lights, own, other}, 8 * mess},
    };
    uint64_t base = hash_with(hash_with(id, progress(world) << 1), stage(level, world));
    for (int i = 0; i < TRAIT_COUNT; i++) {
        uint64_t hash = hash_with(base, (uint64_t)i);
        for (size_t part = 0; part < COUNT_OF(kinds[i].parts); part++)
            hash = hash_with(hash, kinds[i].parts[part]);
        traits[i] = (Trait){hash, kinds[i].cost};
    }
}
