/* A Light & Shadow level: everything about it that never changes during play. It is a plain value
 * with no pointers, and every place and size in it is in cells, counted from the top left. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/base/language.h"
#include "common/level/glyphs.h"

enum {
    LEVEL_MAX_BYTES = 64 * 1024,
    LEVEL_MAX_WIDTH = 128,
    LEVEL_MAX_HEIGHT = 72,
    LEVEL_MAX_BLOCKS = 32, /* lamps and shades together */
    LEVEL_MAX_GATES = 64,
    LEVEL_MAX_LURKERS = 32,
    LEVEL_MAX_BODIES = LEVEL_MAX_BLOCKS + LEVEL_MAX_LURKERS,
    LEVEL_GROUPS = 4, /* of gates and their plates: A to D */
    LEVEL_NAME_SIZE = 96,
    LEVEL_HINT_SIZE = 400,
    LEVEL_DEFAULT_TORCH_SECONDS = 20,
    LEVEL_MAX_TORCH_SECONDS = 3600,
};

/* The place that a level is drawn and heard in. It changes no rule. */
typedef enum {
    LOOK_LIGHT_AND_SHADOW,
    LOOK_NIGHT_MINE,
    LOOK_SHADOW_PLAY,
    LOOK_HOURGLASS,
    LOOK_COUNT,
} Look;

/* What a cell is to bodies and to light. */
enum {
    TILE_AIR,
    TILE_WALL,
    TILE_FIRST_GATE, /* a cell of gate `n` is TILE_FIRST_GATE + n */
};

typedef struct {
    int16_t x, y;
} Cell;

typedef struct {
    Cell cell;
    uint8_t kind; /* a BodyKind */
} LevelBody;

typedef struct {
    int width, height;
    bool dark;
    bool together; /* its author says that it takes both players acting at once */
    Look look;
    int torch_seconds;

    bool has_stands;
    uint8_t needs;
    Cell starts[SPIRIT_COUNT];
    Cell doors[SPIRIT_COUNT];
    bool by_plates[LEVEL_MAX_HEIGHT]; /* the rows that have any, and those just above */
    int gate_count;
    uint64_t group_gates[LEVEL_GROUPS]; /* bit `n` is gate `n`, one connected run of cells */

    /* The first `block_count` are the blocks and the rest the lurkers, each in reading order. */
    int block_count, body_count;
    LevelBody bodies[LEVEL_MAX_BODIES];
    uint32_t lamps, shades; /* sets of blocks */

    /* The pushable blocks in the order in which they fall: reading order, and for a room that is
     * upside down, that of the grid turned over. */
    int pushable_count;
    uint8_t fall_order[2][LEVEL_MAX_BLOCKS];

    /* Both hold `width` cells a row. The glyphs are the grid in ASCII, with '.' for air; everything
     * above but the header's settings follows from them. */
    uint8_t tiles[LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT];
    char glyphs[LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT];

    /* Plain text. A language that the file leaves out holds the nearest one that it has. */
    char name[LANGUAGE_COUNT][LEVEL_NAME_SIZE];
    char hint[LANGUAGE_COUNT][LEVEL_HINT_SIZE];
} Level;

static inline bool level_contains(const Level *level, int x, int y)
{
    return (unsigned)x < (unsigned)level->width && (unsigned)y < (unsigned)level->height;
}

/* Outside the grid is wall. */
static inline int level_tile(const Level *level, int x, int y)
{
    return level_contains(level, x, y) ? level->tiles[y * level->width + x] : TILE_WALL;
}

static inline char level_glyph(const Level *level, int x, int y)
{
    return level_contains(level, x, y) ? level->glyphs[y * level->width + x] : '#';
}

static inline bool body_has_weight(const Level *level, int body)
{
    return level->bodies[body].kind != BODY_FIXED_LAMP;
}

static inline bool block_is_pushable(const Level *level, int block)
{
    return body_has_weight(level, block);
}

static inline bool block_is_shade(const Level *level, int block)
{
    return level->bodies[block].kind == BODY_SHADE;
}

/* A set of LevelNeeds: 0 for a level that the first release can play. */
static inline unsigned level_needs(const Level *level)
{
    return level->needs;
}

static inline bool level_has_lurkers(const Level *level)
{
    return level->body_count > level->block_count;
}

static inline bool level_has_hourglass(const Level *level)
{
    return level->needs & NEEDS_HOURGLASSES;
}

/* Whether a door or plate in this cell hangs from the ceiling. */
static inline bool level_hangs_at(const Level *level, int x, int y)
{
    return level_has_hourglass(level) && level_tile(level, x, y - 1) == TILE_WALL &&
           level_tile(level, x, y + 1) == TILE_AIR;
}
