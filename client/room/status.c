#include "client/room/status.h"

#include "client/app/page.h"
#include "client/room/words.h"

/* A shorter wait is over before it could be read. */
static const double NOTICEABLE_SECONDS = 0.5;

static Hold find_hold(const Visit *visit)
{
    if (visit->status == SESSION_RECONNECTING)
        return HOLD_RECONNECTING;
    if (visit_partner(visit)->presence == PRESENCE_AWAY)
        return HOLD_PARTNER_AWAY;
    switch (visit->play) {
    case PLAY_PAUSED_BY_PARTNER: return HOLD_PARTNER_PAUSED;
    case PLAY_WAITING_FOR_NETWORK: return HOLD_NETWORK_SLOW;
    case PLAY_WAITING_FOR_PARTNER:
        return visit_partner(visit)->presence == PRESENCE_STALLED ? HOLD_PARTNER_STALLED
                                                                  : HOLD_PARTNER_SLOW;
    default: return HOLD_NONE;
    }
}

static bool is_lag(Hold hold)
{
    return hold == HOLD_PARTNER_SLOW || hold == HOLD_NETWORK_SLOW;
}

void status_update(Status *status, App *app, const Visit *visit)
{
    Hold hold = find_hold(visit);
    if (!is_lag(hold))
        status->moved_at = app->now;
    else if (app->now < status->moved_at + NOTICEABLE_SECONDS)
        hold = HOLD_NONE;
    else if (is_lag(status->hold))
        hold = status->hold; /* the blame is a guess, and must not flicker from one to the other */

    int countdown = visit->play == PLAY_COUNTDOWN ? (int)(visit->starts_in / SECOND) + 1 : 0;
    if (countdown != status->countdown && countdown > 0)
        audio_play(app->audio, SOUND_COUNTDOWN);
    else if (countdown != status->countdown && visit->play == PLAY_RUNNING)
        audio_play(app->audio, SOUND_COUNTDOWN_GO);
    if (hold != status->hold)
        ui_redraw_in(&app->ui, 0);
    status->hold = hold;
    status->countdown = countdown;
}

static void draw_countdown(const Status *status, Ui *ui, const Visit *visit, Rect area)
{
    enum {
        SIZE = 116
    };
    Rect disc = rect_centred(area, SIZE, SIZE);
    float left = ui->calm ? 0.5f : (float)(visit->starts_in % SECOND) / SECOND;
    paint_glow(&ui->paint, rect_inset(disc, -SIZE, -SIZE), color_faded(COLOR_AMBER, 0.4f * left));
    paint_fill(&ui->paint, disc, disc.h / 2, color_faded(COLOR_PANEL, 0.92f));
    paint_outline(&ui->paint, disc, disc.h / 2, 2, COLOR_AMBER);
    ui_label(ui, disc, ui_format(ui, "%d", status->countdown),
             (TextStyle){60, COLOR_AMBER, .align = ALIGN_CENTRE});
}

void status_draw(const Status *status, App *app, const Visit *visit, Rect area)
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
        [HOLD_PARTNER_AWAY] = {"hold.away", ICON_WARNING},
        [HOLD_PARTNER_PAUSED] = {"hold.paused", ICON_PAUSE},
        [HOLD_PARTNER_STALLED] = {"hold.stalled", ICON_CLOCK},
        [HOLD_PARTNER_SLOW] = {"hold.partner", ICON_CLOCK},
        [HOLD_NETWORK_SLOW] = {"hold.network", ICON_CLOCK},
    };
    Ui *ui = &app->ui;
    if (status->countdown > 0)
        draw_countdown(status, ui, visit, area);
    if (status->hold == HOLD_NONE)
        return;

    const char *key = holds[status->hold].key;
    const char *advice = ui_tr(ui, ui_format(ui, "%s.advice", key));
    float width = page_dialog_width(ui, WIDTH);
    Rect box = rect_centred(area, width, HEADER + ui_text_height(ui, advice, TEXT_BODY - 1, width));
    ui_panel(ui, rect_inset(box, -PADDING, -PADDING + 4));
    Rect header = cut_top(&box, HEADER - 4, 4);
    paint_icon(&ui->paint, cut_left(&header, 22, UI_GAP), holds[status->hold].icon, COLOR_AMBER);
    ui_label(ui, header, UI_TR(ui, key, words_for_partner(ui, visit)),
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

static bool is_connected(const Visit *visit, SeatId seat)
{
    return visit->status == SESSION_IN_ROOM && visit->room.seats[seat].presence != PRESENCE_AWAY;
}

void status_draw_signal(Ui *ui, Rect box, const Visit *visit, SeatId seat)
{
    draw_bars(ui, box, is_connected(visit, seat) ? visit->pings_ms[seat] : -1);
}

void status_draw_link(Ui *ui, Rect box, const Visit *visit)
{
    int ping_ms = visit->pings_ms[SEAT_HOST] + visit->pings_ms[SEAT_GUEST];
    draw_bars(ui, box, is_connected(visit, other_seat(visit->seat)) ? ping_ms : -1);
}
