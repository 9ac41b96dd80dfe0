/* The CPU time of a hint and of its longest slice: along the campaign's routes, at its known dead
 * ends, and on a level at the size limit. */
#include <stdlib.h>

#include "common/base/util.h"
#include "common/load/load.h"
#include "common/solver/hint.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/crowds/crowds.h"

enum {
    ROUTE_STRIDE = 3 * TICKS_PER_SECOND,
    MAX_HINTS = 1024,
    LARGEST_SLICES = 3000,
};

typedef struct {
    double hints[MAX_HINTS]; /* all in milliseconds */
    int count;
    double longest_slice;
} Times;

static Level level;
static History history;

static HintVerdict time_hint(Times *times, int most_slices)
{
    double start = cpu_milliseconds(), last = start;
    Adviser *adviser = adviser_create(&history);
    if (!adviser)
        return HINT_UNKNOWN;
    for (bool finished = false; !finished && most_slices-- > 0;) {
        finished = adviser_run(adviser, SOLVER_SLICE);
        double now = cpu_milliseconds();
        times->longest_slice =
            now - last > times->longest_slice ? now - last : times->longest_slice;
        last = now;
    }
    HintVerdict verdict = adviser_hint(adviser)->verdict;
    adviser_destroy(adviser);
    if (times->count < MAX_HINTS)
        times->hints[times->count++] = last - start;
    return verdict;
}

static int compare(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static void report(const char *what, Times *times)
{
    qsort(times->hints, (size_t)times->count, sizeof *times->hints, compare);
    printf(
        "%d hints %s: median %.3f s (target: 0.1), worst %.2f s (2), longest slice %.2f ms (2)\n",
        times->count, what, times->hints[times->count / 2] / 1000,
        times->hints[times->count - 1] / 1000, times->longest_slice);
    fflush(stdout);
}

static bool begin(const char *id, const char *opening, Route *route)
{
    Diagnostics unused;
    *route = (Route){0};
    if (!load_level(&level, NULL, id, &unused) || (opening && !load_route(route, opening, &unused)))
        return false;
    history_begin(&history, &level, NULL);
    return true;
}

static bool along_routes(Times *times)
{
    bool sound = true;
    CatalogEntry entry;
    for (int i = 0; catalog_at(CHAPTER_LIGHT_AND_SHADOW, i, &entry); i++) {
        Route route;
        sound &= begin(entry.id, entry.id, &route);
        for (uint32_t tick = 0; tick < route.ticks; tick++) {
            if (tick % ROUTE_STRIDE == 0)
                sound &= time_hint(times, INT32_MAX) == HINT_FOUND;
            history_step(&history, route.keys[tick]);
        }
        route_free(&route);
    }
    return sound;
}

static bool at_dead_ends(Times *times)
{
    static const struct {
        const char *id, *opening;
        Keys held; /* by Lumen, for four seconds */
    } slips[] = {
        {"light-and-shadow/03", .held = KEY_LEFT},
        {"light-and-shadow/04", .held = KEY_LEFT},
        {"light-and-shadow/07", .held = KEY_RIGHT},
        {"light-and-shadow/10", .held = KEY_LEFT},
        {"light-and-shadow/12", .held = KEY_LEFT},
        {"light-and-shadow/18", .opening = "tests/e2e/last_night/near_lamp_in_pit.route"},
        {"light-and-shadow/18", .opening = "tests/e2e/last_night/shaft_before_ledge.route"},
    };
    bool sound = true;
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        Route route;
        if (!begin(slips[i].id, slips[i].opening, &route))
            return false;
        if (slips[i].held)
            route_append(&route, (Keys[SPIRIT_COUNT]){slips[i].held}, 4 * TICKS_PER_SECOND);
        for (uint32_t tick = 0; tick < route.ticks; tick++)
            history_step(&history, route.keys[tick]);
        route_free(&route);
        sound &= time_hint(times, INT32_MAX) == HINT_DEAD_END;
    }
    return sound;
}

static bool on_largest_level(Times *times)
{
    crowd_largest_level(&level);
    history_begin(&history, &level, NULL);
    return time_hint(times, LARGEST_SLICES) != HINT_NO_WAY;
}

int main(void)
{
    static Times routes, dead_ends, largest;
    bool sound = on_largest_level(&largest);
    printf("on a level at the size limit: longest slice %.2f ms (target: 2)\n",
           largest.longest_slice);
    if (!at_dead_ends(&dead_ends) || !along_routes(&routes) || !sound) {
        puts("a hint had the wrong verdict");
        return EXIT_FAILURE;
    }
    report("along the campaign's routes", &routes);
    report("at dead ends", &dead_ends);
    history_free(&history);
    return EXIT_SUCCESS;
}
