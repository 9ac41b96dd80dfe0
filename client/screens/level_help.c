#include "client/screens/level_help.h"

#include "client/app/page.h"
#include "client/screens/replay.h"

enum {
    FAILURES_BEFORE_OFFER = 4,
    PADDING = 6,
    ROW = 44,
    WIDEST = 760,
    NARROWEST_STRIP = 520,
};

/* Later than the first look for a dead end, which has more to say. */
#define IDLE_BEFORE_OFFER (GUIDE_PATIENCE * 2)

static const double LESSON_SECONDS = 7, BLINK_SECONDS = 0.25;

static const struct {
    const char *name; /* in saved data; NULL for what is said again at each level */
    const char *key, *key_for_fingers;
    GameCommand command;
    Icon icon;
} lessons[] = {
    [LESSON_SIDEWAYS] = {"sideways", "lesson.sideways", "lesson.sideways", COMMAND_NONE,
                         ICON_RESTART},
    [LESSON_REWIND] = {"rewind", "lesson.rewind", "lesson.rewind.touch", COMMAND_REWIND,
                       ICON_REWIND},
    [LESSON_UNDO] = {"undo", "lesson.undo", "lesson.undo.touch", COMMAND_REWIND, ICON_REWIND},
    [LESSON_HINT] = {NULL, "lesson.hint", "lesson.hint.touch", COMMAND_HINT, ICON_BULB},
};

static void show_anew(LevelHelp *help, App *app)
{
    help->shown_at = app->now;
    help->is_placed = false;
    ui_redraw_in(&app->ui, 0);
}

static void teach(LevelHelp *help, App *app, Lesson lesson)
{
    const char *name = lessons[lesson].name;
    if (name && store_was_taught(app->store, name))
        return;
    if (name)
        store_mark_taught(app->store, name);
    help->lesson = lesson;
    help->lesson_left = LESSON_SECONDS;
    show_anew(help, app);
}

/* To hold both spirits, an upright phone may have to show the whole level. */
static bool is_shared_upright(const App *app, const PlayView *play)
{
    const Ui *ui = &app->ui;
    return play->own == BOTH_SPIRITS && ui->device == DEVICE_TOUCH && ui_is_narrow(ui) &&
           ui->window.h > ui->window.w;
}

static void follow_attempt(LevelHelp *help, App *app, const PlayView *play, bool can_rewind)
{
    const Attempt *attempt = &play->attempt;
    bool is_new_level = play->level_serial != help->level_serial;
    if (!is_new_level && attempt->number == help->attempt)
        return;
    help->level_serial = play->level_serial;
    help->attempt = attempt->number;
    if (is_new_level || attempt->began == BEGAN_WITH_LEVEL) {
        help->failures = 0;
        help->has_offered_a_hint = false;
        help->lesson = LESSON_NONE;
        if (is_shared_upright(app, play))
            teach(help, app, LESSON_SIDEWAYS);
    } else if (attempt->began == BEGAN_BY_REWIND || attempt->began == BEGAN_BY_UNDO) {
        help->lesson = LESSON_NONE;
    } else {
        help->failures++;
        if (can_rewind && attempt->began == BEGAN_BEFORE_DEATH)
            teach(help, app, LESSON_REWIND);
        else if (can_rewind && attempt->can_undo_restart)
            teach(help, app, LESSON_UNDO);
    }
}

static void follow_lesson(LevelHelp *help, App *app, const PlayView *play, Micros elapsed)
{
    const Guide *guide = &help->guide;
    help->lesson_left -= (double)elapsed / SECOND;
    if (help->lesson != LESSON_NONE &&
        (help->lesson_left <= 0 || guide->state != GUIDE_SILENT ||
         (help->lesson == LESSON_UNDO && !play->attempt.can_undo_restart) ||
         (help->lesson == LESSON_SIDEWAYS && !is_shared_upright(app, play)))) {
        help->lesson = LESSON_NONE;
        ui_redraw_in(&app->ui, 0);
    }
    help->has_offered_a_hint |= guide->state != GUIDE_SILENT;
    if (!help->has_offered_a_hint && help->lesson == LESSON_NONE && play->status == PLAY_RUNNING &&
        (help->failures >= FAILURES_BEFORE_OFFER || guide->idle_for >= IDLE_BEFORE_OFFER)) {
        help->has_offered_a_hint = true;
        teach(help, app, LESSON_HINT);
    }
}

