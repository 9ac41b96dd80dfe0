#include "client/screens/win.h"

#include "client/screens/pause.h"

typedef struct {
    Screen screen;
    LevelScreen *level;
} WinLayer;

static void draw(Screen *screen, App *app)
{
    LevelScreen *level = ((WinLayer *)screen)->level;
    /* A room of the first release moves on by itself. */
    unsigned offers =
        level_screen_has_second_chances(level) ? WIN_NEXT | WIN_AGAIN | WIN_SWAPPED : 0;
    if (level->view.number == 0 && !level->room)
        offers &= ~(unsigned)WIN_NEXT;
    if (app->settings.alone && !level->room)
        offers &= ~(unsigned)WIN_SWAPPED;
    if (keepsake_is_on_offer(level->keepsake))
        offers |= WIN_KEEP;
    WinChoice choice = level->is_paused ? WIN_NOTHING : win_card_draw(&level->card, app, offers);
    if (choice == WIN_SWAPPED && !level->room)
        app->input.swapped = !app->input.swapped;
    if (choice == WIN_KEEP)
        keepsake_take(level->keepsake, app);
    else if (choice != WIN_NOTHING)
        source_ask(level->source, (Request){choice == WIN_NEXT ? REQUEST_ONWARD : REQUEST_AGAIN,
                                            .yes = choice == WIN_SWAPPED});
    if (ui_take(&app->ui, UI_BACK))
        pause_open(level, app);
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    return level_screen_event(((WinLayer *)screen)->level, app, event);
}

static const ScreenType type = {.is_layer = true, .event = on_event, .draw = draw};

void win_open(LevelScreen *level, App *app)
{
    WinLayer *layer = app_push(app, &type, sizeof *layer);
    if (layer)
        layer->level = level;
}

void win_close(App *app)
{
    WinLayer *layer = (WinLayer *)app_find(app, &type);
    if (!layer)
        return;
    layer->level->is_paused = false;
    app_dismiss(app, &layer->screen);
}
