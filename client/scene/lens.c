#include "client/scene/lens.h"

#include <math.h>
#include <stdlib.h>

#include "client/scene/spans.h"
#include "common/base/util.h"

enum {
    FIXED_ONE = 1 << 16,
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
    int width = (int)((float)lens->width * step) + more;
    int height = (int)((float)lens->height * step) + more;
    origin.x = greater(lesser(origin.x, (float)(view->width - width)), 0);
    origin.y = greater(lesser(origin.y, (float)(view->height - height)), 0);
    lens->moved = step != lens->step || origin.x != lens->origin.x || origin.y != lens->origin.y;
    lens->origin = origin;
    lens->step = step;
    return (SDL_Rect){(int)origin.x, (int)origin.y, width, height};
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

void lens_project(const Lens *lens, const View *view, const uint32_t *canvas, SDL_Rect part,
                  void *out, int pitch)
{
    const float *gains = &lens->vignette_across[part.x];
    for (int y = part.y; y < part.y + part.h; y++, out = (uint8_t *)out + pitch) {
        float gain = vignette_at(y, lens->height);
        if (lens->step == 1) {
            int at = ((int)lens->origin.y + y) * view->width + (int)lens->origin.x + part.x;
            span_copy_dimmed(out, &canvas[at], gains, part.w, gain);
        } else {
            stretch_row(lens, view, canvas, part.x, y, out, part.w);
            span_dim(out, gains, part.w, gain);
        }
    }
}
