#include "common/solver/forecast.h"

#include <string.h>

#include "common/solver/nearby.h"

enum {
    MOST_FORECASTS = 1 << 20,
    /* A value in the table is a place in `changes`, and below it these. */
    COUNT_MASK = FORECAST_STOPS - 1,
    NARROW_BIT = FORECAST_STOPS,
    INDEX_SHIFT = 4,
    MOST_CHANGES = (TABLE_MAX_VALUE >> INDEX_SHIFT) - PILE_PAGE_WORDS,
    NO_STOPS = TABLE_MAX_VALUE,
};

void forecasts_free(Forecasts *forecasts)
{
    table_free(&forecasts->table);
    pile_free(&forecasts->changes);
    forecasts->count = 0;
}

void forecasts_trim(Forecasts *forecasts)
{
    if (forecasts->count > MOST_FORECASTS || forecasts->changes.count > MOST_CHANGES)
        forecasts_free(forecasts);
}

uint32_t forecasts_recall(const Forecasts *forecasts, uint64_t hash)
{
    return table_get(&forecasts->table, hash);
}

void forecasts_keep(Forecasts *forecasts, uint64_t hash, uint32_t value)
{
    table_set(&forecasts->table, hash, value);
    forecasts->count++;
}

Shelves forecast_shelves(const Outset *from, SpiritId id)
{
    const Level *level = from->level;
    const World *world = &from->world;
    const Likeness *likeness = &from->likeness;
    SpiritId partner = partner_of(id);
    uint64_t local = likeness_of_surroundings(level, world, id, from->grain / 2);

    /* A partner on a plate, in a gate or with a torch changes what the same move does. */
    bool matters = is_by_plate(level, world, partner) ||
                   is_near_gate(level, world, partner, world->open_gates, 1) ||
                   (id == UMBRA && carried_torch_is_near_umbra(world));
    uint64_t where = matters ? spirit_rounded(&world->spirits[partner], from->grain) : 0;
    return (Shelves){{
        [SCOPE_SURROUNDINGS] = local,
        [SCOPE_THINGS] = hash_with(local, likeness->things + where),
        [SCOPE_CONTEXT] = hash_with(local, likeness->spirits[id].context + where),
    }};
}

void forecast_file(Forecasts *forecasts, const Shelves *shelves, uint32_t move,
                   const Forecast *forecast)
{
    if (forecast->scope == SCOPE_NONE)
        return;
    uint32_t value = NO_STOPS, count = (uint32_t)forecast->count, index;
    if (count > 0) {
        if (!pile_add(&forecasts->changes, count, &index))
            return;
        memcpy(pile_at(&forecasts->changes, index), forecast->changes, count * sizeof(uint64_t));
        value = (index + 1) << INDEX_SHIFT | (forecast->narrow ? NARROW_BIT : 0) | (count - 1);
    }
    forecasts_keep(forecasts, hash_with(shelves->hashes[forecast->scope], move), value);
}

static bool are_all_known(const Forecasts *forecasts, uint32_t value, const Frontier *frontier,
                          const Outset *from)
{
    const uint64_t *changes = pile_at(&forecasts->changes, (value >> INDEX_SHIFT) - 1);
    uint64_t view = from->likeness.spirits[from->task.spirit].view;
    int least_shield = value & NARROW_BIT ? 0 : from->node.least_shield;
    for (uint32_t stop = 0; stop <= (value & COUNT_MASK); stop++)
        if (!frontier_knows(frontier, &from->world, view + changes[stop], least_shield))
            return false;
    return true;
}

bool forecast_is_nothing_new(const Forecasts *forecasts, const Shelves *shelves, uint32_t move,
                             const Frontier *frontier, const Outset *from)
{
    for (Scope scope = 0; scope < SCOPE_NONE; scope++) {
        uint32_t value = forecasts_recall(forecasts, hash_with(shelves->hashes[scope], move));
        if (value == NO_STOPS || (value != 0 && are_all_known(forecasts, value, frontier, from)))
            return true;
    }
    return false;
}

void forecast_file_landing(Forecasts *forecasts, const Shelves *shelves, uint32_t move, int column)
{
    forecasts_keep(forecasts, hash_with(~shelves->hashes[SCOPE_SURROUNDINGS], move),
                   (uint32_t)column + 1);
}

bool forecast_is_a_stroll(const Forecasts *forecasts, const Shelves *shelves, uint32_t move,
                          Footing footing)
{
    uint64_t hash = hash_with(~shelves->hashes[SCOPE_SURROUNDINGS], move);
    int column = (int)forecasts_recall(forecasts, hash) - 1;
    return column > footing.left && column < footing.right;
}
