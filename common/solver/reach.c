#include "common/solver/reach.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/util.h"
#include "common/solver/perch.h"

enum {
    WAYS_UP = 2,
    SPOT_EFFORT = 3,
    SPOTS_CLEARED_PER_EFFORT = 16,
};

#define WHOLE_LEEWAY ((Leeway){STEPS_ACROSS, STEPS_UPRIGHT})

struct Flood {
    const Level *level;
    int spot_count;
    Spots spots;
    Place *queue; /* a ring */
    int queue_start, queue_count;

    /* When the queue is empty, a round over all spots finds what has become possible from afar. */
    int unchecked;      /* in this round */
    bool must_respread; /* likewise */
    bool has_grown;     /* anything, since the last round began */
    bool has_opened;    /* a gate or a way to turn, likewise */

    Shelter *shelter;
    Effort *effort; /* of the present call */
    bool can_turn[WAYS_UP];
    unsigned cut_off;
};

Flood *flood_create(const Level *level)
{
    int count = level->width * level->height * (level_has_hourglass(level) ? WAYS_UP : 1);
    Flood *flood = malloc(sizeof *flood);
    if (!flood)
        return NULL;
    *flood = (Flood){.level = level, .spot_count = count, .spots.level = level};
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

static Place turned(Place place)
{
    return (Place){place.x, place.y, (int8_t)-place.down};
}

static void revisit(Flood *flood, Place place)
{
    if (!place_is_open(&flood->spots, place))
        return;
    Spot *spot = spot_at(&flood->spots, place);
    if (spot->queued || !(spot->passing || spot->ranges[LUMEN][0] || spot->ranges[UMBRA][0]))
        return;
    spot->queued = flood->has_grown = true;
    flood->queue[(flood->queue_start + flood->queue_count++) % flood->spot_count] = place;
}

static void press(Flood *flood, int x, int y)
{
    int group = glyph_plate_group(level_glyph(flood->level, x, y));
    if (group >= 0 && flood->level->group_gates[group] & ~flood->spots.open_gates) {
        flood->spots.open_gates |= flood->level->group_gates[group];
        flood->has_opened = flood->has_grown = true;
    }
}

static void touch(Flood *flood, Place place)
{
    press(flood, place.x, place.y);
    if (glyph_role(level_glyph(flood->level, place.x, place.y)) == GLYPH_HOURGLASS &&
        !flood->can_turn[place.down < 0]) {
        flood->can_turn[place.down < 0] = true;
        flood->has_opened = flood->has_grown = true;
    }
}

static void arrive(Flood *flood, SpiritId id, Place place)
{
    touch(flood, place);
    touch(flood, place_moved(place, 0, -1));
    Cell door = flood->level->doors[id];
    if (place.x == door.x && abs_i32(place.y - door.y) <= 1)
        flood->cut_off &= ~(1u << id);
    /* For the blocks that it could push or bear. */
    revisit(flood, place_moved(place, -1, 0));
    revisit(flood, place_moved(place, 1, 0));
    revisit(flood, place_moved(place, 0, -1));
}

static bool is_whole(Leeway leeway)
{
    return leeway.across == STEPS_ACROSS && leeway.upright == STEPS_UPRIGHT;
}

static void seek_shelter(Flood *flood, SpiritId id, Place place)
{
    Leeway *leeway = &spot_at(&flood->spots, place)->leeways[id];
    if (is_whole(*leeway) ||
        !shelter_may_hold(flood->shelter, id, place_cell(place), flood->effort))
        return;
    *leeway = WHOLE_LEEWAY;
    revisit(flood, place);
}

static void add_spirit(Flood *flood, SpiritId id, Place place, int lift, int range, Leeway leeway)
{
    if (lift < 0 || range <= 0 || leeway.across < 0 || leeway.upright < 0 ||
        !place_is_open(&flood->spots, place))
        return;
    Spot *spot = spot_at(&flood->spots, place);
    uint8_t *ranges = spot->ranges[id];
    Leeway *most = &spot->leeways[id];
    if (ranges[lift] >= range && most->across >= leeway.across && most->upright >= leeway.upright)
        return;
    bool is_first = ranges[0] == 0;
    for (; lift >= 0; lift--)
        ranges[lift] = (uint8_t)max_i32(ranges[lift], range);
    most->across = (int8_t)max_i32(most->across, leeway.across);
    most->upright = (int8_t)max_i32(most->upright, leeway.upright);
    revisit(flood, place);
    if (is_first) {
        arrive(flood, id, place);
        seek_shelter(flood, id, place);
    }
}

static bool can_stand(const Flood *flood, SpiritId id, Place place)
{
    bool minds_lamps = id == UMBRA && !flood->can_turn[false] && !flood->can_turn[true];
    return place_is_open(&flood->spots, place) &&
           (place_has_support(&flood->spots, place,
                              minds_lamps ? ~flood->spots.loose_lamps : ~0u) ||
            spot_at(&flood->spots, place)->is_perch);
}

/* A whole floor at once, or each jump from it would be spread again from the next cell. */
static void walk_along(Flood *flood, SpiritId id, Place start)
{
    for (int side = -1; side <= 1; side += 2) {
        Leeway leeway = spot_at(&flood->spots, start)->leeways[id];
        for (Place place = start; leeway.across >= 0 && can_stand(flood, id, place);
             place = place_moved(place, side, 0)) {
            add_spirit(flood, id, place, JUMP_CELLS, JUMP_RANGE + 1, leeway);
            leeway = spot_at(&flood->spots, place)->leeways[id];
            leeway.across--;
            if (flood->effort->left <= 0)
                break;
        }
    }
}

static void spread_spirit(Flood *flood, SpiritId id, Place place)
{
    const Spot *spot = spot_at(&flood->spots, place);
    const uint8_t *ranges = spot->ranges[id];
    if (ranges[0] == 0)
        return;
    if (ranges[JUMP_CELLS] <= JUMP_RANGE)
        walk_along(flood, id, place);
    Leeway leeway = spot->leeways[id], across = leeway, upright = leeway;
    across.across--;
    upright.upright--;
    if (flood->can_turn[place.down < 0])
        add_spirit(flood, id, turned(place), 0, JUMP_RANGE + 1, leeway);
    add_spirit(flood, id, place_moved(place, 0, 1), 0, min_i32(ranges[0] + 1, JUMP_RANGE + 1),
               upright);
    for (int lift = JUMP_CELLS; lift >= 0; lift--) {
        if (ranges[lift] == 0 || (lift < JUMP_CELLS && ranges[lift] == ranges[lift + 1]))
            continue;
        add_spirit(flood, id, place_moved(place, -1, 0), lift, ranges[lift] - 1, across);
        add_spirit(flood, id, place_moved(place, 1, 0), lift, ranges[lift] - 1, across);
        add_spirit(flood, id, place_moved(place, 0, -1), lift - 1, ranges[lift] - 1, upright);
    }
}

static void add_passing(Flood *flood, Place place, uint32_t blocks)
{
    if (!place_is_open(&flood->spots, place) || !(blocks & ~spot_at(&flood->spots, place)->passing))
        return;
    spot_at(&flood->spots, place)->passing |= blocks;
    shelter_add_blocks(flood->shelter, blocks, place_cell(place));
    press(flood, place.x, place.y);
    revisit(flood, place);
}

static void add_resting(Flood *flood, Place place, uint32_t blocks)
{
    if (!place_is_open(&flood->spots, place) || !(blocks & ~spot_at(&flood->spots, place)->resting))
        return;
    spot_at(&flood->spots, place)->resting |= blocks;
    revisit(flood, place_moved(place, 0, -1));
}

/* On one spirit's head, a block is of use only to the other. */
static bool can_be_borne(const Flood *flood, Place place)
{
    Place below = place_moved(place, 0, 1);
    if (!place_has_ground(&flood->spots, below) &&
        !spot_at(&flood->spots, place_moved(below, 0, 1))->resting)
        return false;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        if (spirit_reaches(&flood->spots, id, below) &&
            spirit_reaches(&flood->spots, id == LUMEN ? UMBRA : LUMEN, place))
            return true;
    return false;
}

static void spread_blocks(Flood *flood, Place place)
{
    const Spot *spot = spot_at(&flood->spots, place);
    uint32_t blocks = spot->passing;
    if (blocks == 0)
        return;
    add_passing(flood, place_moved(place, 0, 1), blocks);
    if (flood->can_turn[place.down < 0])
        add_passing(flood, turned(place), blocks);
    if (!place_has_ground(&flood->spots, place) && !can_be_borne(flood, place)) {
        /* No block rests on itself. */
        uint32_t below = spot_at(&flood->spots, place_moved(place, 0, 1))->resting;
        blocks &= below == 0 ? 0 : below & (below - 1) ? ~0u : ~below;
    }
    add_resting(flood, place, blocks);
    /* After a turn a spirit falls beside a block, and can push it all the way. */
    uint32_t pushed = spot->passing & (level_has_hourglass(flood->level) ? ~0u : spot->resting);
    for (int side = -1; side <= 1; side += 2)
        if (spirit_reaches(&flood->spots, LUMEN, place_moved(place, -side, 0)) ||
            spirit_reaches(&flood->spots, UMBRA, place_moved(place, -side, 0)))
            add_passing(flood, place_moved(place, side, 0), pushed);
}

/* A lurker paces its own floor. Returns the first row in which it may end up on any plate. */
static int press_for_lurker(Flood *flood, Cell lurker)
{
    const Level *level = flood->level;
    if (level_has_hourglass(level))
        return 0;
    bool may_fall = level_tile(level, lurker.x, lurker.y + 1) == TILE_AIR;
    for (int side = -1; side <= 1; side += 2) {
        for (int x = lurker.x; level_tile(level, x, lurker.y) != TILE_WALL; x += side) {
            press(flood, x, lurker.y);
            may_fall |= level_tile(level, x, lurker.y + 1) >= TILE_FIRST_GATE;
        }
    }
    return may_fall ? lurker.y + 1 : level->height;
}

static void press_for_lurkers(Flood *flood, const World *world)
{
    const Level *level = flood->level;
    int first_row = level->height;
    for (int i = level->block_count; i < level->body_count; i++) {
        Cell cell = cell_under(world, lurker_box(&world->bodies[i]));
        first_row = min_i32(first_row, press_for_lurker(flood, cell));
    }
    for (int y = first_row; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            press(flood, x, y);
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
        add_resting(flood, places[i], 1u << block);
        if (block_is_pushable(flood->level, block))
            add_passing(flood, places[i], 1u << block);
        else if (level_has_hourglass(flood->level))
            add_resting(flood, turned(places[i]), 1u << block);
    }
}

static void add_start(Flood *flood, const World *world, SpiritId id)
{
    Place places[4];
    places_of(world, spirit_box(&world->spirits[id]), places);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        add_spirit(flood, id, places[i], JUMP_CELLS, JUMP_RANGE + 1, WHOLE_LEEWAY);
        spot_at(&flood->spots, places[i])->is_umbras_start |= id == UMBRA;
    }
}

