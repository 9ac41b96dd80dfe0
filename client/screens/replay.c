#include "client/screens/replay.h"

#include "client/play/replay_source.h"
#include "client/screens/level.h"

#define LEAD_IN (SECOND * 3 / 4)

enum {
    WIDEST = 900,
    BUTTON_WIDTH = 112,
    STEP_TICKS = TICKS_PER_SECOND / 4,
};

typedef struct {
    LevelScreen level;
    ReplaySource replay;
} ReplayScreen;

static void frame(LevelScreen *level, App *app, ViewFrame *view_frame)
{
    (void)level;
    (void)app;
    view_frame->is_watched = true;
}

/* True if it was accepted, which plays or pauses. */
static bool draw_track(ReplaySource *replay, Ui *ui, Rect box)
{
    uint32_t first = replay->history.origin.tick, tick = replay->source.view.current.tick;
    float length = fmaxf((float)(replay->history.world.tick - first), 1);
    Touch touch = ui_interact(ui, ui_id("replay.track", 0), box, true);
    ui_plate(ui, box, touch);
    Rect track = rect_centred(rect_inset(box, UI_MARGIN + 4, 0), box.w, 6);
    if (touch.held)
        replay_source_seek(
            replay,
            first + (uint32_t)(clamp_f((ui->pointer.x - track.x) / track.w, 0, 1) * length));
    else if (touch.focused && ui_take(ui, UI_LEFT))
        replay_source_seek(replay, tick > STEP_TICKS ? tick - STEP_TICKS : 0);
    else if (touch.focused && ui_take(ui, UI_RIGHT))
        replay_source_seek(replay, tick + STEP_TICKS);

    paint_fill(&ui->paint, track, 3, COLOR_LINE);
    track.w *= (float)(tick - first) / length;
    paint_fill(&ui->paint, track, 3, COLOR_AMBER);
    paint_fill(&ui->paint, (Rect){track.x + track.w - 9, track.y - 6, 18, 18}, 9, COLOR_TEXT);
    return touch.activated && ui->device != DEVICE_MOUSE && ui->device != DEVICE_TOUCH;
}

static void toggle_play(ReplayScreen *screen)
{
    bool has_ended = screen->replay.source.view.status == PLAY_ENDED;
    if (has_ended)
        replay_source_seek(&screen->replay, 0);
    screen->level.is_paused = !has_ended && !screen->level.is_paused;
}

static void draw(LevelScreen *level, App *app)
{
    ReplayScreen *screen = (ReplayScreen *)level;
    ReplaySource *replay = &screen->replay;
    Ui *ui = &app->ui;
    Rect window = ui->window, area = level->view.area;
    bool has_two_rows = ui_is_narrow(ui);
    Rect strip = rect_inset(cut_bottom(&window, window.h - area.y - area.h, 0), UI_MARGIN, 0);
    Rect row = rect_centred(strip, WIDEST, has_two_rows ? 2 * UI_ROW + UI_GAP : UI_ROW);
    Rect track = has_two_rows ? cut_top(&row, UI_ROW, UI_GAP) : (Rect){0};
    float width = has_two_rows ? rect_column(row, 0, 3, UI_GAP).w : BUTTON_WIDTH;

    bool is_playing = replay->source.view.status == PLAY_RUNNING;
    Button play = {.key = "replay.play", .label = "", .icon = is_playing ? ICON_PAUSE : ICON_PLAY};
    if (ui_button(ui, cut_left(&row, width, UI_GAP), play))
        toggle_play(screen);
    Button speed = {
        .key = "replay.speed", .label = ui_format(ui, "%d%%", replay->speed), .icon = ICON_CLOCK};
    if (ui_button(ui, cut_left(&row, width, UI_GAP), speed))
        replay->speed = replay->speed > FULL_SPEED / 4 ? replay->speed / 2 : FULL_SPEED;
    if (ui_button(ui, cut_right(&row, width, UI_GAP), (Button){.key = "ending.done"}) ||
        ui_take(ui, UI_BACK))
        app_pop(app);
    if (draw_track(replay, ui, has_two_rows ? track : row))
        toggle_play(screen);
    /* The track keeps Left and Right for itself, so up and down lead off it. */
    if (ui->focus == ui_id("replay.track", 0) && (ui_take(ui, UI_UP) || ui_take(ui, UI_DOWN)))
        ui_focus(ui, ui_id("ending.done", 0));
}

static void close_replay(LevelScreen *level, App *app)
{
    (void)app;
    replay_source_close(&((ReplayScreen *)level)->replay);
}

void replay_open(App *app, const char *id, const Level *level, const World *start,
                 const Route *route)
{
    static const LevelHooks hooks = {.frame = frame, .draw = draw, .close = close_replay};
    ReplayScreen *screen = level_screen_open(app, &hooks, sizeof *screen);
    if (!screen)
        return;
    replay_source_begin(&screen->replay, id, level, start, route, LEAD_IN);
    screen->level.source = &screen->replay.source;
}
