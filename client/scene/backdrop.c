#include "client/scene/backdrop.h"

#include <math.h>
#include <string.h>

#include "client/scene/spans.h"
#include "common/base/random.h"
#include "common/base/util.h"

enum {
    PATTERN_CELLS = 4, /* the far wall repeats after so many */
    BAY_CELLS = 6,     /* from one support to the next */
    STONE_KINDS = 4,
    DEEPEST = 3, /* cells into the rock, where it is darkest */
    REACH = 3, /* cells, of what a cell paints beside and below itself; upward there is no limit */
};

typedef struct {
    uint32_t *pixels;
    const Level *level;
    Atlas *atlas;
    const View *view;
    SDL_Rect area; /* that may be painted on */
} Painter;

static void put(const Painter *painter, Stamp stamp)
{
    stamp_paint(&stamp, painter->atlas, painter->view, painter->pixels, painter->area);
}

static bool is_wall(const Level *level, int x, int y)
{
    return level_tile(level, x, y) == TILE_WALL;
}

static Random random_of_cell(int x, int y, int purpose)
{
    return (Random){random_mix((uint64_t)((x + 1000) + (y + 1000) * 4096) * 8 + (uint64_t)purpose)};
}

static SDL_Rect pixels_of_cell(const View *view, int x, int y)
{
    return (SDL_Rect){(x + view->margin_x) * view->cell, (y + view->margin_y) * view->cell,
                      view->cell, view->cell};
}

/* How many empty cells lie in a row from this one, going up (-1) or down (1). */
static int clearance(const Level *level, int x, int y, int step)
{
    int count = 0;
    while (level_glyph(level, x, y + count * step) == '.')
        count++;
    return count;
}

static void paint_far_wall(const Painter *painter, int x, int y)
{
    Painter within = *painter;
    within.area = pixels_of_cell(painter->view, x, y);
    Vec corner = {(float)(x - x % PATTERN_CELLS) * CELL_PIXELS,
                  (float)(y - y % PATTERN_CELLS) * CELL_PIXELS};
    put(&within, (Stamp){.art = painter->level->dark ? ART_CAVE : ART_BRICKS, .at = corner});
}

static bool is_plain_floor(const Level *level, int x, int y)
{
    for (int side = -1; side <= 1; side++)
        if (!is_wall(level, x + side, y + 1) || clearance(level, x + side, y, -1) < 3)
            return false;
    return true;
}

/* A column in the halls and a pit prop in the mine, from the floor to the ceiling. */
static void paint_support(const Painter *painter, int x, int y, int height)
{
    bool mine = painter->level->dark;
    for (int up = 0; up < height; up++)
        put(painter, (Stamp){.art = mine ? ART_TIMBER : ART_COLUMN, .at = cell_middle(x, y - up)});
    put(painter, (Stamp){.art = mine ? ART_BEAM : ART_CAPITAL, .at = cell_floor(x, y - height)});
    if (!mine)
        put(painter, (Stamp){.art = ART_CAPITAL, .at = cell_floor(x, y), .scale = {0.9f, -0.7f}});
}

/* Supports and windows take turns, wherever a floor has room for them. */
static void paint_bay(const Painter *painter, int x, int y)
{
    const Level *level = painter->level;
    int height = clearance(level, x, y, -1), place = (x + y * 2) % BAY_CELLS;
    if (!is_plain_floor(level, x, y))
        return;
    if (place == 0 && is_wall(level, x, y - height))
        paint_support(painter, x, y, height);
    bool tall =
        height > 3 && clearance(level, x - 1, y, -1) > 3 && clearance(level, x + 1, y, -1) > 3;
    if (place == BAY_CELLS / 2 && !level->dark)
        put(painter, (Stamp){.art = ART_WINDOW,
                             .at = vec_moved(cell_floor(x, y), 0, tall ? -40 : -32),
                             .scale = evenly(tall ? 1.15f : 0.85f)});
}

static void paint_growth(const Painter *painter, int x, int y)
{
    static const ArtId in_halls[] = {ART_GRASS, ART_GRASS, ART_GRASS, ART_FERN, ART_MUSHROOMS};
    static const ArtId in_mine[] = {ART_RUBBLE, ART_RUBBLE, ART_RUBBLE, ART_GRASS, ART_MUSHROOMS};
    const Level *level = painter->level;
    Random random = random_of_cell(x, y, 0);
    float size = (float)random_between(&random, 70, 105) / 100;
    Vec scale = {random_chance(&random, 50) ? size : -size, size};
    if (is_wall(level, x, y + 1) && random_chance(&random, 42)) {
        ArtId art = (level->dark ? in_mine : in_halls)[random_next(&random) % COUNT_OF(in_mine)];
        put(painter, (Stamp){.art = art, .at = cell_floor(x, y), .scale = scale});
    }
    if (!is_wall(level, x, y - 1) || clearance(level, x, y, 1) < 2)
        return;
    int corner = is_wall(level, x + 1, y) - is_wall(level, x - 1, y);
    Vec ceiling = cell_floor(x, y - 1);
    if (corner != 0 && random_chance(&random, 45))
        put(painter, (Stamp){.art = ART_COBWEB,
                             .at = vec_moved(ceiling, (float)corner * CELL_PIXELS / 2, 0),
                             .scale = {(float)-corner, 1}});
    else if (random_chance(&random, 24))
        put(painter,
            (Stamp){.art = level->dark ? ART_STALACTITES : ART_IVY, .at = ceiling, .scale = scale});
}

