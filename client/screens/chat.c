#include "client/screens/chat.h"

#include <string.h>

#include "client/app/page.h"
#include "client/screens/room_words.h"

enum {
    LINE_SIZE = 16,
    PHRASE_HEIGHT = 44,
    PHRASE_GAP = 6,
    HISTORY_HEIGHT = 72, /* in the dialog */
    RECENT_LINES = 4,
    RECENT_WIDTH = 420,
};

static const double RECENT_SECONDS = 7, FADE_SECONDS = 0.5;

static const char *const phrase_keys[PHRASE_COUNT] = {
    [PHRASE_WAIT] = "phrase.wait",
    [PHRASE_GO] = "phrase.go",
    [PHRASE_COME_HERE] = "phrase.come_here",
    [PHRASE_PUSH_THE_LAMP] = "phrase.push_the_lamp",
    [PHRASE_STAY_THERE] = "phrase.stay_there",
    [PHRASE_START_OVER] = "phrase.start_over",
    [PHRASE_SORRY] = "phrase.sorry",
    [PHRASE_WELL_DONE] = "phrase.well_done",
};

typedef struct {
    Screen screen;
    RoomScreen *room;
} ChatLayer;

void chat_hear(RoomScreen *room, App *app, const ChatNotice *notice)
{
    const RoomView *view = &room->view;
    ChatLog *log = &room->chat;
    SeatId seat = (SeatId)notice->seat;
    log->count = min_i32(log->count + 1, CHAT_LINES);
    memmove(log->lines + 1, log->lines, (size_t)(log->count - 1) * sizeof *log->lines);
    ChatLine *line = &log->lines[0];
    *line = (ChatLine){notice->chat, .spirit = seat_spirit(&view->room, seat), app->now};
    SDL_utf8strlcpy(line->speaker, words_for_seat(&app->ui, view, seat), sizeof line->speaker);
    if (seat != view->seat)
        audio_play(app->audio, SOUND_CHAT);
}

const char *chat_text(Ui *ui, const ChatLine *line)
{
    return line->chat.kind == CHAT_PHRASE ? ui_tr(ui, phrase_keys[line->chat.phrase])
                                          : line->chat.text;
}

const ChatLine *chat_last_phrase(const ChatLog *log, SpiritId spirit)
{
    for (const ChatLine *line = log->lines; line < log->lines + log->count; line++)
        if (line->chat.kind == CHAT_PHRASE && line->spirit == spirit)
            return line;
    return NULL;
}

static bool say(RoomScreen *room, Chat chat)
{
    return room_ask(room, (Request){.type = REQUEST_CHAT, .chat = chat});
}

bool chat_phrase_event(RoomScreen *room, App *app, const SDL_Event *event)
{
    for (int i = 0; i < PHRASE_COUNT && !app->ui.typing; i++) {
        if (input_is_shortcut(&app->input, event, (SDL_Scancode)(SDL_SCANCODE_1 + i))) {
            say(room, (Chat){.kind = CHAT_PHRASE, .phrase = i});
            return true;
        }
    }
    return false;
}

/* Draws a line at the bottom of `area` and cuts that off. False if it does not fit. */
static bool draw_line(Ui *ui, Rect *area, const ChatLine *line, bool on_plate)
{
    const char *text = chat_text(ui, line);
    float padding = on_plate ? UI_GAP : 0;
    float name_width = fminf(ui_text_width(ui, line->speaker, LINE_SIZE), area->w / 3);
    float rest = name_width + UI_GAP + 2 * padding;
    float width = fminf(ui_text_width(ui, text, LINE_SIZE) + 1, area->w - rest);
    float height = ui_text_height(ui, text, LINE_SIZE, width) + padding;
    if (height > area->h)
        return false;

    Rect box = cut_bottom(area, height, 4);
    box.w = rest + width;
    if (on_plate)
        paint_fill(&ui->paint, box, UI_RADIUS, color_faded(COLOR_PANEL, 0.88f));
    box = rect_inset(box, padding, padding / 2);
    ui_label(ui, cut_left(&box, name_width, UI_GAP), line->speaker,
             (TextStyle){LINE_SIZE, spirit_color(line->spirit), .top = true, .may_cut = true});
    ui_label(ui, box, text, (TextStyle){LINE_SIZE, .wrap = true, .top = true, .may_cut = true});
    return true;
}

void chat_draw_recent(const ChatLog *log, Ui *ui, Rect area, bool with_phrases)
{
    area = rect_inset(area, UI_GAP, UI_GAP);
    area.w = fminf(area.w, RECENT_WIDTH);
    for (int i = 0; i < min_i32(log->count, RECENT_LINES); i++) {
        if (log->lines[i].chat.kind == CHAT_PHRASE && !with_phrases)
            continue;
        double fades_at = log->lines[i].heard_at + RECENT_SECONDS;
        if (ui->now < fades_at)
            ui_redraw_in(ui, fades_at - ui->now);
        else
            ui->paint.opacity = 1 - ui_ease(ui, fades_at, FADE_SECONDS);
        if (ui->paint.opacity == 0 || !draw_line(ui, &area, &log->lines[i], true))
            break;
    }
    ui->paint.opacity = 1;
}

