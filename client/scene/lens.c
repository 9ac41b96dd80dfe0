#include "client/scene/lens.h"

#include <math.h>
#include <stdlib.h>

#include "client/scene/spans.h"
#include "common/base/util.h"

enum {
    FIXED_ONE = 1 << 16,
    NIGHT = 0x03040c,
};

/* How much of a pixel the vignette leaves, by its place along one side of the screen. */
static float vignette_at(int at, int length)
{
    float off_centre = 2 * ((float)at + 0.5f) / (float)length - 1;
    float squared = off_centre * off_centre;
    return 1 - 0.05f * squared - 0.17f * squared * squared * squared * squared;
}

bool lens_resize(Lens *lens, int width, int height)
{
    lens_free(lens);
    lens->vignette_across = calloc((size_t)width, sizeof *lens->vignette_across);
    lens->row = calloc(2 * (size_t)width + 2, sizeof *lens->row);
    if (!lens->vignette_across || !lens->row)
        return false;
    lens->width = width;
    lens->height = height;
    for (int x = 0; x < width; x++)
        lens->vignette_across[x] = vignette_at(x, width);
    return true;
}

void lens_free(Lens *lens)
{
    free(lens->vignette_across);
    free(lens->row);
    *lens = (Lens){0};
}

SDL_Rect lens_point(Lens *lens, const View *view, Vec corner, float size)
{
    float step = (float)view->cell / size;
    SDL_FPoint origin = view_to_canvas(view, corner);
    if (step == 1)
        origin = (SDL_FPoint){floorf(origin.x + 0.75f), floorf(origin.y + 0.75f)};
    /* A stretched pixel also reads the one after it. */
    int more = step == 1 ? 0 : 2;
    SDL_Rect screen = {0, 0, lens->width, lens->height}, canvas = {0, 0, view->width, view->height};
    SDL_Rect reach = {(int)ceilf(-origin.x / step) + more / 2,
                      (int)ceilf(-origin.y / step) + more / 2,
                      (int)((float)(canvas.w - more) / step) - more,
                      (int)((float)(canvas.h - more) / step) - more};
    SDL_Rect read = {(int)floorf(origin.x), (int)floorf(origin.y),
                     (int)((float)screen.w * step) + more, (int)((float)screen.h * step) + more};
    lens->covered = overlap_of(reach, screen);
    lens->moved = step != lens->step || origin.x != lens->origin.x || origin.y != lens->origin.y;
    lens->origin = origin;
    lens->step = step;
    return overlap_of(read, canvas);
}

SDL_FPoint lens_to_screen(const Lens *lens, const View *view, Vec at)
{
    SDL_FPoint point = view_to_canvas(view, at);
    return (SDL_FPoint){(point.x - lens->origin.x) / lens->step,
                        (point.y - lens->origin.y) / lens->step};
}

Vec lens_from_screen(const Lens *lens, const View *view, SDL_FPoint at)
{
    return view_from_canvas(
        view, (SDL_FPoint){lens->origin.x + at.x * lens->step, lens->origin.y + at.y * lens->step});
}

static void stretch_row(const Lens *lens, const View *view, const uint32_t *canvas, int x, int y,
                        uint32_t *out, int count)
{
    float left = lens->origin.x + (float)x * lens->step;
    float top = lens->origin.y + (float)y * lens->step;
    const uint32_t *above = &canvas[(int)top * view->width + (int)left];
    int32_t first = (int32_t)((left - floorf(left)) * FIXED_ONE);
    int32_t step = (int32_t)(lens->step * FIXED_ONE);
    span_blend(lens->row, above, above + view->width, (first + (count - 1) * step) / FIXED_ONE + 2,
               (uint32_t)((top - floorf(top)) * 256));
    span_stretch(out, lens->row, count, first, step);
}

static void project_row(const Lens *lens, const View *view, const uint32_t *canvas, int x, int y,
                        uint32_t *out, int count)
{
    const float *gains = &lens->vignette_across[x];
    float gain = vignette_at(y, lens->height);
    if (lens->step == 1) {
        int at = ((int)lens->origin.y + y) * view->width + (int)lens->origin.x + x;
        span_copy_dimmed(out, &canvas[at], gains, count, gain);
    } else {
        stretch_row(lens, view, canvas, x, y, out, count);
        span_dim(out, gains, count, gain);
    }
}

void lens_project(const Lens *lens, const View *view, const uint32_t *canvas, SDL_Rect part,
                  void *out, int pitch)
{
    SDL_Rect shown = overlap_of(part, lens->covered);
    for (int y = part.y; y < part.y + part.h; y++, out = (uint8_t *)out + pitch) {
        bool shows = y >= shown.y && y < shown.y + shown.h;
        if (!shows || shown.w < part.w)
            SDL_memset4(out, NIGHT, (size_t)part.w);
        if (shows)
            project_row(lens, view, canvas, shown.x, y, (uint32_t *)out + (shown.x - part.x),
                        shown.w);
    }
}
