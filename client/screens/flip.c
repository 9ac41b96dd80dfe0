#include "client/screens/flip.h"

#include "client/app/alert.h"
#include "client/app/page.h"
#include "client/flip/view.h"
#include "common/flip/corridor.h"

enum {
    PAGE_WIDTH = 1040,
};

typedef struct {
    Screen screen;
    FlipCourse course;
    FlipState state;
    FlipView view;
} FlipScreen;

static void act(FlipScreen *game, App *app, FlipAction action)
{
    if (action == FLIP_NO_ACTION)
        return;
    game->state = flip_reduce(&game->course, game->state, action, NULL);
    flip_view_show(&game->view, app, action, &game->state);
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    FlipScreen *game = (FlipScreen *)screen;
    FlipAction action;
    bool taken = flip_view_event(&game->view, app, event, &action);
    act(game, app, action);
    return taken;
}

static void draw(Screen *screen, App *app)
{
    FlipScreen *game = (FlipScreen *)screen;
    Page page = page_begin(&app->ui, ui_tr(&app->ui, "flip.title"), PAGE_WIDTH);
    act(game, app, flip_view_draw(&game->view, app, page.body));
    if (page.back)
        app_pop(app);
}

void flip_screen_open(App *app)
{
    static const ScreenType type = {.event = on_event, .draw = draw};
    FlipCourse course;
    if (!flip_course_load(&course)) {
        alert_open(app, ui_tr(&app->ui, "flip.title"), ui_tr(&app->ui, "flip.broken"));
        return;
    }
    FlipScreen *game = app_push(app, &type, sizeof *game);
    if (!game)
        return;
    game->course = course;
    game->state = flip_start();
    flip_view_open(&game->view, &course, &game->state);
}
