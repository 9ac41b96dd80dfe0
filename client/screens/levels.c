#include "client/screens/levels.h"

#include "client/play/picker.h"
#include "client/screens/same_screen.h"

typedef struct {
    Screen screen;
    Picker picker;
    char first_id[LEVEL_ID_SIZE];
} Levels;

static void enter(Screen *screen, App *app)
{
    Levels *levels = (Levels *)screen;
    if (!levels->picker.cards)
        picker_open(&levels->picker, app, levels->first_id);
    audio_set_ambience(app->audio, AMBIENCE_ROOM);
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    (void)app;
    if (event->type == SDL_RENDER_DEVICE_RESET)
        picker_forget_pictures(&((Levels *)screen)->picker);
    return false;
}

static void draw(Screen *screen, App *app)
{
    Page page = page_begin(&app->ui, ui_tr(&app->ui, "title.levels"), 1216);
    const char *picked = picker_draw(&((Levels *)screen)->picker, app, page);
    if (page.back || picked)
        app_pop(app);
    if (picked)
        same_screen_open(app, picked, NULL);
}

static void close_levels(Screen *screen, App *app)
{
    (void)app;
    picker_close(&((Levels *)screen)->picker);
}

void levels_open(App *app, const char *id)
{
    static const ScreenType type = {
        .enter = enter, .event = on_event, .draw = draw, .close = close_levels};
    Levels *levels = app_push(app, &type, sizeof *levels);
    if (levels)
        SDL_strlcpy(levels->first_id, id, sizeof levels->first_id);
}
