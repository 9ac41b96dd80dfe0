#include "client/ui/ui.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/random.h"

static const double FOCUS_SECONDS = 0.12, REPEAT_SECONDS = 0.11;

bool ui_open(Ui *ui, SDL_Renderer *renderer, const Lang *lang)
{
    *ui = (Ui){.paint = {.renderer = renderer, .scale = 1, .opacity = 1},
               .font = font_open(renderer),
               .lang = lang,
               .pointer = {.x = -1, .y = -1}};
    return ui->font != NULL;
}

void ui_close(Ui *ui)
{
    paint_forget(&ui->paint);
    font_close(ui->font);
    ui->font = NULL;
}

void ui_resize(Ui *ui, int width, int height, float density)
{
    float scale = fmaxf(fminf((float)width / 1280, (float)height / 720), density);
    /* A window manager may ignore the smallest size that the window asks for. */
    scale = fminf(scale, fminf((float)width / UI_MIN_WIDTH, (float)height / UI_MIN_HEIGHT));
    ui->paint.scale = scale = fmaxf(scale, 0.25f);
    ui->window = (Rect){0, 0, (float)width / scale, (float)height / scale};
    ui->window_scale = density / scale;
}

void ui_redraw_in(Ui *ui, double seconds)
{
    ui->redraw_at = fmin(ui->redraw_at, ui->now + seconds);
}

float ui_ease(Ui *ui, double since, double seconds)
{
    float left = 1 - clamp_f((float)((ui->now - since) / seconds), 0, 1);
    if (left > 0)
        ui_redraw_in(ui, 0);
    return 1 - left * left * left;
}

bool ui_take(Ui *ui, UiAction action)
{
    if (ui->action != action || ui->inert)
        return false;
    ui->action = UI_NOTHING;
    if (action == UI_BACK)
        ui->cue = CUE_BACK;
    ui_redraw_in(ui, 0);
    return true;
}

UiId ui_id(const char *name, int index)
{
    uint64_t hash = random_mix((uint64_t)index);
    for (; *name; name++)
        hash = random_mix(hash + (uint8_t)*name);
    return (UiId)hash | 1;
}

void ui_focus(Ui *ui, UiId id)
{
    if (id == ui->focus)
        return;
    ui->last_focus = ui->focus;
    ui->focus = id;
    ui->focused_at = ui->now;
    ui->reveal_focus = ui->refocused = true;
    ui->composing[0] = '\0';
    ui_redraw_in(ui, 0);
}

const Widget *ui_find(const Ui *ui, UiId id)
{
    for (int i = 0; i < ui->widget_count; i++)
        if (ui->widgets[i].id == id)
            return &ui->widgets[i];
    return NULL;
}

static Rect overlap(Rect a, Rect b)
{
    float x = fmaxf(a.x, b.x), y = fmaxf(a.y, b.y);
    return (Rect){x, y, fminf(a.x + a.w, b.x + b.w) - x, fminf(a.y + a.h, b.y + b.h) - y};
}

Touch ui_interact(Ui *ui, UiId id, Rect box, bool focusable)
{
    if (ui->inert)
        return (Touch){0};
    Pointer *pointer = &ui->pointer;
    Rect visible = overlap(box, ui->clip);
    if (ui->widget_count < UI_MAX_WIDGETS)
        ui->widgets[ui->widget_count++] = (Widget){id, box, visible, focusable};
    ui->navigable |= focusable;

    bool over = rect_contains(visible, pointer->x, pointer->y);
    bool pressed = over && ui->action == UI_PRESS;
    bool hovered = over && pointer->moved && !pointer->down && !ui->was_typing;
    if (pressed)
        pointer->pressed = id;
    if (focusable && (pressed || hovered) && ui->focus != id) {
        ui_focus(ui, id);
        ui->reveal_focus = false;
        ui->cue = hovered ? CUE_MOVE : ui->cue;
    }

    Touch touch = {.focused = focusable && ui->focus == id,
                   .held = pointer->down && pointer->pressed == id};
    touch.activated = (over && pointer->pressed == id && ui_take(ui, UI_RELEASE)) ||
                      (touch.focused && ui_take(ui, UI_ACCEPT));
    if (!focusable)
        touch.glow = touch.held || (over && ui->device == DEVICE_MOUSE) ? 1 : 0;
    else if (touch.focused)
        touch.glow = ui_ease(ui, ui->focused_at, FOCUS_SECONDS);
    else if (id == ui->last_focus)
        touch.glow = 1 - ui_ease(ui, ui->focused_at, FOCUS_SECONDS);
    return touch;
}

