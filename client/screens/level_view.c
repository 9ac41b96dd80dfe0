#include "client/screens/level_view.h"

#include <string.h>

#include "client/app/page.h"
#include "client/play/campaign.h"

enum {
    TEACHING_LEVELS = 4, /* at the start of each chapter */
    BAR_HEIGHT = 56,
    HINT_SIZE = 16,
    SHORT_WINDOW = 500, /* too short to keep a row for the hint */
    RIM = 22,           /* of the level's outer wall, which may lie under the bar and the buttons */
    TRAIL_STEP_TICKS = 4,
};

static const double UNWIND_SECONDS = 0.5, HINT_SECONDS = 9;

bool level_view_is_teaching(const LevelView *view)
{
    return view->number <= TEACHING_LEVELS;
}

void level_view_enter(LevelView *view, App *app)
{
    const Level *level = &view->level.level;
    if (view->level.serial == 0)
        return;
    scene_set_level(app->scene, level);
    audio_set_ambience(app->audio, level_ambience(level));
    audio_resume(app->audio, &view->play.current);
    app->input.solo = view->play.own != BOTH_SPIRITS;
    input_forget_presses(&app->input);
    SDL_SetWindowTitle(app->window,
                       ui_format(&app->ui, "%s - Darkroom", level->name[app->lang.language]));
}

static void open_level(LevelView *view, App *app, const LevelInPlay *level, const PlayView *play)
{
    int chapter, index = -1;
    campaign_locate(level->id, &chapter, &index);
    *view = (LevelView){.level = *level,
                        .number = index + 1,
                        .play = *play,
                        .shows_all = view->shows_all,
                        .opened_at = app->now,
                        .moved_at = {INFINITY, INFINITY}};
    level_view_enter(view, app);
    app_fade_in(app);
}

static void open_attempt(LevelView *view, App *app, const PlayView *play)
{
    const Attempt *attempt = &play->attempt;
    bool goes_back = attempt->began == BEGAN_BEFORE_DEATH || attempt->began == BEGAN_BY_REWIND;
    bool jumps_back = goes_back && view->play.status != PLAY_REWINDING &&
                      attempt->began_at < view->play.current.tick;
    view->unwinds_from = jumps_back && !app->ui.calm ? view->play.current.tick : 0;
    view->unwinds_since = app->now;
    if (view->unwinds_from == 0)
        view->trail_count = 0;
    if (goes_back || attempt->began == BEGAN_BY_UNDO)
        audio_resume(app->audio, &play->current);
    else
        audio_start_level(app->audio, &view->level.level);
    /* Presses made while the last attempt was ending would otherwise be played now. */
    input_forget_presses(&app->input);
}

static void extend_trail(LevelView *view, const World *world)
{
    if (view->trail_count > 0 &&
        world->tick < view->trail[view->trail_count - 1].tick + TRAIL_STEP_TICKS)
        return;
    if (view->trail_count == VIEW_TRAIL_WORLDS)
        memmove(view->trail, view->trail + 1, (size_t)--view->trail_count * sizeof *view->trail);
    view->trail[view->trail_count++] = *world;
}

/* Puts a world of the trail on show. False once it has come to where play goes on. */
static bool unwind(LevelView *view, App *app)
{
    uint32_t goal = view->play.attempt.began_at;
    double left = 1 - (app->now - view->unwinds_since) / UNWIND_SECONDS;
    uint32_t end = view->trail_count > 0 && view->trail[0].tick > goal ? view->trail[0].tick : goal;
    double tick = end + left * ((double)view->unwinds_from - end);
    while (view->trail_count > 0 && view->trail[view->trail_count - 1].tick > tick)
        view->trail_count--;
    if (left <= 0 || view->trail_count == 0 || view->play.status == PLAY_RUNNING ||
        view->play.status == PLAY_REWINDING) {
        view->unwinds_from = 0;
        view->trail_count = 0;
        audio_resume(app->audio, &view->play.current);
        return false;
    }
    view->play.previous = view->play.current = view->trail[view->trail_count - 1];
    return true;
}

static void follow_forwards(LevelView *view, App *app, Events events)
{
    const World *world = &view->play.current;
    scene_add_events(app->scene, events);
    audio_follow_world(app->audio, &view->level.level, world, events);
    if (world->outcome == OUTCOME_PLAYING)
        extend_trail(view, world);
    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++) {
        if (world->spirits[spirit].keys & (KEY_LEFT | KEY_RIGHT))
            view->moved_at[spirit] = fmin(view->moved_at[spirit], app->now);
        if (events & spirit_event_bit(EVENT_DISSOLVE, spirit)) {
            view->death = *world;
            view->died_at = app->now;
        }
    }
}

