#include "client/screens/room_status.h"

#include "client/app/page.h"
#include "client/screens/level.h"
#include "client/screens/reply.h"
#include "client/screens/room_words.h"

/* A shorter wait is over before it could be read. */
static const double NOTICEABLE_SECONDS = 0.5;

/* A game that holds a room cannot say goodbye if it is killed. */
#define WORRYING_SILENCE (8 * SECOND)

static Hold find_hold(const RoomScreen *room)
{
    const RoomView *view = &room->view;
    if (view->status == SESSION_RECONNECTING)
        return view->is_in_a_game && view->away_for > WORRYING_SILENCE ? HOLD_HOST_SILENT
                                                                       : HOLD_RECONNECTING;
    if (view_partner(view)->presence == PRESENCE_AWAY)
        return HOLD_PARTNER_AWAY;
    switch (room->level_screen ? room->level_screen->source->view.status : PLAY_NONE) {
    case PLAY_WAITING_FOR_NETWORK: return HOLD_NETWORK_SLOW;
    case PLAY_WAITING_FOR_PARTNER:
        return view_partner(view)->presence == PRESENCE_STALLED ? HOLD_PARTNER_STALLED
                                                                : HOLD_PARTNER_SLOW;
    default: return HOLD_NONE;
    }
}

static bool is_lag(Hold hold)
{
    return hold == HOLD_PARTNER_SLOW || hold == HOLD_NETWORK_SLOW;
}

void status_update(RoomScreen *room, App *app)
{
    Hold hold = find_hold(room);
    if (!is_lag(hold))
        room->moved_at = app->now;
    else if (app->now < room->moved_at + NOTICEABLE_SECONDS)
        hold = HOLD_NONE;
    else if (is_lag(room->hold))
        hold = room->hold; /* the blame is a guess, and must not flicker from one to the other */
    if (hold != room->hold)
        ui_redraw_in(&app->ui, 0);
    room->hold = hold;
}

void status_draw(const RoomScreen *room, App *app, Rect area)
{
    enum {
        WIDTH = 440,
        HEADER = 34,
        PADDING = 20
    };
    static const struct {
        const char *key;
        Icon icon;
    } holds[HOLD_COUNT] = {
        [HOLD_RECONNECTING] = {"hold.reconnecting", ICON_WARNING},
        [HOLD_HOST_SILENT] = {"hold.host_silent", ICON_WARNING},
        [HOLD_PARTNER_AWAY] = {"hold.away", ICON_WARNING},
        [HOLD_PARTNER_STALLED] = {"hold.stalled", ICON_CLOCK},
        [HOLD_PARTNER_SLOW] = {"hold.partner", ICON_CLOCK},
        [HOLD_NETWORK_SLOW] = {"hold.network", ICON_CLOCK},
    };
    Ui *ui = &app->ui;
    if (room->hold == HOLD_NONE)
        return;

    const char *key = holds[room->hold].key;
    const char *advice = ui_tr(ui, ui_format(ui, "%s.advice", key));
    if (room->hold == HOLD_PARTNER_AWAY && reply_is_expected(room))
        advice = ui_format(ui, "%s %s", advice, ui_tr(ui, "reply.paste_again"));
    float width = page_dialog_width(ui, WIDTH);
    Rect box = rect_centred(area, width, HEADER + ui_text_height(ui, advice, TEXT_BODY - 1, width));
    ui_panel(ui, rect_inset(box, -PADDING, -PADDING + 4));
    Rect header = cut_top(&box, HEADER - 4, 4);
    paint_icon(&ui->paint, cut_left(&header, 22, UI_GAP), holds[room->hold].icon, COLOR_AMBER);
    ui_label(ui, header, UI_TR(ui, key, words_for_partner(ui, &room->view)),
             (TextStyle){.size = TEXT_LARGE - 2, .may_cut = true});
    ui_label(ui, box, advice, (TextStyle){TEXT_BODY - 1, COLOR_MUTED, .wrap = true});
}

/* `ping_ms` is negative for no connection. */
static void draw_bars(Ui *ui, Rect box, int ping_ms)
{
    enum {
        BARS = 4,
        BAR_WIDTH = 4,
        BAR_STEP = 4
    };
    static const int best_ms[BARS] = {INT32_MAX, 300, 160, 80};
    int lit = 0;
    while (ping_ms >= 0 && lit < BARS && ping_ms <= best_ms[lit])
        lit++;
    SDL_Color color = lit > 2 ? COLOR_GOOD : lit == 2 ? COLOR_AMBER : COLOR_DANGER;
    for (int i = 0; i < BARS; i++) {
        Rect bar = rect_centred(cut_left(&box, BAR_WIDTH, 2), BAR_WIDTH, BARS * BAR_STEP);
        paint_fill(&ui->paint, cut_bottom(&bar, (float)((i + 1) * BAR_STEP), 0), 1,
                   i < lit ? color : COLOR_LINE);
    }
    cut_left(&box, 4, 0);
    const char *text = ping_ms < 0 ? ui_tr(ui, "signal.none") : ui_format(ui, "%d ms", ping_ms);
    ui_label(ui, box, text, (TextStyle){TEXT_SMALL, .color = ping_ms < 0 ? color : COLOR_MUTED});
}

static bool is_connected(const RoomView *view, SeatId seat)
{
    return view->status == SESSION_IN_ROOM && view->room.seats[seat].presence != PRESENCE_AWAY;
}

void status_draw_signal(Ui *ui, Rect box, const RoomView *view, SeatId seat)
{
    draw_bars(ui, box, is_connected(view, seat) ? view->pings_ms[seat] : -1);
}

void room_draw_tools(RoomScreen *room, App *app, Rect box)
{
    enum {
        HEIGHT = 44
    };
    const RoomView *view = &room->view;
    box = rect_centred(box, ROOM_TOOLS_WIDTH, HEIGHT);
    if (chat_draw_button(app, cut_right(&box, CHAT_BUTTON_WIDTH, UI_GAP)))
        chat_open(room, app, NULL);
    int ping_ms = view->pings_ms[SEAT_HOST] + view->pings_ms[SEAT_GUEST];
    draw_bars(&app->ui, box, is_connected(view, other_seat(view->seat)) ? ping_ms : -1);
}
