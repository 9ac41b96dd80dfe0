#include "common/solver/progress.h"

#include "common/sim/bodies.h"
#include "common/solver/likeness.h"
#include "common/solver/table.h"

enum {
    BLOCK_AREA = 2 * CELL,
    SPIRIT_AREA = 6 * CELL,
};

static bool is_new(Progress *progress, uint64_t hash)
{
    uint8_t *byte = &progress->seen[hash % PROGRESS_BITS / 8], bit = (uint8_t)(1 << hash % 8);
    bool seen = *byte & bit;
    *byte |= bit;
    return !seen;
}

bool progress_note(Progress *progress, const Level *level, const World *world)
{
    bool progressed = is_new(progress, hash_with(carried_kind(world), world_switches(world)));
    for (int i = 0; i < SPIRIT_COUNT + level->block_count; i++) {
        bool is_spirit = i < SPIRIT_COUNT;
        bool rests =
            is_spirit ? world->spirits[i].grounded : world->bodies[i - SPIRIT_COUNT].speed_y == 0;
        Point centre = box_centre(mover_box(level, world, i));
        uint64_t area = point_rounded(centre, is_spirit ? SPIRIT_AREA : BLOCK_AREA);
        if (rests)
            progressed |=
                is_new(progress, hash_with((uint64_t)(1 + i) << 8 | world->latched_groups, area));
    }
    return progressed;
}
