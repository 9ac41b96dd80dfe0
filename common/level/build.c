#include "common/level/build.h"

#include <string.h>

enum {
    NOWHERE = -1,
};

static bool fail_past_limit(Cell cell, const char *things, int limit, Diagnostics *report)
{
    return diagnostics_fail(report, cell.y + 1, cell.x + 1,
                            "a level can have at most %d %s, and this is one more; remove some",
                            limit, things);
}

/* Finds a glyph that a level has exactly one of. */
static bool find_landmark(const Level *level, char glyph, Cell *cell, Diagnostics *report)
{
    const char *name = glyph_info(glyph)->name;
    int found = NOWHERE;
    for (int i = 0; i < level->width * level->height; i++) {
        if (level->glyphs[i] != glyph)
            continue;
        if (found != NOWHERE)
            return diagnostics_fail(report, i / level->width + 1, i % level->width + 1,
                                    "%s `%c` appears a second time; keep only one", name, glyph);
        found = i;
        *cell = (Cell){(int16_t)(i % level->width), (int16_t)(i / level->width)};
    }
    return found != NOWHERE ||
           diagnostics_fail(report, 1, 1, "%s is missing; put one `%c` in the grid", name, glyph);
}

/* Gives `tile` to the whole run of like glyphs that `first` belongs to. */
static void fill_gate(Level *level, Cell first, uint8_t tile)
{
    static const Cell sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    uint16_t pending[LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT];
    int count = 0, width = level->width;
    char glyph = level_glyph(level, first.x, first.y);
    pending[count++] = (uint16_t)(first.y * width + first.x);
    level->tiles[pending[0]] = tile;
    while (count > 0) {
        int from = pending[--count];
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            int x = from % width + sides[i].x, y = from / width + sides[i].y;
            if (level_glyph(level, x, y) == glyph && level_tile(level, x, y) == TILE_AIR) {
                level->tiles[y * width + x] = tile;
                pending[count++] = (uint16_t)(y * width + x);
            }
        }
    }
}

static bool add_gate(Level *level, Cell cell, int group, Diagnostics *report)
{
    if (level_tile(level, cell.x, cell.y) != TILE_AIR)
        return true;
    if (level->gate_count == LEVEL_MAX_GATES)
        return fail_past_limit(cell, "gates", LEVEL_MAX_GATES, report);
    level->group_gates[group] |= (uint64_t)1 << level->gate_count;
    fill_gate(level, cell, (uint8_t)(TILE_FIRST_GATE + level->gate_count++));
    return true;
}

static bool add_body(Level *level, Cell cell, BodyKind kind, Diagnostics *report)
{
    int lurkers = level->body_count - level->block_count;
    if (kind == BODY_LURKER && lurkers == LEVEL_MAX_LURKERS)
        return fail_past_limit(cell, "lurkers", LEVEL_MAX_LURKERS, report);
    if (kind != BODY_LURKER && level->block_count == LEVEL_MAX_BLOCKS)
        return fail_past_limit(cell, level->needs & NEEDS_SHADES ? "lamps and shades" : "lamps",
                               LEVEL_MAX_BLOCKS, report);
    int at = kind == BODY_LURKER ? level->body_count : level->block_count++;
    memmove(&level->bodies[at + 1], &level->bodies[at],
            (size_t)(level->body_count++ - at) * sizeof(LevelBody));
    level->bodies[at] = (LevelBody){cell, (uint8_t)kind};
    if (kind != BODY_LURKER)
        *(kind == BODY_SHADE ? &level->shades : &level->lamps) |= (uint32_t)1 << at;
    return true;
}

static bool add_cell(Level *level, Cell cell, Diagnostics *report)
{
    const Glyph *glyph = glyph_info(level_glyph(level, cell.x, cell.y));
    level->needs |= glyph->needs;
    level->has_stands |= glyph->role == GLYPH_STAND;
    switch (glyph->role) {
    case GLYPH_WALL: level->tiles[cell.y * level->width + cell.x] = TILE_WALL; return true;
    case GLYPH_LATCH:
    case GLYPH_HOLD:
        level->by_plates[cell.y] = level->by_plates[max_i32(cell.y - 1, 0)] = true;
        return true;
    case GLYPH_BODY: return add_body(level, cell, glyph->which, report);
    case GLYPH_GATE: return add_gate(level, cell, glyph->which, report);
    default: return true;
    }
}

static void order_falls(Level *level)
{
    level->pushable_count = 0;
    for (int i = 0; i < level->block_count; i++)
        if (block_is_pushable(level, i))
            level->fall_order[false][level->pushable_count++] = (uint8_t)i;
    uint8_t *turned = level->fall_order[true];
    for (int y = level->height - 1; y >= 0; y--)
        for (int i = 0; i < level->block_count; i++)
            if (block_is_pushable(level, i) && level->bodies[i].cell.y == y)
                *turned++ = (uint8_t)i;
}

bool level_build(Level *level, Diagnostics *report)
{
    level->block_count = level->body_count = level->gate_count = 0;
    level->has_stands = false;
    level->needs = 0;
    level->lamps = level->shades = 0;
    memset(level->by_plates, 0, sizeof level->by_plates);
    memset(level->group_gates, 0, sizeof level->group_gates);
    memset(level->tiles, TILE_AIR, sizeof level->tiles);
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (!add_cell(level, (Cell){(int16_t)x, (int16_t)y}, report))
                return false;
    order_falls(level);

    for (int id = 0; id < SPIRIT_COUNT; id++)
        if (!find_landmark(level, glyph_of(GLYPH_START, id), &level->starts[id], report))
            return false;
    for (int id = 0; id < SPIRIT_COUNT; id++)
        if (!find_landmark(level, glyph_of(GLYPH_DOOR, id), &level->doors[id], report))
            return false;
    return true;
}
