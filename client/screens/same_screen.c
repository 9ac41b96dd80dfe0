#include "client/screens/same_screen.h"

#include <stdlib.h>
#include <string.h>

#include "client/app/page.h"
#include "client/play/campaign.h"
#include "client/play/level_watch.h"
#include "client/play/local_source.h"
#include "client/play/race.h"
#include "client/screens/alone.h"
#include "client/screens/chapter_end.h"
#include "client/screens/level_caution.h"
#include "client/screens/levels.h"
#include "client/screens/pause.h"
#include "client/screens/title.h"
#include "client/screens/your_levels.h"
#include "common/level/parse.h"
#include "common/os/error.h"
#include "common/os/file.h"

static const double WATCH_SECONDS = 0.3;

typedef struct {
    LevelScreen level;
    LocalSource local;
    LevelWatch watch; /* which has the source of a code too, though no path */
    char path[PATH_SIZE];
    Keepsake keepsake;
    double watched_at;
    const char *record;
    bool has_pad[SPIRIT_COUNT];
    Race race;
    uint32_t raced_level; /* the serial that `race` is for */
    bool has_won;
} SameScreen;

typedef struct {
    Screen screen;
    const SameScreen *game;
} FileError;

static void draw_file_error(Screen *screen, App *app)
{
    enum {
        WIDTH = 600,
        LINE = 32
    };
    const SameScreen *game = ((FileError *)screen)->game;
    Ui *ui = &app->ui;
    const Diagnostic *error = &game->watch.report.error;
    const char *place = ui_format(ui, "%s:%d:%d", game->watch.name, error->line, error->column);
    float height = ui_text_height(ui, error->message, TEXT_BODY, page_dialog_width(ui, WIDTH));
    Rect inside = page_dialog(ui, WIDTH, height + 4 * LINE + UI_ROW + UI_GAP);

    ui_label(ui, cut_top(&inside, LINE, 0), ui_tr(ui, "play.bad_file"),
             (TextStyle){.size = TEXT_LARGE});
    ui_label(ui, cut_top(&inside, LINE, 0), error->line > 0 ? place : game->watch.name,
             (TextStyle){.color = COLOR_DANGER, .may_cut = true});
    if (ui_button(ui, cut_bottom(&inside, UI_ROW, UI_GAP), (Button){.key = "play.to_title"}))
        title_return(app);
    ui_label(ui, cut_bottom(&inside, 2 * LINE, 0), ui_tr(ui, "play.bad_file_advice"),
             (TextStyle){.color = COLOR_MUTED, .wrap = true});
    ui_label(ui, inside, error->message, (TextStyle){.wrap = true, .may_cut = true});
}

static const ScreenType file_error_type = {.is_layer = true, .draw = draw_file_error};

/* Of a level that is not built in, as it begins. */
static void introduce(SameScreen *game, App *app)
{
    keepsake_offer(&game->keepsake, &game->watch.source);
    level_caution_give(&game->level, app, &game->watch.source, game->watch.path);
}

static void watch_file(SameScreen *game, App *app)
{
    Level level;
    game->watched_at = app->now;
    WatchResult result = level_watch_poll(&game->watch, &level);
    if (result == WATCH_UNCHANGED)
        return;
    app_pop_to(app, &game->level.screen);
    game->level.is_paused = result == WATCH_BROKEN;
    if (result == WATCH_LOADED) {
        local_source_begin(&game->local, "", &level);
        ui_toast(&app->ui, ui_tr(&app->ui, "play.reloaded"));
        introduce(game, app);
        return;
    }
    diagnostics_print_error(&game->watch.report, game->watch.path, stderr);
    FileError *error = app_push(app, &file_error_type, sizeof *error);
    if (error)
        error->game = game;
}

static void notice_pads(SameScreen *game, App *app)
{
    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++) {
        bool has_pad = app->input.pads[spirit].controller != NULL;
        if (has_pad == game->has_pad[spirit])
            continue;
        game->has_pad[spirit] = has_pad;
        ui_toast(&app->ui, UI_TR(&app->ui, has_pad ? "play.pad_joined" : "play.pad_left",
                                 spirit_name(&app->ui, spirit)));
        if (!has_pad)
            pause_open(&game->level, app);
    }
}

static void prepare(LevelScreen *level, App *app)
{
    SameScreen *game = (SameScreen *)level;
    local_source_set_speed(&game->local, app->settings.game_speed);
    if (app_base(app) != &level->screen)
        return;
    alone_prepare(&game->local, app);
    notice_pads(game, app);
    if (!game->watch.path)
        return;
    if (app->now >= game->watched_at + WATCH_SECONDS)
        watch_file(game, app);
    app_wake_in(app, game->watched_at + WATCH_SECONDS - app->now);
}

static void write_record(const SameScreen *game, App *app)
{
    char *text = route_format(&game->local.match.history.keys);
    int error = text ? file_replace(game->record, text, strlen(text)) : OS_NO_MEMORY;
    free(text);
    app->failed = error != 0;
    if (error)
        fprintf(stderr, "darkroom: cannot write %s: %s\n", game->record, os_error_text(error));
    ui_toast(&app->ui,
             error ? UI_TR(&app->ui, "play.not_recorded", game->record, os_error_text(error))
                   : UI_TR(&app->ui, "play.recorded", game->record));
}

