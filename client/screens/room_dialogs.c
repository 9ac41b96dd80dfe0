#include "client/screens/room_dialogs.h"

#include "client/app/page.h"
#include "client/screens/room_words.h"

/* A key that was meant for something else must not answer a knock that has just appeared. */
static const double KNOCK_GUARD_SECONDS = 0.4;

typedef struct {
    Screen screen;
    RoomScreen *room;
    uint32_t knock;
    double opened_at;
} Question;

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

void room_connecting_draw(const RoomScreen *room, App *app)
{
    Ui *ui = &app->ui;
    page_backdrop(ui);
    const char *key = room->view.status == SESSION_KNOCKING ? "dial.knocking"
                      : room->way == ROOM_HOST_HERE         ? "dial.opening"
                                                            : "dial.connecting";
    const char *text = words_for_transfer(ui, &room->view);
    if (!text)
        text = UI_TR(ui, ui_format(ui, "%s.advice", key), words_for_endpoint(ui, &room->server));
    Rect row = draw_question(app, SPRITE_LUMEN, ui_tr(ui, key), text);
    if (ui_button(ui, row, (Button){.key = "dial.cancel"}) || ui_take(ui, UI_BACK))
        app_pop(app);
}

static void answer_knock(const Question *question, App *app, bool let_in)
{
    if (app->now >= question->opened_at + KNOCK_GUARD_SECONDS)
        room_ask(question->room, (Request){REQUEST_ANSWER_KNOCK, question->knock, .yes = let_in});
}

static void draw_knock(Screen *screen, App *app)
{
    const Question *question = (Question *)screen;
    Ui *ui = &app->ui;
    const RoomView *view = &question->room->view;
    const char *name = view->room.knocker[0] ? view->room.knocker : ui_tr(ui, "knock.someone");
    const char *text = view_partner(view)->presence == PRESENCE_AWAY
                           ? UI_TR(ui, "knock.held_seat", words_for_partner(ui, view))
                           : ui_tr(ui, "knock.free_seat");
    Rect row = draw_question(app, (Sprite)other_spirit(view_spirit(view)),
                             UI_TR(ui, "knock.title", name), text);
    Button let_in = {.key = "knock.let_in", .icon = ICON_CHECK, .primary = true};
    if (ui_button(ui, rect_column(row, 0, 2, UI_GAP), let_in))
        answer_knock(question, app, true);
    if (ui_button(ui, rect_column(row, 1, 2, UI_GAP), (Button){.key = "knock.turn_away"}) ||
        ui_take(ui, UI_BACK))
        answer_knock(question, app, false);
}

void room_knock_follow(RoomScreen *room, App *app)
{
    static const ScreenType type = {.is_layer = true, .draw = draw_knock};
    Question *question = (Question *)app_find(app, &type);
    if (question && question->knock == room->knock)
        return;
    if (question)
        app_dismiss(app, &question->screen);
    if (room->knock && (question = app_push(app, &type, sizeof *question)))
        *question = (Question){question->screen, room, room->knock, app->now};
}

static void draw_leaving(Screen *screen, App *app)
{
    RoomScreen *room = ((Question *)screen)->room;
    Ui *ui = &app->ui;
    const RoomView *view = &room->view;
    const char *text = ui_tr(ui, view_is_host(view) ? "leave.as_host" : "leave.as_guest");
    Rect row = draw_question(app, (Sprite)(SPRITE_LUMEN_HURT + other_spirit(view_spirit(view))),
                             ui_tr(ui, "leave.title"), text);
    if (ui_button(ui, rect_column(row, 0, 2, UI_GAP), (Button){.key = "leave.stay"}) ||
        ui_take(ui, UI_BACK))
        app_pop(app);
    if (ui_button(ui, rect_column(row, 1, 2, UI_GAP), (Button){.key = "leave.go"}))
        app_dismiss(app, &room->screen);
}

void room_ask_to_leave(RoomScreen *room, App *app)
{
    static const ScreenType type = {.is_layer = true, .draw = draw_leaving};
    Question *question = app_push(app, &type, sizeof *question);
    if (question)
        question->room = room;
}
