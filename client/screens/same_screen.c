#include "client/screens/same_screen.h"

#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "client/app/page.h"
#include "client/play/campaign.h"
#include "client/play/level_view.h"
#include "client/play/level_watch.h"
#include "client/play/local_match.h"
#include "client/play/pause.h"
#include "client/screens/ending.h"
#include "client/screens/levels.h"
#include "client/screens/settings.h"
#include "client/screens/title.h"
#include "common/os/file.h"

enum {
    FAILURES_BEFORE_SOLUTION = 4,
};

static const double WATCH_SECONDS = 0.3;

typedef struct {
    Screen screen;
    CatalogEntry entry; /* its id is empty for a file */
    LevelWatch watch;
    double watched_at;
    const char *record;

    Level level;
    LocalMatch local;
    LevelView view;
    Route played, solution;
    double updated_at;
    int failures; /* deaths and restarts */
    bool paused;
    bool showing_solution;
    bool has_pad[SPIRIT_COUNT];
} SameScreen;

static void begin_attempt(SameScreen *game, App *app)
{
    game->played.ticks = 0;
    level_view_start_attempt(&game->view, app, &game->local.match.history.world);
    /* Presses made while the last attempt was ending would otherwise be played now. */
    input_forget_presses(&app->input);
}

static void restart(SameScreen *game, App *app)
{
    match_begin(&game->local.match, &game->level, game->local.now);
    begin_attempt(game, app);
}

static void begin_level(SameScreen *game, App *app)
{
    game->failures = 0;
    game->local.match.restarts_after_death = true;
    match_begin(&game->local.match, &game->level, game->local.now);
    level_view_set_level(&game->view, app, &game->level, game->entry.id, BOTH_SPIRITS);
    begin_attempt(game, app);
}

static void load_entry(SameScreen *game, App *app)
{
    if (!campaign_load(&game->entry, &game->level)) {
        app_pop(app);
        return;
    }
    campaign_load_route(&game->entry, &game->solution);
    begin_level(game, app);
}

static void count_failure(SameScreen *game, App *app)
{
    if (++game->failures == FAILURES_BEFORE_SOLUTION && game->solution.ticks > 0)
        ui_toast(&app->ui, ui_tr(&app->ui, "play.stuck"));
}

static void end_solution(SameScreen *game, App *app)
{
    game->showing_solution = false;
    restart(game, app);
    app_fade_in(app);
    ui_toast(&app->ui, ui_tr(&app->ui, "play.your_turn"));
}

static void give_up_attempt(SameScreen *game, App *app)
{
    const World *world = &game->local.match.history.world;
    if (game->showing_solution) {
        end_solution(game, app);
    } else if (world->outcome == OUTCOME_PLAYING) {
        if (world->tick > TICKS_PER_SECOND)
            count_failure(game, app);
        restart(game, app);
    }
}

static void pause_game(SameScreen *game, App *app)
{
    if (!game->paused)
        pause_begin(app);
    game->paused = true;
}

static void write_record(SameScreen *game, App *app)
{
    char *text = route_format(&game->played);
    int error = text ? file_replace(game->record, text, strlen(text)) : UV_ENOMEM;
    free(text);
    app->failed = error != 0;
    if (error)
        fprintf(stderr, "darkroom: cannot write %s: %s\n", game->record, uv_strerror(error));
    ui_toast(&app->ui, error
                           ? UI_TR(&app->ui, "play.not_recorded", game->record, uv_strerror(error))
                           : UI_TR(&app->ui, "play.recorded", game->record));
}

static void keep_win(SameScreen *game, App *app)
{
    if (game->record)
        write_record(game, app);
    if (!game->entry.id[0])
        return;
    bool won_before = store_level(app->store, game->entry.id).won;
    bool best = store_record_win(app->store, game->entry.id, game->local.match.history.world.tick);
    game->view.new_best = won_before && best;
}

static void play_tick(SameScreen *game, App *app)
{
    const World *world = &game->local.match.history.world;
    if (game->showing_solution) {
        level_view_follow(&game->view, app, world,
                          local_match_tick_route(&game->local, &game->solution));
        return;
    }
    Keys keys[SPIRIT_COUNT] = {input_take(&app->input, LUMEN), input_take(&app->input, UMBRA)};
    if (game->record)
        route_append(&game->played, keys, 1);
    level_view_follow(&game->view, app, world, local_match_tick(&game->local, keys));
    if (world->outcome == OUTCOME_WON)
        keep_win(game, app);
    else if (world->outcome != OUTCOME_PLAYING)
        count_failure(game, app);
}

static void move_on(SameScreen *game, App *app)
{
    CatalogEntry next;
    int chapter, index;
    if (game->showing_solution) {
        end_solution(game, app);
    } else if (!campaign_locate(game->entry.id, &chapter, &index)) {
        begin_level(game, app);
    } else if (catalog_after(game->entry.id, &next)) {
        game->entry = next;
        game->record = NULL;
        load_entry(game, app);
    } else {
        app_pop(app);
        ending_open(app, chapter, true);
    }
}

static void watch_file(SameScreen *game, App *app)
{
    if (app->now >= game->watched_at + WATCH_SECONDS) {
        game->watched_at = app->now;
        WatchResult result = level_watch_poll(&game->watch, &game->level);
        if (result == WATCH_LOADED) {
            begin_level(game, app);
            ui_toast(&app->ui, ui_tr(&app->ui, "play.reloaded"));
        } else if (result == WATCH_BROKEN) {
            diagnostics_print_error(&game->watch.report, game->watch.path, stderr);
            ui_redraw_in(&app->ui, 0);
        }
    }
    app_wake_in(app, game->watched_at + WATCH_SECONDS - app->now);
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
            pause_game(game, app);
    }
}

