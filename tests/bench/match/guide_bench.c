/* Hints as a player meets them: how many frames pass before one shows, and the most that one frame
 * gives to it. They are asked for once a second along every route of the first chapter. */
#include <stdio.h>
#include <stdlib.h>

#include "client/play/guide.h"
#include "client/play/local_source.h"
#include "common/load/load.h"
#include "tests/bench/stopwatch.h"

enum {
    MAX_HINTS = 4096,
};

static int frames[MAX_HINTS], hint_count;
static double longest_turn;

static void time_hint(LocalSource *local)
{
    static Guide guide;
    guide_follow(&guide, &local->source, 0, false);
    guide_ask(&guide, &local->source);
    local->source.type->show(&local->source);
    do {
        double start = cpu_milliseconds();
        guide_follow(&guide, &local->source, duration_of(1), false);
        double spent = cpu_milliseconds() - start;
        longest_turn = spent > longest_turn ? spent : longest_turn;
        frames[hint_count]++;
    } while (guide.is_searching);
    hint_count++;
    guide_close(&guide);
}

static bool time_level(const char *id)
{
    static LocalSource local;
    static Level level;
    Route route;
    Diagnostics report;
    if (!load_level(&level, NULL, id, &report) || !load_route(&route, id, &report))
        return false;
    local_source_begin(&local, id, &level);
    History *history = &local.match.history;
    while (history->world.outcome == OUTCOME_PLAYING && history->world.tick < route.ticks) {
        local.source.type->show(&local.source);
        if (history->world.tick % TICKS_PER_SECOND == 0 && hint_count < MAX_HINTS)
            time_hint(&local);
        history_step(history, route.keys[history->world.tick]);
    }
    route_free(&route);
    local_source_close(&local);
    return true;
}

static int compare(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int main(void)
{
    CatalogEntry entry;
    for (int i = 0; catalog_at(CHAPTER_LIGHT_AND_SHADOW, i, &entry); i++)
        if (!time_level(entry.id))
            return 1;
    qsort(frames, (size_t)hint_count, sizeof *frames, compare);
    int median = frames[hint_count / 2], worst = frames[hint_count - 1];
    printf(
        "%d hints, at 60 frames a second: on show after %.2f s in the median (target 0.1), %.2f s "
        "at worst (target 2)\n",
        hint_count, (double)median / TICKS_PER_SECOND, (double)worst / TICKS_PER_SECOND);
    printf("the most that a frame gave to one: %.1f ms of its 16.7\n", longest_turn);
    return 0;
}
