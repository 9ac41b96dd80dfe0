/* Drawing a room, and taking the player's input. room_screen.c keeps it up to date. */
#include "client/play/pause.h"
#include "client/room/invitation.h"
#include "client/room/room_screen.h"
#include "client/room/words.h"
#include "client/screens/settings.h"

enum {
    FLIP_PAGE_WIDTH = 1040,
    TALK_BUTTON_WIDTH = 72,
    TOOLS_WIDTH = STATUS_SIGNAL_WIDTH + UI_GAP + TALK_BUTTON_WIDTH,
    TOOLS_HEIGHT = 44,
};

/* A key that was meant for something else must not answer a knock that has just appeared. */
static const double KNOCK_GUARD_SECONDS = 0.4;

static bool is_in_game(const RoomScreen *room)
{
    return room->page == ROOM_LEVEL || room->page == ROOM_FLIP;
}

static void answer_knock(RoomScreen *room, App *app, bool let_in)
{
    if (app->now >= room->knock_since + KNOCK_GUARD_SECONDS)
        visit_ask(&room->visit, let_in ? WISH_LET_IN : WISH_TURN_AWAY);
}

static void play_flip(RoomScreen *room, FlipAction action)
{
    if (action != FLIP_NO_ACTION)
        visit_ask(&room->visit, action == FLIP_RESTART ? WISH_RESTART : WISH_FLIP_MOVE);
}

static bool game_event(RoomScreen *room, App *app, const SDL_Event *event)
{
    bool in_level = room->page == ROOM_LEVEL;
    if (talk_is_asked_for(app, event) ||
        (in_level && input_is_shortcut(&app->input, event, SDL_SCANCODE_RETURN))) {
        app->ui.device = event->type == SDL_KEYDOWN ? DEVICE_KEYBOARD : DEVICE_PAD;
        room_screen_set_overlay(room, app, OVERLAY_TALK);
        return true;
    }
    if (in_level)
        return online_level_event(&room->level, app, &room->visit, event);
    FlipAction action;
    bool taken = flip_view_event(&room->flip, app, event, &action);
    play_flip(room, action);
    return taken;
}

bool room_screen_event(Screen *screen, App *app, const SDL_Event *event)
{
    RoomScreen *room = (RoomScreen *)screen;
    if (room->page == ROOM_CONNECTING || room->page == ROOM_CLOSED)
        return false;
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        lobby_event(&room->lobby, app, &room->visit, event);
        flip_view_close(&room->flip);
    }
    if (room->knock || room->overlay != OVERLAY_NONE)
        return false;
    if (!app->ui.typing && input_is_shortcut(&app->input, event, SDL_SCANCODE_C)) {
        invitation_copy(app, &room->visit);
        return true;
    }
    if (talk_event(app, &room->visit, event))
        return true;
    return is_in_game(room) ? game_event(room, app, event)
                            : lobby_event(&room->lobby, app, &room->visit, event);
}

/* A dialog with a spirit, a title and some words. Returns the row for its buttons. */
static Rect draw_question(App *app, Sprite sprite, const char *title, const char *text)
{
    enum {
        WIDTH = 440,
        PORTRAIT = 64,
        HEADER = 40
    };
    Ui *ui = &app->ui;
    float height = ui_text_height(ui, text, TEXT_BODY, page_dialog_width(ui, WIDTH));
    Rect inside = page_dialog(ui, WIDTH, PORTRAIT + HEADER + height + UI_ROW + 3 * UI_GAP);
    Rect portrait = rect_centred(cut_top(&inside, PORTRAIT, UI_GAP), PORTRAIT, PORTRAIT);
    paint_glow(&ui->paint, rect_inset(portrait, -40, -18), color_faded(COLOR_VIOLET, 0.25f));
    page_sprite(app, sprite, portrait, (SpriteStyle){0});
    ui_label(ui, cut_top(&inside, HEADER, 0), title,
             (TextStyle){TEXT_LARGE, .align = ALIGN_CENTRE, .may_cut = true});
    Rect row = cut_bottom(&inside, UI_ROW, 2 * UI_GAP);
    ui_label(ui, inside, text,
             (TextStyle){.color = COLOR_MUTED, .align = ALIGN_CENTRE, .wrap = true});
    return row;
}

