/* Widgets that are pressed and turned. */
#include "client/ui/widgets.h"

enum {
    PADDING = 16,
    ICON_SIZE = 22,
    KEYCAP = 22,
};

void ui_plate(Ui *ui, Rect box, Touch touch)
{
    SDL_Color rest = color_faded(COLOR_RAISED, 0.72f);
    SDL_Color lit = color_mixed(COLOR_RAISED, COLOR_LINE, touch.held ? 0.7f : 0.35f);
    if (touch.glow > 0)
        paint_halo(&ui->paint, box, UI_RADIUS, 12, color_faded(COLOR_AMBER, 0.3f * touch.glow));
    paint_fill(&ui->paint, box, UI_RADIUS, color_mixed(rest, lit, touch.glow));
    paint_outline(&ui->paint, box, UI_RADIUS, touch.glow > 0.5f ? 2 : 1,
                  color_mixed(color_faded(COLOR_LINE, 0.5f), COLOR_AMBER, touch.glow));
}

static void draw_primary_plate(Ui *ui, Rect box, Touch touch)
{
    SDL_Color rest = color_mixed(COLOR_AMBER, COLOR_NIGHT, 0.2f);
    paint_halo(&ui->paint, box, UI_RADIUS, 20, color_faded(COLOR_AMBER, 0.45f * touch.glow));
    paint_fill(&ui->paint, box, UI_RADIUS,
               color_mixed(rest, COLOR_AMBER, touch.held ? 0 : touch.glow));
    paint_outline(&ui->paint, box, UI_RADIUS, 2, color_faded(COLOR_TEXT, touch.glow));
}

static void draw_button_face(Ui *ui, Rect box, const Button *button, SDL_Color ink,
                             SDL_Color accent)
{
    const char *label = button->label ? button->label : ui_tr(ui, button->key);
    if (!label[0]) {
        paint_icon(&ui->paint, rect_centred(box, ICON_SIZE, ICON_SIZE), button->icon, accent);
        return;
    }
    Rect room = rect_inset(box, button->left ? PADDING : UI_GAP, 0);
    if (button->shortcut) {
        Rect cap = cut_right(&room, ui_keycap_width(ui, button->shortcut, KEYCAP), UI_GAP / 2.0f);
        ui_keycap(ui, rect_centred(cap, cap.w, KEYCAP), button->shortcut,
                  button->primary ? COLOR_AMBER : COLOR_MUTED, false);
    }
    if (button->detail) {
        float width = fminf(ui_text_width(ui, button->detail, TEXT_SMALL), room.w / 2);
        ui_label(ui, cut_right(&room, width, UI_GAP), button->detail,
                 (TextStyle){TEXT_SMALL, color_faded(ink, 0.7f), ALIGN_RIGHT, .may_cut = true});
    }
    float icon_width = button->icon != ICON_NONE ? ICON_SIZE + 12 : 0;
    if (!button->left)
        room = rect_centred(room, icon_width + ui_text_width(ui, label, TEXT_BODY), room.h);
    if (button->icon != ICON_NONE)
        paint_icon(&ui->paint, cut_left(&room, ICON_SIZE, 12), button->icon, accent);
    ui_label(ui, room, label,
             (TextStyle){.color = ink,
                         .align = button->left ? ALIGN_LEFT : ALIGN_CENTRE,
                         .may_cut = button->may_cut});
}

bool ui_button(Ui *ui, Rect box, Button button)
{
    Touch touch = ui_interact(ui, ui_id(button.key, button.index), box, !button.pointer_only);
    if (button.primary && !button.disabled) {
        draw_primary_plate(ui, box, touch);
        draw_button_face(ui, box, &button, COLOR_NIGHT, COLOR_NIGHT);
    } else {
        float opacity = button.disabled ? 0.4f : 1;
        ui_plate(ui, box, touch);
        draw_button_face(ui, box, &button, color_faded(COLOR_TEXT, opacity),
                         color_faded(color_mixed(COLOR_MUTED, COLOR_AMBER, touch.glow), opacity));
    }
    if (touch.activated)
        ui->cue = button.disabled ? CUE_REFUSE : CUE_ACCEPT;
    return touch.activated && !button.disabled;
}

/* Draws a setting's plate and name, and returns the place for its control. */
static Rect draw_row(Ui *ui, Rect box, const char *key, Touch touch, float control_width)
{
    ui_plate(ui, box, touch);
    Rect room = rect_inset(box, PADDING, 0);
    Rect control = cut_right(&room, fminf(control_width, room.w * 0.56f), UI_GAP);
    ui_label(ui, room, ui_tr(ui, key), (TextStyle){.wrap = true});
    return control;
}

/* -1, 0 or 1, for left, neither or right. */
static int take_step(Ui *ui, Touch touch)
{
    if (!touch.focused)
        return 0;
    return ui_take(ui, UI_RIGHT) ? 1 : -(int)ui_take(ui, UI_LEFT);
}

static bool change(Ui *ui, int *value, int to)
{
    if (*value == to)
        return false;
    ui->cue = to > *value ? CUE_SWITCH : CUE_SWITCH_OFF;
    *value = to;
    ui_redraw_in(ui, 0);
    return true;
}

