#include "client/ui/widgets.h"

enum {
    DRAG_THRESHOLD = 10,
    OVERHANG = 8, /* of the clip, so that a focused widget's halo shows */
};

static void set_clip(Ui *ui, Rect clip)
{
    SDL_Rect pixels = paint_pixels(&ui->paint, clip);
    ui->clip = clip;
    SDL_RenderSetClipRect(ui->paint.renderer, &pixels);
}

static void follow_pointer(Ui *ui, Scroll *scroll)
{
    Pointer *pointer = &ui->pointer;
    scroll->target += pointer->wheel;
    if (!pointer->down || !rect_contains(scroll->view, pointer->press_x, pointer->press_y))
        return;
    float pulled = pointer->press_y - pointer->y;
    if (!pointer->dragging && fabsf(pulled) > DRAG_THRESHOLD &&
        fabsf(pulled) > fabsf(pointer->press_x - pointer->x)) {
        pointer->dragging = true;
        pointer->pressed = 0;
        scroll->grabbed_at = scroll->offset;
    }
    if (pointer->dragging)
        scroll->offset = scroll->target = scroll->grabbed_at + pulled;
}

Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect view, float content_height)
{
    float range = fmaxf(content_height - view.h, 0);
    scroll->view = view;
    scroll->content_height = content_height;
    scroll->first_widget = ui->widget_count;
    if (range > 0 && !ui->inert) {
        ui->scrolling = true;
        follow_pointer(ui, scroll);
    }

    float elapsed = fminf((float)(ui->now - scroll->moved_at), 0.03f);
    scroll->moved_at = ui->now;
    scroll->target = clamp_f(scroll->target, 0, range);
    scroll->offset += (scroll->target - scroll->offset) * (1 - expf(-22 * elapsed));
    scroll->offset = clamp_f(scroll->offset, 0, range);
    if (ui->calm || fabsf(scroll->target - scroll->offset) < 0.5f)
        scroll->offset = scroll->target;
    else
        ui_redraw_in(ui, 0);

    if (range > 0)
        set_clip(ui, rect_inset(view, -2 * OVERHANG, -OVERHANG));
    return (Rect){view.x, view.y - roundf(scroll->offset), view.w, content_height};
}

static void reveal_focus(Ui *ui, Scroll *scroll)
{
    const Widget *focused = ui_find(ui, ui->focus);
    if (ui->inert || !ui->reveal_focus || !focused || focused < ui->widgets + scroll->first_widget)
        return;
    float top = focused->box.y - scroll->view.y + scroll->offset;
    float margin = clamp_f((scroll->view.h - focused->box.h) / 2, 0, UI_ROW);
    scroll->target =
        clamp_f(scroll->target, top + focused->box.h + margin - scroll->view.h, top - margin);
    ui->reveal_focus = false;
    ui_redraw_in(ui, 0);
}

void ui_scroll_end(Ui *ui, Scroll *scroll)
{
    Rect view = scroll->view;
    ui->clip = ui->window;
    SDL_RenderSetClipRect(ui->paint.renderer, NULL);
    if (scroll->content_height <= view.h)
        return;
    reveal_focus(ui, scroll);
    float shown = view.h / scroll->content_height;
    Rect bar = {view.x + view.w + 6, view.y + scroll->offset * shown, 4, view.h * shown};
    paint_fill(&ui->paint, bar, 2, COLOR_LINE);
}
