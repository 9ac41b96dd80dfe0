#include "common/level/build.h"

#include <string.h>

enum {
    NOWHERE = -1,
};

/* The glyphs that a level has exactly one of. */
typedef struct {
    char glyph;
    const char *name;
    Cell *cell;
} Landmark;

static bool fail_past_limit(Cell cell, const char *things, int limit, Diagnostics *report)
{
    return diagnostics_fail(report, cell.y + 1, cell.x + 1,
                            "a level can have at most %d %s, and this is one more; remove some",
                            limit, things);
}

static bool find_landmark(const Level *level, const Landmark *landmark, Diagnostics *report)
{
    int found = NOWHERE;
    for (int i = 0; i < level->width * level->height; i++) {
        if (level->glyphs[i] != landmark->glyph)
            continue;
        if (found != NOWHERE)
            return diagnostics_fail(report, i / level->width + 1, i % level->width + 1,
                                    "%s `%c` appears a second time; keep only one", landmark->name,
                                    landmark->glyph);
        found = i;
        *landmark->cell = (Cell){(int16_t)(i % level->width), (int16_t)(i / level->width)};
    }
    return found != NOWHERE ||
           diagnostics_fail(report, 1, 1, "%s is missing; put one `%c` in the grid", landmark->name,
                            landmark->glyph);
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

static bool add_cell(Level *level, Cell cell, Diagnostics *report)
{
    char glyph = level_glyph(level, cell.x, cell.y);
    int group = glyph_gate_group(glyph);
    if (glyph == '#') {
        level->tiles[cell.y * level->width + cell.x] = TILE_WALL;
    } else if (glyph == '*' || glyph == 'o') {
        if (level->lamp_count == LEVEL_MAX_LAMPS)
            return fail_past_limit(cell, "lamps", LEVEL_MAX_LAMPS, report);
        level->lamps[level->lamp_count++] = (LevelLamp){cell, .pushable = glyph == 'o'};
    } else if (glyph == 'm') {
        if (level->lurker_count == LEVEL_MAX_LURKERS)
            return fail_past_limit(cell, "lurkers", LEVEL_MAX_LURKERS, report);
        level->lurkers[level->lurker_count++] = cell;
    } else if (group >= 0 && level_tile(level, cell.x, cell.y) == TILE_AIR) {
        if (level->gate_count == LEVEL_MAX_GATES)
            return fail_past_limit(cell, "gates", LEVEL_MAX_GATES, report);
        level->group_gates[group] |= (uint64_t)1 << level->gate_count;
        fill_gate(level, cell, (uint8_t)(TILE_FIRST_GATE + level->gate_count++));
    }
    level->has_stands |= glyph_stand(glyph) != TORCH_NONE;
    return true;
}

bool level_build(Level *level, Diagnostics *report)
{
    level->lamp_count = level->gate_count = level->lurker_count = 0;
    level->has_stands = false;
    memset(level->group_gates, 0, sizeof level->group_gates);
    memset(level->tiles, TILE_AIR, sizeof level->tiles);
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (!add_cell(level, (Cell){(int16_t)x, (int16_t)y}, report))
                return false;

    const Landmark landmarks[] = {
        {'L', "Lumen's start", &level->starts[LUMEN]},
        {'U', "Umbra's start", &level->starts[UMBRA]},
        {'l', "Lumen's door", &level->doors[LUMEN]},
        {'u', "Umbra's door", &level->doors[UMBRA]},
    };
    for (size_t i = 0; i < COUNT_OF(landmarks); i++)
        if (!find_landmark(level, &landmarks[i], report))
            return false;
    return true;
}
