/* Whole turns of the game on SDL's software renderer: events, the tick, the scene and all that
 * is drawn around it. The start of every route is typed on the keyboard, from the level's
 * fade-in on. */
#include <stdio.h>

#include "client/play/campaign.h"
#include "client/screens/same_screen.h"
#include "tests/bench/stopwatch.h"
#include "tests/unit/client/driver.h"

enum {
    TARGET_MILLISECONDS = 16,
    MOST_TICKS = 25 * TICKS_PER_SECOND, /* of one route */
};

typedef struct {
    double total, worst, loading;
    int frames, late;
} Cost;

static double time_turn(App *app)
{
    double start = cpu_milliseconds();
    driver_tick(app, 1);
    app_draw(app);
    return cpu_milliseconds() - start;
}

static void play(App *app, const CatalogEntry *entry, Cost *cost)
{
    static const Keys none[SPIRIT_COUNT] = {0};
    Route route = {0};
    assert_true(campaign_load_route(entry, &route));
    same_screen_open(app, entry->id, NULL);
    cost->loading = fmax(cost->loading, time_turn(app));

    const Keys *held = none;
    for (uint32_t tick = 0; tick < route.ticks && tick < MOST_TICKS; tick++) {
        driver_change_keys(held, route.keys[tick]);
        held = route.keys[tick];
        double milliseconds = time_turn(app);
        cost->total += milliseconds;
        cost->worst = fmax(cost->worst, milliseconds);
        cost->late += milliseconds > TARGET_MILLISECONDS;
        cost->frames++;
    }
    driver_change_keys(held, none);
    driver_tick(app, 1);
    app_pop_to(app, NULL);
    route_free(&route);
}

/* Plays the chapter's levels from the one at `first`. */
static void report(App *app, const char *chapter, int first, SDL_Point size, const char *target)
{
    Cost cost = {0};
    CatalogEntry entry;
    driver_resize(app, size.x, size.y);
    for (int i = first; catalog_at(chapter, i, &entry); i++)
        play(app, &entry, &cost);
    printf("%-16s %dx%d: %.2f ms of CPU a frame, %.1f at worst (%s); %d of %d frames over %d ms; "
           "a level's first takes up to %.0f ms\n",
           chapter, size.x, size.y, cost.total / cost.frames, cost.worst, target, cost.late,
           cost.frames, TARGET_MILLISECONDS, cost.loading);
}

int main(void)
{
    void *app;
    driver_setup(&app);
    for (int i = 0; i < catalog_chapter_count(); i++) {
        const char *chapter = catalog_chapter(i);
        report(app, chapter, 0, (SDL_Point){1280, 720}, "target: at most 16");
        report(app, chapter, catalog_count(chapter) - 1, (SDL_Point){2560, 1440},
               "its last level; no target");
    }
    return driver_teardown(&app);
}