void ui_begin(Ui *ui, double now)
{
    ui->now = now;
    ui->redraw_at = INFINITY;
    if (ui->held != UI_NOTHING && ui->navigable) {
        if (ui->action == UI_NOTHING && now >= ui->repeat_at) {
            ui->action = ui->held;
            ui->repeat_at = now + REPEAT_SECONDS;
        } else if (ui->action == ui->held) {
            ui->repeat_at = now + 4 * REPEAT_SECONDS;
        }
        ui_redraw_in(ui, ui->repeat_at - now);
    }
    ui->widget_count = 0;
    ui->was_typing = ui->typing;
    ui->navigable = ui->scrolling = ui->typing = ui->refocused = false;
    ui->clip = ui->window;
    ui->paint.opacity = 1;
    ui->cue = CUE_NONE;
}

/* The gap between two stretches of a line, which is 0 if they overlap. */
static float gap(float start, float length, float other_start, float other_length)
{
    return fmaxf(fmaxf(other_start - (start + length), start - (other_start + other_length)), 0);
}

static Rect transposed(Rect rect)
{
    return (Rect){rect.y, rect.x, rect.h, rect.w};
}

/* How far it is to go `direction` from one box to another; infinite if that does not lead there.
 * Going up or down wraps around, and going across stays within the row. */
static float journey(Rect from, Rect to, UiAction direction)
{
    enum {
        WRAP = 100000
    };
    bool across = direction == UI_LEFT || direction == UI_RIGHT;
    if (across) {
        from = transposed(from);
        to = transposed(to);
    }
    bool onward = direction == UI_RIGHT || direction == UI_DOWN;
    float ahead = onward ? to.y - (from.y + from.h) : from.y - (to.y + to.h);
    float aside = gap(from.x, from.w, to.x, to.w);
    /* What is straight ahead wins over something a little nearer in the next column. */
    float cost = ahead + (aside > 0 ? UI_GAP * 2 + aside / 8 : 0) +
                 fabsf(to.x + to.w / 2 - from.x - from.w / 2) / 100;
    if (across)
        return ahead > -1 && aside == 0 ? cost : INFINITY;
    if (ahead > -1)
        return cost;
    return gap(from.y, from.h, to.y, to.h) > 0 ? WRAP + cost : INFINITY;
}

static const Widget *neighbour(const Ui *ui, const Widget *from, UiAction direction)
{
    const Widget *best = from;
    float best_cost = INFINITY;
    for (const Widget *to = ui->widgets; to < ui->widgets + ui->widget_count; to++) {
        float cost = to->focusable ? journey(from->box, to->box, direction) : INFINITY;
        if (cost < best_cost) {
            best = to;
            best_cost = cost;
        }
    }
    return best;
}

static const Widget *next_focusable(const Ui *ui, const Widget *from, int step)
{
    int index = (int)(from - ui->widgets);
    do
        index = (index + step + ui->widget_count) % ui->widget_count;
    while (!ui->widgets[index].focusable);
    return &ui->widgets[index];
}

static void move_focus(Ui *ui)
{
    const Widget *from = ui_find(ui, ui->focus), *to = from;
    if (!from || !from->focusable) {
        ui_focus(ui, next_focusable(ui, &ui->widgets[ui->widget_count - 1], 1)->id);
        return;
    }
    if (ui->action >= UI_LEFT && ui->action <= UI_DOWN)
        to = neighbour(ui, from, ui->action);
    else if (ui->action == UI_NEXT || ui->action == UI_PREVIOUS)
        to = next_focusable(ui, from, ui->action == UI_NEXT ? 1 : -1);
    if (to != from) {
        ui_focus(ui, to->id);
        ui->cue = CUE_MOVE;
    }
}

void ui_end(Ui *ui)
{
    bool awaits_widget = ui->refocused && !ui_find(ui, ui->focus);
    if (ui->navigable && ui->widget_count > 0 && !awaits_widget)
        move_focus(ui);
    if (!ui->pointer.down) {
        ui->pointer.pressed = 0;
        ui->pointer.dragging = false;
    }
    ui->action = UI_NOTHING;
    ui->pointer.moved = false;
    ui->pointer.wheel = 0;
}

void ui_note_flaw(Ui *ui, const char *text)
{
    ui->flaw_count++;
    SDL_utf8strlcpy(ui->flaw, text, sizeof ui->flaw);
}

const char *ui_tr(Ui *ui, const char *key)
{
    const char *text = lang_find(ui->lang, ui->lang->language, key);
    if (text)
        return text;
    ui_note_flaw(ui, key);
    return lang_text(ui->lang, key);
}

static char *next_scratch(Ui *ui)
{
    return ui->scratch[ui->scratch_used++ % UI_SCRATCH_TEXTS];
}

const char *ui_format(Ui *ui, const char *format, ...)
{
    char *text = next_scratch(ui);
    va_list values;
    va_start(values, format);
    vsnprintf(text, UI_TEXT_SIZE, format, values);
    va_end(values);
    return text;
}

const char *ui_tr_with(Ui *ui, const char *key, const char *const *values, size_t count)
{
    char *text = next_scratch(ui);
    lang_fill(text, UI_TEXT_SIZE, ui_tr(ui, key), values, count);
    return text;
}