void flood_start(Flood *flood, const World *world, Effort *effort)
{
    const Level *level = flood->level;
    flood->effort = effort;
    memset(flood->spots.all, 0, (size_t)flood->spot_count * sizeof *flood->spots.all);
    shelter_clear(flood->shelter);
    effort->left -= flood->spot_count / SPOTS_CLEARED_PER_EFFORT;
    flood->queue_count = 0;
    flood->spots.open_gates = world->open_gates;
    flood->cut_off = (1u << SPIRIT_COUNT) - 1;
    flood->can_turn[world->upside_down] = world->turn_ticks > 0;
    flood->can_turn[!world->upside_down] = false;
    press_for_lurkers(flood, world);
    flood->unchecked = 0;
    flood->has_opened = false;

    for (int i = 0; i < level->block_count; i++)
        add_body(flood, world, i);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        add_start(flood, world, id);
}

/* Light is looked at again only here, once all else has been spread. */
static void check_next_spot(Flood *flood)
{
    int width = flood->level->width, height = flood->level->height;
    int row = --flood->unchecked / width;
    Place place = {(int8_t)(flood->unchecked % width), (int8_t)(row % height),
                   (int8_t)(row < height ? 1 : -1)};
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        if (spirit_reaches(&flood->spots, id, place))
            seek_shelter(flood, id, place);
    if (spirit_reaches(&flood->spots, UMBRA, place) && !can_stand(flood, UMBRA, place) &&
        place_has_support(&flood->spots, place, ~0u) &&
        perch_is_in_reach(&flood->spots, flood->shelter, place, flood->effort)) {
        spot_at(&flood->spots, place)->is_perch = true;
        revisit(flood, place);
    }
    if (flood->must_respread)
        revisit(flood, place);
}

