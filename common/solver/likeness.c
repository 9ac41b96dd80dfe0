#include "common/solver/likeness.h"

#include "common/base/util.h"
#include "common/solver/moves.h"
#include "common/solver/nearby.h"
#include "common/solver/table.h"

enum {
    JUMP_RANGE = 6 * CELL,
    JUMP_HEADROOM = 4 * CELL,
    AREA_WIDTH = 12 * CELL,
    AREA_HEIGHT = 3 * CELL,
};

static bool is_within(const Body *body, const Spirit *spirit, int32_t headroom)
{
    return abs_i32(body->at.x - spirit->at.x) < JUMP_RANGE &&
           abs_i32(body->at.y - spirit->at.y) < headroom;
}

bool lurker_threatens(const Level *level, const World *world, SpiritId id)
{
    for (int i = level->block_count; i < level->body_count; i++)
        if (!world->bodies[i].frozen &&
            is_within(&world->bodies[i], &world->spirits[id], JUMP_HEADROOM))
            return true;
    return false;
}

/* Summed, here and for torches, because it makes no difference which is which. */
uint64_t blocks_rounded(const Level *level, const World *world, int32_t grain)
{
    uint64_t sum = 0;
    for (int i = 0; i < level->block_count; i++)
        if (block_is_pushable(level, i))
            sum += hash_with(level->bodies[i].kind,
                             point_rounded(box_centre(block_box(&world->bodies[i])), grain));
    return sum;
}

static uint64_t planted_rounded(const Level *level, const World *world, int32_t grain)
{
    uint64_t sum = 0;
    for (int slot = 0; level->has_stands && slot < MAX_TORCHES; slot++) {
        const Torch *torch = &world->torches[slot];
        if (torch_is_planted(world, slot))
            sum += hash_with(torch->kind, point_rounded(torch->flame, grain));
    }
    return sum;
}

static uint64_t things_of(const Level *level, const World *world, uint64_t solids, int32_t grain)
{
    uint64_t hash = hash_with(solids, world_switches(world) << 8 | carried_kind(world));
    hash = hash_with(hash, planted_rounded(level, world, 2 * grain));
    for (int i = level->block_count; i < level->body_count; i++) {
        const Body *lurker = &world->bodies[i];
        uint64_t place = point_rounded(lurker->at, lurker->frozen ? CELL : ANYWHERE);
        hash = hash_with(hash, place << 1 | lurker->frozen);
    }
    return hash;
}

/* Where a lurker paces matters only near a spirit. 0 if none does. */
static uint64_t pacing_near(const Level *level, const World *world, SpiritId id, int32_t headroom)
{
    uint64_t hash = 0;
    for (int i = level->block_count; i < level->body_count; i++) {
        const Body *lurker = &world->bodies[i];
        if (!lurker->frozen && is_within(lurker, &world->spirits[id], headroom))
            hash = hash_with(hash, point_rounded(lurker->at, CELL) << 1 | (lurker->heading > 0));
    }
    return hash;
}

/* Or anywhere, if the room is about to be turned. */
static uint64_t pacing_for(const Level *level, const World *world, SpiritId id)
{
    uint64_t hash = pacing_near(level, world, id, JUMP_HEADROOM);
    if (!could_tip_lurker(level, world, id))
        return hash;
    for (int i = level->block_count; i < level->body_count; i++)
        hash = hash_with(hash, point_rounded(world->bodies[i].at, CELL) << 1 |
                                   (world->bodies[i].heading > 0));
    return hash;
}

static uint64_t footing_hash(Footing footing, bool in_door)
{
    return hash_with((uint64_t)footing.row << 1 | in_door,
                     (uint64_t)footing.left << 16 | (uint64_t)footing.right);
}