static void update(Screen *screen, App *app)
{
    SameScreen *game = (SameScreen *)screen;
    LocalMatch *local = &game->local;
    double elapsed = app->now - game->updated_at;
    game->updated_at = app->now;
    if (app_top(app) != screen || app->entering)
        return;
    if (game->watch.path)
        watch_file(game, app);
    notice_pads(game, app);
    if (app->hidden)
        pause_game(game, app);
    if (game->paused || game->watch.broken)
        return;

    local_match_pass_time(local, elapsed * app->settings.game_speed / 100);
    while (local_match_tick_is_due(local))
        play_tick(game, app);
    if (match_recover(&local->match, local->now))
        begin_attempt(game, app);
    else if (local_match_win_is_over(local))
        move_on(game, app);
}

static void enter(Screen *screen, App *app)
{
    SameScreen *game = (SameScreen *)screen;
    game->updated_at = app->now;
    if (game->view.level)
        level_view_enter(&game->view, app);
    else if (game->watch.path)
        begin_level(game, app);
    else
        load_entry(game, app);
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    SameScreen *game = (SameScreen *)screen;
    if (game->watch.broken || !input_is_restart(&app->input, event))
        return false;
    game->paused = false;
    give_up_attempt(game, app);
    return true;
}

static void draw_file_error(SameScreen *game, App *app)
{
    enum {
        WIDTH = 600,
        LINE = 32
    };
    Ui *ui = &app->ui;
    const Diagnostic *error = &game->watch.report.error;
    const char *place = ui_format(ui, "%s:%d:%d", game->watch.name, error->line, error->column);
    float height = ui_text_height(ui, error->message, TEXT_BODY, page_dialog_width(ui, WIDTH));
    Rect inside = page_dialog(ui, WIDTH, height + 4 * LINE + UI_ROW + UI_GAP);

    ui_label(ui, cut_top(&inside, LINE, 0), ui_tr(ui, "play.bad_file"),
             (TextStyle){.size = TEXT_LARGE});
    ui_label(ui, cut_top(&inside, LINE, 0), error->line > 0 ? place : game->watch.name,
             (TextStyle){.color = COLOR_DANGER, .may_cut = true});
    if (ui_button(ui, cut_bottom(&inside, UI_ROW, UI_GAP), (Button){.key = "pause.leave"}))
        title_return(app);
    ui_label(ui, cut_bottom(&inside, 2 * LINE, 0), ui_tr(ui, "play.bad_file_advice"),
             (TextStyle){.color = COLOR_MUTED, .wrap = true});
    ui_label(ui, inside, error->message, (TextStyle){.wrap = true, .may_cut = true});
}

static void draw_pause(SameScreen *game, App *app)
{
    bool stuck = game->failures >= FAILURES_BEFORE_SOLUTION && game->solution.ticks > 0;
    bool playing = game->local.match.history.world.outcome != OUTCOME_WON;
    PauseChoice choice = pause_draw(app, (PauseMenu){.offer_solution = stuck && playing});
    game->paused = choice == PAUSE_NOTHING || choice == PAUSE_SETTINGS;
    switch (choice) {
    case PAUSE_RESTART: give_up_attempt(game, app); break;
    case PAUSE_SOLUTION:
        game->showing_solution = true;
        restart(game, app);
        app_fade_in(app);
        break;
    case PAUSE_LEVELS:
        title_return(app);
        levels_open(app, game->entry.id);
        break;
    case PAUSE_SETTINGS: settings_open(app); break;
    case PAUSE_LEAVE: title_return(app); break;
    default: break;
    }
}

static void draw(Screen *screen, App *app)
{
    SameScreen *game = (SameScreen *)screen;
    bool covered = game->paused || game->watch.broken;
    ViewFrame frame = {.fraction = local_match_fraction(&game->local),
                       .deaths = game->local.match.deaths,
                       .still = covered,
                       .covered = covered,
                       .aside = game->showing_solution ? ui_tr(&app->ui, "play.solution") : NULL};
    ViewRequest request = level_view_draw(&game->view, app, frame);
    if (game->watch.broken)
        draw_file_error(game, app);
    else if (game->paused)
        draw_pause(game, app);
    else if (request == VIEW_PAUSE)
        pause_game(game, app);
    else if (request == VIEW_RESTART)
        give_up_attempt(game, app);
}

static void close_game(Screen *screen, App *app)
{
    SameScreen *game = (SameScreen *)screen;
    (void)app;
    match_free(&game->local.match);
    route_free(&game->played);
    route_free(&game->solution);
    level_watch_close(&game->watch);
}

static SameScreen *push(App *app, const char *record)
{
    static const ScreenType type = {enter, on_event, update, draw, close_game};
    SameScreen *game = app_push(app, &type, sizeof *game);
    if (game)
        game->record = record;
    return game;
}

void same_screen_open(App *app, const char *id, const char *record)
{
    CatalogEntry entry;
    if (!catalog_find(id, &entry) && !campaign_next(app->store, &entry))
        return;
    SameScreen *game = push(app, record);
    if (game)
        game->entry = entry;
}

void same_screen_open_file(App *app, const Level *level, const char *path, const char *record)
{
    SameScreen *game = push(app, record);
    if (!game)
        return;
    game->level = *level;
    game->watch.path = path;
    level_watch_poll(&game->watch, &game->level);
}
