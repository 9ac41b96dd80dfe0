#include "client/screens/lobby.h"

#include "client/app/page.h"
#include "client/platform/platform.h"
#include "client/play/campaign.h"
#include "client/play/own_cards.h"
#include "client/screens/arrival.h"
#include "client/screens/handover.h"
#include "client/screens/invitation.h"
#include "client/screens/levels.h"
#include "client/screens/reply.h"
#include "client/screens/room_dialogs.h"
#include "client/screens/room_status.h"
#include "client/screens/room_words.h"
#include "client/screens/your_levels.h"

enum {
    PAGE_WIDTH = 1120,
    TWO_COLUMNS_WIDTH = 860,
    PADDING = 20,
    SEAT_HEIGHT = 196,
    GAME_HEIGHT = 128,
    READY_HEIGHT = 56,
    TABLE_HEIGHT = SEAT_HEIGHT + GAME_HEIGHT + READY_HEIGHT + 2 * (UI_ROW + UI_GAP + PADDING),
    CHAT_HEIGHT = 400,
    MOST_SQUEEZE = 44, /* of the seats and the game together, to fit a laptop's window */
};

typedef struct {
    Screen screen;
    RoomScreen *room;
    Scroll scroll;
    UiId first_focus;
} Lobby;

static bool has_partner(const RoomView *view)
{
    return view_partner(view)->presence != PRESENCE_EMPTY;
}

static const char *role_of(Ui *ui, const RoomView *view, SpiritId spirit)
{
    if (view->room.game == GAME_GRAVITY_FLIP)
        return ui_tr(ui, spirit_flip_action(spirit) == FLIP_ADVANCE ? "flip.advance" : "flip.flip");
    return ui_format(ui, "%s · %s", spirit_name(ui, spirit),
                     ui_tr(ui, spirit == LUMEN ? "play.lumen_rule" : "play.umbra_rule"));
}

static void draw_seat_footer(Ui *ui, const RoomView *view, SeatId id, Rect row)
{
    const SeatState *seat = &view->room.seats[id];
    status_draw_signal(ui, cut_right(&row, STATUS_SIGNAL_WIDTH - 8, 0), view, id);
    if (seat->ready)
        paint_icon(&ui->paint, cut_left(&row, 16, 4), ICON_CHECK, COLOR_GOOD);
    const char *key = seat->presence == PRESENCE_AWAY ? "seat.away"
                      : seat->ready                   ? "seat.ready"
                                                      : "seat.not_ready";
    ui_label(ui, row, ui_tr(ui, key),
             (TextStyle){TEXT_SMALL, .color = seat->ready ? COLOR_GOOD : COLOR_MUTED});
}

static void draw_seat(App *app, const RoomView *view, SeatId id, Rect card)
{
    Ui *ui = &app->ui;
    const SeatState *seat = &view->room.seats[id];
    SpiritId spirit = seat_spirit(&view->room, id);
    SDL_Color color = spirit_color(spirit);
    bool is_own = id == view->seat, is_empty = seat->presence == PRESENCE_EMPTY;
    paint_fill(&ui->paint, card, UI_RADIUS, color_faded(COLOR_PANEL, is_empty ? 0.4f : 0.9f));
    paint_outline(&ui->paint, card, UI_RADIUS, 1, color_faded(is_own ? color : COLOR_LINE, 0.6f));
    card = rect_inset(card, 12, UI_GAP);
    if (is_own)
        ui_label(ui, card, ui_tr(ui, "seat.you"), (TextStyle){TEXT_SMALL, color, .top = true});

    /* On a narrow card the role takes two lines. */
    float size = card.h - (card.w < 180 ? 110 : 100);
    Rect portrait = rect_centred(cut_top(&card, size + UI_GAP, 0), size, size);
    if (!is_empty)
        paint_glow(&ui->paint, rect_inset(portrait, -36, -24), color_faded(color, 0.3f));
    page_sprite(app, (Sprite)(spirit + (seat->ready ? SPRITE_LUMEN_HAPPY : SPRITE_LUMEN)), portrait,
                (SpriteStyle){.flip = id == SEAT_GUEST ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE,
                              .fade = seat->presence == PRESENCE_HERE ? 0 : 0.75f});
    ui_label(ui, cut_top(&card, 30, 0),
             is_empty ? ui_tr(ui, "seat.empty") : words_for_seat(ui, view, id),
             (TextStyle){is_empty ? TEXT_BODY : TEXT_LARGE, is_empty ? COLOR_MUTED : COLOR_TEXT,
                         ALIGN_CENTRE, .may_cut = !is_empty});
    Rect footer = cut_bottom(&card, 22, 0);
    ui_label(ui, card, role_of(ui, view, spirit),
             (TextStyle){TEXT_SMALL, color, ALIGN_CENTRE, .wrap = true, .top = true});
    if (!is_empty)
        draw_seat_footer(ui, view, id, footer);
}