static void choose_level(LevelScreen *level, App *app)
{
    const SameScreen *game = (SameScreen *)level;
    title_return(app);
    if (game->watch.source.bytes && !keepsake_is_on_offer(&game->keepsake))
        your_levels_open(app, game->watch.path);
    else
        levels_open(app, level->view.level.id);
}

static void leave(LevelScreen *level, App *app)
{
    if (level->keepsake)
        app_dismiss(app, &level->screen);
    else
        title_return(app);
}

/* Whoever plays a level again straight after winning it has the best run to race. */
static void follow_race(SameScreen *game, App *app)
{
    const LocalSource *local = &game->local;
    if (game->raced_level != local->level.serial) {
        race_end(&game->race);
    } else if (game->has_won && match_world(&local->match)->outcome != OUTCOME_WON &&
               race_begin(&game->race, app->store, &local->level.level) &&
               !store_was_taught(app->store, "race")) {
        store_mark_taught(app->store, "race");
        ui_toast(&app->ui, ui_tr(&app->ui, "run.ghosts"));
    }
    game->raced_level = local->level.serial;
    game->has_won = match_world(&local->match)->outcome == OUTCOME_WON;
}

static bool on_event(LevelScreen *level, App *app, const SDL_Event *event)
{
    return alone_event(&((SameScreen *)level)->local, app, event);
}

static void frame(LevelScreen *level, App *app, ViewFrame *view_frame)
{
    Race *race = &((SameScreen *)level)->race;
    alone_frame(&level->view, app, view_frame);
    if (!view_frame->ghost_current && race_follow(race, level->view.play.current.tick)) {
        view_frame->ghost_previous = &race->previous;
        view_frame->ghost_current = &race->current;
    }
}

static void draw(LevelScreen *level, App *app)
{
    alone_draw(&((SameScreen *)level)->local, &level->view, app);
}

static void follow(LevelScreen *level, App *app)
{
    SameScreen *game = (SameScreen *)level;
    const Match *match = &game->local.match;
    if (match_world(match)->outcome == OUTCOME_WON && level->recorded != match->attempt.number) {
        level_screen_record_win(level, app, &match->attempt, match_world(match)->tick);
        if (game->record && (game->watch.path || game->local.level.serial == 1))
            write_record(game, app);
    }
    follow_race(game, app);
    if (!game->local.is_over)
        return;
    int chapter, index;
    app_dismiss(app, &level->screen);
    if (campaign_locate(game->local.level.id, &chapter, &index))
        chapter_end_open(app, chapter, true);
}

static void close_game(LevelScreen *level, App *app)
{
    SameScreen *game = (SameScreen *)level;
    app->input.swapped = false;
    race_end(&game->race);
    local_source_close(&game->local);
    level_watch_close(&game->watch);
    keepsake_close(&game->keepsake);
}

static SameScreen *open_on(App *app, const char *id, const Level *level, const char *record)
{
    static const LevelHooks hooks = {.prepare = prepare,
                                     .follow = follow,
                                     .event = on_event,
                                     .frame = frame,
                                     .draw = draw,
                                     .close = close_game,
                                     .choose_level = choose_level,
                                     .leave = leave};
    SameScreen *game = level_screen_open(app, &hooks, sizeof *game);
    if (!game)
        return NULL;
    game->record = record;
    game->level.source = &game->local.source;
    alone_prepare(&game->local, app);
    local_source_begin(&game->local, id, level);
    return game;
}

void same_screen_open(App *app, const char *id, const char *record)
{
    CatalogEntry entry;
    Level level;
    if ((catalog_find(id, &entry) || campaign_next(app->store, &entry)) &&
        campaign_load(&entry, &level))
        open_on(app, entry.id, &level, record);
}

static SameScreen *open_on_source(App *app, const LevelSource *source, const char *path,
                                  const char *record)
{
    Level level;
    Diagnostics report;
    if (!level_parse(&level, source->name, source->bytes, source->size, &report))
        return NULL;
    SameScreen *game = open_on(app, source->id, &level, record);
    if (!game || source->id[0] || !level_source_copy(&game->watch.source, source))
        return game;
    /* A pipe can be read only once. */
    FileStatus file;
    if (path && file_status(path, &file) == 0 && file.type == FILE_ORDINARY) {
        SDL_strlcpy(game->path, path, sizeof game->path);
        game->watch.path = game->path;
    }
    game->level.keepsake = &game->keepsake;
    introduce(game, app);
    return game;
}

void same_screen_open_source(App *app, const LevelSource *source, const char *path,
                             const char *record)
{
    open_on_source(app, source, path, record);
}

void same_screen_open_race(App *app, const LevelSource *source, const char *path)
{
    SameScreen *game = open_on_source(app, source, path, NULL);
    if (game && race_begin(&game->race, app->store, &game->local.level.level))
        game->raced_level = game->local.level.serial;
}
