#include "client/screens/run_menu.h"

#include "client/app/awards.h"
#include "client/app/page.h"
#include "client/screens/replay.h"
#include "client/screens/same_screen.h"
#include "common/level/parse.h"

typedef enum {
    CHOICE_PLAY,
    CHOICE_RACE,
    CHOICE_WATCH,
    CHOICE_BACK,
    CHOICE_COUNT,
} Choice;

typedef struct {
    Screen screen;
    LevelSource source;
    char path[PATH_SIZE];
    Level level;
    Route run;
} RunMenu;

static void draw(Screen *screen, App *app)
{
    const RunMenu *menu = (RunMenu *)screen;
    Ui *ui = &app->ui;
    const Button buttons[CHOICE_COUNT] = {
        [CHOICE_PLAY] = {.key = "run.play", .icon = ICON_PLAY},
        [CHOICE_RACE] = {.key = "run.race",
                         .icon = ICON_FLAG,
                         .detail = awards_time(ui, menu->run.ticks)},
        [CHOICE_WATCH] = {.key = "run.watch", .icon = ICON_EYE},
        [CHOICE_BACK] = {.key = "back", .index = 1, .icon = ICON_ARROW_LEFT},
    };
    page_dim(ui, ui->window);
    int choice = page_menu(ui, menu->level.name[app->lang.language], buttons, CHOICE_COUNT);
    if (choice == CHOICE_WATCH) {
        replay_open(app, menu->source.id, &menu->level, NULL, &menu->run);
    } else if (choice == CHOICE_BACK || ui_take(ui, UI_BACK)) {
        app_pop(app);
    } else if (choice == CHOICE_PLAY || choice == CHOICE_RACE) {
        /* The page of the player's own levels stays, to come back to. */
        app_dismiss(app, menu->source.id[0] ? app_base(app) : screen);
        if (choice == CHOICE_RACE)
            same_screen_open_race(app, &menu->source, menu->path);
        else
            same_screen_open_source(app, &menu->source, menu->path, NULL);
    }
}

static void close_menu(Screen *screen, App *app)
{
    (void)app;
    route_free(&((RunMenu *)screen)->run);
    level_source_free(&((RunMenu *)screen)->source);
}

bool run_menu_open(App *app, const LevelSource *source, const char *path)
{
    static const ScreenType type = {.is_layer = true, .draw = draw, .close = close_menu};
    Level level;
    Route run;
    Diagnostics report;
    if (!level_parse(&level, source->name, source->bytes, source->size, &report) ||
        !store_best_run(app->store, level_identify(&level).id, &run))
        return false;
    RunMenu *menu = app_push(app, &type, sizeof *menu);
    if (!menu) {
        route_free(&run);
        return false;
    }
    level_source_copy(&menu->source, source);
    SDL_strlcpy(menu->path, path, sizeof menu->path);
    menu->level = level;
    menu->run = run;
    return true;
}
