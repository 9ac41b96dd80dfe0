#include "client/flip/view.h"

#include "client/app/page.h"

enum {
    SCORE_HEIGHT = 28,
    STATUS_HEIGHT = 26,
    MESSAGE_HEIGHT = 40,
    BUTTON_HEIGHT = 52,
    FRAME = 4,
    ROOMY_HEIGHT = 440,
    TALLEST_BOARD = 400,
};

static UiId board_id(void)
{
    return ui_id("flip.board", 0);
}

void flip_view_open(FlipView *view, const FlipCourse *course, const FlipState *state)
{
    *view = (FlipView){.course = *course, .turn = {.before = *state, .after = *state}};
}

static FlipTurn turn_for(const FlipView *view, FlipAction action, double now)
{
    FlipTurn turn = {.before = view->turn.after, .action = action, .at = now};
    turn.after = flip_reduce(&view->course, turn.before, action, &turn.result);
    return turn;
}

static void play_sounds(Audio *audio, const FlipTurn *turn)
{
    Sound flip = flip_side(&turn->before) == FLIP_FLOOR ? SOUND_FLIP_UP : SOUND_FLIP_DOWN;
    Sound move = turn->action == FLIP_ADVANCE ? SOUND_FLIP_ADVANCE : flip;
    switch (turn->result) {
    case FLIP_IGNORED: break;
    case FLIP_MOVED: audio_play(audio, move); break;
    case FLIP_CLEARED: audio_play(audio, SOUND_FLIP_CLEAR); break;
    case FLIP_FINISHED: audio_play(audio, SOUND_ENDING); break;
    case FLIP_BUMPED:
    case FLIP_BUMPED_AGAIN: audio_play(audio, SOUND_FLIP_BUMP); break;
    case FLIP_STUCK: audio_play(audio, SOUND_FLIP_DEADLOCK); break;
    case FLIP_RESTARTED: audio_play(audio, SOUND_LEVEL_START); break;
    }
}

void flip_view_show(FlipView *view, App *app, FlipAction action, const FlipState *state)
{
    FlipTurn turn = turn_for(view, action, app->now);
    view->turn = flip_states_equal(&turn.after, state)
                     ? turn
                     : (FlipTurn){.before = *state, .after = *state};
    play_sounds(app->audio, &view->turn);
    ui_redraw_in(&app->ui, 0);
    if (flip_score(state) > store_flip_best(app->store))
        store_record_flip_score(app->store, flip_score(state));
}

static bool is_open(const FlipView *view, FlipAction action)
{
    return action == FLIP_RESTART ||
           (view->turn.after.phase == FLIP_PLAYING && action != view->partners_move);
}

/* Passes on what the player may do. */
static FlipAction ask_for(const FlipView *view, App *app, FlipAction action)
{
    if (!is_open(view, action)) {
        audio_play(app->audio, SOUND_MENU_REFUSE);
        return FLIP_NO_ACTION;
    }
    return action;
}

static FlipAction move_for(const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_A)
            return FLIP_ADVANCE;
        return event->cbutton.button == SDL_CONTROLLER_BUTTON_X ? FLIP_FLIP_ADVANCE
                                                                : FLIP_NO_ACTION;
    }
    if (event->type != SDL_KEYDOWN || (event->key.keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)))
        return FLIP_NO_ACTION;
    if (key_is(event, SDL_SCANCODE_A) || key_is(event, SDL_SCANCODE_RIGHT))
        return FLIP_ADVANCE;
    return key_is(event, SDL_SCANCODE_F) ? FLIP_FLIP_ADVANCE : FLIP_NO_ACTION;
}

bool flip_view_event(FlipView *view, App *app, const SDL_Event *event, FlipAction *action)
{
    Ui *ui = &app->ui;
    *action = FLIP_NO_ACTION;
    if (ui->typing)
        return false;

    FlipAction wanted = input_is_restart(&app->input, event) ? FLIP_RESTART : move_for(event);
    bool is_key = event->type == SDL_KEYDOWN;
    if (wanted == FLIP_NO_ACTION)
        return false;
    /* Off the board F does nothing, rather than surprise the player with full screen. */
    if (wanted != FLIP_RESTART && ui->focus != board_id())
        return is_key && wanted == FLIP_FLIP_ADVANCE;

    ui->device = is_key ? DEVICE_KEYBOARD : DEVICE_PAD;
    if (!is_key || !event->key.repeat)
        *action = ask_for(view, app, wanted);
    if (*action == FLIP_RESTART)
        ui_focus(ui, board_id());
    return true;
}

