#include "client/scene/backdrop.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "client/scene/looks.h"
#include "common/base/random.h"
#include "common/base/util.h"

enum {
    PATTERN_CELLS = 4,   /* the far wall repeats after so many */
    BAY_CELLS = 6,       /* from one support to the next */
    TALLEST_FEATURE = 5, /* cells of room that it grows with */
    DEEPEST = 3,         /* cells into the rock, where it is darkest */
    REACH = 3,           /* cells, of what a cell paints around itself, but for what is tall */
};

typedef struct {
    uint32_t *pixels;
    const Level *level;
    const Scenery *scenery;
    Atlas *atlas;
    const View *view;
    SDL_Rect area;  /* that may be painted on */
    uint64_t *sums; /* by cell; with these nothing is painted, and stamps' hashes are added up */
} Painter;

static void put(const Painter *painter, Stamp stamp)
{
    const View *view = painter->view;
    if (!painter->sums) {
        stamp_paint(&stamp, painter->atlas, view, painter->pixels, painter->area);
        return;
    }
    SDL_Rect part = overlap_of(stamp_bounds(&stamp, painter->atlas, view), painter->area);
    uint64_t hash = stamp_hash(&stamp);
    for (int y = part.y / view->cell; y * view->cell < part.y + part.h; y++)
        for (int x = part.x / view->cell; x * view->cell < part.x + part.w; x++)
            painter->sums[y * view->columns + x] += hash;
}

static bool is_wall(const Level *level, int x, int y)
{
    return level_tile(level, x, y) == TILE_WALL;
}

static Random random_of_cell(int x, int y, int purpose)
{
    return (Random){random_mix((uint64_t)((x + 1000) + (y + 1000) * 4096) * 8 + (uint64_t)purpose)};
}

/* How many empty cells lie in a row from this one, going up (-1) or down (1). */
static int clearance(const Level *level, int x, int y, int step)
{
    int count = 0;
    while (glyph_role(level_glyph(level, x, y + count * step)) == GLYPH_AIR)
        count++;
    return count;
}

static void paint_far_wall(const Painter *painter, int x, int y)
{
    Painter within = *painter;
    within.area = view_cell(painter->view, x, y);
    Vec corner = {(float)(x - x % PATTERN_CELLS) * CELL_PIXELS,
                  (float)(y - y % PATTERN_CELLS) * CELL_PIXELS};
    put(&within, (Stamp){.art = painter->scenery->far_wall, .at = corner});
}

static bool is_plain_floor(const Level *level, int x, int y)
{
    for (int side = -1; side <= 1; side++)
        if (!is_wall(level, x + side, y + 1) || clearance(level, x + side, y, -1) < 3)
            return false;
    return true;
}

/* From the floor to the ceiling. */
static void paint_support(const Painter *painter, int x, int y, int height)
{
    const Scenery *scenery = painter->scenery;
    for (int up = 0; up < height; up++)
        put(painter, (Stamp){.art = scenery->support, .at = cell_middle(x, y - up)});
    put(painter, (Stamp){.art = scenery->capital, .at = cell_floor(x, y - height)});
    if (scenery->foot.x != 0)
        put(painter,
            (Stamp){.art = scenery->capital, .at = cell_floor(x, y), .scale = scenery->foot});
}

static void paint_feature(const Painter *painter, int x, int y)
{
    const Scenery *scenery = painter->scenery;
    int height = TALLEST_FEATURE;
    for (int side = -1; side <= 1; side++)
        height = min_i32(height, clearance(painter->level, x + side, y, -1));
    Stamp stamp = {.art = scenery->features[(x / BAY_CELLS + y) % scenery->feature_count],
                   .at = cell_floor(x, y)};
    if (scenery->features_have_sills) {
        stamp.at.y -= height > 3 ? 40 : 32;
        stamp.scale = evenly(height > 3 ? 1.15f : 0.85f);
    } else {
        stamp.at.y -= (float)height * CELL_PIXELS / 2 + 4;
        stamp.scale = evenly(0.3f + 0.2f * (float)height);
    }
    put(painter, stamp);
}