void level_help_follow(LevelHelp *help, App *app, WorldSource *source, Micros elapsed,
                       bool can_rewind)
{
    Guide *guide = &help->guide;
    GuideState before = guide->state;
    if (source->view.status == PLAY_NONE)
        return;
    guide_follow(guide, source, elapsed, app->settings.offer_at_dead_end);
    follow_attempt(help, app, &source->view, can_rewind);
    follow_lesson(help, app, &source->view, elapsed);
    if (guide->is_searching)
        ui_redraw_in(&app->ui, 0);
    if (guide->state == before && guide->answers == help->answers)
        return;
    show_anew(help, app);
    if (guide->answers == help->answers)
        return;
    help->answers = guide->answers;
    audio_play(app->audio, SOUND_HINT);
    if (guide->state == GUIDE_STEP && guide->depth == HINT_SOLUTION)
        replay_open(app, source->level->id, &source->level->level, &guide->hint->world,
                    &guide->hint->solution);
}

void level_help_frame(LevelHelp *help, const LevelView *view, ViewFrame *frame)
{
    const Guide *guide = &help->guide;
    help->is_in_strip = !frame->is_paused && !frame->aside && view->hint_box.w >= NARROWEST_STRIP &&
                        view->hint_box.h >= ROW + PADDING;
    /* With no box of its own, the level's hint lies over the level, where the card goes too. */
    bool takes_its_place = help->is_in_strip || (view->hint_box.w == 0 && !frame->aside);
    if (takes_its_place && (guide->state != GUIDE_SILENT || help->lesson != LESSON_NONE))
        frame->aside = "";
    frame->pointed_at = lessons[help->lesson].icon;
    if (guide->state != GUIDE_STEP)
        return;
    help->marker = (SceneHint){guide->hint->step.spirit, guide->hint->step.cell};
    frame->hint = &help->marker;
    if (guide_shows_ghosts(guide))
        frame->ghost_previous = frame->ghost_current = &guide->ghost;
}

Button level_help_button(const LevelHelp *help, bool can_rewind)
{
    const Guide *guide = &help->guide;
    if (guide->state == GUIDE_DEAD_END)
        return can_rewind ? (Button){.key = "help.go_back", .icon = ICON_REWIND}
                          : (Button){.key = "help.start_over", .icon = ICON_RESTART};
    if (guide->state == GUIDE_STEP)
        return (Button){.key = guide->depth == HINT_PLACE ? "help.show_step" : "help.show_all",
                        .icon = ICON_EYE};
    return (Button){.key = "play.hint", .icon = ICON_BULB};
}

static const char *words_for_step(Ui *ui, const Step *step)
{
    static const char *const deeds[] = {
        [DEED_GO] = "help.go",
        [DEED_WAIT] = "help.wait",
        [DEED_PUSH_LAMP] = "help.push_lamp",
        [DEED_PUSH_SHADE] = "help.push_shade",
        [DEED_PRESS_PLATE] = "help.press_plate",
        [DEED_TURN_HOURGLASS] = "help.turn_hourglass",
        [DEED_TAKE_TORCH] = "help.take_torch",
        [DEED_PLANT_TORCH] = "help.plant_torch",
        [DEED_BLOW_OUT_TORCH] = "help.blow_out_torch",
        [DEED_ENTER_DOOR] = "help.enter_door",
    };
    const char *deed = UI_TR(ui, deeds[step->deed], spirit_name(ui, step->spirit));
    return step->together
               ? UI_TR(ui, "help.together", deed, spirit_name(ui, other_spirit(step->spirit)))
               : deed;
}

typedef struct {
    const char *text;
    SDL_Color color;
    Icon icon;
    const char *key_name; /* shown in place of the icon */
    bool has_button;
} Card;

static Card card_of(const LevelHelp *help, App *app, const PlayView *play, bool can_rewind)
{
    Ui *ui = &app->ui;
    const Guide *guide = &help->guide;
    switch (guide->state) {
    case GUIDE_SILENT: break;
    case GUIDE_THINKING:
        if (app->now < help->shown_at + BLINK_SECONDS)
            break;
        return (Card){ui_tr(ui, "help.thinking"), COLOR_MUTED, .icon = ICON_BULB};
    case GUIDE_STEP:
        return (Card){words_for_step(ui, &guide->hint->step),
                      spirit_color(guide->hint->step.spirit), ICON_BULB, .has_button = true};
    case GUIDE_DEAD_END: {
        int ticks = max_i32((int32_t)(play->current.tick - guide->hint->rewind_to), 1);
        const char *seconds = ui_format(ui, "%d", (ticks - 1) / TICKS_PER_SECOND + 1);
        return (Card){can_rewind ? UI_TR(ui, "help.dead_end", seconds) : ui_tr(ui, "help.no_way"),
                      COLOR_AMBER, ICON_WARNING, .has_button = true};
    }
    case GUIDE_NO_WAY: return (Card){ui_tr(ui, "help.no_way"), COLOR_MUTED, .icon = ICON_WARNING};
    case GUIDE_UNSURE: return (Card){ui_tr(ui, "help.unsure"), COLOR_MUTED, .icon = ICON_BULB};
    }
    if (help->lesson == LESSON_NONE)
        return (Card){0};
    const char *key = ui->device == DEVICE_TOUCH ? lessons[help->lesson].key_for_fingers
                                                 : lessons[help->lesson].key;
    GameCommand command = lessons[help->lesson].command;
    return (Card){ui_tr(ui, key), COLOR_AMBER, lessons[help->lesson].icon,
                  .key_name = command == COMMAND_NONE ? NULL : page_command_name(app, command)};
}