static void draw_scores(App *app, Rect row, const FlipState *state)
{
    enum {
        PIP = 10,
        PIP_GAP = 6
    };
    Ui *ui = &app->ui;
    const char *best = UI_TR(ui, "flip.best", ui_format(ui, "%d", store_flip_best(app->store)));
    const char *score = ui_format(ui, "%d", flip_score(state));
    ui_label(ui, cut_right(&row, ui_text_width(ui, best, TEXT_SMALL) + 1, UI_GAP + 4), best,
             (TextStyle){.size = TEXT_SMALL, .color = COLOR_MUTED});
    ui_label(ui, cut_right(&row, ui_text_width(ui, score, TEXT_LARGE) + 1, UI_GAP), score,
             (TextStyle){.size = TEXT_LARGE, .color = COLOR_AMBER});

    const char *level = UI_TR(ui, "flip.level", ui_format(ui, "%d", state->level + 1));
    cut_left(&row, ui_label(ui, row, level, (TextStyle){0}).w, UI_GAP + 2);
    for (int i = 0; i < FLIP_LEVELS; i++) {
        Rect pip = rect_centred(cut_left(&row, PIP, PIP_GAP), PIP, PIP);
        if (i < flip_score(state) / FLIP_LEVEL_POINTS)
            paint_fill(&ui->paint, pip, PIP, COLOR_AMBER);
        else
            paint_outline(&ui->paint, pip, PIP, 2, i == state->level ? COLOR_AMBER : COLOR_LINE);
    }
}

static void draw_framed_board(FlipView *view, App *app, Rect box)
{
    Ui *ui = &app->ui;
    float glow = ui_interact(ui, board_id(), box, true).glow;
    paint_halo(&ui->paint, box, FRAME + 2, 16, color_faded(COLOR_AMBER, 0.2f * glow));
    paint_fill(&ui->paint, box, FRAME + 2, COLOR_NIGHT);
    flip_board_draw(app, rect_inset(box, FRAME, FRAME), &view->course, &view->turn);
    paint_outline(&ui->paint, box, FRAME + 2, glow > 0.5f ? 2 : 1,
                  color_mixed(COLOR_LINE, color_faded(COLOR_AMBER, 0.8f), glow));
}

static void draw_status(const FlipView *view, Ui *ui, Rect box)
{
    const FlipState *state = &view->turn.after;
    const char *key = flip_side(state) == FLIP_FLOOR ? "flip.status.floor" : "flip.status.ceiling";
    ui_label(ui, box,
             UI_TR(ui, key, ui_format(ui, "%d", state->column + 1),
                   ui_format(ui, "%d", view->course.corridors[state->level].columns)),
             (TextStyle){.align = ALIGN_CENTRE});
}

static void draw_message(const FlipView *view, Ui *ui, Rect box)
{
    static const char *const rules[FLIP_ACTION_COUNT] = {
        [FLIP_NO_ACTION] = "flip.rules",
        [FLIP_ADVANCE] = "flip.you_flip",
        [FLIP_FLIP_ADVANCE] = "flip.you_advance",
    };
    const FlipState *state = &view->turn.after;
    const char *key = rules[view->partners_move];
    TextStyle style = {TEXT_SMALL + 1, COLOR_MUTED, ALIGN_CENTRE, .wrap = true};
    if (state->phase == FLIP_COMPLETE) {
        key = "flip.complete";
        style.color = COLOR_GOOD;
    } else if (state->failure_count > 0) {
        key = state->phase == FLIP_DEADLOCKED ? "flip.deadlocked" : "flip.warned";
        style.color = COLOR_DANGER;
    }
    if (state->phase != FLIP_PLAYING && !ui_is_narrow(ui))
        style.size = TEXT_LARGE;
    ui_label(ui, box, ui_tr(ui, key), style);
}

