/* The cost of a tick of the simulation, over the shipped levels' routes and in crowded levels. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/level/catalog.h"
#include "common/level/parse.h"
#include "common/match/route.h"
#include "common/sim/world.h"
#include "tests/support/crowds/crowds.h"

enum {
    TRIALS = 5, /* of which the fastest counts: the others met a busier machine */
    PLAYS = 20, /* of a route in one trial */
    CROWD_TICKS = 1200,
    TARGET_NANOSECONDS = 200,
};

typedef struct {
    double seconds, ticks;
} Cost;

static double nanoseconds_a_tick(Cost cost)
{
    return cost.seconds * 1e9 / cost.ticks;
}

static Cost time_plays(const Level *level, const Route *route)
{
    Cost cost = {0};
    clock_t start = clock();
    for (int play = 0; play < PLAYS; play++) {
        World world;
        world_start(level, &world);
        for (uint32_t tick = 0; tick < route->ticks; tick++)
            world_step(level, &world, route->keys[tick]);
        cost.ticks += world.tick;
    }
    cost.seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    return cost;
}

static bool time_level(const CatalogEntry *entry, Cost *best)
{
    Level level;
    Route route;
    Diagnostics report;
    if (!entry->route ||
        !level_parse(&level, entry->id, entry->level->bytes, entry->level->size, &report) ||
        !route_parse(&route, entry->route->bytes, entry->route->size, &report))
        return false;
    for (int trial = 0; trial < TRIALS; trial++) {
        Cost cost = time_plays(&level, &route);
        if (trial == 0 || cost.seconds < best->seconds)
            *best = cost;
    }
    route_free(&route);
    return true;
}

static bool report_chapter(const char *chapter, Cost *usual)
{
    Cost total = {0};
    double worst = 0;
    CatalogEntry entry;
    for (int index = 0; catalog_at(chapter, index, &entry); index++) {
        Cost cost;
        if (!time_level(&entry, &cost)) {
            fprintf(stderr, "%s: the level or its route cannot be read\n", entry.id);
            return false;
        }
        total.seconds += cost.seconds;
        total.ticks += cost.ticks;
        if (nanoseconds_a_tick(cost) > worst)
            worst = nanoseconds_a_tick(cost);
    }
    printf("%-16s %4.0f ns of CPU a tick (target: about %d); %.0f in its costliest level\n",
           chapter, nanoseconds_a_tick(total), TARGET_NANOSECONDS, worst);
    *usual = usual->ticks > 0 ? *usual : total;
    return true;
}

static Cost time_crowd(Crowd crowd, const Level *level)
{
    World world;
    world_start(level, &world);
    clock_t start = clock();
    for (uint32_t tick = 0; tick < CROWD_TICKS; tick++) {
        Keys keys[SPIRIT_COUNT];
        crowd_keys(crowd, tick, keys);
        world_step(level, &world, keys);
    }
    return (Cost){(double)(clock() - start) / CLOCKS_PER_SEC, world.tick};
}

static void report_crowd(Crowd crowd, Cost usual)
{
    Level level;
    crowd_level(crowd, &level);
    Cost best = time_crowd(crowd, &level);
    for (int trial = 1; trial < TRIALS; trial++) {
        Cost cost = time_crowd(crowd, &level);
        best = cost.seconds < best.seconds ? cost : best;
    }
    printf("crowded, %-7s %4.0f ns, %.0f times the first chapter's (target: at most 60)\n",
           crowd_name(crowd), nanoseconds_a_tick(best),
           nanoseconds_a_tick(best) / nanoseconds_a_tick(usual));
}

int main(void)
{
    Cost usual = {0};
    for (int chapter = 0; catalog_chapter(chapter); chapter++)
        if (!report_chapter(catalog_chapter(chapter), &usual))
            return EXIT_FAILURE;
    for (Crowd crowd = 0; crowd < CROWD_COUNT; crowd++)
        report_crowd(crowd, usual);
    return EXIT_SUCCESS;
}
