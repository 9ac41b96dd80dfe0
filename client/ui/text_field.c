#include "client/ui/widgets.h"

#include <string.h>

#include "client/platform/platform.h"
#include "client/ui/letters.h"
#include "common/base/text.h"

static size_t step_back(const char *text, size_t at)
{
    while (at > 0 && (text[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t step_on(const char *text, size_t at)
{
    while (text[at] && (text[++at] & 0xC0) == 0x80)
        continue;
    return at;
}

/* Puts as much of `text` as fits in place of a stretch, or of everything if that is selected. */
static void replace(TextField *field, size_t from, size_t to, const char *text)
{
    char tail[UI_TEXT_SIZE];
    if (field->selected) {
        from = 0;
        to = strlen(field->text);
    }
    size_t tail_length = SDL_strlcpy(tail, field->text + to, sizeof tail);
    size_t limit = field->limit > 0 && field->limit < UI_TEXT_SIZE ? field->limit : UI_TEXT_SIZE;
    text_copy_plain(field->text + from, limit - from - tail_length, text);
    field->caret = strlen(field->text);
    memcpy(field->text + field->caret, tail, tail_length + 1);
    field->selected = false;
}

void text_field_set(TextField *field, const char *text)
{
    field->selected = true;
    replace(field, 0, 0, text);
}

static void paste(TextField *field)
{
    char *text = SDL_GetClipboardText();
    if (!text)
        return;
    for (char *at = text; (at = strpbrk(at, "\t\r\n"));)
        *at = ' ';
    replace(field, field->caret, field->caret, text);
    SDL_free(text);
}

/* Turns the character before the caret, as on an arcade machine. */
static void dial(TextField *field, int step)
{
    static const char wheel[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.:- ";
    enum {
        COUNT = sizeof wheel - 1
    };
    size_t from = step_back(field->text, field->caret);
    const char *now = strchr(wheel, SDL_toupper((unsigned char)field->text[from]));
    int next = now && *now ? ((int)(now - wheel) + step + COUNT) % COUNT : 0;
    replace(field, from, field->caret, (char[]){wheel[next], '\0'});
}

static void move_caret(TextField *field, size_t to)
{
    field->caret = to;
    field->selected = false;
}

/* False if the action is not one for a text field. */
static bool edit(Ui *ui, TextField *field)
{
    size_t caret = field->caret;
    UiAction action = ui->action;
    if ((action == UI_LEFT || action == UI_RIGHT) && !field->secret &&
        letters_run_right_to_left(field->text))
        action = action == UI_LEFT ? UI_RIGHT : UI_LEFT;
    switch (action) {
    case UI_TYPE: replace(field, caret, caret, ui->typed); break;
    case UI_ERASE: replace(field, step_back(field->text, caret), caret, ""); break;
    case UI_DELETE: replace(field, caret, step_on(field->text, caret), ""); break;
    case UI_PASTE: paste(field); break;
    case UI_HOME: move_caret(field, 0); break;
    case UI_END: move_caret(field, strlen(field->text)); break;
    case UI_SELECT_ALL: field->selected = true; break;
    case UI_DIAL_NEW: replace(field, caret, caret, "A"); break;
    case UI_TAB_LEFT: dial(field, -1); break;
    case UI_TAB_RIGHT: dial(field, 1); break;
    case UI_LEFT: move_caret(field, step_back(field->text, caret)); return caret > 0;
    case UI_RIGHT: move_caret(field, step_on(field->text, caret)); return field->caret > caret;
    case UI_COPY:
    case UI_CUT:
        if (!field->secret)
            platform_copy(field->text);
        if (ui->action == UI_CUT)
            text_field_set(field, "");
        break;
    default: return false;
    }
    return true;
}

static const char *shown_text(Ui *ui, const TextField *field, size_t length)
{
    char stars[UI_TEXT_SIZE] = {0};
    if (!field->secret)
        return ui_format(ui, "%.*s", (int)length, field->text);
    for (size_t at = 0, count = 0; at < length; at = step_on(field->text, at))
        stars[count++] = '*';
    return ui_format(ui, "%s", stars);
}

static float width_of(Ui *ui, const char *text)
{
    int size = (int)lroundf(TEXT_BODY * ui->paint.scale);
    return (float)font_width(ui->font, size, text, strlen(text)) / ui->paint.scale;
}

static size_t caret_near(Ui *ui, const TextField *field, float x)
{
    const char *whole = shown_text(ui, field, strlen(field->text));
    if (letters_run_right_to_left(whole))
        x = width_of(ui, whole) - x;
    size_t at = 0;
    while (field->text[at] && width_of(ui, shown_text(ui, field, at)) + 5 < x)
        at = step_on(field->text, at);
    return at;
}

static void draw_contents(Ui *ui, Rect room, TextField *field, bool focused)
{
    const char *composing = focused ? ui->composing : "";
    const char *before = shown_text(ui, field, field->caret);
    const char *after = shown_text(ui, field, strlen(field->text)) + strlen(before);
    const char *line = ui_format(ui, "%s%s%s", before, composing, after);
    float start = width_of(ui, before), caret = start + width_of(ui, composing);
    float width = width_of(ui, line);
    if (letters_run_right_to_left(line)) {
        caret = width - caret;
        start = width - start;
    }
    field->scroll = clamp_f(field->scroll, caret - room.w + 2, caret);
    field->scroll = focused ? clamp_f(field->scroll, 0, fmaxf(width - room.w + 2, 0)) : 0;

    SDL_Renderer *renderer = ui->paint.renderer;
    SDL_Rect outer = paint_pixels(&ui->paint, ui->clip), inner = paint_pixels(&ui->paint, room);
    if (!SDL_IntersectRect(&outer, &inner, &inner))
        return;
    SDL_RenderSetClipRect(renderer, &inner);
    Rect text = {room.x - field->scroll, room.y + room.h / 2 - 12, width + 4, 24};
    if (focused && field->selected)
        paint_fill(&ui->paint, text, 3, COLOR_LINE);
    ui_label(ui, text, line, (TextStyle){.may_cut = true});
    paint_fill(&ui->paint,
               (Rect){text.x + fminf(start, caret), text.y + 23, fabsf(caret - start), 1}, 0,
               COLOR_AMBER);
    if (focused) {
        ui->caret = (Rect){text.x + caret, text.y + 1, 2, 22};
        paint_fill(&ui->paint, ui->caret, 0, COLOR_AMBER);
    }
    SDL_RenderSetClipRect(renderer, ui->clip.h < ui->window.h ? &outer : NULL);
}

static void take_platform_edit(Ui *ui, Rect box, const char *key, TextField *field)
{
    const char *edited = platform_edit_text(&(TextEntry){
        .id = ui_id(key, 0),
        .box = paint_pixels(&ui->paint, rect_inset(box, 2, 2)),
        .text_size = (int)lroundf(TEXT_BODY * ui->paint.scale),
        .text = field->text,
        .prompt = ui_tr(ui, key),
        .is_secret = field->secret,
    });
    if (edited)
        text_field_set(field, edited);
}

FieldResult ui_text_field(Ui *ui, Rect box, const char *key, TextField *field)
{
    bool accepting = ui->action == UI_ACCEPT;
    Touch touch = ui_interact(ui, ui_id(key, 0), box, true);
    Rect room = rect_inset(box, 16, 0);
    FieldResult result = touch.activated && accepting ? FIELD_ENTERED : FIELD_IDLE;
    if (touch.focused) {
        char before[UI_TEXT_SIZE];
        memcpy(before, field->text, sizeof before);
        ui->typing = true;
        if (edit(ui, field))
            ui_take(ui, ui->action);
        if (touch.held)
            move_caret(field, caret_near(ui, field, ui->pointer.x - room.x + field->scroll));
        take_platform_edit(ui, box, key, field);
        if (result == FIELD_IDLE && strcmp(before, field->text) != 0)
            result = FIELD_CHANGED;
    }

    ui_plate(ui, box, touch);
    paint_fill(&ui->paint, rect_inset(box, 2, 2), UI_RADIUS - 2, color_faded(COLOR_NIGHT, 0.8f));
    if (touch.focused && ui->device == DEVICE_PAD)
        ui_label(ui, cut_right(&room, room.w / 2, 0), ui_tr(ui, "field.pad"),
                 (TextStyle){12, COLOR_MUTED, ALIGN_RIGHT, .wrap = true, .may_cut = true});
    else if (!field->text[0] && !(touch.focused && ui->composing[0]))
        ui_label(ui, room, ui_tr(ui, key), (TextStyle){.color = color_faded(COLOR_MUTED, 0.7f)});
    draw_contents(ui, room, field, touch.focused);
    return result;
}