static bool keeps_footing(const World *world, SpiritId id, const Likeness *now,
                          const Likeness *earlier)
{
    if (!earlier || earlier->things != now->things)
        return false;
    if (id == UMBRA && world->carried_torch != NO_TORCH &&
        !footing_equals(now->spirits[LUMEN].place, earlier->spirits[LUMEN].place))
        return false;
    return footing_equals(earlier->spirits[id].place, now->spirits[id].place) ||
           footing_holds(earlier->spirits[id].footing, now->spirits[id].place);
}

Likeness likeness_of(const Level *level, const World *world, int32_t grain, const Likeness *earlier,
                     Effort *effort)
{
    Likeness likeness;
    likeness.solids = hash_with(hash_with(world->upside_down, world->open_gates),
                                blocks_rounded(level, world, grain));
    likeness.things = things_of(level, world, likeness.solids, grain);
    effort_spend_ticks(effort, 2);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Footing place = likeness.spirits[id].place = footing_under(world, id, grain);
        Footing footing = likeness.spirits[id].footing =
            keeps_footing(world, id, &likeness, earlier)
                ? earlier->spirits[id].footing
                : footing_of(level, world, id, grain, effort);
        /* No floor is safe for long that is shared with a lurker. */
        uint64_t pacing = pacing_near(level, world, id, SPIRIT_HEIGHT / 2);
        likeness.spirits[id].zone =
            footing_hash(pacing ? place : footing, world->spirits[id].in_door) + pacing;
    }
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        uint64_t context = hash_with(likeness.things + id, likeness.spirits[partner_of(id)].zone) +
                           pacing_for(level, world, id);
        likeness.spirits[id].context = context;
        likeness.spirits[id].view =
            context + footing_hash(likeness.spirits[id].place, world->spirits[id].in_door);
    }
    return likeness;
}

uint64_t likeness_of_surroundings(const Level *level, const World *world, SpiritId id,
                                  int32_t grain)
{
    const Spirit *spirit = &world->spirits[id];
    uint64_t hash = hash_with(id << 1 | world->upside_down, spirit_rounded(spirit, grain));
    hash = hash_with(hash, world->open_gates);
    for (int i = 0; i < level->block_count; i++)
        if (block_is_pushable(level, i) && is_within(&world->bodies[i], spirit, JUMP_HEADROOM))
            hash = hash_with(hash, point_rounded(world->bodies[i].at, 2 * grain));
    return hash;
}

static uint64_t cells_of(Box body)
{
    return (uint64_t)point_rounded(box_centre(body), ANYWHERE) << 16 |
           (uint64_t)(cell_of(body.left) << 8 | cell_of(body.right - 1));
}

/* One that lies against a wall may never come away from it. */
static bool is_cornered(const Level *level, const World *world, const Body *block)
{
    Point centre = box_centre(block_box(block));
    return cell_is_solid(level, world, cell_of(centre.x - CELL), cell_of(centre.y)) ||
           cell_is_solid(level, world, cell_of(centre.x + CELL), cell_of(centre.y));
}

uint64_t likeness_of_areas(const Level *level, const World *world)
{
    uint64_t hash = world_switches(world);
    for (int i = 0; i < level->block_count; i++) {
        const Body *block = &world->bodies[i];
        int32_t grain = is_cornered(level, world, block) ? CELL / 2 : AREA_WIDTH / 2;
        hash = hash_with(hash, (uint64_t)grain << 32 | point_rounded(block->at, grain));
    }
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Point at = world->spirits[id].at;
        hash = hash_with(hash, (uint64_t)(at.x / AREA_WIDTH << 8 | at.y / AREA_HEIGHT));
    }
    return hash;
}

uint64_t likeness_of_cells(const Level *level, const World *world)
{
    uint64_t hash = hash_with(world->upside_down, world->open_gates);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        hash = hash_with(hash, cells_of(spirit_box(&world->spirits[id])));
    for (int i = 0; i < level->block_count; i++)
        hash = hash_with(hash, cells_of(block_box(&world->bodies[i])));
    for (int i = level->block_count; i < level->body_count; i++)
        hash = hash_with(hash, point_rounded(world->bodies[i].at, ANYWHERE));
    return hash;
}
