/* Where a level lies on the canvas, and sets of the canvas's cells.
 *
 * A cell is a whole number of pixels, so walls are sharp, and the canvas is a whole number of cells
 * with at least one of rock on every side of the level. `window` is the part that is shown. */
#pragma once

#include <SDL.h>

#include "client/scene/numbers.h"
#include "common/sim/units.h"

enum {
    FEWEST_ROWS = 9, /* in a window, so that a tiny level is not blown up to fill it */
};

/* A place in the level, in its own pixels: 32 to the cell. */
typedef struct {
    float x, y;
} Vec;

typedef struct {
    int cell;               /* pixels */
    int columns, rows;      /* cells */
    int margin_x, margin_y; /* cells before the level's first */
    int width, height;      /* pixels */
    float zoom;             /* canvas pixels to one of the level's */
    SDL_Rect window;
} View;

static inline Vec vec_of(Point point)
{
    return (Vec){(float)point.x / PIXEL, (float)point.y / PIXEL};
}

static inline Point point_of(Vec vec)
{
    return (Point){(int32_t)(vec.x * PIXEL), (int32_t)(vec.y * PIXEL)};
}

static inline Vec vec_moved(Vec vec, float x, float y)
{
    return (Vec){vec.x + x, vec.y + y};
}

static inline Vec cell_middle(int x, int y)
{
    return (Vec){((float)x + 0.5f) * CELL_PIXELS, ((float)y + 0.5f) * CELL_PIXELS};
}

static inline Vec cell_floor(int x, int y)
{
    return vec_moved(cell_middle(x, y), 0, CELL_PIXELS / 2.0f);
}

/* All zeros if they do not meet. */
static inline SDL_Rect overlap_of(SDL_Rect a, SDL_Rect b)
{
    int x = SDL_max(a.x, b.x), y = SDL_max(a.y, b.y);
    SDL_Rect both = {x, y, SDL_min(a.x + a.w, b.x + b.w) - x, SDL_min(a.y + a.h, b.y + b.h) - y};
    return both.w > 0 && both.h > 0 ? both : (SDL_Rect){0};
}

/* With rock for `overhang` cells on each side. The window starts as all of it. */
View view_of_size(const Level *level, int cell, Vec overhang);

/* The largest view whose level fits into so many pixels. */
View view_fit(const Level *level, int width, int height);

SDL_FPoint view_to_canvas(const View *view, Vec at);
Vec view_from_canvas(const View *view, SDL_FPoint at);

/* The pixels of one of the level's cells. */
static inline SDL_Rect view_cell(const View *view, int x, int y)
{
    return (SDL_Rect){(x + view->margin_x) * view->cell, (y + view->margin_y) * view->cell,
                      view->cell, view->cell};
}

/* The pixels that a circle touches, cut to the canvas. */
SDL_Rect view_around(const View *view, SDL_FPoint centre, float radius);

typedef struct {
    uint8_t *marks; /* by row */
    int cell, columns, rows;
} CellSet;

/* The set starts full. False without memory. */
bool cells_create(CellSet *set, const View *view);
void cells_free(CellSet *set);

void cells_fill(CellSet *set, bool marked);

/* Marks every cell that these pixels touch. */
void cells_mark(CellSet *set, SDL_Rect pixels);

/* Of the marked cells that these pixels touch. */
int cells_count(const CellSet *set, SDL_Rect pixels);

/* Makes `set` those of `from` that these pixels touch, and clears them there. */
void cells_take(CellSet *set, CellSet *from, SDL_Rect pixels);

/* Steps `run`, which starts as zeros, to the pixels of the next marked cells in a row. */
bool cells_next_run(const CellSet *set, SDL_Rect *run);
