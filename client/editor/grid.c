#include "client/editor/grid.h"

#include <string.h>

#include "common/base/util.h"

enum {
    SMALLEST_SIDE = 3,
};

static Cell cell_at(int x, int y)
{
    return (Cell){(int16_t)x, (int16_t)y};
}

Area area_between(Cell a, Cell b)
{
    return (Area){min_i32(a.x, b.x), min_i32(a.y, b.y), max_i32(a.x, b.x), max_i32(a.y, b.y)};
}

void grid_of_level(Grid *grid, const Level *level)
{
    *grid = (Grid){.width = level->width, .height = level->height};
    for (int y = 0; y < level->height; y++)
        memcpy(grid->cells[y], &level->glyphs[y * level->width], (size_t)level->width);
}

void grid_into_level(const Grid *grid, Level *level)
{
    level->width = grid->width;
    level->height = grid->height;
    memset(level->glyphs, 0, sizeof level->glyphs);
    for (int y = 0; y < grid->height; y++)
        memcpy(&level->glyphs[y * grid->width], grid->cells[y], (size_t)grid->width);
}

void grid_put(Grid *grid, Cell cell, char glyph)
{
    if (glyph_is_landmark(grid->cells[cell.y][cell.x]))
        return;
    char *old = glyph_is_landmark(glyph) ? memchr(grid->cells, glyph, sizeof grid->cells) : NULL;
    if (old)
        *old = '.';
    grid->cells[cell.y][cell.x] = glyph;
}

void grid_fill(Grid *grid, Area area, char glyph)
{
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            grid_put(grid, cell_at(x, y), glyph);
}

void grid_draw_line(Grid *grid, Cell from, Cell to, char glyph)
{
    int across = abs_i32(to.x - from.x), down = abs_i32(to.y - from.y);
    for (int x = 0, y = 0; y <= down && x <= across;) {
        grid_put(grid,
                 cell_at(from.x + (to.x < from.x ? -x : x), from.y + (to.y < from.y ? -y : y)),
                 glyph);
        if ((2 * x + 1) * down < (2 * y + 1) * across)
            x++;
        else
            y++;
    }
}

bool grid_move(Grid *grid, Area *area, Cell offset, bool copies)
{
    int dx = clamp_i32(offset.x, -area->left, grid->width - 1 - area->right);
    int dy = clamp_i32(offset.y, -area->top, grid->height - 1 - area->bottom);
    Grid moved = *grid;
    for (int y = area->top; !copies && y <= area->bottom; y++)
        memset(&moved.cells[y][area->left], '.', (size_t)area->right - (size_t)area->left + 1);
    for (int y = area->top; y <= area->bottom; y++) {
        for (int x = area->left; x <= area->right; x++) {
            char glyph = grid->cells[y][x], *place = &moved.cells[y + dy][x + dx];
            if (copies && glyph_is_landmark(glyph))
                glyph = '.';
            if (!glyph_is_landmark(*place))
                *place = glyph;
            else if (glyph_is_landmark(glyph))
                return false;
        }
    }
    *grid = moved;
    *area = (Area){area->left + dx, area->top + dy, area->right + dx, area->bottom + dy};
    return true;
}

/* A grid seen from one edge: lines that run along it, counted inward. */
typedef struct {
    Grid *grid;
    Border edge;
    int lines, length;
} Strips;

static Strips strips_of(Grid *grid, Border edge)
{
    bool are_columns = edge == BORDER_LEFT || edge == BORDER_RIGHT;
    return (Strips){grid, edge, are_columns ? grid->width : grid->height,
                    are_columns ? grid->height : grid->width};
}

static char *strip_cell(Strips strips, int line, int along)
{
    if (strips.edge == BORDER_RIGHT || strips.edge == BORDER_BOTTOM)
        line = strips.lines - 1 - line;
    return strips.edge <= BORDER_RIGHT ? &strips.grid->cells[along][line]
                                       : &strips.grid->cells[line][along];
}

/* The line at which one is added or removed. */
static int seam_of(Strips strips)
{
    bool is_walled = strips.edge != BORDER_BOTTOM && strips.lines > 1;
    for (int along = 0; along < strips.length; along++)
        is_walled &= *strip_cell(strips, 0, along) == '#';
    return is_walled ? 1 : 0;
}

bool grid_resize(Grid *grid, Border edge, bool grows)
{
    Grid resized = {.width = grid->width, .height = grid->height};
    int step = grows ? 1 : -1, *side = edge <= BORDER_RIGHT ? &resized.width : &resized.height;
    *side += step;
    if ((!grows && *side < SMALLEST_SIDE) || resized.width > LEVEL_MAX_WIDTH ||
        resized.height > LEVEL_MAX_HEIGHT)
        return false;

    Strips from = strips_of(grid, edge), to = strips_of(&resized, edge);
    int seam = seam_of(from);
    for (int along = 0; along < from.length; along++) {
        char at_seam = *strip_cell(from, seam, along);
        if (!grows && glyph_is_landmark(at_seam))
            return false;
        for (int line = 0; line < to.lines; line++) {
            char *cell = strip_cell(to, line, along);
            if (grows && line == seam)
                *cell = edge == BORDER_BOTTOM || at_seam == '#' ? '#' : '.';
            else
                *cell = *strip_cell(from, line < seam ? line : line - step, along);
        }
    }
    *grid = resized;
    return true;
}