static void draw_history(const ChatLog *log, App *app, Rect box)
{
    Ui *ui = &app->ui;
    const char *ping_key = page_command_name(app, COMMAND_PING);
    if (log->count == 0 && box.h >= HISTORY_HEIGHT)
        ui_label(ui, rect_inset(box, UI_ROW, 0),
                 ping_key ? UI_TR(ui, "talk.empty", ping_key) : ui_tr(ui, "talk.empty.touch"),
                 (TextStyle){TEXT_SMALL, COLOR_MUTED, ALIGN_CENTRE, .wrap = true});
    for (int i = 0; i < log->count && draw_line(ui, &box, &log->lines[i], false); i++)
        continue;
}

static int phrase_columns(float width)
{
    return width >= 660 ? 4 : 2;
}

static float phrases_height(float width)
{
    int rows = PHRASE_COUNT / phrase_columns(width);
    return (float)(rows * (PHRASE_HEIGHT + PHRASE_GAP) - PHRASE_GAP);
}

static bool draw_phrases(Ui *ui, RoomScreen *room, Rect grid)
{
    int columns = phrase_columns(grid.w);
    bool said = false;
    for (int i = 0; i < PHRASE_COUNT; i++) {
        Button button = {.key = phrase_keys[i], .left = true};
        if (ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_MOUSE)
            button.shortcut = ui_format(ui, "%d", i + 1);
        if (ui_button(ui, rect_cell(grid, i, columns, PHRASE_HEIGHT, PHRASE_GAP), button))
            said = say(room, (Chat){.kind = CHAT_PHRASE, .phrase = i});
    }
    return said;
}

static bool draw_field(RoomScreen *room, Ui *ui, Rect box)
{
    room->chat.field.limit = CHAT_TEXT_SIZE;
    if (ui_text_field(ui, box, "talk.field", &room->chat.field) != FIELD_ENTERED)
        return false;
    Chat chat = {.kind = CHAT_TEXT};
    SDL_strlcpy(chat.text, room->chat.field.text + strspn(room->chat.field.text, " "),
                sizeof chat.text);
    if (chat.text[0] && !say(room, chat)) {
        ui->cue = CUE_REFUSE;
        return false;
    }
    text_field_set(&room->chat.field, "");
    return true;
}

bool chat_draw_panel(RoomScreen *room, App *app, Rect box)
{
    Ui *ui = &app->ui;
    Rect grid = cut_bottom(&box, phrases_height(box.w), UI_GAP);
    bool typed = draw_field(room, ui, cut_bottom(&box, UI_ROW, UI_GAP));
    draw_history(&room->chat, app, box);
    return draw_phrases(ui, room, grid) || typed;
}

static void draw_layer(Screen *screen, App *app)
{
    enum {
        PADDING = 14,
        WIDTH = 760
    };
    Ui *ui = &app->ui;
    /* Along the bottom, since the game goes on. */
    Rect panel = rect_centred(rect_inset(ui->window, UI_GAP, UI_GAP), WIDTH, INFINITY);
    float height =
        phrases_height(panel.w - 2 * PADDING) + UI_ROW + HISTORY_HEIGHT + 2 * (UI_GAP + PADDING);
    panel = cut_bottom(&panel, fminf(panel.h, height), 0);
    ui_panel(ui, panel);
    Rect box = rect_inset(panel, PADDING, PADDING);
    Rect corner = {box.x + box.w - PHRASE_HEIGHT, box.y, PHRASE_HEIGHT, PHRASE_HEIGHT};
    bool said = chat_draw_panel(((ChatLayer *)screen)->room, app, box);
    Button close = {.key = "back", .label = "", .icon = ICON_CLOSE, .pointer_only = true};
    bool pointing = ui->device == DEVICE_MOUSE || ui->device == DEVICE_TOUCH;
    if ((pointing && ui_button(ui, corner, close)) || said || ui_take(ui, UI_BACK)) {
        app_pop(app);
        input_forget_presses(&app->input);
    }
}

void chat_open(RoomScreen *room, App *app, const SDL_Event *event)
{
    static const ScreenType type = {.is_layer = true, .draw = draw_layer};
    if (event)
        app->ui.device = event->type == SDL_KEYDOWN ? DEVICE_KEYBOARD : DEVICE_PAD;
    ChatLayer *layer = app_push(app, &type, sizeof *layer);
    if (!layer)
        return;
    layer->room = room;
    layer->screen.focus = chat_focus(&app->ui);
}

UiId chat_focus(const Ui *ui)
{
    bool types = ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_MOUSE;
    return ui_id(types ? "talk.field" : phrase_keys[0], 0);
}

bool chat_is_on_show(const Ui *ui)
{
    const Widget *field = ui_find(ui, ui_id("talk.field", 0));
    return field && field->visible.h > 0;
}

bool chat_draw_button(App *app, Rect box)
{
    Ui *ui = &app->ui;
    Touch touch = ui_interact(ui, ui_id("talk.open", 0), box, false);
    ui_plate(ui, box, touch);
    const char *name = page_command_name(app, COMMAND_CHAT);
    if (name && ui_keycap_width(ui, name, 24) <= 30) {
        ui_keycap(ui, rect_centred(cut_right(&box, 40, -UI_GAP), 24, 24), name, COLOR_MUTED, false);
    }
    paint_icon(&ui->paint, rect_centred(box, 20, 20), ICON_CHAT, COLOR_MUTED);
    return touch.activated;
}
