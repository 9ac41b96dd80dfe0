#include "client/editor/viewport.h"

#include <math.h>

#include "common/base/util.h"

enum {
    LARGEST_FITTED_POINTS = 48,
    LARGEST_POINTS = 64,
    SMALLEST_PIXELS = 2,
    MOST_PIXELS = 12000000, /* in all of a level, each of which the scene keeps */
};

/* Keeps the level filling the canvas, or in its middle. Returns where it starts. */
static int place(const Viewport *viewport, float *middle, int cells, int room)
{
    float half = ((float)room / 2 - (float)viewport->margin) / (float)viewport->cell;
    *middle = 2 * half >= (float)cells ? (float)cells / 2
                                       : fminf(fmaxf(*middle, half), (float)cells - half);
    return (int)lroundf((float)room / 2 - *middle * (float)viewport->cell);
}

static void arrange(Viewport *viewport)
{
    viewport->zoom = fminf(viewport->zoom, (float)viewport->largest);
    viewport->cell = max_i32((int)viewport->zoom, viewport->fitted);
    viewport->left =
        viewport->x + place(viewport, &viewport->middle_x, viewport->columns, viewport->width);
    viewport->top =
        viewport->y + place(viewport, &viewport->middle_y, viewport->rows, viewport->height);
}

void viewport_frame(Viewport *viewport, const Level *level, float density)
{
    viewport->columns = level->width;
    viewport->rows = level->height;
    viewport->largest = (int)fminf(LARGEST_POINTS * density,
                                   sqrtf(MOST_PIXELS / (float)(level->width * level->height)));
    int fitted = min_i32((viewport->width - 2 * viewport->margin) / level->width,
                         (viewport->height - 2 * viewport->margin) / level->height);
    viewport->fitted = clamp_i32(fitted, SMALLEST_PIXELS, (int)(LARGEST_FITTED_POINTS * density));
    arrange(viewport);
}

void viewport_zoom(Viewport *viewport, float factor, float x, float y)
{
    float before = (float)viewport->cell;
    viewport->zoom = fmaxf(viewport->zoom, (float)viewport->fitted) * factor;
    viewport->zoom = fminf(viewport->zoom, (float)viewport->largest);
    if (viewport->zoom <= (float)viewport->fitted)
        viewport->zoom = 0;
    float change = 1 / before - 1 / (float)max_i32((int)viewport->zoom, viewport->fitted);
    viewport->middle_x += (x - (float)viewport->x - (float)viewport->width / 2) * change;
    viewport->middle_y += (y - (float)viewport->y - (float)viewport->height / 2) * change;
    arrange(viewport);
}

void viewport_pan(Viewport *viewport, float across, float down)
{
    viewport->middle_x -= across / (float)viewport->cell;
    viewport->middle_y -= down / (float)viewport->cell;
    arrange(viewport);
}

/* How far a stretch of pixels must go to be inside another. */
static float shortfall(int start, int length, int outer_start, int outer_length)
{
    return (float)(max_i32(outer_start - start, 0) -
                   max_i32(start + length - outer_start - outer_length, 0));
}

void viewport_reveal(Viewport *viewport, Cell cell)
{
    int size = viewport->cell;
    viewport_pan(
        viewport,
        shortfall(viewport->left + (cell.x - 1) * size, 3 * size, viewport->x, viewport->width),
        shortfall(viewport->top + (cell.y - 1) * size, 3 * size, viewport->y, viewport->height));
}

Point viewport_to_level(const Viewport *viewport, float x, float y)
{
    float units = (float)CELL / (float)viewport->cell;
    return (Point){(int32_t)((x - (float)viewport->left) * units),
                   (int32_t)((y - (float)viewport->top) * units)};
}