static void draw_seats(RoomScreen *room, App *app, Rect *area, float height)
{
    const RoomView *view = &room->view;
    Ui *ui = &app->ui;
    Rect cards = cut_top(area, height, UI_GAP), row = cut_top(area, UI_ROW, PADDING);
    for (SeatId id = 0; id < SEAT_COUNT; id++)
        draw_seat(app, view, id, rect_column(cards, (int)id, SEAT_COUNT, UI_GAP));

    bool may_remove = view_is_host(view) && has_partner(view), roomy = row.w >= 480;
    Button swap = {.key = "lobby.swap",
                   .icon = roomy ? ICON_FLIP : ICON_NONE,
                   .disabled = view->room.phase != PHASE_LOBBY};
    if (ui_button(ui, may_remove ? rect_column(row, 0, 2, UI_GAP) : row, swap))
        room_ask(room, (Request){REQUEST_SPIRIT, .number = other_spirit(view_spirit(view))});
    Button remove = {.key = "lobby.remove", .icon = roomy ? ICON_CLOSE : ICON_NONE};
    if (may_remove && ui_button(ui, rect_column(row, 1, 2, UI_GAP), remove))
        room_ask(room, (Request){.type = REQUEST_REMOVE_GUEST});
}

static const char *level_origin(Ui *ui, const char *id)
{
    int chapter, index;
    if (!campaign_locate(id, &chapter, &index))
        return ui_tr(ui, "lobby.from_file");
    return ui_format(ui, "%s · %02d", page_chapter_name(ui, chapter), index + 1);
}

static void draw_game(const RoomScreen *room, App *app, Rect card)
{
    const RoomView *view = &room->view;
    const Level *level = &room->level.level;
    Ui *ui = &app->ui;
    paint_fill(&ui->paint, card, UI_RADIUS, color_faded(COLOR_PANEL, 0.9f));
    paint_outline(&ui->paint, card, UI_RADIUS, 1, color_faded(COLOR_LINE, 0.6f));
    card = rect_inset(card, 8, 8);
    Rect picture = cut_left(&card, fminf(card.h * 16 / 9, card.w * 0.38f), 14);
    const char *origin = ui_tr(ui, "lobby.for_two"), *name = ui_tr(ui, "flip.title");
    const char *hint = ui_tr(ui, "lobby.flip_hint");
    paint_fill(&ui->paint, picture, 0, COLOR_NIGHT);
    if (view->room.game == GAME_GRAVITY_FLIP) {
        paint_glow(&ui->paint, picture, color_faded(COLOR_AMBER, 0.25f));
        paint_icon(&ui->paint, rect_centred(picture, 56, 56), ICON_FLIP, COLOR_AMBER);
    } else if (room->level.serial != 0) {
        page_level_picture(app, level, picture, COLOR_WHITE);
        origin = level_origin(ui, room->level.id);
        name = level->name[app->lang.language];
        hint = level->hint[app->lang.language];
    } else {
        return;
    }
    ui_label(ui, cut_top(&card, 20, 0), origin, (TextStyle){TEXT_SMALL, .color = COLOR_AMBER});
    ui_label(ui, cut_top(&card, 30, 2), name, (TextStyle){.size = TEXT_LARGE, .may_cut = true});
    ui_label(ui, card, hint,
             (TextStyle){TEXT_SMALL, COLOR_MUTED, .wrap = true, .top = true, .may_cut = true});
}

static void pick_level(void *room, App *app, const CatalogEntry *entry)
{
    (void)app;
    room_ask(room, request_for_built_in(entry, false));
}

static void pick_source(void *room, App *app, const LevelSource *source)
{
    Ui *ui = &app->ui;
    const char *slip = deadly_slip_in(source);
    if (slip)
        ui_toast(ui, ui_format(ui, "%s · %s", ui_tr(ui, "caution.deadly"),
                               ui_tr(ui, ui_format(ui, "slip.%s", slip))));
    room_ask(room, request_for_level(source->name, (Bytes){source->bytes, source->size}, false));
}

