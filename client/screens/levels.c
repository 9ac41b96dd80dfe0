#include "client/screens/levels.h"

#include "client/screens/level_picker.h"
#include "client/screens/run_menu.h"
#include "client/screens/same_screen.h"

typedef struct {
    Screen screen;
    Picker picker;
    char first_id[LEVEL_ID_SIZE];
    LevelTaker *take; /* NULL for play on one screen */
    void *context;
} Levels;

static void enter(Screen *screen, App *app)
{
    Levels *levels = (Levels *)screen;
    if (!levels->picker.cards)
        picker_open(&levels->picker, app, levels->first_id);
    audio_set_ambience(app->audio, AMBIENCE_ROOM);
}

static void pick(const Levels *levels, App *app, const CatalogEntry *entry)
{
    LevelSource source = level_source_built_in(entry);
    if (!levels->take && run_menu_open(app, &source, ""))
        return;
    app_pop(app);
    if (levels->take)
        levels->take(levels->context, app, entry);
    else
        same_screen_open(app, entry->id, NULL);
}

static void draw(Screen *screen, App *app)
{
    Page page = page_begin(&app->ui, ui_tr(&app->ui, "title.levels"), 1216);
    Levels *levels = (Levels *)screen;
    CatalogEntry entry;
    levels->picker.is_alone = !levels->take && app->settings.alone;
    const char *picked = picker_draw(&levels->picker, app, page);
    if (page.back)
        app_pop(app);
    else if (picked && catalog_find(picked, &entry))
        pick(levels, app, &entry);
}

static void close_levels(Screen *screen, App *app)
{
    (void)app;
    picker_close(&((Levels *)screen)->picker);
}

void levels_open_for(App *app, const char *id, LevelTaker *take, void *context)
{
    static const ScreenType type = {.enter = enter, .draw = draw, .close = close_levels};
    Levels *levels = app_push(app, &type, sizeof *levels);
    if (!levels)
        return;
    SDL_strlcpy(levels->first_id, id, sizeof levels->first_id);
    levels->take = take;
    levels->context = context;
}

void levels_open(App *app, const char *id)
{
    levels_open_for(app, id, NULL, NULL);
}
