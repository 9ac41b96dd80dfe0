/* Whole turns of the editor on SDL's software renderer, on a level at the size limit. Each stroke
 * crosses the lit part of it, and between strokes the search for a verdict has its turns. */
#include <stdio.h>
#include <stdlib.h>

#include "client/screens/editor.h"
#include "client/screens/editor_state.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/crowds/crowds.h"
#include "tests/unit/client/driver.h"

enum {
    STROKES = 12,
    STROKE_CELLS = 20,
    TURNS_BETWEEN = 30,
};

typedef struct {
    double total, worst;
    int turns;
} Cost;

static void time_turn(App *app, Cost *cost)
{
    double start = cpu_milliseconds();
    driver_tick(app, 1);
    app_draw(app);
    double spent = cpu_milliseconds() - start;
    *cost = (Cost){cost->total + spent, fmax(cost->worst, spent), cost->turns + 1};
}

static Editor *open_largest(App *app)
{
    static Level level;
    crowd_largest_level(&level);
    char *text = manuscript_with_grid((Manuscript){(const uint8_t *)"LUlu\n", 5}, &level);
    assert_int_equal(file_replace(driver_path("large.level"), text, SDL_strlen(text)), 0);
    free(text);
    editor_open(app, driver_path("large.level"));
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        time_turn(app, &(Cost){0});
    return (Editor *)app_top(app);
}

static SDL_Point middle_of(const Editor *editor, int x, int y)
{
    const Viewport *view = &editor->viewport;
    return (SDL_Point){view->left + x * view->cell + view->cell / 2,
                       view->top + y * view->cell + view->cell / 2};
}

/* Walls go up and are taken down in turn. Returns how many cells showed in their own turn. */
static int draw_stroke(App *app, const Editor *editor, int stroke, Cost *cost)
{
    Uint8 button = stroke % 2 ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
    int y = 4 + stroke / 2 % 3 * 4, shown = 0;
    for (int x = 4; x < 4 + STROKE_CELLS; x++) {
        uint32_t before = editor->shown.revision;
        driver_mouse(x == 4 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEMOTION, button,
                     middle_of(editor, x, y));
        time_turn(app, cost);
        shown += editor->shown.revision != before;
    }
    driver_mouse(SDL_MOUSEBUTTONUP, button, middle_of(editor, 3 + STROKE_CELLS, y));
    return shown;
}

static void report(App *app, const char *view, float zoom)
{
    Editor *editor = open_largest(app);
    viewport_zoom(&editor->viewport, zoom, 0, 0);
    viewport_reveal(&editor->viewport, (Cell){0});
    Cost drawing = {0}, solving = {0};
    int shown = 0, searched = 0;
    for (int stroke = 0; stroke < STROKES; stroke++) {
        for (int i = 0; i < TURNS_BETWEEN; i++) {
            ui_redraw_in(&app->ui, 0);
            time_turn(app, &solving);
            searched += proof_is_busy(&editor->proof);
        }
        shown += draw_stroke(app, editor, stroke, &drawing);
    }
    printf("%s: %d of %d cells showed in their own frame, which took %.1f ms of CPU and %.1f at "
           "worst (target: 16)\n  between strokes, with the solver running in %d of %d frames: "
           "%.1f ms and %.1f at worst\n",
           view, shown, drawing.turns, drawing.total / drawing.turns, drawing.worst, searched,
           solving.turns, solving.total / solving.turns, solving.worst);
    app_pop_to(app, NULL);
    driver_tick(app, 1);
}

int main(void)
{
    void *app;
    driver_setup(&app);
    driver_resize(app, 1280, 720);
    report(app, "the whole level", 1);
    report(app, "zoomed in", 4);
    return driver_teardown(&app);
}
