/* How much of a core the whole game takes while nobody plays it, on the desktop if there is one.
 * A paused game still plays its ambience. */
#include <stdio.h>
#include <time.h>

#include "client/screens/same_screen.h"

enum {
    SETTLE_MILLISECONDS = 1500,
    MEASURE_MILLISECONDS = 3000,
};

static Uint32 push_quit(Uint32 interval, void *context)
{
    (void)interval;
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return 0;
}

static void run_for(App *app, Uint32 milliseconds)
{
    SDL_AddTimer(milliseconds, push_quit, NULL);
    app->quitting = false;
    app_run(app);
}

static double percent_of_a_core(App *app)
{
    run_for(app, SETTLE_MILLISECONDS);
    clock_t start = clock();
    run_for(app, MEASURE_MILLISECONDS);
    return (double)(clock() - start) / CLOCKS_PER_SEC * 1000 / MEASURE_MILLISECONDS * 100;
}

static void report(App *app, const char *state, double playing)
{
    double percent = percent_of_a_core(app);
    printf("%-8s %5.1f%% of a core, 1/%.0f of playing (target: next to none, under 3%%)\n", state,
           percent, playing / percent);
}

int main(void)
{
    bool has_desktop = SDL_getenv("DISPLAY") || SDL_getenv("WAYLAND_DISPLAY");
    if (!has_desktop)
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 0);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 0);
    /* Nothing is saved, so the folder is never made. */
    SDL_setenv("DARKROOM_HOME", "idle-bench-home", 1);
    App *app = app_open();
    if (!app)
        return 1;

    same_screen_open(app, "", NULL);
    double playing = percent_of_a_core(app);
    printf("playing  %5.1f%% of a core, on SDL's %s driver\n", playing,
           SDL_GetCurrentVideoDriver());
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_ESCAPE}}});
    report(app, "paused", playing);
    SDL_HideWindow(app->window);
    report(app, "hidden", playing);
    app_close(app);
    return 0;
}
