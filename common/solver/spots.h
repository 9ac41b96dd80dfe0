/* What the flood fill of reach.h has found to be possible in each cell. */
#pragma once

#include "common/solver/effort.h"

enum {
    JUMP_CELLS = 2,
    JUMP_STEPS = 7, /* up or across; more than any real jump has */

    /* A shield lasts for 53 px at a run, and for 208 px of the fastest fall. */
    STEPS_ACROSS = 2,
    STEPS_UPRIGHT = 7,
};

/* A cell, with the room one way up. */
typedef struct {
    int8_t x, y;
    int8_t down;
} Place;

/* The steps to the next cell that are left before a spirit has to be safe again. */
typedef struct {
    int8_t across, upright;
} Leeway;

/* All of it only ever grows, and is spread until nothing does. */
typedef struct {
    uint32_t passing; /* the pushable blocks, a bit each */
    uint32_t resting; /* the blocks that can also stay there */
    /* What is left of a jump with her centre here, plus one, by the cells that it can still rise.
     */
    uint8_t ranges[SPIRIT_COUNT][JUMP_CELLS + 1];
    Leeway leeways[SPIRIT_COUNT];
    uint8_t visitors; /* the spirits, a bit each, whose ranges here have ever been above 0 */
    bool is_perch;    /* Umbra can stand here on a lamp */
    bool is_umbras_start;
    bool queued;
} Spot;

typedef struct {
    const Level *level;
    Spot *all;
    int count;
    uint32_t loose_lamps; /* the pushable ones */
    uint64_t open_gates;  /* that can open */
} Spots;

/* `fall` counts along gravity. One step past the widest grid wraps to a column before it. */
static inline Place place_moved(Place place, int across, int fall)
{
    int x = place.x + across;
    return (Place){(int8_t)(x < LEVEL_MAX_WIDTH ? x : -1), (int8_t)(place.y + fall * place.down),
                   place.down};
}

static inline Place place_turned(Place place)
{
    return (Place){place.x, place.y, (int8_t)-place.down};
}

/* In the order of `all`. */
static inline Place place_numbered(const Spots *spots, int number)
{
    int width = spots->level->width, height = spots->level->height, row = number / width;
    return (Place){(int8_t)(number % width), (int8_t)(row % height),
                   (int8_t)(row < height ? 1 : -1)};
}

/* Or -1. */
static inline int place_plate_group(const Spots *spots, Place place)
{
    return glyph_plate_group(level_glyph(spots->level, place.x, place.y));
}

/* Whether a spirit with her centre here may be pressing a plate of the group, which she can do
 * with her head to one that floats. */
static inline bool place_is_by_plate(const Spots *spots, Place place, int group)
{
    for (int y = place.y - 1; y <= place.y; y++)
        for (int x = place.x - 1; x <= place.x + 1; x++)
            if (glyph_plate_group(level_glyph(spots->level, x, y)) == group)
                return true;
    return false;
}

static inline Cell place_cell(Place place)
{
    return (Cell){place.x, place.y};
}

static inline bool place_is_open(const Spots *spots, Place place)
{
    int tile = level_tile(spots->level, place.x, place.y);
    return tile == TILE_AIR ||
           (tile != TILE_WALL && spots->open_gates >> (tile - TILE_FIRST_GATE) & 1);
}

/* A gate counts as ground even if it can open, since it may also be shut. */
static inline bool place_has_ground(const Spots *spots, Place place)
{
    return level_tile(spots->level, place.x, place.y + place.down) != TILE_AIR;
}

static inline Spot *spot_at(const Spots *spots, Place place)
{
    const Level *level = spots->level;
    return &spots->all[((place.down < 0) * level->height + place.y) * level->width + place.x];
}

static inline bool spirit_reaches(const Spots *spots, SpiritId id, Place place)
{
    return place_is_open(spots, place) && spot_at(spots, place)->ranges[id][0];
}

/* The ground, or one of these blocks. */
static inline bool place_has_support(const Spots *spots, Place place, uint32_t blocks)
{
    return place_has_ground(spots, place) ||
           spot_at(spots, place_moved(place, 0, 1))->resting & blocks;
}