bool ui_toggle(Ui *ui, Rect box, const char *key, bool *on)
{
    Touch touch = ui_interact(ui, ui_id(key, 0), box, true);
    int step = take_step(ui, touch), state = *on;
    bool changed = change(ui, &state, touch.activated ? !*on : step ? step > 0 : *on);
    *on = state;

    Rect track = rect_centred(draw_row(ui, box, key, touch, 48), 48, 26);
    Rect knob = {track.x + (*on ? 25.f : 3.f), track.y + 3, 20, 20};
    paint_fill(&ui->paint, track, 13, *on ? COLOR_AMBER : COLOR_NIGHT);
    paint_outline(&ui->paint, track, 13, 1, *on ? COLOR_AMBER : COLOR_LINE);
    paint_fill(&ui->paint, knob, 10, *on ? COLOR_NIGHT : COLOR_MUTED);
    if (*on)
        paint_icon(&ui->paint, rect_inset(knob, 3, 3), ICON_CHECK, COLOR_AMBER);
    return changed;
}

bool ui_slider(Ui *ui, Rect box, const char *key, int *percent, int low, int high, int step)
{
    Touch touch = ui_interact(ui, ui_id(key, 0), box, true);
    Rect control = draw_row(ui, box, key, touch, 280);
    Rect figure = cut_right(&control, 44, 14), track = rect_centred(control, control.w - 8, 6);

    int wanted = *percent + step * take_step(ui, touch);
    bool grabbed = rect_contains(rect_inset(control, -10, 0), ui->pointer.press_x, control.y);
    if (touch.held && grabbed) {
        float steps = (ui->pointer.x - track.x) / track.w * (float)(high - low) / (float)step;
        wanted = low + step * (int)lroundf(steps);
    }
    bool changed = change(ui, percent, clamp_i32(wanted, low, high));

    Rect filled = track;
    filled.w *= (float)(*percent - low) / (float)(high - low);
    paint_fill(&ui->paint, track, 3, COLOR_NIGHT);
    paint_fill(&ui->paint, filled, 3, COLOR_AMBER);
    paint_fill(&ui->paint, (Rect){filled.x + filled.w - 9, track.y - 6, 18, 18}, 9, COLOR_TEXT);
    ui_label(ui, figure, ui_format(ui, "%d%%", *percent),
             (TextStyle){15, COLOR_MUTED, .align = ALIGN_RIGHT});
    return changed;
}

bool ui_choice(Ui *ui, Rect box, const char *key, int *chosen, const char *const *labels, int count)
{
    Touch touch = ui_interact(ui, ui_id(key, 0), box, true);
    Rect control = draw_row(ui, box, key, touch, 280);
    Rect back = cut_left(&control, 18, 2), onward = cut_right(&control, 18, 2);

    int step = take_step(ui, touch);
    if (touch.activated) {
        bool pointed = ui->device == DEVICE_MOUSE || ui->device == DEVICE_TOUCH;
        step = pointed && rect_contains(rect_inset(back, -24, 0), ui->pointer.x, back.y) ? -1 : 1;
    }
    bool changed = change(ui, chosen, (*chosen + step + count) % count);

    SDL_Color arrows = color_mixed(COLOR_MUTED, COLOR_AMBER, touch.glow);
    paint_icon(&ui->paint, back, ICON_LEFT, arrows);
    paint_icon(&ui->paint, onward, ICON_RIGHT, arrows);
    ui_label(ui, control, labels[*chosen],
             (TextStyle){.color = COLOR_AMBER, .align = ALIGN_CENTRE});
    return changed;
}

bool ui_tabs(Ui *ui, Rect box, const char *name, int *chosen, const char *const *labels, int count)
{
    Touch touch = ui_interact(ui, ui_id(name, 0), box, true);
    int step = take_step(ui, touch) + ui_take(ui, UI_TAB_RIGHT) - ui_take(ui, UI_TAB_LEFT);
    int wanted = clamp_i32(*chosen + step, 0, count - 1);
    if (touch.activated && (ui->device == DEVICE_MOUSE || ui->device == DEVICE_TOUCH))
        wanted = clamp_i32((int)((ui->pointer.x - box.x) / box.w * (float)count), 0, count - 1);
    else if (touch.activated)
        wanted = (*chosen + 1) % count;
    bool changed = change(ui, chosen, wanted);

    paint_fill(&ui->paint, box, UI_RADIUS, color_faded(COLOR_NIGHT, 0.7f));
    paint_outline(&ui->paint, box, UI_RADIUS, touch.glow > 0.5f ? 2 : 1,
                  color_mixed(color_faded(COLOR_LINE, 0.5f), COLOR_AMBER, touch.glow));
    for (int i = 0; i < count; i++) {
        Rect tab = rect_column(rect_inset(box, 5, 5), i, count, 2);
        if (i == *chosen)
            paint_fill(&ui->paint, tab, UI_RADIUS - 4, color_mixed(COLOR_RAISED, COLOR_LINE, 0.3f));
        ui_label(
            ui, rect_inset(tab, 4, 0), labels[i],
            (TextStyle){.color = i == *chosen ? COLOR_AMBER : COLOR_MUTED, .align = ALIGN_CENTRE});
    }
    return changed;
}
