#include "common/solver/reach.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/util.h"
#include "common/solver/nearby.h"
#include "common/solver/spread.h"

enum {
    SPOT_EFFORT = 3,
    SPOTS_CLEARED_PER_EFFORT = 16,
};

Flood *flood_create(const Level *level)
{
    int count = level->width * level->height * (level_has_hourglass(level) ? WAYS_UP : 1);
    Flood *flood = malloc(sizeof *flood);
    if (!flood)
        return NULL;
    *flood = (Flood){.level = level, .spots = {.level = level, .count = count}};
    for (int i = 0; i < level->block_count; i++)
        flood->spots.loose_lamps |= (uint32_t)(level->bodies[i].kind == BODY_LAMP) << i;
    flood->shelter = shelter_create(level);
    flood->spots.all = malloc((size_t)count * sizeof *flood->spots.all);
    flood->queue = malloc((size_t)count * sizeof *flood->queue);
    if (flood->shelter && flood->spots.all && flood->queue)
        return flood;
    flood_destroy(flood);
    return NULL;
}

void flood_destroy(Flood *flood)
{
    if (!flood)
        return;
    shelter_destroy(flood->shelter);
    free(flood->spots.all);
    free(flood->queue);
    free(flood);
}

/* The cells that a body overlaps: those by its feet, and then those by its head. */
static void places_of(const World *world, Box body, Place places[4])
{
    int32_t feet = world->upside_down ? body.top : body.bottom - 1;
    int32_t head = world->upside_down ? body.bottom - 1 : body.top;
    for (int i = 0; i < 4; i++)
        places[i] = (Place){(int8_t)cell_of(i % 2 ? body.right - 1 : body.left),
                            (int8_t)cell_of(i < 2 ? feet : head), (int8_t)world_down(world)};
}

static void add_body(Flood *flood, const World *world, int block)
{
    Place places[4];
    places_of(world, block_box(&world->bodies[block]), places);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        spread_add_resting(flood, places[i], 1u << block);
        if (block_is_pushable(flood->level, block))
            spread_add_passing(flood, places[i], 1u << block);
        else if (level_has_hourglass(flood->level))
            spread_add_resting(flood, place_turned(places[i]), 1u << block);
    }
}

static void add_start(Flood *flood, const World *world, SpiritId id)
{
    Place places[4];
    places_of(world, spirit_box(&world->spirits[id]), places);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        spread_add_spirit(flood, id, places[i], JUMP_CELLS, JUMP_STEPS + 1, WHOLE_LEEWAY);
        spot_at(&flood->spots, places[i])->is_umbras_start |= id == UMBRA;
    }
}

static void begin(Flood *flood, unsigned spirits, uint64_t open, uint64_t barred, Effort *effort)
{
    flood->effort = effort;
    effort->left -= flood->spots.count / SPOTS_CLEARED_PER_EFFORT;
    flood->queue_count = flood->unchecked = 0;
    flood->has_opened = flood->is_whole = false;
    flood->spots.open_gates = open;
    flood->barred_gates = barred;
    flood->cut_off = spirits;
}

static void start(Flood *flood, const World *world, uint64_t barred, Effort *effort)
{
    const Level *level = flood->level;
    begin(flood, (1u << SPIRIT_COUNT) - 1, world->open_gates, barred, effort);
    memset(flood->spots.all, 0, (size_t)flood->spots.count * sizeof *flood->spots.all);
    shelter_clear(flood->shelter);
    flood->can_turn[world->upside_down] = world->turn_ticks > 0;
    flood->can_turn[!world->upside_down] = false;
    for (unsigned rest = groups_that_lurkers_may_press(level, world); rest; rest &= rest - 1)
        spread_press(flood, lowest_bit(rest));

    for (int i = 0; i < level->block_count; i++)
        add_body(flood, world, i);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        add_start(flood, world, id);
}

void flood_start(Flood *flood, const World *world, Effort *effort)
{
    start(flood, world, 0, effort);
}

void flood_start_whole(Flood *flood, const World *world, uint64_t barred, Effort *effort)
{
    start(flood, world, barred, effort);
    flood->is_whole = true;
}

void flood_start_from_plates(Flood *flood, SpiritId id, int group, uint64_t open, Effort *effort)
{
    begin(flood, 1u << id, open, ~open, effort);
    for (Spot *spot = flood->spots.all; spot < flood->spots.all + flood->spots.count; spot++) {
        memset(spot->ranges[id], 0, sizeof spot->ranges[id]);
        spot->leeways[id] = (Leeway){0};
        spot->queued = false;
    }
    for (int i = 0; i < flood->spots.count; i++) {
        Place place = place_numbered(&flood->spots, i);
        if (flood->spots.all[i].visitors >> id & 1 &&
            place_is_by_plate(&flood->spots, place, group))
            spread_add_spirit(flood, id, place, JUMP_CELLS, JUMP_STEPS + 1, WHOLE_LEEWAY);
    }
    effort->left -= flood->spots.count / 2;
}

static bool has_work(Flood *flood)
{
    if (flood->queue_count == 0 && flood->unchecked == 0 && flood->has_grown) {
        flood->unchecked = flood->spots.count;
        flood->must_respread = flood->has_opened;
        flood->has_grown = flood->has_opened = false;
    }
    return flood->queue_count > 0 || flood->unchecked > 0;
}

bool flood_run(Flood *flood, Effort *effort)
{
    flood->effort = effort;
    while ((flood->cut_off || flood->is_whole) && has_work(flood)) {
        if (effort->left <= 0)
            return false;
        if (flood->queue_count == 0) {
            for (int i = 0;
                 i < SPOTS_CLEARED_PER_EFFORT && flood->unchecked > 0 && effort->left > 0; i++)
                spread_from_afar(flood, place_numbered(&flood->spots, --flood->unchecked));
        } else {
            Place place = flood->queue[flood->queue_start];
            flood->queue_start = (flood->queue_start + 1) % flood->spots.count;
            flood->queue_count--;
            spread_from(flood, place);
        }
        effort->left -= SPOT_EFFORT;
    }
    return true;
}

unsigned flood_cut_off(const Flood *flood)
{
    return flood->cut_off;
}

const Spots *flood_spots(const Flood *flood)
{
    return &flood->spots;
}
