#include "client/room/talk.h"

#include <string.h>

#include "client/app/page.h"
#include "client/room/words.h"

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

void talk_hear(Talk *talk, App *app, const Visit *visit, const ChatNotice *notice)
{
    SeatId seat = (SeatId)notice->seat;
    talk->count = min_i32(talk->count + 1, TALK_LINES);
    memmove(talk->lines + 1, talk->lines, (size_t)(talk->count - 1) * sizeof *talk->lines);
    TalkLine *line = &talk->lines[0];
    *line = (TalkLine){notice->chat, .spirit = seat_spirit(&visit->room, seat), app->now};
    SDL_utf8strlcpy(line->speaker, words_for_seat(&app->ui, visit, seat), sizeof line->speaker);
    if (seat != visit->seat)
        audio_play(app->audio, SOUND_CHAT);
}

bool talk_event(App *app, Visit *visit, const SDL_Event *event)
{
    for (int i = 0; i < PHRASE_COUNT && !app->ui.typing; i++) {
        if (input_is_shortcut(&app->input, event, (SDL_Scancode)(SDL_SCANCODE_1 + i))) {
            visit_say(visit, (Chat){.kind = CHAT_PHRASE, .phrase = i});
            return true;
        }
    }
    return false;
}

/* Draws a line at the bottom of `area` and cuts that off. False if it does not fit. */
static bool draw_line(Ui *ui, Rect *area, const TalkLine *line, bool on_plate)
{
    const char *text = line->chat.kind == CHAT_PHRASE ? ui_tr(ui, phrase_keys[line->chat.phrase])
                                                      : line->chat.text;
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

void talk_draw_recent(const Talk *talk, Ui *ui, Rect area)
{
    area = rect_inset(area, UI_GAP, UI_GAP);
    area.w = fminf(area.w, RECENT_WIDTH);
    for (int i = 0; i < min_i32(talk->count, RECENT_LINES); i++) {
        double fades_at = talk->lines[i].heard_at + RECENT_SECONDS;
        if (ui->now < fades_at)
            ui_redraw_in(ui, fades_at - ui->now);
        else
            ui->paint.opacity = 1 - ui_ease(ui, fades_at, FADE_SECONDS);
        if (ui->paint.opacity == 0 || !draw_line(ui, &area, &talk->lines[i], true))
            break;
    }
    ui->paint.opacity = 1;
}

static void draw_history(const Talk *talk, Ui *ui, Rect box)
{
    if (talk->count == 0 && box.h >= HISTORY_HEIGHT)
        ui_label(ui, rect_inset(box, UI_ROW, 0),
                 UI_TR(ui, "talk.empty", input_key_name(SDL_SCANCODE_G)),
                 (TextStyle){TEXT_SMALL, COLOR_MUTED, ALIGN_CENTRE, .wrap = true});
    for (int i = 0; i < talk->count && draw_line(ui, &box, &talk->lines[i], false); i++)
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

static bool draw_phrases(Ui *ui, Visit *visit, Rect grid)
{
    int columns = phrase_columns(grid.w);
    bool said = false;
    for (int i = 0; i < PHRASE_COUNT; i++) {
        Button button = {.key = phrase_keys[i], .left = true};
        if (ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_MOUSE)
            button.shortcut = ui_format(ui, "%d", i + 1);
        if (ui_button(ui, rect_cell(grid, i, columns, PHRASE_HEIGHT, PHRASE_GAP), button))
            said = visit_say(visit, (Chat){.kind = CHAT_PHRASE, .phrase = i});
    }
    return said;
}

static bool draw_field(Talk *talk, Ui *ui, Visit *visit, Rect box)
{
    talk->field.limit = CHAT_TEXT_SIZE;
    if (ui_text_field(ui, box, "talk.field", &talk->field) != FIELD_ENTERED)
        return false;
    Chat chat = {.kind = CHAT_TEXT};
    SDL_strlcpy(chat.text, talk->field.text + strspn(talk->field.text, " "), sizeof chat.text);
    if (chat.text[0] && !visit_say(visit, chat)) {
        ui->cue = CUE_REFUSE;
        return false;
    }
    text_field_set(&talk->field, "");
    return true;
}

bool talk_draw_panel(Talk *talk, App *app, Visit *visit, Rect box)
{
    Ui *ui = &app->ui;
    Rect grid = cut_bottom(&box, phrases_height(box.w), UI_GAP);
    bool typed = draw_field(talk, ui, visit, cut_bottom(&box, UI_ROW, UI_GAP));
    draw_history(talk, ui, box);
    return draw_phrases(ui, visit, grid) || typed;
}

bool talk_draw_dialog(Talk *talk, App *app, Visit *visit)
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
    bool said = talk_draw_panel(talk, app, visit, box);
    Button close = {.key = "back", .label = "", .icon = ICON_CLOSE, .pointer_only = true};
    bool pointing = ui->device == DEVICE_MOUSE || ui->device == DEVICE_TOUCH;
    return (pointing && ui_button(ui, corner, close)) || said || ui_take(ui, UI_BACK);
}

void talk_focus(Ui *ui)
{
    bool types = ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_MOUSE;
    ui_focus(ui, ui_id(types ? "talk.field" : phrase_keys[0], 0));
}

bool talk_is_on_show(const Ui *ui)
{
    const Widget *field = ui_find(ui, ui_id("talk.field", 0));
    return field && field->visible.h > 0;
}

bool talk_draw_button(Ui *ui, Rect box)
{
    Touch touch = ui_interact(ui, ui_id("talk.open", 0), box, false);
    ui_plate(ui, box, touch);
    if (ui->device != DEVICE_TOUCH) {
        const char *name = ui->device == DEVICE_PAD ? "Y" : input_key_name(SDL_SCANCODE_T);
        ui_keycap(ui, rect_centred(cut_right(&box, 40, -UI_GAP), 24, 24), name, COLOR_MUTED, false);
    }
    paint_icon(&ui->paint, rect_centred(box, 20, 20), ICON_CHAT, COLOR_MUTED);
    return touch.activated;
}

bool talk_is_asked_for(const App *app, const SDL_Event *event)
{
    return input_is_shortcut(&app->input, event, SDL_SCANCODE_T) ||
           (event->type == SDL_CONTROLLERBUTTONDOWN &&
            event->cbutton.button == SDL_CONTROLLER_BUTTON_Y);
}
