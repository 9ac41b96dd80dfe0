#include "client/screens/room_level.h"

#include "client/app/page.h"
#include "client/play/online_source.h"
#include "client/screens/net_overlay.h"
#include "client/screens/room_dialogs.h"
#include "client/screens/room_status.h"
#include "client/screens/room_words.h"

static const double TAG_SECONDS = 4, PHRASE_SECONDS = 3.5;

typedef struct {
    LevelScreen level;
    OnlineSource online;
    double held_at; /* the last time that the level was new or stood still */
    uint32_t attempt;
    int countdown; /* seconds still to go, or 0 */
    NetOverlay overlay;
} RoomLevelScreen;

void room_level_show_ping(const LevelScreen *level, App *app, const ChatNotice *notice)
{
    scene_ping(app->scene, seat_spirit(&level->room->view.room, (SeatId)notice->seat),
               (Point){notice->chat.x * PIXEL, notice->chat.y * PIXEL});
    audio_play(app->audio, SOUND_PING);
}

static void ping(RoomScreen *room, Point at)
{
    room_ask(room, (Request){REQUEST_CHAT,
                             .chat = {.kind = CHAT_PING, .x = at.x / PIXEL, .y = at.y / PIXEL}});
}

/* False unless the event is a click or a tap. */
static bool find_press(const Ui *ui, const SDL_Event *event, SDL_FPoint *at)
{
    if (event->type == SDL_FINGERDOWN)
        *at = (SDL_FPoint){event->tfinger.x * ui->window.w, event->tfinger.y * ui->window.h};
    else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.which != SDL_TOUCH_MOUSEID)
        *at = (SDL_FPoint){(float)event->button.x * ui->window_scale,
                           (float)event->button.y * ui->window_scale};
    else
        return false;
    return true;
}

static void ping_where_pressed(const LevelScreen *level, App *app, SDL_FPoint at)
{
    const Ui *ui = &app->ui;
    for (int i = 0; i < ui->widget_count; i++)
        if (rect_contains(ui->widgets[i].visible, at.x, at.y))
            return;
    float scale = ui->paint.scale;
    Point spot = scene_to_world(app->scene, (SDL_FPoint){at.x * scale, at.y * scale});
    Box bounds = {0, 0, level->view.level.level.width * CELL,
                  level->view.level.level.height * CELL};
    if (rect_contains(level->view.area, at.x, at.y) && boxes_overlap(box_at(spot, 1, 1), bounds))
        ping(level->room, spot);
}

static bool on_event(LevelScreen *level, App *app, const SDL_Event *event)
{
    RoomScreen *room = level->room;
    GameCommand command = input_command(&app->input, event);
    bool is_playing = app_top(app) == &level->screen;
    SDL_FPoint at;
    if (find_press(&app->ui, event, &at)) {
        if (level->celebrated == 0)
            ping_where_pressed(level, app, at);
        return false;
    }
    if (command == COMMAND_CHAT ||
        (is_playing && input_is_shortcut(&app->input, event, SDL_SCANCODE_RETURN)))
        chat_open(room, app, event);
    else if (command == COMMAND_PING)
        ping(room,
             box_centre(spirit_box(&level->view.play.current.spirits[view_spirit(&room->view)])));
    else if (input_is_shortcut(&app->input, event, SDL_SCANCODE_F3))
        ((RoomLevelScreen *)level)->overlay.shown ^= true;
    else
        return room_event(room, app, event);
    return true;
}

static void sound_countdown(RoomLevelScreen *game, App *app)
{
    const PlayView *play = &game->online.source.view;
    int countdown = play->status == PLAY_COUNTDOWN ? (int)(play->starts_in / SECOND) + 1 : 0;
    if (countdown != game->countdown && countdown > 0)
        audio_play(app->audio, SOUND_COUNTDOWN);
    else if (countdown != game->countdown && play->status == PLAY_RUNNING)
        audio_play(app->audio, SOUND_COUNTDOWN_GO);
    game->countdown = countdown;
}

/* So that nobody wonders why the level has jumped. */
static void say_who_asked(const RoomView *view, Ui *ui, Beginning began)
{
    if (view->room.asked_by != (int)view->seat &&
        (began == BEGAN_BY_RESTART || began == BEGAN_BY_UNDO))
        ui_toast(ui, UI_TR(ui, began == BEGAN_BY_RESTART ? "room.restarted" : "room.took_back",
                           words_for_partner(ui, view)));
}

static void follow(LevelScreen *level, App *app)
{
    RoomLevelScreen *game = (RoomLevelScreen *)level;
    const RoomView *view = &level->room->view;
    const Attempt *attempt = &view->room.attempt;
    PlayStatus status = level->source->view.status;
    if (attempt->number != game->attempt && game->attempt != 0)
        say_who_asked(view, &app->ui, (Beginning)attempt->began);
    game->attempt = attempt->number;
    if (status == PLAY_COUNTDOWN || status == PLAY_PAUSED || status == PLAY_PAUSED_BY_PARTNER)
        game->held_at = app->now;
    game->held_at = fmax(game->held_at, level->view.opened_at);
    sound_countdown(game, app);
}

