/* 200 moving tinted circles over a level of 60x34 cells at 1280x720: updating the pool, redrawing
 * the mask and laying it over the picture. The yardstick is one blended SDL copy for each circle,
 * from textures that are already the right size. */
#include <stdio.h>
#include <stdlib.h>

#include "client/art/art.h"
#include "client/scene/mask.h"
#include "common/base/random.h"
#include "tests/bench/stopwatch.h"

enum {
    FRAMES = 200,
    SIZES = 4, /* 2, 3, 4 and 5 cells in radius, as sight and crystals are */
};

typedef struct {
    View view;
    CirclePool pool;
    CircleHandle handles[CIRCLE_SLOTS];
    Mask *mask;
    CellSet changed;
    SDL_Surface *surface;
    uint8_t *tones;
} Bench;

static float reach_of(int index)
{
    return (float)(2 + index % SIZES) * CELL_PIXELS;
}

static Circle circle_at(int index, int frame)
{
    Random random = {(uint64_t)index};
    float x = (float)random_between(&random, 0, 60 * CELL_PIXELS);
    float y = (float)random_between(&random, 0, 34 * CELL_PIXELS);
    float angle = (float)frame / 20 + (float)index;
    return (Circle){x + 40 * cosf(angle), y + 40 * sinf(angle), reach_of(index) / 3,
                    reach_of(index) * 2 / 3,
                    .tint = (uint32_t)random_between(&random, 1, 0xffffff)};
}

/* Returns milliseconds a frame. Still, the circles' owners have nothing to tell the pool. */
static double time_mask(Bench *bench, bool moving)
{
    double start = cpu_milliseconds();
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int i = 0; moving && i < CIRCLE_SLOTS; i++)
            circle_update(&bench->pool, bench->handles[i], CIRCLE_X | CIRCLE_Y,
                          circle_at(i, frame));
        if (!mask_update(bench->mask, &bench->pool, &bench->changed))
            continue;
        for (SDL_Rect run = {0}; cells_next_run(&bench->changed, &run);)
            mask_apply(bench->mask, &bench->pool, bench->surface->pixels, bench->tones, run);
        cells_fill(&bench->changed, false);
    }
    return (cpu_milliseconds() - start) / FRAMES;
}

static double time_copies(const Bench *bench, SDL_Renderer *renderer)
{
    SDL_Texture *textures[SIZES];
    int widths[SIZES];
    for (int i = 0; i < SIZES; i++) {
        widths[i] = (int)(2 * reach_of(i) * bench->view.zoom);
        SDL_Surface *glow = art_surface(ART_GLOW, widths[i]);
        textures[i] = SDL_CreateTextureFromSurface(renderer, glow);
        SDL_SetTextureBlendMode(textures[i], SDL_BLENDMODE_BLEND);
        SDL_FreeSurface(glow);
    }
    const int frames = FRAMES / 4;
    double start = cpu_milliseconds();
    for (int frame = 0; frame < frames; frame++) {
        for (int i = 0; i < CIRCLE_SLOTS; i++) {
            Circle circle = circle_at(i, frame);
            SDL_FPoint at = view_to_canvas(&bench->view, (Vec){circle.x, circle.y});
            int width = widths[i % SIZES];
            SDL_SetTextureColorMod(textures[i % SIZES], (Uint8)(circle.tint >> 16),
                                   (Uint8)(circle.tint >> 8), (Uint8)circle.tint);
            SDL_RenderCopy(renderer, textures[i % SIZES], NULL,
                           &(SDL_Rect){(int)at.x - width / 2, (int)at.y - width / 2, width, width});
        }
        SDL_RenderFlush(renderer);
    }
    return (cpu_milliseconds() - start) / frames;
}

static void report(Bench *bench, SDL_Renderer *renderer)
{
    for (int i = 0; i < CIRCLE_SLOTS; i++)
        bench->handles[i] = circle_create(&bench->pool, CIRCLE_SIGHT, circle_at(i, 0));
    double moving = time_mask(bench, true), copies = time_copies(bench, renderer);
    printf("%d moving circles: %.2f ms of CPU a frame (target: at most 4)\n", bench->pool.count,
           moving);
    printf("one SDL copy each: %.2f ms; the mask takes %.2f of that (target: at most 0.25)\n",
           copies, moving / copies);
    printf("still circles: %.5f ms a frame (target: nothing)\n", time_mask(bench, false));
    circles_reset(&bench->pool, false);
    printf("an ordinary level: %.5f ms a frame (target: nothing)\n", time_mask(bench, false));
}

int main(void)
{
    static const Level level = {.width = 60, .height = 34};
    Bench bench = {.view = view_fit(&level, 1280, 720)};
    const View *view = &bench.view;
    bench.mask = mask_create(view);
    bench.tones = calloc((size_t)view->width, (size_t)view->height);
    bench.surface =
        SDL_CreateRGBSurfaceWithFormat(0, view->width, view->height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(bench.surface);
    bool ready = bench.mask && bench.tones && renderer && cells_create(&bench.changed, view) &&
                 circles_reset(&bench.pool, true);
    if (ready)
        report(&bench, renderer);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(bench.surface);
    cells_free(&bench.changed);
    free(bench.tones);
    mask_destroy(bench.mask);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