void level_view_follow(LevelView *view, App *app, const LevelInPlay *level, const PlayView *play,
                       Events events)
{
    if (play->status == PLAY_NONE || play->level_serial != level->serial)
        return;
    bool is_new_level = level->serial != view->level.serial;
    bool is_new_attempt = is_new_level || play->attempt.number != view->play.attempt.number;
    bool has_moved = play->current.tick != view->play.current.tick;
    if (is_new_level || (is_new_attempt && play->attempt.began == BEGAN_WITH_LEVEL))
        open_level(view, app, level, play);
    if (is_new_attempt)
        open_attempt(view, app, play);
    if (is_new_attempt || has_moved || play->status != view->play.status)
        ui_redraw_in(&app->ui, 0);
    view->play = *play;

    if ((view->unwinds_from > 0 && unwind(view, app)) || play->status == PLAY_REWINDING)
        audio_follow_rewind(app->audio, &view->play.current);
    else if (has_moved || events)
        follow_forwards(view, app, events);
}

/* Under fingers the level fills the window. */
static void draw_scene(const LevelView *view, App *app, const SceneFrame *frame)
{
    Ui *ui = &app->ui;
    int own = view->play.own;
    SceneCamera camera = {.follow = view->shows_all ? FOLLOW_NOBODY
                                    : own == LUMEN  ? FOLLOW_LUMEN
                                    : own == UMBRA  ? FOLLOW_UMBRA
                                                    : FOLLOW_BOTH,
                          .density = ui->paint.scale * ui->window_scale};
    bool fills = app->input.touched;
    if (fills) {
        Rect clear = rect_inset(view->area, 0, -RIM);
        cut_top(&clear, ui_is_narrow(ui) ? BAR_HEIGHT : 0, 0);
        camera.clear = paint_pixels(&ui->paint, clear);
    }
    scene_set_camera(app->scene, camera);
    scene_draw(app->scene, frame, paint_pixels(&ui->paint, fills ? ui->window : view->area));
    if (fills)
        paint_fade(&ui->paint, (Rect){0, 0, ui->window.w, BAR_HEIGHT + RIM}, SIDE_TOP, COLOR_NIGHT);
}

/* With no place of its own it floats below the bar, for a while. */
static void draw_hint(const LevelView *view, App *app, Rect box, ViewFrame frame)
{
    Ui *ui = &app->ui;
    const char *text = frame.aside ? frame.aside : view->level.level.hint[app->lang.language];
    if (box.w == 0) {
        box = rect_inset(view->area, 2 * UI_MARGIN, 6);
        box.h = ui_text_height(ui, text, HINT_SIZE, box.w);
        if (!frame.aside && !frame.still)
            ui->paint.opacity = clamp_f((float)(view->opened_at + HINT_SECONDS - app->now), 0, 1);
    }
    TextStyle style = {HINT_SIZE, frame.aside ? COLOR_AMBER : COLOR_MUTED, ALIGN_CENTRE,
                       .wrap = true, .may_cut = view->number == 0};
    /* Over the scene it needs a plate, whose size is known once the text has been set. */
    if (app->input.touched && text[0])
        paint_fill(&ui->paint, rect_inset(ui_label(ui, box, text, style), -8, -4), UI_RADIUS,
                   color_faded(COLOR_NIGHT, 0.8f));
    ui_label(ui, box, text, style);
    ui->paint.opacity = 1;
}

BarUse level_view_draw(LevelView *view, App *app, ViewFrame frame)
{
    Ui *ui = &app->ui;
    const Level *level = &view->level.level;
    const PlayView *play = &view->play;
    ControlsStyle controls = {play->own, level->has_stands, level_has_hourglass(level),
                              level_view_is_teaching(view) || frame.still ? 1 : 0.7f};
    Rect area = ui->window, strip, bar = rect_inset(cut_top(&area, BAR_HEIGHT, 0), UI_MARGIN, 0);
    Rect hint_box = controls_cut(app, &area, &strip, controls);
    if (hint_box.w == 0 && !(app->input.touched && ui->window.h < SHORT_WINDOW)) {
        float height = ui_text_height(ui, level->hint[app->lang.language], HINT_SIZE, strip.w);
        height = clamp_f(height, ui_is_narrow(ui) ? 66 : 48, fmaxf(area.h / 4, 48));
        hint_box = rect_inset(cut_bottom(&area, height, 4), UI_MARGIN, 0);
    }
    if (frame.is_paused && app->input.touched)
        hint_box = (Rect){0};

    view->area = area;
    view->hint_box = hint_box;
    bool rewinding = play->status == PLAY_REWINDING || view->unwinds_from > 0;
    bool still = frame.still && !rewinding && !frame.hint && !frame.ghost_current;
    SceneFrame shown = {.previous = &play->previous,
                        .current = &play->current,
                        .fraction = play->fraction,
                        .seconds = still ? 0 : app->frame_seconds,
                        .rewinding = rewinding,
                        .hint = frame.hint,
                        .ghost_previous = frame.ghost_previous,
                        .ghost_current = frame.ghost_current};
    draw_scene(view, app, &shown);
    if (!still || !scene_is_sharp(app->scene))
        ui_redraw_in(ui, 0);

    BarUse use = level_bar_draw(view, app, bar, frame);
    if (!frame.is_watched) {
        controls_draw(app, strip, controls);
        draw_hint(view, app, hint_box, frame);
    }
    level_notes_draw(view, app, frame);
    return use;
}
