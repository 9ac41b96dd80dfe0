#include "common/solver/reach.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/util.h"
#include "common/solver/glare.h"

enum {
    JUMP_CELLS = 2,
    JUMP_RANGE = 7, /* in steps up or across; more than any real jump has */
    WAYS_UP = 2,
    SPOT_EFFORT = 3,
    SPOTS_CLEARED_PER_EFFORT = 16,
};

void reach_distances(const Level *level, Cell goal, uint16_t distances[LEVEL_MAX_CELLS])
{
    static const Cell sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    uint16_t queue[LEVEL_MAX_CELLS];
    int width = level->width, count = 0;
    for (int i = 0; i < width * level->height; i++)
        distances[i] = REACH_FAR;
    queue[count++] = (uint16_t)(goal.y * width + goal.x);
    distances[queue[0]] = 0;
    for (int next = 0; next < count; next++) {
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            int x = queue[next] % width + sides[i].x, y = queue[next] / width + sides[i].y;
            if (level_tile(level, x, y) == TILE_WALL || distances[y * width + x] != REACH_FAR)
                continue;
            distances[y * width + x] = (uint16_t)(distances[queue[next]] + 1);
            queue[count++] = (uint16_t)(y * width + x);
        }
    }
}

/* A cell, with the room one way up. */
typedef struct {
    int8_t x, y;
    int8_t down;
} Place;

/* What can be at a place. All of it only ever grows, and is spread until nothing does. */
typedef struct {
    uint32_t passing; /* the pushable blocks, a bit each */
    uint32_t resting; /* the blocks that can also stay there */
    /* What is left of a jump with the feet here, plus one, by the cells that it can still rise. */
    uint8_t ranges[SPIRIT_COUNT][JUMP_CELLS + 1];
    bool queued;
} Spot;

struct Flood {
    const Level *level;
    int spot_count;
    Spot *spots;
    Place *queue; /* a ring */
    int queue_start, queue_count;
    int unchecked; /* spots to look at again, since a gate has opened or a glass been reached */

    Glare glare;
    Effort *effort; /* of the present call */
    uint64_t open_gates;
    bool can_turn[WAYS_UP];
    unsigned cut_off;
};

Flood *flood_create(const Level *level)
{
    int count = level->width * level->height * (level_has_hourglass(level) ? WAYS_UP : 1);
    Flood *flood = malloc(sizeof *flood);
    if (!flood)
        return NULL;
    *flood = (Flood){.level = level, .spot_count = count};
    glare_start(&flood->glare, level);
    flood->spots = malloc((size_t)count * sizeof *flood->spots);
    flood->queue = malloc((size_t)count * sizeof *flood->queue);
    if (flood->spots && flood->queue)
        return flood;
    flood_destroy(flood);
    return NULL;
}

void flood_destroy(Flood *flood)
{
    if (!flood)
        return;
    free(flood->spots);
    free(flood->queue);
    free(flood);
}

/* `fall` counts along gravity. One step past the widest grid wraps to a column before it. */
static Place moved(Place place, int across, int fall)
{
    int x = place.x + across;
    return (Place){(int8_t)(x < LEVEL_MAX_WIDTH ? x : -1), (int8_t)(place.y + fall * place.down),
                   place.down};
}

static Place turned(Place place)
{
    return (Place){place.x, place.y, (int8_t)-place.down};
}

static int tile_at(const Flood *flood, Place place)
{
    return level_tile(flood->level, place.x, place.y);
}

static bool is_open(const Flood *flood, Place place)
{
    int tile = tile_at(flood, place);
    return tile == TILE_AIR ||
           (tile != TILE_WALL && flood->open_gates >> (tile - TILE_FIRST_GATE) & 1);
}

static Spot *spot_at(const Flood *flood, Place place)
{
    const Level *level = flood->level;
    return &flood->spots[((place.down < 0) * level->height + place.y) * level->width + place.x];
}

static bool reaches(const Flood *flood, SpiritId id, Place place)
{
    return is_open(flood, place) && spot_at(flood, place)->ranges[id][0];
}

/* A gate counts as ground even if it can open, since it may also be shut. */
static bool has_ground(const Flood *flood, Place place)
{
    return tile_at(flood, moved(place, 0, 1)) != TILE_AIR;
}