static void draw_picks(RoomScreen *room, App *app, Rect row)
{
    Ui *ui = &app->ui;
    bool may_keep =
        room->view.room.game == GAME_LIGHT_AND_SHADOW && keepsake_is_on_offer(&room->keepsake);
    if (!view_is_host(&room->view) && may_keep) {
        if (ui_button(ui, row, KEEPSAKE_BUTTON))
            keepsake_take(&room->keepsake, app);
        return;
    }
    if (!view_is_host(&room->view)) {
        ui_label(ui, row, ui_tr(ui, "lobby.host_picks"),
                 (TextStyle){TEXT_SMALL + 1, COLOR_MUTED, .align = ALIGN_CENTRE});
        return;
    }
    Button buttons[] = {{.key = "title.levels", .icon = ICON_GRID},
                        {.key = "flip.title", .icon = ICON_FLIP},
                        {.key = "yours.title", .icon = ICON_QUILL}};
    for (size_t i = 0; row.w < 480 && i < COUNT_OF(buttons); i++)
        buttons[i].icon = ICON_NONE;
    bool for_level = ui_button(ui, rect_column(row, 0, 3, UI_GAP), buttons[0]);
    if (ui_button(ui, rect_column(row, 1, 3, UI_GAP), buttons[1]))
        room_ask(room, (Request){REQUEST_PICK, .pick.game = GAME_GRAVITY_FLIP});
    bool for_file = ui_button(ui, rect_column(row, 2, 3, UI_GAP), buttons[2]);
    if (for_level || for_file)
        room_ask(room, (Request){REQUEST_READY, .yes = false});
    if (for_level)
        levels_open_for(app, room->level.id, pick_level, room);
    else if (for_file)
        your_levels_open_for(app, pick_source, room);
}

/* What must come first, or NULL if the players can start. */
static const char *obstacle(const RoomView *view, Ui *ui)
{
    const RoomState *state = &view->room;
    if (state->game == GAME_LIGHT_AND_SHADOW && !room_offers(state, state->level_features))
        return UI_TR(ui, "update.for_level", words_for_laggard(ui, view, state->level_features));
    const char *transfer = words_for_transfer(ui, view);
    if (transfer || state->phase != PHASE_STARTING)
        return transfer;
    return ui_tr(ui, has_partner(view) ? "lobby.sending" : "lobby.starting");
}

static void draw_ready(RoomScreen *room, App *app, Rect box)
{
    Ui *ui = &app->ui;
    const RoomView *view = &room->view;
    bool ready = view->room.seats[view->seat].ready;
    Button button = {.key = "lobby.ready",
                     .label = obstacle(view, ui),
                     .icon = ICON_PLAY,
                     .primary = has_partner(view)};
    if (button.label) {
        button = (Button){button.key, .label = button.label, .disabled = true, .may_cut = true};
    } else if (ready) {
        button = (Button){button.key, .label = ui_tr(ui, "lobby.waiting"), .icon = ICON_CHECK};
    } else if (view->room.game == GAME_LIGHT_AND_SHADOW &&
               ui_button(ui,
                         cut_left(&box, rect_column(box, 0, 3, UI_GAP).w + (box.w < 480 ? 44 : 0),
                                  UI_GAP),
                         room_speed_button(room, ui))) {
        room_change_speed(room, app);
    }
    if (ui_button(ui, box, button))
        room_ask(room, (Request){REQUEST_READY, .yes = !ready});
}

static void draw_side(RoomScreen *room, App *app, Rect panel)
{
    paint_fill(&app->ui.paint, panel, UI_RADIUS, color_faded(COLOR_PANEL, 0.9f));
    paint_outline(&app->ui.paint, panel, UI_RADIUS, 1, color_faded(COLOR_LINE, 0.6f));
    if (!has_partner(&room->view)) {
        invitation_draw(app, room, rect_inset(panel, PADDING, PADDING));
        return;
    }
    panel = rect_inset(panel, PADDING - 6, PADDING - 6);
    if (reply_is_expected(room))
        reply_draw_paste_button(room, app, cut_top(&panel, UI_ROW, UI_GAP));
    chat_draw_panel(room, app, panel);
}

