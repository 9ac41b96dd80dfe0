#include "client/screens/level.h"

#include "client/screens/pause.h"
#include "client/screens/room.h"
#include "client/screens/win.h"

/* A level comes up out of the dark, also for a player who returns to a paused one. */
static const double OPENING_SECONDS = 3;

bool level_screen_has_second_chances(const LevelScreen *level)
{
    return !level->room || room_offers(&level->room->view.room, FEATURE_SECOND_CHANCES);
}

/* And not just watched. */
static bool is_played(const LevelScreen *level)
{
    return level->hooks->leave != NULL;
}

void level_screen_ask_for_help(LevelScreen *level, App *app)
{
    bool goes_back = level->help.guide.state == GUIDE_DEAD_END;
    if (is_played(level))
        guide_ask(&level->help.guide, level->source);
    if (goes_back)
        pause_close(level, app);
}

void level_screen_restart(LevelScreen *level, App *app)
{
    if (level->source->view.status == PLAY_ENDED && is_played(level))
        return;
    source_ask(level->source, (Request){.type = REQUEST_RESTART});
    pause_close(level, app);
}

void level_screen_record_win(LevelScreen *level, App *app, const Attempt *attempt, uint32_t ticks)
{
    WorldSource *source = level->source;
    History history = {0};
    bool is_whole = source->type->copy_history(source, &history) && history.origin.tick == 0 &&
                    history.world.outcome == OUTCOME_WON;
    Win win = {ticks, !attempt->is_aided, attempt->was_slowed, is_whole ? &history.keys : NULL};
    level->card = win_card_record(app, &source->level->level, win);
    level->recorded = attempt->number;
    history_free(&history);
}

static Keys read_keys(void *input, SpiritId spirit)
{
    return input_take(input, spirit);
}

static void play(LevelScreen *level, App *app, Micros elapsed)
{
    WorldSource *source = level->source;
    bool is_on_show = app_base(app) == &level->screen;
    Intent intent = {.paused = level->is_paused || !is_on_show,
                     .rewinds = is_on_show && (level->holds_rewind_button ||
                                               input_holds(&app->input, COMMAND_REWIND)),
                     .restarts_after_death = app->settings.restart_after_death};
    Events events = source_play(source, intent, elapsed,
                                app_top(app) == &level->screen ? read_keys : NULL, &app->input);
    if (!is_on_show)
        return;

    level_view_follow(&level->view, app, source->level, &source->view, events);
    if (is_played(level))
        level_help_follow(&level->help, app, source, elapsed,
                          level_screen_has_second_chances(level));
    /* What is tapped while nothing moves would otherwise be played when it does. */
    PlayStatus status = source->view.status;
    if (status != PLAY_RUNNING && status != PLAY_RESUMING && status != PLAY_WAITING_FOR_PARTNER &&
        status != PLAY_WAITING_FOR_NETWORK)
        input_forget_presses(&app->input);
}

static void follow_win(LevelScreen *level, App *app)
{
    const PlayView *play = &level->view.play;
    bool is_won = play->current.outcome == OUTCOME_WON;
    if (level->celebrated != 0 && level->celebrated != play->attempt.number) {
        win_close(app);
        level->celebrated = 0;
    }
    bool is_recorded = level->recorded == play->attempt.number;
    if (is_won && is_recorded && level->celebrated == 0 && app_base(app) == &level->screen) {
        level->celebrated = play->attempt.number;
        app_pop_to(app, &level->screen);
        level->is_paused = false;
        win_open(level, app);
    }
}

static void update(Screen *screen, App *app)
{
    LevelScreen *level = (LevelScreen *)screen;
    Micros elapsed = llround((app->now - level->updated_at) * SECOND);
    level->updated_at = app->now;
    if (level->hooks->prepare)
        level->hooks->prepare(level, app);
    if (app->hidden)
        pause_open(level, app);
    play(level, app, elapsed);
    if (level->hooks->follow)
        level->hooks->follow(level, app);
    follow_win(level, app);
}

static void enter(Screen *screen, App *app)
{
    LevelScreen *level = (LevelScreen *)screen;
    level->updated_at = app->now;
    level_view_enter(&level->view, app);
    level_view_follow(&level->view, app, level->source->level, &level->source->view, 0);
}

bool level_screen_event(LevelScreen *level, App *app, const SDL_Event *event)
{
    if (level->hooks->event && level->hooks->event(level, app, event))
        return true;
    switch (input_command(&app->input, event)) {
    case COMMAND_RESTART: level_screen_restart(level, app); return true;
    case COMMAND_HINT: level_screen_ask_for_help(level, app); return true;
    case COMMAND_OVERVIEW: level->view.shows_all ^= true; return true;
    case COMMAND_REWIND:
        if (!level_screen_has_second_chances(level))
            room_say_who_must_update(level->room, app, FEATURE_SECOND_CHANCES);
        return true;
    default: return false;
    }
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    return level_screen_event((LevelScreen *)screen, app, event);
}

static void draw(Screen *screen, App *app)
{
    LevelScreen *level = (LevelScreen *)screen;
    ViewFrame frame = {.still = level->is_paused,
                       .is_paused = level->is_paused,
                       .can_rewind = level_screen_has_second_chances(level)};
    if (level->hooks->frame)
        level->hooks->frame(level, app, &frame);
    level_help_frame(&level->help, &level->view, &frame);
    frame.still &= !level->room || app->now > level->view.opened_at + OPENING_SECONDS;

    BarUse use = {0};
    if (level->view.level.serial != 0)
        use = level_view_draw(&level->view, app, frame);
    level->holds_rewind_button = use.holds_rewind;
    if (level_help_draw(&level->help, app, &level->view, frame) || use.hint)
        level_screen_ask_for_help(level, app);
    if (level->hooks->draw)
        level->hooks->draw(level, app);
    if (use.pause || ui_take(&app->ui, UI_BACK))
        pause_open(level, app);
}

static void close_level(Screen *screen, App *app)
{
    LevelScreen *level = (LevelScreen *)screen;
    guide_close(&level->help.guide);
    if (level->hooks->close)
        level->hooks->close(level, app);
}

void *level_screen_open(App *app, const LevelHooks *hooks, size_t size)
{
    static const ScreenType type = {
        .enter = enter, .event = on_event, .update = update, .draw = draw, .close = close_level};
    LevelScreen *level = app_push(app, &type, size);
    if (level) {
        level->hooks = hooks;
        level->updated_at = app->now;
    }
    return level;
}
