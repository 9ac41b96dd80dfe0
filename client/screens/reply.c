#include "client/screens/reply.h"

#include <stdio.h>
#include <string.h>

#include "client/app/alert.h"
#include "client/app/page.h"
#include "client/platform/platform.h"

enum {
    WIDTH = 520,
    HEADER = 40,
    CARD_LINE = 24,
    CARD_LINES = 3,
    CARD = CARD_LINES * CARD_LINE + 2 * UI_GAP,
    STATUS = 40,
};

static bool has_keyboard(const Ui *ui)
{
    return ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_MOUSE;
}

static void copy(const RoomView *view, Ui *ui)
{
    ui_toast(ui, ui_tr(ui, platform_copy(view->reply) ? "reply.copied" : "reply.not_copied"));
}

/* In pieces that fit any window, and can be typed off it. */
static void draw_card(Ui *ui, const char *reply, Rect card)
{
    int scheme = (int)strlen(REPLY_SCHEME), half = ((int)strlen(reply) - scheme) / 2;
    const int starts[CARD_LINES + 1] = {0, scheme, scheme + half, scheme + 2 * half};
    paint_fill(&ui->paint, card, UI_RADIUS, color_faded(COLOR_NIGHT, 0.7f));
    card = rect_inset(card, UI_GAP, UI_GAP);
    for (int i = 0; i < CARD_LINES; i++)
        ui_label(ui, cut_top(&card, CARD_LINE, 0),
                 ui_format(ui, "%.*s", starts[i + 1] - starts[i], reply + starts[i]),
                 (TextStyle){.color = COLOR_AMBER, .align = ALIGN_CENTRE});
}

static void draw_reply(const RoomView *view, Ui *ui, Rect *inside)
{
    Button button = {.key = "reply.copy", .icon = ICON_COPY, .primary = true};
    if (has_keyboard(ui))
        button.shortcut = input_key_name(SDL_SCANCODE_C);
    draw_card(ui, view->reply, cut_top(inside, CARD, UI_GAP));
    if (ui_button(ui, cut_top(inside, UI_ROW, 0), button))
        copy(view, ui);
    ui_label(ui, cut_top(inside, STATUS, 0), ui_tr(ui, "reply.waiting"),
             (TextStyle){TEXT_SMALL, COLOR_MUTED, ALIGN_CENTRE, .wrap = true});
}

void reply_draw(const RoomScreen *room, App *app)
{
    Ui *ui = &app->ui;
    bool is_made = room->view.reply[0] != '\0';
    const char *advice = ui_tr(ui, is_made ? "reply.advice" : "reply.making.advice");
    float height = ui_text_height(ui, advice, TEXT_BODY, page_dialog_width(ui, WIDTH));
    page_backdrop(ui);
    Rect inside = page_dialog(ui, WIDTH,
                              HEADER + height + 2 * UI_GAP + UI_ROW +
                                  (is_made ? CARD + UI_GAP + UI_ROW + STATUS : 0));
    ui_label(ui, cut_top(&inside, HEADER, 0), ui_tr(ui, is_made ? "reply.title" : "reply.making"),
             (TextStyle){TEXT_LARGE, .align = ALIGN_CENTRE});
    ui_label(ui, cut_top(&inside, height, 2 * UI_GAP), advice,
             (TextStyle){.color = COLOR_MUTED, .align = ALIGN_CENTRE, .wrap = true});
    if (is_made)
        draw_reply(&room->view, ui, &inside);
    if (ui_button(ui, inside, (Button){.key = "dial.cancel"}) || ui_take(ui, UI_BACK))
        app_pop(app);
}

bool reply_copy_event(const RoomScreen *room, App *app, const SDL_Event *event)
{
    bool copies = room->view.reply[0] && key_letter(event) == 'c' && !event->key.repeat;
    if (copies)
        copy(&room->view, &app->ui);
    return copies;
}

bool reply_is_expected(const RoomScreen *room)
{
    Presence presence = view_partner(&room->view)->presence;
    return room->view.reach == REACH_BY_REPLY &&
           (presence == PRESENCE_EMPTY || presence == PRESENCE_AWAY);
}

static void paste(RoomScreen *room, App *app)
{
    Ui *ui = &app->ui;
    char *text = SDL_GetClipboardText();
    ReplyProblem problem = hosting_take_reply(room->hosting, text, &room->view.invite);
    SDL_free(text);
    if (problem == REPLY_OK)
        return;
    bool is_none = problem == REPLY_MISSING || problem == REPLY_IS_INVITE;
    alert_open(app, ui_tr(ui, is_none ? "reply.none" : "reply.refused"),
               ui_tr(ui, ui_format(ui, "reply.problem.%s", reply_problem_name(problem))));
}

void reply_draw_paste_button(RoomScreen *room, App *app, Rect box)
{
    Ui *ui = &app->ui;
    Button button = {.key = "reply.paste", .icon = ICON_COPY};
    if (room->hosted.call == HOST_SENDING)
        button = (Button){button.key, .label = ui_tr(ui, "reply.calling"), .icon = ICON_CLOCK};
    else if (has_keyboard(ui))
        button.shortcut = "V";
    if (ui_button(ui, box, button))
        paste(room, app);
}

bool reply_paste_event(RoomScreen *room, App *app, const SDL_Event *event)
{
    bool is_key = key_is_paste(event) || (key_letter(event) == 'v' && room->page == ROOM_LOBBY);
    bool pastes = is_key && !event->key.repeat && !app->ui.typing && reply_is_expected(room);
    if (pastes)
        paste(room, app);
    return pastes;
}

void reply_follow(RoomScreen *room, App *app, const RoomView *before)
{
    Ui *ui = &app->ui;
    if (room->view.reply[0] && !before->reply[0]) {
        app_focus(app, &room->screen, ui_id("reply.copy", 0));
        if (room->prints)
            reply_print(room->view.reply, "darkroom");
    }
    if (room->prints && room->hosting && room->view.has_entered)
        hosting_take_typed_replies(room->hosting, &room->view.invite);

    if (room->hosted.call == room->told_call)
        return;
    room->told_call = room->hosted.call;
    ui_redraw_in(ui, 0);
    if (room->told_call != HOST_UNANSWERED || !reply_is_expected(room))
        return;
    alert_open(app, ui_tr(ui, "reply.unanswered"), ui_tr(ui, "reply.unanswered.advice"));
    if (room->prints)
        fprintf(stderr, "darkroom: %s. %s\n",
                lang_find(&app->lang, LANGUAGE_EN, "reply.unanswered"),
                lang_find(&app->lang, LANGUAGE_EN, "reply.unanswered.advice"));
}