/* Supports and features take turns, wherever a floor has room for them. */
static void paint_bay(const Painter *painter, int x, int y)
{
    const Level *level = painter->level;
    int place = (x + y * 2) % BAY_CELLS;
    if (place % (BAY_CELLS / 2) != 0 || !is_plain_floor(level, x, y))
        return;
    int height = clearance(level, x, y, -1);
    if (place == 0 && is_wall(level, x, y - height))
        paint_support(painter, x, y, height);
    if (place == BAY_CELLS / 2 && painter->scenery->feature_count > 0)
        paint_feature(painter, x, y);
}

/* Whether the wall `step` rows from this cell goes on to both sides of it. */
static bool is_amid_wall(const Level *level, int x, int y, int step)
{
    return is_wall(level, x - 1, y + step) && is_wall(level, x + 1, y + step);
}

static void paint_growth(const Painter *painter, int x, int y)
{
    const Level *level = painter->level;
    const Scenery *scenery = painter->scenery;
    Random random = random_of_cell(x, y, 0);
    float size = (float)random_between(&random, 70, 105) / 100;
    Vec scale = {random_chance(&random, 50) ? size : -size, size};
    /* What a mirrored look has is wider than a cell. */
    if (is_wall(level, x, y + 1) && random_chance(&random, 42) &&
        (!scenery->mirrored || is_amid_wall(level, x, y, 1))) {
        ArtId art = scenery->on_floors[random_next(&random) % GROWTH_KINDS];
        put(painter, (Stamp){.art = art, .at = cell_floor(x, y), .scale = scale});
    }
    if (!is_wall(level, x, y - 1) || clearance(level, x, y, 1) < 2)
        return;
    int corner = is_wall(level, x + 1, y) - is_wall(level, x - 1, y);
    Stamp hung = {.at = cell_floor(x, y - 1), .scale = scale};
    bool roomy = is_wall(level, x - corner, y - 1) && clearance(level, x - corner, y, 1) >= 2;
    if (corner != 0 && roomy && random_chance(&random, scenery->corner_percent)) {
        hung.art = scenery->in_corners;
        hung.at.x += (float)corner * CELL_PIXELS / 2;
        hung.scale = (Vec){(float)-corner, 1};
    } else if (scenery->mirrored && is_amid_wall(level, x, y, -1) && random_chance(&random, 42)) {
        hung.art = scenery->on_floors[random_next(&random) % GROWTH_KINDS];
        hung.scale.y = -size;
    } else if (!scenery->mirrored && random_chance(&random, 24)) {
        hung.art = scenery->on_ceilings[x % 2];
    } else {
        return;
    }
    put(painter, hung);
}

static void paint_mist(const Painter *painter, int x, int y)
{
    Random random = random_of_cell(x, y, 2);
    if (!is_wall(painter->level, x, y + 1) || (x + y) % 3 != 0)
        return;
    Vec scale = {5.5f, (float)random_between(&random, 28, 52) / 10};
    Painter above = *painter;
    above.area.h = min_i32(above.area.h, view_cell(painter->view, x, y + 1).y - above.area.y);
    put(&above, (Stamp){.art = ART_GLOW,
                        .at = cell_floor(x, y),
                        .scale = scale,
                        .tint = painter->scenery->mist,
                        .shine = 1});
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
                                 .fade = i == 0 && !painter->scenery->mirrored ? 0 : 0.45f});
    if (glyph_role(level_glyph(level, x, y)) == GLYPH_AIR)
        paint_growth(painter, x, y);
}