/* Whether a spirit or the marked place would lie under the box. */
static bool hides_play(const LevelHelp *help, const App *app, const World *world, Rect box)
{
    Point points[] = {world->spirits[LUMEN].at,
                      world->spirits[UMBRA].at,
                      {help->marker.cell.x * CELL, help->marker.cell.y * CELL}};
    box = rect_inset(box, -ROW, -ROW / 2.f);
    for (int i = 0; i < SPIRIT_COUNT + (help->guide.state == GUIDE_STEP); i++) {
        SDL_FPoint at = scene_to_screen(app->scene, points[i]);
        if (rect_contains(box, at.x / app->ui.paint.scale, at.y / app->ui.paint.scale))
            return true;
    }
    return false;
}

static Rect place_card(LevelHelp *help, const App *app, const LevelView *view, float width,
                       float height)
{
    if (help->is_in_strip)
        return rect_centred(view->hint_box, width, height);
    Rect area = rect_inset(view->area, 0, PADDING);
    /* A narrow bar has a second row, which lies over the level. */
    cut_top(&area, fmaxf(view->tools.y + view->tools.h - view->area.y, 0), 0);
    Rect high = rect_centred(cut_top(&area, height, 0), width, height);
    Rect low = rect_centred(cut_bottom(&area, height, 0), width, height);
    if (!help->is_placed)
        help->is_low = hides_play(help, app, &view->play.current, high) &&
                       !hides_play(help, app, &view->play.current, low);
    help->is_placed = true;
    return help->is_low ? low : high;
}

bool level_help_draw(LevelHelp *help, App *app, const LevelView *view, ViewFrame frame)
{
    enum {
        ICON_SIZE = 20,
        CAP_SIZE = 26,
        TEXT_SIZE = TEXT_BODY - 1
    };
    Ui *ui = &app->ui;
    Card card = card_of(help, app, &view->play, frame.can_rewind);
    if (!card.text || view->play.status == PLAY_REWINDING)
        return false;
    card.has_button &= !frame.is_paused; /* which has the same one */
    Button button = level_help_button(help, frame.can_rewind);
    button = (Button){button.key, .index = 1, .shortcut = page_command_name(app, COMMAND_HINT),
                      .pointer_only = true};
    float button_width = ui_text_width(ui, ui_tr(ui, button.key), TEXT_BODY) + 3 * UI_GAP;
    if (button.shortcut)
        button_width += ui_keycap_width(ui, button.shortcut, CAP_SIZE) + 2 * UI_GAP;
    float lead = card.key_name ? ui_keycap_width(ui, card.key_name, CAP_SIZE) : ICON_SIZE;
    float around = lead + 3 * UI_GAP + PADDING + (card.has_button ? button_width : 0);
    float width =
        fminf(ui_text_width(ui, card.text, TEXT_SIZE) + around + 2,
              fminf(help->is_in_strip ? view->hint_box.w : view->area.w - UI_GAP, WIDEST));
    float height = fmaxf(ui_text_height(ui, card.text, TEXT_SIZE, width - around), ROW);
    Rect box = place_card(help, app, view, width, height + 2 * PADDING);

    ui->paint.opacity = ui_ease(ui, help->shown_at, 0.2);
    paint_fill(&ui->paint, box, 14, color_faded(COLOR_PANEL, 0.94f));
    paint_outline(&ui->paint, box, 14, 1.5f, card.color);
    box = rect_inset(box, PADDING, PADDING);
    cut_left(&box, UI_GAP - PADDING, 0);
    Rect lead_box = rect_centred(cut_left(&box, lead, UI_GAP), lead, CAP_SIZE);
    if (card.key_name)
        ui_keycap(ui, lead_box, card.key_name, card.color, false);
    else
        paint_icon(&ui->paint, lead_box, card.icon, card.color);
    bool is_used =
        card.has_button &&
        ui_button(ui, rect_centred(cut_right(&box, button_width, UI_GAP), button_width, ROW),
                  button);
    ui_label(ui, box, card.text, (TextStyle){TEXT_SIZE, .wrap = true});
    ui->paint.opacity = 1;
    return is_used;
}
