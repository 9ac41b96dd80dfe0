#include "client/screens/invitation.h"

#include <string.h>

#include "client/platform/platform.h"
#include "client/screens/room_words.h"

enum {
    HEADER = 32,
    CAPTION = 24,
    ADDRESS = 30,
    CODE = 62,
    CARD = ADDRESS + CODE + 2 * UI_GAP,
    REACH_TITLE = 28,
    ADVICE_SIZE = 15,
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

static float reach_height(Ui *ui, const RoomScreen *room, float width)
{
    return REACH_TITLE + ui_text_height(ui, words_for_reach(ui, room).advice, ADVICE_SIZE, width);
}

float invitation_height(Ui *ui, const RoomScreen *room, float width)
{
    return HEADER + UI_ROW + CAPTION + CARD + 2 * UI_GAP + 2 * UI_MARGIN +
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
    float size = card.w >= 400 ? 48 : 36;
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
    } else if (view->reach == REACH_INTERNET || view->reach == REACH_THIS_NETWORK) {
        icon = ICON_CHECK;
        color = COLOR_GOOD;
    }
    Rect title = cut_top(&box, REACH_TITLE, 0);
    paint_icon(&ui->paint, cut_left(&title, 18, 8), icon, color);
    ui_label(ui, title, words.title, (TextStyle){.color = color});
    ui_label(ui, box, words.advice,
             (TextStyle){ADVICE_SIZE, COLOR_MUTED, .wrap = true, .top = true});
}

void invitation_draw(App *app, const RoomScreen *room, Rect box)
{
    const RoomView *view = &room->view;
    Ui *ui = &app->ui;
    float top = box.y;
    ui_label(ui, cut_top(&box, HEADER, UI_GAP), ui_tr(ui, "invite.title"),
             (TextStyle){.size = TEXT_LARGE});
    draw_reach(ui, room, cut_top(&box, reach_height(ui, room, box.w), UI_MARGIN));
    Button copy = {.key = "invite.copy", .icon = ICON_COPY, .primary = true};
    if (ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_MOUSE)
        copy.shortcut = input_key_name(SDL_SCANCODE_C);
    if (ui_button(ui, cut_top(&box, UI_ROW, UI_MARGIN), copy))
        invitation_copy(app, view);
    ui_label(ui, cut_top(&box, CAPTION, UI_GAP), ui_tr(ui, "invite.read_aloud"),
             (TextStyle){ADVICE_SIZE, .color = COLOR_MUTED});
    /* The code stays in view in a short window, where the panel runs past the bottom. */
    box.h = clamp_f(ui->clip.h - (box.y - top), CARD, box.h);
    draw_code(ui, view, box);
}