static void draw_connecting(const RoomScreen *room, App *app)
{
    Ui *ui = &app->ui;
    const Visit *visit = &room->visit;
    const char *key = visit->status == SESSION_KNOCKING ? "dial.knocking"
                      : visit->kind == PARTY_HOST_HERE  ? "dial.opening"
                                                        : "dial.connecting";
    Rect row = draw_question(
        app, SPRITE_LUMEN, ui_tr(ui, key),
        UI_TR(ui, ui_format(ui, "%s.advice", key), words_for_endpoint(ui, &visit->server)));
    if (ui_button(ui, row, (Button){.key = "dial.cancel"}) || ui_take(ui, UI_BACK))
        app_pop(app);
}

static void draw_knock(RoomScreen *room, App *app)
{
    Ui *ui = &app->ui;
    const Visit *visit = &room->visit;
    const char *name = visit->room.knocker[0] ? visit->room.knocker : ui_tr(ui, "knock.someone");
    const char *text = visit_partner(visit)->presence == PRESENCE_AWAY
                           ? UI_TR(ui, "knock.held_seat", words_for_partner(ui, visit))
                           : ui_tr(ui, "knock.free_seat");
    Rect row = draw_question(app, (Sprite)other_spirit(visit_spirit(visit)),
                             UI_TR(ui, "knock.title", name), text);
    Button let_in = {.key = "knock.let_in", .icon = ICON_CHECK, .primary = true};
    if (ui_button(ui, rect_column(row, 0, 2, UI_GAP), let_in))
        answer_knock(room, app, true);
    if (ui_button(ui, rect_column(row, 1, 2, UI_GAP), (Button){.key = "knock.turn_away"}) ||
        ui_take(ui, UI_BACK))
        answer_knock(room, app, false);
}

static void draw_leaving(RoomScreen *room, App *app)
{
    Ui *ui = &app->ui;
    const Visit *visit = &room->visit;
    const char *text = ui_tr(ui, visit_is_host(visit) ? "leave.as_host" : "leave.as_guest");
    Rect row = draw_question(app, (Sprite)(SPRITE_LUMEN_HURT + other_spirit(visit_spirit(visit))),
                             ui_tr(ui, "leave.title"), text);
    if (ui_button(ui, rect_column(row, 0, 2, UI_GAP), (Button){.key = "leave.stay"}) ||
        ui_take(ui, UI_BACK))
        room_screen_set_overlay(room, app, is_in_game(room) ? OVERLAY_MENU : OVERLAY_NONE);
    if (ui_button(ui, rect_column(row, 1, 2, UI_GAP), (Button){.key = "leave.go"}))
        app_pop(app);
}

static void draw_menu(RoomScreen *room, App *app)
{
    PauseMenu menu = {.title =
                          ui_tr(&app->ui, room->page == ROOM_LEVEL ? "room.paused" : "flip.title"),
                      .levels_key = "room.to_lobby",
                      .leave_key = "leave.go"};
    if (room->page == ROOM_FLIP)
        page_dim(&app->ui, app->ui.window);
    switch (pause_draw(app, menu)) {
    case PAUSE_RESTART:
        visit_ask(&room->visit, WISH_RESTART);
        room_screen_set_overlay(room, app, OVERLAY_NONE);
        break;
    case PAUSE_RESUME: room_screen_set_overlay(room, app, OVERLAY_NONE); break;
    case PAUSE_LEVELS: visit_ask(&room->visit, WISH_LOBBY); break;
    case PAUSE_SETTINGS: settings_open(app); break;
    case PAUSE_LEAVE: room_screen_set_overlay(room, app, OVERLAY_LEAVING); break;
    default: break;
    }
}

static void draw_tools(RoomScreen *room, App *app, Rect box)
{
    box = rect_centred(box, TOOLS_WIDTH, TOOLS_HEIGHT);
    if (talk_draw_button(&app->ui, cut_right(&box, TALK_BUTTON_WIDTH, UI_GAP)))
        room_screen_set_overlay(room, app, OVERLAY_TALK);
    status_draw_link(&app->ui, box, &room->visit);
}

