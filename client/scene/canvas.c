#include "client/scene/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "client/scene/backdrop.h"
#include "client/scene/looks.h"
#include "common/base/random.h"
#include "common/base/util.h"

enum {
    IRIS_FADE = 90,           /* of the level's pixels */
    PIECE_PIXELS = 48 * 1024, /* of one step in preparing */
};

Canvas *canvas_create(const Level *level, Atlas *atlas, const View *view)
{
    Canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas)
        return NULL;
    canvas->level = level;
    canvas->atlas = atlas;
    canvas->view = *view;
    size_t across = (size_t)view->width, cells = (size_t)view->columns * (size_t)view->rows;
    canvas->pixels = malloc(across * (size_t)view->height * sizeof *canvas->pixels);
    canvas->backdrop = malloc(across * (size_t)view->height * sizeof *canvas->backdrop);
    canvas->gains = calloc(across, sizeof *canvas->gains);
    canvas->hashes = calloc(cells, sizeof *canvas->hashes);
    canvas->last_hashes = calloc(cells, sizeof *canvas->last_hashes);
    canvas->light = lightmap_create(level, view);
    canvas->mask = level->dark ? mask_create(view) : NULL;
    atlas_set_zoom(atlas, view->zoom);
    if (canvas->pixels && canvas->backdrop && canvas->gains && canvas->hashes &&
        canvas->last_hashes && canvas->light && (!level->dark || canvas->mask) &&
        cells_create(&canvas->painted, view) && cells_create(&canvas->stale, view) &&
        cells_create(&canvas->bare, view))
        return canvas;
    canvas_destroy(canvas);
    return NULL;
}

void canvas_destroy(Canvas *canvas)
{
    if (!canvas)
        return;
    cells_free(&canvas->bare);
    cells_free(&canvas->stale);
    cells_free(&canvas->painted);
    mask_destroy(canvas->mask);
    lightmap_destroy(canvas->light);
    free(canvas->last_hashes);
    free(canvas->hashes);
    free(canvas->gains);
    free(canvas->backdrop);
    free(canvas->pixels);
    free(canvas);
}

void canvas_expect_edit(Canvas *canvas, const Level *edited)
{
    if (!backdrop_mark_changes(&canvas->bare, canvas->level, edited, canvas->atlas, &canvas->view))
        cells_fill(&canvas->bare, true);
    lightmap_expect_edit(canvas->light, edited);
}

static void hash_stamps(Canvas *canvas, const Stamps *stamps, int layer)
{
    int cell = canvas->view.cell;
    for (int i = 0; i < stamps->count; i++) {
        SDL_Rect bounds = stamp_bounds(&stamps->list[i], canvas->atlas, &canvas->view);
        uint64_t hash = stamp_hash(&stamps->list[i]) + (uint64_t)layer;
        canvas->bounds[layer][i] = bounds;
        for (int y = bounds.y / cell; y * cell < bounds.y + bounds.h; y++) {
            for (int x = bounds.x / cell; x * cell < bounds.x + bounds.w; x++) {
                uint64_t *sum = &canvas->hashes[y * canvas->view.columns + x];
                *sum = *sum * 0x100000001b3 ^ hash;
            }
        }
    }
}

/* Of what bears on every cell. */
static uint64_t hash_settings(const Layers *layers)
{
    const Iris *iris = &layers->iris;
    const float values[] = {layers->ambient,    layers->outline,    iris->darkness,
                            iris->radius,       iris->centres[0].x, iris->centres[0].y,
                            iris->centres[1].x, iris->centres[1].y};
    uint64_t hash = 0;
    for (size_t i = 0; i < (iris->darkness > 0 ? COUNT_OF(values) : 2); i++)
        hash = random_mix(hash + (uint64_t)(int64_t)(values[i] * 1024));
    return hash;
}

static void mark_changed_stamps(Canvas *canvas, const Layers *layers)
{
    uint64_t *last = canvas->hashes, settings = hash_settings(layers);
    canvas->hashes = canvas->last_hashes;
    canvas->last_hashes = last;
    int cells = canvas->view.columns * canvas->view.rows;
    for (int i = 0; i < cells; i++)
        canvas->hashes[i] = settings;
    hash_stamps(canvas, &layers->hidden, 0);
    hash_stamps(canvas, &layers->seen, 1);
    for (int i = 0; i < cells; i++)
        canvas->stale.marks[i] |= canvas->hashes[i] != last[i];
}

