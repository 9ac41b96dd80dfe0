#include "client/scene/mask.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "client/scene/spans.h"
#include "common/base/util.h"

/* A circle as it was last drawn. Lengths are in samples, but `bounds` is in pixels. */
typedef struct {
    uint64_t revision;
    SDL_Rect bounds;
    float x, y, reach, per_sample;
    uint64_t tint;
} Hole;

struct Mask {
    View view;
    int columns; /* of samples */
    uint32_t *samples;
    uint64_t *sums;   /* of one row of samples */
    uint32_t *spread; /* one row of pixels */
    CellSet stale;
    uint64_t revision;
    Hole holes[CIRCLE_SLOTS];
};

Mask *mask_create(const View *view)
{
    Mask *mask = calloc(1, sizeof *mask);
    if (!mask)
        return NULL;
    mask->view = *view;
    mask->columns = view->width / MASK_STEP + 2;
    size_t columns = (size_t)mask->columns, rows = (size_t)view->height / MASK_STEP + 2;
    mask->samples = calloc(columns * rows, sizeof *mask->samples);
    mask->sums = calloc(columns, sizeof *mask->sums);
    mask->spread = calloc(columns * MASK_STEP, sizeof *mask->spread);
    if (!mask->samples || !mask->sums || !mask->spread || !cells_create(&mask->stale, view)) {
        mask_destroy(mask);
        return NULL;
    }
    return mask;
}

void mask_destroy(Mask *mask)
{
    if (!mask)
        return;
    cells_free(&mask->stale);
    free(mask->spread);
    free(mask->sums);
    free(mask->samples);
    free(mask);
}

static Hole hole_of(const View *view, const CircleSlot *slot)
{
    if (slot->serial == 0)
        return (Hole){.revision = slot->revision};
    const Circle *circle = &slot->circle;
    SDL_FPoint centre = view_to_canvas(view, vec_moved(circle->offset, circle->x, circle->y));
    float reach = (circle->r + circle->w) * view->zoom;
    uint64_t red = circle->tint >> 16 & 0xff, green = circle->tint >> 8 & 0xff;
    uint64_t blue = circle->tint & 0xff, brightest = SDL_max(red, SDL_max(green, blue));
    return (Hole){
        .revision = slot->revision,
        .bounds = view_around(view, centre, reach + MASK_STEP + 1),
        .x = (centre.x - 0.5f) / MASK_STEP,
        .y = (centre.y - 0.5f) / MASK_STEP,
        .reach = reach / MASK_STEP,
        .per_sample = MASK_STEP / fmaxf(circle->w * view->zoom, 1),
        .tint = slot->kind == CIRCLE_LIGHT ? brightest << 48 : red << 32 | green << 16 | blue,
    };
}

static void add_hole(Mask *mask, const Hole *hole, int y, int from, int to)
{
    float below = (float)y - hole->y, squared = hole->reach * hole->reach - below * below;
    if (squared <= 0)
        return;
    float chord = sqrtf(squared);
    from = max_i32(from, (int)(hole->x - chord));
    to = min_i32(to, (int)(hole->x + chord) + 1);
    if (from < to)
        span_add_circle(&mask->sums[from], to - from,
                        (Falloff){(float)from - hole->x, below, hole->reach, hole->per_sample},
                        hole->tint);
}

/* Redraws the samples that lie in `run`, and at the canvas's far sides those just past it. */
static void redraw(Mask *mask, SDL_Rect run)
{
    const Hole *nearby[CIRCLE_SLOTS];
    int count = 0;
    for (int i = 0; i < CIRCLE_SLOTS; i++)
        if (SDL_HasIntersection(&mask->holes[i].bounds, &run))
            nearby[count++] = &mask->holes[i];
    int right = run.x + run.w, bottom = run.y + run.h;
    right += right == mask->view.width ? MASK_STEP : 0;
    bottom += bottom == mask->view.height ? MASK_STEP : 0;
    int from = (run.x + MASK_STEP - 1) / MASK_STEP, to = (right + MASK_STEP - 1) / MASK_STEP;
    for (int y = (run.y + MASK_STEP - 1) / MASK_STEP; y * MASK_STEP < bottom; y++) {
        memset(&mask->sums[from], 0, (size_t)(to - from) * sizeof *mask->sums);
        for (int i = 0; i < count; i++)
            add_hole(mask, nearby[i], y, from, to);
        span_pack_samples(&mask->samples[y * mask->columns + from], &mask->sums[from], to - from);
    }
}

bool mask_update(Mask *mask, const CirclePool *pool, CellSet *changed)
{
    if (!pool->slots || mask->revision == pool->revision)
        return false;
    mask->revision = pool->revision;
    for (int i = 0; i < CIRCLE_SLOTS; i++) {
        Hole *hole = &mask->holes[i];
        if (hole->revision == pool->slots[i].revision)
            continue;
        cells_mark(&mask->stale, hole->bounds);
        *hole = hole_of(&mask->view, &pool->slots[i]);
        cells_mark(&mask->stale, hole->bounds);
    }
    for (SDL_Rect run = {0}; cells_next_run(&mask->stale, &run);) {
        redraw(mask, run);
        cells_mark(changed, run);
    }
    cells_fill(&mask->stale, false);
    return true;
}

void mask_apply(Mask *mask, const CirclePool *pool, uint32_t *pixels, const uint8_t *tones,
                SDL_Rect area)
{
    if (!pool->slots)
        return;
    int first = area.x / MASK_STEP, count = (area.x + area.w - 1) / MASK_STEP + 1 - first;
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint32_t *above = &mask->samples[y / MASK_STEP * mask->columns + first];
        span_spread_samples(mask->spread, above, above + mask->columns, count,
                            (uint32_t)y % MASK_STEP);
        int at = y * mask->view.width + area.x;
        span_mask(&pixels[at], &mask->spread[area.x % MASK_STEP], &tones[at], area.w);
    }
}