static void draw_body(Lobby *lobby, App *app, Rect view)
{
    Ui *ui = &app->ui;
    RoomScreen *room = lobby->room;
    bool two_columns = view.w >= TWO_COLUMNS_WIDTH, is_pair = has_partner(&room->view);
    float side_width = two_columns ? floorf(view.w * 0.44f) : view.w;
    float side_height =
        is_pair ? CHAT_HEIGHT : invitation_height(ui, room, side_width - 2 * PADDING) + 2 * PADDING;
    float squeeze = two_columns ? clamp_f(ceilf(TABLE_HEIGHT - view.h), 0, MOST_SQUEEZE) : 0;
    float height = two_columns ? fmaxf(side_height, TABLE_HEIGHT - squeeze)
                               : side_height + PADDING + TABLE_HEIGHT;
    /* Where the page must scroll, Ready stays in view below it. */
    bool is_pinned = is_pair && height > view.h;
    Rect ready = is_pinned ? cut_bottom(&view, UI_ROW, PADDING) : (Rect){0};
    if (is_pinned)
        height = fmaxf(height - READY_HEIGHT - PADDING, side_height);

    Rect table = ui_scroll_begin(ui, &lobby->scroll, view, height);
    Rect side = two_columns ? cut_right(&table, side_width, PADDING)
                : is_pair   ? cut_bottom(&table, side_height, PADDING)
                            : cut_top(&table, side_height, PADDING);
    draw_seats(room, app, &table, SEAT_HEIGHT - squeeze / 2);
    draw_game(room, app, cut_top(&table, GAME_HEIGHT - squeeze / 2, UI_GAP));
    draw_picks(room, app, cut_top(&table, UI_ROW, PADDING));
    if (!is_pinned)
        draw_ready(room, app, cut_top(&table, READY_HEIGHT, 0));
    draw_side(room, app, side);
    ui_scroll_end(ui, &lobby->scroll);
    if (is_pinned)
        draw_ready(room, app, ready);
}

/* The next thing to do: inviting a friend, or saying ready. */
static UiId first_focus(const RoomView *view)
{
    return ui_id(has_partner(view)                             ? "lobby.ready"
                 : view->has_page && !view->invite.takes_reply ? "invite.copy_link"
                                                               : "invite.copy",
                 0);
}

static void draw(Screen *screen, App *app)
{
    Lobby *lobby = (Lobby *)screen;
    RoomScreen *room = lobby->room;
    Ui *ui = &app->ui;
    if (ui->was_typing && ui_take(ui, UI_BACK))
        ui_focus(ui, first_focus(&room->view));
    Page page = page_begin(ui, ui_tr(ui, "lobby.title"), PAGE_WIDTH);
    draw_body(lobby, app, page.body);
    if (has_partner(&room->view)) {
        char code[ROOM_CODE_TEXT_SIZE];
        room_code_format(&room->view.invite.code, code);
        Button copy = {.key = "invite.copy", .label = code, .icon = ICON_COPY};
        if (ui_button(ui, cut_right(&page.aside, 190, UI_MARGIN), copy))
            invitation_copy(app, &room->view);
    }
    bool may_hand_over = platform_tab() && !platform_is_handheld() && !view_is_host(&room->view);
    if (may_hand_over && !ui_is_narrow(ui) &&
        ui_button(ui, cut_right(&page.aside, 260, 0), (Button){.key = "page.installed"}))
        handover_open(room, app);
    if (room->view.is_on_websocket && !platform_tab() && !ui_is_narrow(ui))
        ui_label(ui, page.aside, ui_tr(ui, "lobby.by_tcp"),
                 (TextStyle){TEXT_SMALL, COLOR_MUTED, .align = ALIGN_RIGHT});
    if (!chat_is_on_show(ui) && !ui->inert)
        chat_draw_recent(&room->chat, ui, ui->window, true);
    if (room->view.status == SESSION_RECONNECTING)
        status_draw(room, app, ui->window);
    if (page.back)
        room_ask_to_leave(room, app);
}

static void pick_dropped(RoomScreen *room, App *app, const char *path)
{
    LevelSource source;
    if (!arrival_of_file(app, path, &source))
        return;
    pick_source(room, app, &source);
    level_source_free(&source);
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    RoomScreen *room = ((Lobby *)screen)->room;
    if (event->type == SDL_DROPFILE && view_is_host(&room->view))
        pick_dropped(room, app, event->drop.file);
    else if (event->type == SDL_DROPFILE)
        ui_toast(&app->ui, ui_tr(&app->ui, "lobby.host_picks"));
    else if (!app->ui.typing && has_partner(&room->view) &&
             input_command(&app->input, event) == COMMAND_CHAT)
        ui_focus(&app->ui, chat_focus(&app->ui));
    else
        return room_event(room, app, event);
    return true;
}

static void update(Screen *screen, App *app)
{
    Lobby *lobby = (Lobby *)screen;
    UiId focus = first_focus(&lobby->room->view);
    if (focus != lobby->first_focus)
        app_focus(app, screen, focus);
    lobby->first_focus = focus;
}

static void enter(Screen *screen, App *app)
{
    ui_focus(&app->ui, first_focus(&((Lobby *)screen)->room->view));
    audio_set_ambience(app->audio, AMBIENCE_ROOM);
}

void lobby_open(RoomScreen *room, App *app)
{
    static const ScreenType type = {
        .enter = enter, .event = on_event, .update = update, .draw = draw};
    Lobby *lobby = app_push(app, &type, sizeof *lobby);
    if (lobby)
        lobby->room = room;
}
