/* Whole frames on SDL's software renderer, through the first 25 seconds of every route. */
#include <stdio.h>
#include <stdlib.h>

#include "client/scene/scene.h"
#include "common/load/load.h"
#include "tests/bench/scene/stopwatch.h"

enum {
    TARGET_MILLISECONDS = 16,
    MOST_TICKS = 1500, /* of one route */
};

typedef struct {
    double total, worst, loading;
    int frames, late;
} Cost;

static double time_frame(Scene *scene, SDL_Renderer *renderer, const SceneFrame *frame)
{
    SDL_Rect area;
    SDL_RenderGetViewport(renderer, &area);
    double start = cpu_milliseconds();
    SDL_RenderClear(renderer);
    if (!scene_draw(scene, frame, area)) {
        fprintf(stderr, "%s\n", SDL_GetError());
        exit(EXIT_FAILURE);
    }
    SDL_RenderPresent(renderer);
    return cpu_milliseconds() - start;
}

static bool play(Scene *scene, SDL_Renderer *renderer, const char *id, Cost *cost)
{
    Level level;
    Route route;
    Diagnostics report;
    if (!load_level(&level, NULL, id, &report) || !load_route(&route, id, &report)) {
        diagnostics_print_error(&report, id, stderr);
        return false;
    }
    World previous, world;
    world_start(&level, &world);
    previous = world;
    SceneFrame frame = {&previous, &world, 0.5f, 1.0f / TICKS_PER_SECOND};
    scene_set_level(scene, &level);
    double loading = time_frame(scene, renderer, &frame);
    cost->loading = SDL_max(cost->loading, loading);
    for (uint32_t tick = 0; tick < route.ticks && tick < MOST_TICKS; tick++) {
        previous = world;
        scene_add_events(scene, world_step(&level, &world, route.keys[tick]));
        double milliseconds = time_frame(scene, renderer, &frame);
        cost->total += milliseconds;
        cost->worst = SDL_max(cost->worst, milliseconds);
        cost->late += milliseconds > TARGET_MILLISECONDS;
        cost->frames++;
    }
    route_free(&route);
    return true;
}

/* Plays the chapter's levels from the one at `first`. */
static bool report(const char *chapter, int first, int width, int height, const char *target)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    Scene *scene = scene_create(renderer);
    bool played = renderer && scene;
    Cost cost = {0};
    CatalogEntry entry;
    for (int i = first; played && catalog_at(chapter, i, &entry); i++)
        played = play(scene, renderer, entry.id, &cost);
    if (played)
        printf("%-16s %dx%d: %.2f ms of CPU a frame, %.1f at worst (%s); %d of %d frames over %d "
               "ms; a level's first takes up to %.0f ms\n",
               chapter, width, height, cost.total / cost.frames, cost.worst, target, cost.late,
               cost.frames, TARGET_MILLISECONDS, cost.loading);
    scene_destroy(scene);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    return played;
}

static bool report_chapter(const char *chapter)
{
    return report(chapter, 0, 1280, 720, "target: at most 16") &&
           report(chapter, catalog_count(chapter) - 1, 2560, 1440, "its last level; no target");
}

int main(void)
{
    bool measured = report_chapter(CHAPTER_LIGHT_AND_SHADOW) && report_chapter(CHAPTER_NIGHT_MINE);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
