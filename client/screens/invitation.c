#include "client/screens/invitation.h"

#include <string.h>

#include "client/platform/platform.h"
#include "client/screens/reply.h"
#include "client/screens/room_words.h"

enum {
    HEADER = 32,
    CAPTION = 24,
    ADDRESS = 30,
    CODE = 62,
    CARD = ADDRESS + CODE + 2 * UI_GAP,
    REACH_TITLE = 28,
    ADVICE_SIZE = 15,
    QR_SIZE = 176,
    ROOMY_WIDTH = 400,
};

void invitation_copy(App *app, const RoomView *view)
{
    char invite[INVITE_TEXT_SIZE];
    invite_format(&view->invite, invite);
    const char *key = !platform_copy(invite)               ? "invite.not_copied"
                      : view->reach == REACH_ASKING_ROUTER ? "invite.copied_early"
                                                           : "invite.copied";
    ui_toast(&app->ui, ui_tr(&app->ui, key));
}

void invitation_copy_link(App *app, const RoomView *view)
{
    char link[INVITE_TEXT_SIZE];
    if (!view->has_page)
        return;
    invite_format_link(&view->invite, &view->page, link);
    ui_toast(&app->ui,
             ui_tr(&app->ui, platform_copy(link) ? "invite.link_copied" : "invite.not_copied"));
}

static const char *why_no_link(Ui *ui, const RoomScreen *room)
{
    return ui_tr(ui, room->way == ROOM_HOST_HERE ? "invite.no_page_here" : "invite.no_page_there");
}

static float ways_height(Ui *ui, const RoomScreen *room, float width)
{
    if (!room->view.has_page)
        return UI_ROW + UI_GAP + ui_text_height(ui, why_no_link(ui, room), TEXT_SMALL, width);
    return width >= ROOMY_WIDTH ? QR_SIZE : QR_SIZE + 2 * (UI_GAP + UI_ROW);
}

static bool copy_button(Ui *ui, Rect box, const char *key, SDL_Scancode shortcut, bool primary)
{
    Button button = {.key = key, .icon = ICON_COPY, .primary = primary};
    if (ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_MOUSE)
        button.shortcut = input_key_name(shortcut);
    return ui_button(ui, box, button);
}

/* A browser can neither reply nor get past a router that does not forward its TCP port. */
static bool link_falls_short(const RoomScreen *room)
{
    Address page;
    return room->way == ROOM_HOST_HERE &&
           (room->view.reach == REACH_BY_REPLY || room->view.reach == REACH_INTERNET) &&
           address_parse(room->view.page.endpoint.host, &page) && ip_is_private(page.ip);
}

/* The link, where there is one, and the invite that only an installed game takes. */
static void draw_ways(App *app, RoomScreen *room, Rect box)
{
    const RoomView *view = &room->view;
    Ui *ui = &app->ui;
    Rect code = {0}, invite_button;
    bool is_link_first = view->has_page && !link_falls_short(room);
    if (view->has_page && box.w >= ROOMY_WIDTH)
        code = cut_left(&box, QR_SIZE, UI_MARGIN);
    if (view->has_page) {
        invite_button = cut_bottom(&box, UI_ROW, UI_GAP);
        Rect link_button = cut_bottom(&box, UI_ROW, UI_GAP);
        if (code.w == 0)
            code = cut_left(&box, QR_SIZE, UI_MARGIN);
        char link[INVITE_TEXT_SIZE];
        /* Whoever scans it is on this network, where the router's outside may not answer. */
        invite_format_link(&view->invite, room->hosting ? &room->hosted.near_page : &view->page,
                           link);
        ui_qr_code(ui, code, &room->link_code, link);
        if (copy_button(ui, link_button, "invite.copy_link", SDL_SCANCODE_L, is_link_first))
            invitation_copy_link(app, view);
    } else {
        invite_button = cut_top(&box, UI_ROW, UI_GAP);
    }
    if (copy_button(ui, invite_button, "invite.copy", SDL_SCANCODE_C, !is_link_first))
        invitation_copy(app, view);
    const char *advice =
        ui_tr(ui, is_link_first ? "invite.link_advice" : "invite.near_link_advice");
    ui_label(ui, box, view->has_page ? advice : why_no_link(ui, room),
             (TextStyle){TEXT_SMALL, COLOR_MUTED, .wrap = true});
}