static bool has_work(Flood *flood)
{
    if (flood->queue_count == 0 && flood->unchecked == 0 && flood->has_grown) {
        flood->unchecked = flood->spot_count;
        flood->must_respread = flood->has_opened;
        flood->has_grown = flood->has_opened = false;
    }
    return flood->queue_count > 0 || flood->unchecked > 0;
}

bool flood_run(Flood *flood, Effort *effort)
{
    flood->effort = effort;
    while (flood->cut_off && has_work(flood)) {
        if (effort->left <= 0)
            return false;
        if (flood->queue_count == 0) {
            for (int i = 0;
                 i < SPOTS_CLEARED_PER_EFFORT && flood->unchecked > 0 && effort->left > 0; i++)
                check_next_spot(flood);
        } else {
            Place place = flood->queue[flood->queue_start];
            flood->queue_start = (flood->queue_start + 1) % flood->spot_count;
            flood->queue_count--;
            spot_at(&flood->spots, place)->queued = false;
            spread_spirit(flood, LUMEN, place);
            spread_spirit(flood, UMBRA, place);
            spread_blocks(flood, place);
        }
        effort->left -= SPOT_EFFORT;
    }
    return true;
}

unsigned flood_cut_off(const Flood *flood)
{
    return flood->cut_off;
}