static const char *shortcut_for(const App *app, FlipAction action)
{
    static const char *const pad[FLIP_ACTION_COUNT] = {
        [FLIP_ADVANCE] = "A", [FLIP_FLIP_ADVANCE] = "X"};
    if (app->ui.device == DEVICE_TOUCH)
        return NULL;
    if (app->ui.device == DEVICE_PAD)
        return pad[action];
    if (action == FLIP_RESTART)
        return page_command_name(app, COMMAND_RESTART);
    return input_key_name(action == FLIP_ADVANCE ? SDL_SCANCODE_A : SDL_SCANCODE_F);
}

static bool draw_button(const FlipView *view, App *app, Rect box, FlipAction action)
{
    static const Button buttons[FLIP_ACTION_COUNT] = {
        [FLIP_ADVANCE] = {.key = "flip.advance", .icon = ICON_RIGHT},
        [FLIP_FLIP_ADVANCE] = {.key = "flip.flip", .icon = ICON_FLIP},
        [FLIP_RESTART] = {.key = "flip.restart", .icon = ICON_RESTART},
    };
    Ui *ui = &app->ui;
    Button button = buttons[action];
    button.disabled = !is_open(view, action);
    button.primary = action == FLIP_RESTART && view->turn.after.phase != FLIP_PLAYING;
    /* A pointer leaves the focus on the board, so that the keys go on working beside it. */
    button.pointer_only = ui->device == DEVICE_MOUSE || ui->device == DEVICE_TOUCH;
    if (box.w <= BUTTON_HEIGHT) {
        button.label = "";
    } else {
        button.icon = box.w >= 220 ? button.icon : ICON_NONE;
        button.shortcut = box.w >= 165 && !button.disabled ? shortcut_for(app, action) : NULL;
    }
    if (!ui_button(ui, box, button))
        return false;
    ui->cue = CUE_NONE; /* the move has a sound of its own */
    return true;
}

static FlipAction draw_buttons(const FlipView *view, App *app, Rect area, bool two_rows)
{
    const Ui *ui = &app->ui;
    Rect restart = two_rows
                       ? cut_bottom(&area, BUTTON_HEIGHT, UI_GAP)
                       : cut_right(&area, ui_is_narrow(ui) ? BUTTON_HEIGHT : area.w / 4, UI_GAP);
    const Rect boxes[FLIP_ACTION_COUNT] = {[FLIP_ADVANCE] = rect_column(area, 0, 2, UI_GAP),
                                           [FLIP_FLIP_ADVANCE] = rect_column(area, 1, 2, UI_GAP),
                                           [FLIP_RESTART] = restart};
    FlipAction used = FLIP_NO_ACTION;
    for (FlipAction action = FLIP_ADVANCE; action < FLIP_ACTION_COUNT; action++)
        if (draw_button(view, app, boxes[action], action))
            used = action;
    return used;
}

FlipAction flip_view_draw(FlipView *view, App *app, Rect area)
{
    Ui *ui = &app->ui;
    bool roomy = area.h >= ROOMY_HEIGHT, two_rows = roomy && ui_is_narrow(ui);
    float gap = roomy ? UI_GAP : 2;
    float buttons_height = two_rows ? 2 * BUTTON_HEIGHT + UI_GAP : BUTTON_HEIGHT;
    float rest = SCORE_HEIGHT + STATUS_HEIGHT + MESSAGE_HEIGHT + buttons_height + 3 * gap;
    area = rect_centred(area, area.w, rest + fminf(0.7f * area.w, TALLEST_BOARD));

    draw_scores(app, cut_top(&area, SCORE_HEIGHT, gap), &view->turn.after);
    Rect buttons = cut_bottom(&area, buttons_height, gap);
    draw_message(view, ui, cut_bottom(&area, MESSAGE_HEIGHT, 0));
    draw_status(view, ui, cut_bottom(&area, STATUS_HEIGHT, gap));
    draw_framed_board(view, app, area);

    FlipAction used = draw_buttons(view, app, buttons, two_rows);
    if (used == FLIP_RESTART)
        ui_focus(ui, board_id());
    return used == FLIP_NO_ACTION ? used : ask_for(view, app, used);
}