static void revisit(Flood *flood, Place place)
{
    if (!is_open(flood, place))
        return;
    Spot *spot = spot_at(flood, place);
    if (spot->queued || !(spot->passing || spot->ranges[LUMEN][0] || spot->ranges[UMBRA][0]))
        return;
    spot->queued = true;
    flood->queue[(flood->queue_start + flood->queue_count++) % flood->spot_count] = place;
}

static void press(Flood *flood, int x, int y)
{
    int group = glyph_plate_group(level_glyph(flood->level, x, y));
    if (group >= 0 && flood->level->group_gates[group] & ~flood->open_gates) {
        flood->open_gates |= flood->level->group_gates[group];
        flood->unchecked = flood->spot_count;
    }
}

static void touch(Flood *flood, Place place)
{
    press(flood, place.x, place.y);
    if (glyph_role(level_glyph(flood->level, place.x, place.y)) == GLYPH_HOURGLASS &&
        !flood->can_turn[place.down < 0]) {
        flood->can_turn[place.down < 0] = true;
        flood->unchecked = flood->spot_count;
    }
}

static void arrive(Flood *flood, SpiritId id, Place place)
{
    touch(flood, place);
    touch(flood, moved(place, 0, -1));
    Cell door = flood->level->doors[id];
    if (place.x == door.x && abs_i32(place.y - door.y) <= 1)
        flood->cut_off &= ~(1u << id);
    /* For the blocks that it could push or bear. */
    revisit(flood, moved(place, -1, 0));
    revisit(flood, moved(place, 1, 0));
    revisit(flood, moved(place, 0, -1));
}

static void add_spirit(Flood *flood, SpiritId id, Place place, int lift, int range)
{
    if (lift < 0 || !is_open(flood, place))
        return;
    uint8_t *ranges = spot_at(flood, place)->ranges[id];
    if (ranges[lift] >= range)
        return;
    if (ranges[0] == 0) {
        if (id == UMBRA && glare_is_deadly(&flood->glare, (Cell){place.x, place.y}, flood->effort))
            return;
        arrive(flood, id, place);
    }
    for (; lift >= 0; lift--)
        ranges[lift] = (uint8_t)max_i32(ranges[lift], range);
    revisit(flood, place);
}

static bool can_stand(const Flood *flood, Place place)
{
    return is_open(flood, place) &&
           (has_ground(flood, place) || spot_at(flood, moved(place, 0, 1))->resting);
}

/* A whole floor at once, or each jump from it would be spread again from the next cell. */
static void walk_along(Flood *flood, SpiritId id, Place start)
{
    for (int side = -1; side <= 1; side += 2)
        for (Place place = start; can_stand(flood, place); place = moved(place, side, 0)) {
            add_spirit(flood, id, place, JUMP_CELLS, JUMP_RANGE + 1);
            if (!reaches(flood, id, place))
                break;
        }
}

static void spread_spirit(Flood *flood, SpiritId id, Place place)
{
    const uint8_t *ranges = spot_at(flood, place)->ranges[id];
    if (ranges[0] == 0)
        return;
    if (ranges[JUMP_CELLS] <= JUMP_RANGE)
        walk_along(flood, id, place);
    if (flood->can_turn[place.down < 0])
        add_spirit(flood, id, turned(place), 0, JUMP_RANGE + 1);
    add_spirit(flood, id, moved(place, 0, 1), 0, min_i32(ranges[0] + 1, JUMP_RANGE + 1));
    for (int lift = JUMP_CELLS; lift >= 0; lift--) {
        if (ranges[lift] == 0 || (lift < JUMP_CELLS && ranges[lift] == ranges[lift + 1]))
            continue;
        add_spirit(flood, id, moved(place, -1, 0), lift, ranges[lift] - 1);
        add_spirit(flood, id, moved(place, 1, 0), lift, ranges[lift] - 1);
        add_spirit(flood, id, moved(place, 0, -1), lift - 1, ranges[lift] - 1);
    }
}

static void add_passing(Flood *flood, Place place, uint32_t blocks)
{
    if (!is_open(flood, place) || !(blocks & ~spot_at(flood, place)->passing))
        return;
    spot_at(flood, place)->passing |= blocks;
    press(flood, place.x, place.y);
    revisit(flood, place);
}

static void add_resting(Flood *flood, Place place, uint32_t blocks)
{
    if (!is_open(flood, place) || !(blocks & ~spot_at(flood, place)->resting))
        return;
    spot_at(flood, place)->resting |= blocks;
    revisit(flood, moved(place, 0, -1));
}

