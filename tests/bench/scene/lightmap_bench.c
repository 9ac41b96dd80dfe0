/* Rebuilding the light map at 1280x720 while a lamp or a shade moves as it does in each level's
 * route. */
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
    int rebuilds;
    double vectorised, scalar; /* milliseconds a rebuild */
} Cost;

static bool blocks_moved(const Level *level, const World *before, const World *world)
{
    for (int i = 0; i < level->block_count; i++)
        if (distance_squared(before->bodies[i].at, world->bodies[i].at) > 0)
            return true;
    return false;
}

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
        if (tick == 0 || !blocks_moved(level, &before, &world))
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
    scalar_lightmap_destroy(maps[1]);
    lightmap_destroy(maps[0]);
    cells_free(&changed);
    route_free(&route);
    return ready;
}

static bool report_chapter(const char *chapter)
{
    Cost costliest = {0};
    CatalogEntry entry;
    for (int i = 0; catalog_at(chapter, i, &entry); i++) {
        Cost cost = {0};
        memcpy(cost.id, entry.id, sizeof cost.id);
        if (!measure(&cost)) {
            fprintf(stderr, "%s cannot be measured\n", entry.id);
            return false;
        }
        if (cost.vectorised > costliest.vectorised)
            costliest = cost;
    }
    if (costliest.rebuilds > 0)
        printf("costliest of its chapter, %s: %.2f ms of CPU a rebuild (target: at most 1); scalar "
               "%.2f ms, %.1f times as long\n",
               costliest.id, costliest.vectorised, costliest.scalar,
               costliest.scalar / costliest.vectorised);
    return true;
}

int main(void)
{
    for (int chapter = 0; catalog_chapter(chapter); chapter++)
        if (!report_chapter(catalog_chapter(chapter)))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