/* Compares each pixel of an open cell with those beside it, but never with one inside a solid. */
static void outline_cell(Canvas *canvas, const World *world, int column, int row)
{
    const View *view = &canvas->view;
    int x = column - view->margin_x, y = row - view->margin_y;
    if (cell_is_solid(canvas->level, world, x, y))
        return;
    const uint8_t *tones = lightmap_tones(canvas->light);
    int width = max_i32(view->cell / 18, 1);
    for (int side = 0; side < 4; side++) {
        int step_x = (side == 0) - (side == 1), step_y = (side == 2) - (side == 3);
        int cut = cell_is_solid(canvas->level, world, x + step_x, y + step_y) ? width : 0;
        int first = (row * view->width + column) * view->cell + (step_x < 0 ? cut : 0) +
                    (step_y < 0 ? cut * view->width : 0);
        for (int line = 0; line < view->cell - (step_y ? cut : 0); line++) {
            int at = first + line * view->width;
            span_outline(&canvas->pixels[at], &tones[at],
                         &tones[at + (step_y * view->width + step_x) * width],
                         view->cell - (step_x ? cut : 0));
        }
    }
}

static void paint_stamps(Canvas *canvas, const Stamps *stamps, int layer, SDL_Rect run)
{
    for (int i = 0; i < stamps->count; i++) {
        const SDL_Rect *bounds = &canvas->bounds[layer][i];
        if (bounds->y < run.y + run.h && run.y < bounds->y + bounds->h &&
            bounds->x < run.x + run.w && run.x < bounds->x + bounds->w)
            stamp_paint(&stamps->list[i], canvas->atlas, &canvas->view, canvas->pixels, run);
    }
}

static void close_iris(Canvas *canvas, const Iris *iris, int x, int y, int count)
{
    const View *view = &canvas->view;
    for (int i = 0; i < count; i++)
        canvas->gains[i] = 1 - iris->darkness;
    for (int id = 0; id < SPIRIT_COUNT; id++) {
        SDL_FPoint centre = view_to_canvas(view, iris->centres[id]);
        span_add_light(canvas->gains, count,
                       (Falloff){(float)x - centre.x, (float)y - centre.y,
                                 (iris->radius + IRIS_FADE) * view->zoom,
                                 1 / (IRIS_FADE * view->zoom)});
    }
    span_dim(&canvas->pixels[y * view->width + x], canvas->gains, count, 1);
}

static void paint_run(Canvas *canvas, const World *world, const CirclePool *circles,
                      const Layers *layers, SDL_Rect run)
{
    const View *view = &canvas->view;
    const uint8_t *tones = lightmap_tones(canvas->light);
    for (int y = run.y; y < run.y + run.h; y++) {
        int at = y * view->width + run.x;
        span_illuminate(&canvas->pixels[at], &canvas->backdrop[at], &tones[at], run.w,
                        &scenery_of(canvas->level->look)->grading, layers->ambient);
    }
    for (int x = run.x; layers->outline && x < run.x + run.w; x += view->cell)
        outline_cell(canvas, world, x / view->cell, run.y / view->cell);
    paint_stamps(canvas, &layers->hidden, 0, run);
    mask_apply(canvas->mask, circles, canvas->pixels, tones, run);
    paint_stamps(canvas, &layers->seen, 1, run);
    for (int y = run.y; layers->iris.darkness > 0 && y < run.y + run.h; y++)
        close_iris(canvas, &layers->iris, run.x, y, run.w);
}

static void cover_bare_cells(Canvas *canvas)
{
    cells_take(&canvas->painted, &canvas->bare, canvas->view.window);
    for (SDL_Rect run = {0}; cells_next_run(&canvas->painted, &run);) {
        backdrop_paint(canvas->backdrop, canvas->level, canvas->atlas, &canvas->view, run,
                       canvas->gains);
        cells_mark(&canvas->stale, run);
    }
}

int canvas_bare_pixels(const Canvas *canvas, SDL_Rect window)
{
    return cells_count(&canvas->bare, window) * canvas->view.cell * canvas->view.cell;
}

bool canvas_prepare(Canvas *canvas, SDL_Rect window, const World *world, const CirclePool *circles,
                    const Layers *layers)
{
    int cell = canvas->view.cell, width = max_i32(PIECE_PIXELS / cell, cell);
    for (int y = window.y; y < window.y + window.h + cell; y += cell) {
        for (int x = window.x; x < window.x + window.w; x += width) {
            canvas->view.window = (SDL_Rect){x, y, min_i32(width, window.x + window.w - x), 1};
            if (cells_count(&canvas->bare, canvas->view.window) > 0) {
                canvas_paint(canvas, world, circles, layers);
                return true;
            }
        }
    }
    return false;
}

void canvas_paint(Canvas *canvas, const World *world, const CirclePool *circles,
                  const Layers *layers)
{
    SDL_Rect window = canvas->view.window;
    cover_bare_cells(canvas);
    mark_changed_stamps(canvas, layers);
    lightmap_watch(canvas->light, window);
    lightmap_update(canvas->light, world, &canvas->stale);
    mask_update(canvas->mask, circles, &canvas->stale);
    cells_take(&canvas->painted, &canvas->stale, window);
    for (SDL_Rect run = {0}; cells_next_run(&canvas->painted, &run);)
        paint_run(canvas, world, circles, layers, run);
}