/* On one spirit's head, a block is of use only to the other. */
static bool can_be_borne(const Flood *flood, Place place)
{
    Place below = moved(place, 0, 1);
    if (!has_ground(flood, below) && !spot_at(flood, moved(below, 0, 1))->resting)
        return false;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        if (reaches(flood, id, below) && reaches(flood, id == LUMEN ? UMBRA : LUMEN, place))
            return true;
    return false;
}

static void spread_blocks(Flood *flood, Place place)
{
    const Spot *spot = spot_at(flood, place);
    uint32_t blocks = spot->passing;
    if (blocks == 0)
        return;
    add_passing(flood, moved(place, 0, 1), blocks);
    if (flood->can_turn[place.down < 0])
        add_passing(flood, turned(place), blocks);
    if (!has_ground(flood, place) && !can_be_borne(flood, place)) {
        /* No block rests on itself. */
        uint32_t below = spot_at(flood, moved(place, 0, 1))->resting;
        blocks &= below == 0 ? 0 : below & (below - 1) ? ~0u : ~below;
    }
    add_resting(flood, place, blocks);
    /* After a turn a spirit falls beside a block, and can push it all the way. */
    uint32_t pushed = spot->passing & (level_has_hourglass(flood->level) ? ~0u : spot->resting);
    for (int side = -1; side <= 1; side += 2)
        if (reaches(flood, LUMEN, moved(place, -side, 0)) ||
            reaches(flood, UMBRA, moved(place, -side, 0)))
            add_passing(flood, moved(place, side, 0), pushed);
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

/* The places under a body's two sides. */
static void places_under(const World *world, Box body, Place places[2])
{
    int8_t y = (int8_t)cell_under(world, body).y, down = (int8_t)world_down(world);
    places[0] = (Place){(int8_t)cell_of(body.left), y, down};
    places[1] = (Place){(int8_t)cell_of(body.right - 1), y, down};
}

void flood_start(Flood *flood, const World *world, Effort *effort)
{
    const Level *level = flood->level;
    flood->effort = effort;
    memset(flood->spots, 0, (size_t)flood->spot_count * sizeof *flood->spots);
    effort->left -= flood->spot_count / SPOTS_CLEARED_PER_EFFORT;
    flood->queue_count = 0;
    flood->open_gates = world->open_gates;
    flood->cut_off = (1u << SPIRIT_COUNT) - 1;
    flood->can_turn[world->upside_down] = world->turn_ticks > 0;
    flood->can_turn[!world->upside_down] = false;
    press_for_lurkers(flood, world);
    flood->unchecked = 0;

    Place places[2];
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        places_under(world, spirit_box(&world->spirits[id]), places);
        for (size_t side = 0; side < COUNT_OF(places); side++)
            add_spirit(flood, id, places[side], JUMP_CELLS, JUMP_RANGE + 1);
    }
    for (int i = 0; i < level->block_count; i++) {
        Box box = block_box(&world->bodies[i]);
        places_under(world, box, places);
        /* On a spirit's head it has its foot in one row, and is a step in the next. */
        bool is_raised = cell_of(box_centre(box).y) != places[0].y;
        for (size_t side = 0; side < COUNT_OF(places); side++) {
            add_resting(flood, places[side], 1u << i);
            if (is_raised)
                add_resting(flood, moved(places[side], 0, -1), 1u << i);
            if (block_is_pushable(level, i))
                add_passing(flood, places[side], 1u << i);
            else if (level_has_hourglass(level))
                add_resting(flood, turned(places[side]), 1u << i);
        }
    }
}

static void check_next_spot(Flood *flood)
{
    int width = flood->level->width, height = flood->level->height;
    int row = --flood->unchecked / width;
    revisit(flood, (Place){(int8_t)(flood->unchecked % width), (int8_t)(row % height),
                           (int8_t)(row < height ? 1 : -1)});
}

bool flood_run(Flood *flood, Effort *effort)
{
    flood->effort = effort;
    while (flood->cut_off && (flood->queue_count > 0 || flood->unchecked > 0)) {
        if (effort->left <= 0)
            return false;
        if (flood->queue_count == 0) {
            for (int i = 0; i < SPOTS_CLEARED_PER_EFFORT && flood->unchecked > 0; i++)
                check_next_spot(flood);
        } else {
            Place place = flood->queue[flood->queue_start];
            flood->queue_start = (flood->queue_start + 1) % flood->spot_count;
            flood->queue_count--;
            spot_at(flood, place)->queued = false;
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
