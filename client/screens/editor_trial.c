/* Playing the level that is being made, and coming straight back. */
#include "client/play/local_source.h"
#include "client/screens/alone.h"
#include "client/screens/editor_state.h"
#include "client/screens/level.h"

enum {
    BUTTON = 44,
};

static const double WIN_SECONDS = 1.1;

typedef struct {
    LevelScreen level;
    LocalSource local;
    Editor *editor;
    bool is_from_start;
    double won_at; /* NAN until then */
} Trial;

static void leave(LevelScreen *level, App *app)
{
    app_dismiss(app, &level->screen);
}

static void prepare(LevelScreen *level, App *app)
{
    Trial *trial = (Trial *)level;
    local_source_set_speed(&trial->local, app->settings.game_speed);
    if (app_base(app) == &level->screen)
        alone_prepare(&trial->local, app);
}

static void record_win(Trial *trial, App *app)
{
    const Match *match = &trial->local.match;
    Win win = {match_world(match)->tick, !match->attempt.is_aided, match->attempt.was_slowed,
               &match->history.keys};
    win_card_record(app, &trial->local.level.level, win);
    proof_offer(&trial->editor->proof, win.route);
}

static void follow(LevelScreen *level, App *app)
{
    Trial *trial = (Trial *)level;
    if (match_world(&trial->local.match)->outcome != OUTCOME_WON)
        return;
    if (isnan(trial->won_at)) {
        trial->won_at = app->now;
        if (trial->is_from_start)
            record_win(trial, app);
        ui_toast(&app->ui, ui_tr(&app->ui, trial->is_from_start ? "trial.won" : "trial.won_part"));
    }
    if (app->now >= trial->won_at + WIN_SECONDS)
        leave(level, app);
}

static bool on_event(LevelScreen *level, App *app, const SDL_Event *event)
{
    /* Enter may be bound to something, and then it is not the way back. */
    if (app_top(app) == &level->screen &&
        input_is_shortcut(&app->input, event, SDL_SCANCODE_RETURN)) {
        leave(level, app);
        return true;
    }
    return alone_event(&((Trial *)level)->local, app, event);
}

static const char *shortcut_name(const App *app)
{
    bool has_keys = app->ui.device == DEVICE_KEYBOARD || app->ui.device == DEVICE_MOUSE;
    return has_keys && !ui_is_narrow(&app->ui) &&
                   input_shortcut_name(&app->input, SDL_SCANCODE_RETURN)
               ? "Enter"
               : NULL;
}

static float button_width(const App *app)
{
    if (ui_is_narrow(&app->ui))
        return BUTTON;
    return shortcut_name(app) ? 170 : 112;
}

static void frame(LevelScreen *level, App *app, ViewFrame *view_frame)
{
    alone_frame(&level->view, app, view_frame);
    view_frame->tools_width += button_width(app) + (view_frame->tools_width > 0 ? UI_GAP : 0);
}

static void draw(LevelScreen *level, App *app)
{
    Ui *ui = &app->ui;
    Rect box = cut_left(&level->view.tools, button_width(app), UI_GAP);
    alone_draw(&((Trial *)level)->local, &level->view, app);
    Button back = {"trial.back", .label = ui_is_narrow(ui) ? "" : NULL, .icon = ICON_PENCIL,
                   .shortcut = shortcut_name(app), .pointer_only = true};
    if (ui_button(ui, rect_centred(box, box.w, BUTTON), back))
        leave(level, app);
}

static void close_trial(LevelScreen *level, App *app)
{
    (void)app;
    local_source_close(&((Trial *)level)->local);
}

/* Whoever is safe below the cursor starts there. False in a wall. */
static bool start_at_cursor(const Easel *easel, Level *level, SpiritId *who)
{
    World start;
    world_start(level, &start);
    if (cell_is_solid(level, &start, easel->cursor.x, easel->cursor.y))
        return false;
    Cell cell = preview_floor_below(&start, level, easel->cursor);
    if (glyph_role(level_glyph(level, cell.x, cell.y)) == GLYPH_BODY)
        return false;
    *who = preview_who_is_safe(&start, level, cell);
    level->starts[*who] = cell;
    return true;
}

void editor_trial_open(Editor *editor, App *app, bool from_cursor)
{
    static const LevelHooks hooks = {.prepare = prepare,
                                     .follow = follow,
                                     .event = on_event,
                                     .frame = frame,
                                     .draw = draw,
                                     .close = close_trial,
                                     .leave = leave};
    editor_let_go(editor);
    Level level = editor->easel.draft.level;
    SpiritId who = LUMEN;
    if (from_cursor && !start_at_cursor(&editor->easel, &level, &who)) {
        editor_say(editor, app, "trial.no_room");
        return;
    }
    Trial *trial = level_screen_open(app, &hooks, sizeof *trial);
    if (!trial)
        return;
    trial->editor = editor;
    trial->is_from_start = !from_cursor;
    trial->won_at = NAN;
    trial->level.source = &trial->local.source;
    alone_prepare(&trial->local, app);
    trial->local.steered = who;
    local_source_begin(&trial->local, "", &level);
}