static void draw_level(RoomScreen *room, App *app)
{
    enum {
        BAR_FIGURES = 400 /* what the level's own bar keeps at its right */
    };
    Ui *ui = &app->ui;
    bool is_talking = room->overlay == OVERLAY_TALK && !room->knock;
    bool covered = room->knock || (room->overlay != OVERLAY_NONE && !is_talking);
    ViewRequest request = online_level_draw(&room->level, app, &room->visit, covered);
    Rect area = room->level.view.area;
    if (!is_talking)
        talk_draw_recent(&room->talk, ui, area);
    if (covered)
        return;

    Rect strip = {0, 0, ui->window.w - BAR_FIGURES, area.y};
    if (ui->window.w < 960)
        strip = (Rect){0, area.y, ui->window.w - UI_MARGIN, TOOLS_HEIGHT};
    draw_tools(room, app, cut_right(&strip, TOOLS_WIDTH, 0));
    status_draw(&room->status, app, &room->visit, area);
    if (request == VIEW_PAUSE)
        room_screen_set_overlay(room, app, OVERLAY_MENU);
    else if (request == VIEW_RESTART && room->visit.play != PLAY_ENDED)
        visit_ask(&room->visit, WISH_RESTART);
}

static void draw_flip(RoomScreen *room, App *app)
{
    Ui *ui = &app->ui;
    Page page = page_begin(ui, ui_is_narrow(ui) ? "" : ui_tr(ui, "flip.title"), FLIP_PAGE_WIDTH);
    play_flip(room, flip_view_draw(&room->flip, app, page.body));
    draw_tools(room, app, cut_right(&page.aside, TOOLS_WIDTH, 0));
    status_draw(&room->status, app, &room->visit, page.body);
    cut_bottom(&page.body, page.body.h / 4, 0);
    if (room->overlay != OVERLAY_TALK)
        talk_draw_recent(&room->talk, ui, page.body);
    if (page.back)
        room_screen_set_overlay(room, app, OVERLAY_MENU);
}

static void draw_lobby(RoomScreen *room, App *app)
{
    bool leaves = lobby_draw(&room->lobby, app, &room->visit, &room->talk);
    if (!talk_is_on_show(&app->ui))
        talk_draw_recent(&room->talk, &app->ui, app->ui.window);
    if (room->status.hold == HOLD_RECONNECTING)
        status_draw(&room->status, app, &room->visit, app->ui.window);
    if (leaves)
        room_screen_set_overlay(room, app, OVERLAY_LEAVING);
}

static void draw_page(RoomScreen *room, App *app)
{
    switch (room->page) {
    case ROOM_LOBBY: draw_lobby(room, app); break;
    case ROOM_LEVEL: draw_level(room, app); break;
    case ROOM_FLIP: draw_flip(room, app); break;
    case ROOM_CONNECTING:
        page_backdrop(&app->ui);
        draw_connecting(room, app);
        break;
    case ROOM_CLOSED: page_backdrop(&app->ui); break;
    }
}

/* For the eye only: the player's input, and the focus, are left to what is drawn next. */
static void draw_page_beneath(RoomScreen *room, App *app)
{
    Ui *ui = &app->ui;
    UiAction action = ui->action;
    Pointer pointer = ui->pointer;
    ui->action = UI_NOTHING;
    ui->pointer = (Pointer){.x = -1, .y = -1};
    draw_page(room, app);
    ui->action = action;
    ui->pointer = pointer;
    ui->widget_count = 0;
    ui->scrolling = false;
}

void room_screen_draw(Screen *screen, App *app)
{
    RoomScreen *room = (RoomScreen *)screen;
    if (room->overlay == OVERLAY_NONE && !room->knock) {
        draw_page(room, app);
        return;
    }
    draw_page_beneath(room, app);
    if (room->knock)
        draw_knock(room, app);
    else if (room->overlay == OVERLAY_MENU)
        draw_menu(room, app);
    else if (room->overlay == OVERLAY_LEAVING)
        draw_leaving(room, app);
    else if (talk_draw_dialog(&room->talk, app, &room->visit))
        room_screen_set_overlay(room, app, OVERLAY_NONE);
}
