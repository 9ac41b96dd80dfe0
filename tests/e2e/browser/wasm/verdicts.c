/* Prints how every route in the catalog ends, in the form of tests/e2e/verdicts/expected.txt. */
#include <stdio.h>

#include "common/level/catalog.h"
#include "common/level/parse.h"
#include "common/match/route.h"
#include "common/sim/snapshot.h"

static void print_verdict(const CatalogEntry *entry)
{
    Level level;
    Route route;
    Diagnostics report;
    char verdict[VERDICT_TEXT_SIZE] = "unreadable";
    if (level_parse(&level, entry->id, entry->level->bytes, entry->level->size, &report) &&
        route_parse(&route, entry->route->bytes, entry->route->size, &report)) {
        World world;
        world_start(&level, &world);
        while (world.tick < route.ticks && world.outcome == OUTCOME_PLAYING)
            world_step(&level, &world, route.keys[world.tick]);
        world_verdict_text(&level, &world, verdict);
        route_free(&route);
    }
    printf("%s %s\n", entry->id, verdict);
}

int main(void)
{
    CatalogEntry entry;
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++)
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, &entry); i++)
            if (entry.route)
                print_verdict(&entry);
    return 0;
}