static void paint_chain(const Painter *painter, int x, int y)
{
    const Level *level = painter->level;
    if (glyph_which(level_glyph(level, x, y), GLYPH_BODY) == BODY_FIXED_LAMP)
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
    SDL_Rect cell = view_cell(painter->view, x, y);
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
    painter.area = view_cell(painter.view, x, y);
    Random random = random_of_cell(x, y, 1);
    Vec middle = cell_middle(x, y), mirror = {random_chance(&random, 50) ? 1 : -1, 1};
    const Scenery *scenery = painter.scenery;
    put(&painter, (Stamp){.art = scenery->first_wall + (ArtId)(random_next(&random) % WALL_KINDS),
                          .at = middle,
                          .scale = mirror});
    darken_with_depth(&painter, x, y, gains, (float)random_between(&random, 80, 100) / 100);
    bool walked_on = scenery->mirrored || level_has_hourglass(level);
    if (!is_wall(level, x, y + 1) && !walked_on)
        put(&painter, (Stamp){.art = scenery->underside, .at = middle});
    for (int side = -1; side <= 1; side += 2)
        if (!is_wall(level, x + side, y))
            put(&painter, (Stamp){.art = ART_SIDE, .at = middle, .scale = {(float)-side, 1}});
    if (!is_wall(level, x, y - 1))
        put(&painter, (Stamp){.art = scenery->top, .at = middle, .scale = mirror});
    if (!is_wall(level, x, y + 1) && walked_on)
        put(&painter, (Stamp){.art = scenery->top, .at = middle, .scale = {mirror.x, -1}});
}

/* All that these cells put between the far wall and the near ones, and what rises from below. */
static void furnish(const Painter *painter, SDL_Rect cells)
{
    static const struct {
        void (*paint)(const Painter *, int, int);
        bool is_tall;
    } layers[] = {
        {paint_bay, true}, {paint_mist, false}, {paint_open_cell, false}, {paint_chain, true}};
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        for (int y = cells.y; y < (layers[i].is_tall ? painter->level->height : cells.y + cells.h);
             y++)
            for (int x = cells.x; x < cells.x + cells.w; x++)
                if (!is_wall(painter->level, x, y))
                    layers[i].paint(painter, x, y);
}

void backdrop_paint(uint32_t *pixels, const Level *level, Atlas *atlas, const View *view,
                    SDL_Rect run, float *scratch)
{
    Painter painter = {.level = level, scenery_of(level->look), atlas, view, run, NULL};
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
    if (open)
        furnish(&painter,
                (SDL_Rect){first - REACH, row - REACH, end - first + 2 * REACH, 2 * REACH + 1});
    for (int x = first; x < end; x++)
        if (is_wall(level, x, row))
            paint_wall(painter, x, row, scratch);
}

/* Returns the columns in which the levels differ. */
static SDL_Rect mark_changed_walls(CellSet *set, const Level *was, const Level *is,
                                   const View *view)
{
    SDL_Rect columns = {0};
    for (int i = 0; i < is->width * is->height; i++) {
        int x = i % is->width, y = i / is->width;
        if (was->glyphs[i] != is->glyphs[i])
            SDL_UnionRect(&columns, &(SDL_Rect){x, 0, 1, is->height}, &columns);
        if (is_wall(was, x, y) == is_wall(is, x, y))
            continue;
        for (int down = y - DEEPEST; down <= y + DEEPEST; down++)
            for (int across = x - DEEPEST; across <= x + DEEPEST; across++)
                if (is_wall(was, across, down) || is_wall(is, across, down))
                    cells_mark(set, view_cell(view, across, down));
    }
    return columns;
}

bool backdrop_mark_changes(CellSet *set, const Level *was, const Level *is, Atlas *atlas,
                           const View *view)
{
    size_t count = (size_t)view->columns * (size_t)view->rows;
    uint64_t *sums = calloc(2 * count, sizeof *sums);
    if (!sums)
        return false;
    /* What a cell is given depends on its own column and the two beside it. */
    SDL_Rect cells = mark_changed_walls(set, was, is, view),
             all = {0, 0, view->width, view->height};
    cells.x -= 1;
    cells.w += 2;
    furnish(&(Painter){NULL, was, scenery_of(was->look), atlas, view, all, sums}, cells);
    furnish(&(Painter){NULL, is, scenery_of(is->look), atlas, view, all, sums + count}, cells);
    for (size_t i = 0; i < count; i++)
        set->marks[i] |= sums[i] != sums[count + i];
    free(sums);
    return true;
}
