/* A Light & Shadow level: everything about it that never changes during play. It is a plain value
 * with no pointers, and every place and size in it is in cells, counted from the top left. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/base/language.h"

enum {
    LEVEL_MAX_BYTES = 64 * 1024,
    LEVEL_MAX_WIDTH = 128,
    LEVEL_MAX_HEIGHT = 72,
    LEVEL_MAX_LAMPS = 32,
    LEVEL_MAX_GATES = 64,
    LEVEL_MAX_LURKERS = 32,
    LEVEL_GROUPS = 4, /* of gates and their plates: A to D */
    LEVEL_NAME_SIZE = 96,
    LEVEL_HINT_SIZE = 400,
    LEVEL_DEFAULT_TORCH_SECONDS = 20,
    LEVEL_MAX_TORCH_SECONDS = 3600,
};

typedef enum {
    LUMEN,
    UMBRA,
    SPIRIT_COUNT,
} SpiritId;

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
    bool pushable;
} LevelLamp;

typedef struct {
    int width, height;
    bool dark;
    bool has_stands;
    int torch_seconds;

    Cell starts[SPIRIT_COUNT];
    Cell doors[SPIRIT_COUNT];
    int lamp_count, gate_count, lurker_count;
    uint64_t group_gates[LEVEL_GROUPS]; /* bit `n` is gate `n`, one connected run of cells */
    LevelLamp lamps[LEVEL_MAX_LAMPS];   /* in reading order, as are the lurkers and gates */
    Cell lurkers[LEVEL_MAX_LURKERS];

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

/* Each of these is the group that the glyph belongs to, or -1 if it is something else. */

static inline int glyph_latch_group(char glyph)
{
    return glyph >= '1' && glyph <= '4' ? glyph - '1' : -1;
}

static inline int glyph_hold_group(char glyph)
{
    return glyph >= 'a' && glyph <= 'd' ? glyph - 'a' : -1;
}

static inline int glyph_plate_group(char glyph)
{
    return glyph_latch_group(glyph) >= 0 ? glyph_latch_group(glyph) : glyph_hold_group(glyph);
}

static inline int glyph_gate_group(char glyph)
{
    return glyph >= 'A' && glyph <= 'D' ? glyph - 'A' : -1;
}

/* In order of worth. */
typedef enum {
    TORCH_NONE,
    TORCH_WOOD,
    TORCH_SILVER,
    TORCH_GOLD,
} TorchKind;

/* The torch that this glyph is a stand for. */
static inline TorchKind glyph_stand(char glyph)
{
    switch (glyph) {
    case 't': return TORCH_WOOD;
    case 's': return TORCH_SILVER;
    case 'g': return TORCH_GOLD;
    default: return TORCH_NONE;
    }
}