/* Blue, which shows in the dark and hardly at all in the light. */
static void paint_mist(const Painter *painter, int x, int y)
{
    Random random = random_of_cell(x, y, 2);
    if (!is_wall(painter->level, x, y + 1) || (x + y) % 3 != 0)
        return;
    Vec scale = {5.5f, (float)random_between(&random, 28, 52) / 10};
    Painter above = *painter;
    above.area.h = min_i32(above.area.h, pixels_of_cell(painter->view, x, y + 1).y - above.area.y);
    put(&above,
        (Stamp){
            .art = ART_GLOW, .at = cell_floor(x, y), .scale = scale, .tint = 0x04091a, .shine = 1});
}

static void paint_open_cell(const Painter *painter, int x, int y)
{
    static const Cell sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const Level *level = painter->level;
    for (int i = 0; i < 4; i++)
        if (is_wall(level, x + sides[i].x, y + sides[i].y))
            put(painter, (Stamp){.art = ART_SHADOW,
                                 .at = cell_middle(x, y),
                                 .turn = (float)i * HALF_TURN / 2,
                                 .fade = i == 0 ? 0 : 0.45f});
    if (level_glyph(level, x, y) == '.')
        paint_growth(painter, x, y);
    if (level_glyph(level, x, y) == '*')
        for (int link = y; level_tile(level, x, link) == TILE_AIR; link--)
            put(painter, (Stamp){.art = ART_CHAIN, .at = cell_middle(x, link)});
}

/* Of the corner at the top left of a cell: the rock darkens away from the open. */
static float brightness_at_corner(const Level *level, int x, int y)
{
    int nearest = DEEPEST * DEEPEST;
    for (int down = -DEEPEST; down < DEEPEST; down++) {
        for (int across = -DEEPEST; across < DEEPEST; across++) {
            int gap_x = across < 0 ? across + 1 : across, gap_y = down < 0 ? down + 1 : down;
            if (!is_wall(level, x + across, y + down))
                nearest = min_i32(nearest, gap_x * gap_x + gap_y * gap_y);
        }
    }
    return 0.15f + 0.85f / (1 + 1.5f * (float)nearest);
}

static void darken_with_depth(const Painter *painter, int x, int y, float *gains, float gain)
{
    float corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = brightness_at_corner(painter->level, x + i % 2, y + i / 2);
    SDL_Rect cell = pixels_of_cell(painter->view, x, y);
    for (int row = 0; row < cell.h; row++) {
        float down = ((float)row + 0.5f) / (float)cell.h;
        float left = mix(corners[0], corners[2], down), right = mix(corners[1], corners[3], down);
        float step = (right - left) / (float)cell.w;
        for (int i = 0; i < cell.w; i++)
            gains[i] = left + step * (float)i;
        span_dim(&painter->pixels[(cell.y + row) * painter->view->width + cell.x], gains, cell.w,
                 gain);
    }
}

static void paint_wall(Painter painter, int x, int y, float *gains)
{
    const Level *level = painter.level;
    painter.area = pixels_of_cell(painter.view, x, y);
    Random random = random_of_cell(x, y, 1);
    Vec middle = cell_middle(x, y), mirror = {random_chance(&random, 50) ? 1 : -1, 1};
    ArtId first = level->dark ? ART_ROCK_1 : ART_STONE_1;
    put(&painter, (Stamp){.art = first + (ArtId)(random_next(&random) % STONE_KINDS),
                          .at = middle,
                          .scale = mirror});
    darken_with_depth(&painter, x, y, gains, (float)random_between(&random, 80, 100) / 100);
    if (!is_wall(level, x, y + 1))
        put(&painter, (Stamp){.art = ART_UNDERSIDE, .at = middle});
    for (int side = -1; side <= 1; side += 2)
        if (!is_wall(level, x + side, y))
            put(&painter, (Stamp){.art = ART_SIDE, .at = middle, .scale = {(float)-side, 1}});
    if (!is_wall(level, x, y - 1))
        put(&painter, (Stamp){.art = ART_TOP, .at = middle, .scale = mirror});
}

void backdrop_paint(uint32_t *pixels, const Level *level, Atlas *atlas, const View *view,
                    SDL_Rect run, float *scratch)
{
    Painter painter = {.level = level, atlas, view, run};
    painter.pixels = pixels;
    int first = run.x / view->cell - view->margin_x, end = first + run.w / view->cell;
    int row = run.y / view->cell - view->margin_y;
    bool open = false;
    for (int y = run.y; y < run.y + run.h; y++)
        memset(&pixels[y * view->width + run.x], 0, (size_t)run.w * sizeof *pixels);
    for (int x = first; x < end; x++) {
        open |= !is_wall(level, x, row);
        if (!is_wall(level, x, row))
            paint_far_wall(&painter, x, row);
    }
    void (*const layers[])(const Painter *, int, int) = {paint_bay, paint_mist, paint_open_cell};
    for (size_t layer = 0; open && layer < COUNT_OF(layers); layer++)
        for (int y = row - REACH; y < level->height; y++)
            for (int x = first - REACH; x < end + REACH; x++)
                if (!is_wall(level, x, y))
                    layers[layer](&painter, x, y);
    for (int x = first; x < end; x++)
        if (is_wall(level, x, row))
            paint_wall(painter, x, row, scratch);
}
