/* What a rewind costs early and late in an attempt, and the most that a room's history holds. */
#include <malloc.h>
#include <stdio.h>
#include <string.h>

#include "common/level/parse.h"
#include "common/wire/past.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/netsim/netsim.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    REWINDS = 4000,
    FARTHEST = 20 * TICKS_PER_SECOND,
};

static Random chance = {1};

static void play_to(Match *match, uint32_t tick)
{
    Keys keys[SPIRIT_COUNT] = {0};
    while (match_world(match)->tick < tick) {
        for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++)
            keys[spirit] = keys_at_random(&chance, keys[spirit]);
        history_step(&match->history, keys);
    }
}

static double microseconds_a_rewind(Match *match, uint32_t from)
{
    double spent = 0;
    for (uint32_t i = 0; i < REWINDS; i++) {
        play_to(match, from);
        double start = cpu_milliseconds();
        match_rewind(match, from - 1 - i % FARTHEST, 0);
        spent += cpu_milliseconds() - start;
    }
    return spent * 1000 / REWINDS;
}

static size_t bytes_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

int main(void)
{
    static Level level;
    Diagnostics report;
    if (!level_parse(&level, "playground", (const uint8_t *)netsim_playground,
                     strlen(netsim_playground), &report))
        return 1;
    Match match = {.history.most_ticks = PAST_MAX_TICKS};
    match_begin(&match, &level, 0);
    double first = microseconds_a_rewind(&match, MINUTE);
    double tenth = microseconds_a_rewind(&match, 10 * MINUTE);
    printf("a rewind of up to 20 s: %.1f us in the first minute, %.1f us in the tenth; ratio %.2f "
           "(target 1)\n",
           first, tenth, tenth / first);

    size_t with_history = bytes_in_use();
    match_begin(&match, &level, 0);
    size_t empty = bytes_in_use();
    printf("a room's history: %zu KiB after 10 minutes", (with_history - empty) / 1024);
    for (uint32_t hours = 1; hours <= 4; hours *= 4) {
        play_to(&match, hours * 60 * MINUTE);
        printf(", %zu after %u h", (bytes_in_use() - empty) / 1024, (unsigned)hours);
    }
    puts(" (bound 2048)");
    match_free(&match);
    return 0;
}
