/* Rebuilding the light map at 1280x720 while a lamp moves as it does in each level's route. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/scene/lightmap.h"
#include "common/load/load.h"
#include "tests/bench/stopwatch.h"

LightMap *scalar_lightmap_create(const Level *level, const View *view);
void scalar_lightmap_destroy(LightMap *map);
bool scalar_lightmap_update(LightMap *map, const World *world, CellSet *changed);

typedef struct {
    char id[LEVEL_ID_SIZE];
    int cells, rebuilds;
    double vectorised, scalar; /* milliseconds a rebuild */
} Cost;

static void play(const Level *level, const Route *route, LightMap *maps[2], CellSet *changed,
                 Cost *cost)
{
    World world;
    world_start(level, &world);
    for (uint32_t tick = 0; tick < route->ticks; tick++) {
        World before = world;
        world_step(level, &world, route->keys[tick]);
        double start = cpu_milliseconds();
        lightmap_update(maps[0], &world, changed);
        double middle = cpu_milliseconds();
        scalar_lightmap_update(maps[1], &world, changed);
        if (tick == 0 || memcmp(before.bodies, world.bodies, sizeof world.bodies) == 0)
            continue;
        cost->scalar += cpu_milliseconds() - middle;
        cost->vectorised += middle - start;
        cost->rebuilds++;
    }
    cost->vectorised /= SDL_max(cost->rebuilds, 1);
    cost->scalar /= SDL_max(cost->rebuilds, 1);
}

static bool measure(Cost *cost)
{
    Level level;
    Route route;
    Diagnostics report;
    if (!load_level(&level, NULL, cost->id, &report) || !load_route(&route, cost->id, &report))
        return false;
    View view = view_fit(&level, 1280, 720);
    CellSet changed;
    LightMap *maps[] = {lightmap_create(&level, &view), scalar_lightmap_create(&level, &view)};
    bool ready = cells_create(&changed, &view) && maps[0] && maps[1];
    if (ready)
        play(&level, &route, maps, &changed, cost);
    cost->cells = level.width * level.height;
    scalar_lightmap_destroy(maps[1]);
    lightmap_destroy(maps[0]);
    cells_free(&changed);
    route_free(&route);
    return ready;
}

static void print(const char *title, const Cost *cost)
{
    printf("%s, %s: %.2f ms of CPU a rebuild (target: at most 1); scalar %.2f ms, %.1f times as "
           "long\n",
           title, cost->id, cost->vectorised, cost->scalar, cost->scalar / cost->vectorised);
}

int main(void)
{
    Cost largest = {0}, costliest = {0};
    CatalogEntry entry;
    for (int i = 0; catalog_at(CHAPTER_LIGHT_AND_SHADOW, i, &entry); i++) {
        Cost cost = {0};
        memcpy(cost.id, entry.id, sizeof cost.id);
        if (!measure(&cost)) {
            fprintf(stderr, "%s cannot be measured\n", entry.id);
            return EXIT_FAILURE;
        }
        if (cost.rebuilds > 0 && cost.cells >= largest.cells)
            largest = cost;
        if (cost.vectorised > costliest.vectorised)
            costliest = cost;
    }
    print("largest level", &largest);
    print("costliest level", &costliest);
    return EXIT_SUCCESS;
}
