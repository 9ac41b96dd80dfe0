/* Whole turns of the game on SDL's software renderer: events, the tick, the scene and all that is
 * drawn around it. Each level is opened and its route typed on the keyboard, and on the way the
 * view is zoomed and the window resized. frame_bench.sh also builds this file on release 1. */
#include <stdio.h>

#include "client/play/campaign.h"
#include "client/screens/same_screen.h"
#include "tests/bench/stopwatch.h"
#include "tests/unit/client/driver.h"

typedef enum {
    PHASE_OPENING,
    PHASE_ZOOMING,
    PHASE_RESIZING,
    PHASE_PLAYING,
    PHASE_COUNT,
} Phase;

enum {
    PHASE_TICKS = 70,
    DRAG_TICKS = 6, /* in each of which the window shrinks by a fiftieth */
};

typedef struct {
    SDL_Point size;
    int target_milliseconds;
    int stride; /* it plays one level in so many, and always a chapter's last */
} Trial;

typedef struct {
    double total, worst[PHASE_COUNT];
    int frames, late;
} Cost;

static void disturb(App *app, SDL_Point size, Phase phase, int tick)
{
    if (phase == PHASE_ZOOMING && tick % (PHASE_TICKS / 2) <= 1)
        driver_key(SDL_SCANCODE_V, tick % (PHASE_TICKS / 2) == 0);
    if (phase == PHASE_RESIZING && tick >= 1 && tick <= DRAG_TICKS)
        driver_resize(app, size.x - size.x * tick / 50, size.y - size.y * tick / 50);
    if (phase == PHASE_RESIZING && tick == PHASE_TICKS / 2)
        driver_resize(app, size.x, size.y);
}

static void play(App *app, const CatalogEntry *entry, const Trial *trial, Cost *cost)
{
    static const Keys none[SPIRIT_COUNT] = {0};
    Route route = {0};
    assert_true(campaign_load_route(entry, &route));
    const Keys *held = none;
    for (uint32_t tick = 0; tick < PHASE_COUNT * PHASE_TICKS; tick++) {
        Phase phase = (Phase)(tick / PHASE_TICKS);
        /* It stops short of the win, which would leave the level. */
        const Keys *keys =
            tick > 0 && tick + TICKS_PER_SECOND < route.ticks ? route.keys[tick - 1] : none;
        driver_change_keys(held, keys);
        held = keys;
        disturb(app, trial->size, phase, (int)tick % PHASE_TICKS);

        double start = cpu_milliseconds();
        if (tick == 0)
            same_screen_open(app, entry->id, NULL);
        driver_tick(app, 1);
        app_draw(app);
        double milliseconds = cpu_milliseconds() - start;
        cost->total += milliseconds;
        cost->worst[phase] = fmax(cost->worst[phase], milliseconds);
        cost->late += milliseconds > trial->target_milliseconds;
        cost->frames++;
    }
    driver_change_keys(held, none);
    driver_tick(app, 1);
    app_pop_to(app, NULL);
    route_free(&route);
}

static void report(App *app, const char *chapter, const Trial *trial)
{
    Cost cost = {0};
    CatalogEntry entry;
    for (int i = (catalog_count(chapter) - 1) % trial->stride; catalog_at(chapter, i, &entry);
         i += trial->stride)
        play(app, &entry, trial, &cost);
    printf("  %-16s %4dx%-4d %5.1f", chapter, trial->size.x, trial->size.y,
           cost.total / cost.frames);
    for (Phase phase = 0; phase < PHASE_COUNT; phase++)
        printf(" %8.1f", cost.worst[phase]);
    printf("  %3d of %d over %d\n", cost.late, cost.frames, trial->target_milliseconds);
    fflush(stdout);
}

int main(void)
{
    static const Trial trials[] = {{{1280, 720}, 16, 1}, {{2560, 1440}, 33, 6}};
    void *app;
    driver_setup(&app);
    puts("  ms of CPU a frame           mean, and at worst while:\n"
         "                                    opening  zooming resizing  playing  (target: none "
         "over)");
    for (const Trial *trial = trials; trial < trials + SDL_arraysize(trials); trial++) {
        /* The window is on show before a level is chosen. */
        driver_resize(app, trial->size.x, trial->size.y);
        SDL_RenderClear(((App *)app)->renderer);
        SDL_RenderPresent(((App *)app)->renderer);
        for (int i = 0; i < catalog_chapter_count(); i++)
            report(app, catalog_chapter(i), trial);
    }
    return driver_teardown(&app);
}