static float reach_height(Ui *ui, const RoomScreen *room, float width)
{
    return REACH_TITLE + ui_text_height(ui, words_for_reach(ui, room).advice, ADVICE_SIZE, width);
}

float invitation_height(Ui *ui, const RoomScreen *room, float width)
{
    int last_part = reply_is_expected(room) ? UI_ROW : CAPTION + UI_GAP + CARD;
    return HEADER + ways_height(ui, room, width) + (float)last_part + UI_GAP + 2 * UI_MARGIN +
           reach_height(ui, room, width);
}

static void draw_code(Ui *ui, const RoomView *view, Rect card)
{
    char code[ROOM_CODE_TEXT_SIZE];
    room_code_format(&view->invite.code, code);
    paint_fill(&ui->paint, card, UI_RADIUS, color_faded(COLOR_NIGHT, 0.7f));
    card = rect_centred(rect_inset(card, UI_GAP, 0), card.w, ADDRESS + CODE);
    ui_label(ui, cut_top(&card, ADDRESS, 0), words_for_endpoint(ui, &view->invite.endpoints[0]),
             (TextStyle){TEXT_LARGE, .align = ALIGN_CENTRE, .may_cut = true});
    /* Evenly spaced, so that no two letters run together. */
    float size = card.w >= ROOMY_WIDTH ? 48 : 36;
    int count = (int)strlen(code);
    card = rect_centred(card, size * 0.76f * (float)count, CODE);
    for (int i = 0; i < count; i++)
        ui_label(
            ui, rect_inset(rect_column(card, i, count, 0), -size / 4, 0),
            ui_format(ui, "%c", code[i]),
            (TextStyle){size, code[i] == '-' ? COLOR_LINE : COLOR_AMBER, .align = ALIGN_CENTRE});
}

static void draw_reach(Ui *ui, const RoomScreen *room, Rect box)
{
    const RoomView *view = &room->view;
    Explanation words = words_for_reach(ui, room);
    Icon icon = ICON_WARNING;
    SDL_Color color = COLOR_AMBER;
    if (view->reach == REACH_ASKING_ROUTER) {
        icon = ICON_CLOCK;
        color = COLOR_TEXT;
    } else if (view->reach == REACH_INTERNET || view->reach == REACH_BY_REPLY ||
               view->reach == REACH_THIS_NETWORK) {
        icon = ICON_CHECK;
        color = COLOR_GOOD;
    }
    Rect title = cut_top(&box, REACH_TITLE, 0);
    paint_icon(&ui->paint, cut_left(&title, 18, 8), icon, color);
    ui_label(ui, title, words.title, (TextStyle){.color = color});
    ui_label(ui, box, words.advice,
             (TextStyle){ADVICE_SIZE, COLOR_MUTED, .wrap = true, .top = true});
}

void invitation_draw(App *app, RoomScreen *room, Rect box)
{
    const RoomView *view = &room->view;
    Ui *ui = &app->ui;
    float top = box.y;
    ui_label(ui, cut_top(&box, HEADER, UI_GAP), ui_tr(ui, "invite.title"),
             (TextStyle){.size = TEXT_LARGE});
    draw_ways(app, room, cut_top(&box, ways_height(ui, room, box.w), UI_MARGIN));
    draw_reach(ui, room, cut_top(&box, reach_height(ui, room, box.w), UI_MARGIN));
    /* A typed address leads to no reply. */
    if (reply_is_expected(room)) {
        reply_draw_paste_button(room, app, cut_top(&box, UI_ROW, 0));
        return;
    }
    ui_label(ui, cut_top(&box, CAPTION, UI_GAP), ui_tr(ui, "invite.read_aloud"),
             (TextStyle){ADVICE_SIZE, .color = COLOR_MUTED});
    /* The code stays in view in a short window, where the panel runs past the bottom. */
    box.h = clamp_f(ui->clip.h - (box.y - top), CARD, box.h);
    draw_code(ui, view, box);
}