static void frame(LevelScreen *level, App *app, ViewFrame *view_frame)
{
    Ui *ui = &app->ui;
    const RoomView *view = &level->room->view;
    view_frame->tools_width = ROOM_TOOLS_WIDTH;
    /* Pings go on moving in a pause. */
    view_frame->still = level->room->hold == HOLD_RECONNECTING ||
                        level->room->hold == HOLD_HOST_SILENT ||
                        level->room->hold == HOLD_PARTNER_AWAY;
    if (view_partner(view)->holds_rewind)
        view_frame->aside = UI_TR(ui, "room.rewinding", words_for_partner(ui, view));
    else if (view_partner(view)->paused)
        view_frame->aside = UI_TR(ui, "room.partner_paused", words_for_partner(ui, view));
    else if (view->room.phase == PHASE_STARTING)
        view_frame->aside = words_for_transfer(ui, view);
}

static void draw_label(LevelScreen *level, App *app, SpiritId spirit, const char *text, float size,
                       bool is_filled)
{
    enum {
        WIDEST = 220
    };
    Ui *ui = &app->ui;
    SDL_Color color = spirit_color(spirit);
    float width = fminf(ui_text_width(ui, text, size), WIDEST) + 2 * UI_GAP;
    Rect box = level_view_place(&level->view, app, spirit, width, size + UI_GAP + 2);
    paint_fill(&ui->paint, box, box.h / 2, is_filled ? color : color_faded(COLOR_PANEL, 0.9f));
    paint_outline(&ui->paint, box, box.h / 2, 1, color);
    ui_label(ui, rect_inset(box, UI_GAP, 0), text,
             (TextStyle){size, is_filled ? COLOR_NIGHT : color, ALIGN_CENTRE, .may_cut = true});
}

/* What the seat's player has just said, or else for a while who they are. */
static void draw_speaker(RoomLevelScreen *game, App *app, SeatId seat)
{
    Ui *ui = &app->ui;
    const RoomScreen *room = game->level.room;
    SpiritId spirit = seat_spirit(&room->view.room, seat);
    const ChatLine *phrase = chat_last_phrase(&room->chat, spirit);
    bool speaks = phrase && app->now < phrase->heard_at + PHRASE_SECONDS;
    bool is_own = seat == room->view.seat,
         rewinds = !is_own && view_partner(&room->view)->holds_rewind;
    double until = speaks ? phrase->heard_at + PHRASE_SECONDS : game->held_at + TAG_SECONDS;
    ui->paint.opacity = rewinds ? 1 : clamp_f((float)(until - app->now) * 2, 0, 1);
    if (speaks)
        draw_label(&game->level, app, spirit, chat_text(ui, phrase), TEXT_BODY, true);
    else if (ui->paint.opacity > 0)
        draw_label(&game->level, app, spirit,
                   is_own ? ui_tr(ui, "seat.you") : words_for_seat(ui, &room->view, seat),
                   TEXT_SMALL, is_own);
    ui->paint.opacity = 1;
}

static void draw_countdown(const RoomLevelScreen *game, Ui *ui)
{
    enum {
        SIZE = 116
    };
    Rect disc = rect_centred(game->level.view.area, SIZE, SIZE);
    float left = ui->calm ? 0.5f : (float)(game->online.source.view.starts_in % SECOND) / SECOND;
    paint_glow(&ui->paint, rect_inset(disc, -SIZE, -SIZE), color_faded(COLOR_AMBER, 0.4f * left));
    paint_fill(&ui->paint, disc, disc.h / 2, color_faded(COLOR_PANEL, 0.92f));
    paint_outline(&ui->paint, disc, disc.h / 2, 2, COLOR_AMBER);
    ui_label(ui, disc, ui_format(ui, "%d", game->countdown),
             (TextStyle){60, COLOR_AMBER, .align = ALIGN_CENTRE});
}

static void draw(LevelScreen *level, App *app)
{
    RoomLevelScreen *game = (RoomLevelScreen *)level;
    RoomScreen *room = level->room;
    if (level->view.level.serial == 0) {
        status_draw(room, app, app->ui.window);
        return;
    }
    draw_speaker(game, app, room->view.seat);
    draw_speaker(game, app, other_seat(room->view.seat));
    chat_draw_recent(&room->chat, &app->ui, level->view.area, false);
    room_draw_tools(room, app, level->view.tools);
    if (game->countdown > 0)
        draw_countdown(game, &app->ui);
    status_draw(room, app, level->view.area);
    if (game->overlay.shown && room->runner)
        net_overlay_draw(&game->overlay, app, &room->view, runner_figures(room->runner),
                         level->view.area);
}

static void go_to_lobby(LevelScreen *level, App *app)
{
    (void)app;
    room_ask(level->room, (Request){.type = REQUEST_LOBBY});
}

static void leave(LevelScreen *level, App *app)
{
    room_ask_to_leave(level->room, app);
}

/* A pause or a rewind ends with the screen that holds it. */
static void close_level(LevelScreen *level, App *app)
{
    if (level->room->runner && !level->room->level_screen)
        runner_intend(level->room->runner,
                      (Intent){.restarts_after_death = app->settings.restart_after_death});
}

LevelScreen *room_level_open(RoomScreen *room, App *app)
{
    static const LevelHooks hooks = {.follow = follow,
                                     .event = on_event,
                                     .frame = frame,
                                     .draw = draw,
                                     .close = close_level,
                                     .choose_level = go_to_lobby,
                                     .leave = leave};
    RoomLevelScreen *game = level_screen_open(app, &hooks, sizeof *game);
    if (!game)
        return NULL;
    online_source_open(&game->online, room->runner, &room->level);
    game->level.source = &game->online.source;
    game->level.room = room;
    game->level.keepsake = &room->keepsake;
    return &game->level;
}
