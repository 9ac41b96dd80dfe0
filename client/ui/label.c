/* Widgets that only show something. */
#include "client/ui/widgets.h"

#include <limits.h>
#include <string.h>

static int pixel_size(const Ui *ui, float size)
{
    return max_i32((int)lroundf((size > 0 ? size : TEXT_BODY) * ui->paint.scale), 4);
}

static TextShape shape_for(SDL_Rect room, int size, TextStyle style)
{
    int lines = style.wrap ? (room.h + 2) / font_line_height(size) : 1;
    return (TextShape){size, room.w + 1, lines, style.align};
}

Rect ui_label(Ui *ui, Rect box, const char *text, TextStyle style)
{
    SDL_Rect room = paint_pixels(&ui->paint, box);
    int wanted = pixel_size(ui, style.size), step = max_i32(wanted / 12, 1);
    TextShape shape = shape_for(room, wanted, style);
    TextExtent extent = font_measure(ui->font, text, shape);
    for (int tries = 0; extent.cut && tries < 3; tries++) {
        shape = shape_for(room, shape.size - step, style);
        extent = font_measure(ui->font, text, shape);
    }
    if (extent.cut && !style.may_cut)
        ui_note_flaw(ui, text);

    SDL_Rect to = {room.x + (room.w - extent.width) * (int)style.align / ALIGN_RIGHT,
                   room.y + (style.top ? 0 : (room.h - extent.height) / 2), extent.width,
                   extent.height};
    paint_texture(&ui->paint, font_render(ui->font, text, shape), NULL, to,
                  style.color.a || style.color.r ? style.color : COLOR_TEXT);
    float scale = ui->paint.scale;
    return (Rect){(float)to.x / scale, (float)to.y / scale, (float)to.w / scale,
                  (float)to.h / scale};
}

float ui_text_width(Ui *ui, const char *text, float size)
{
    TextShape shape = {.size = pixel_size(ui, size), .max_width = INT_MAX};
    return (float)(font_measure(ui->font, text, shape).width + 1) / ui->paint.scale;
}

float ui_text_height(Ui *ui, const char *text, float size, float width)
{
    TextShape shape = {pixel_size(ui, size), (int)(width * ui->paint.scale), INT_MAX, ALIGN_LEFT};
    return (float)font_measure(ui->font, text, shape).height / ui->paint.scale;
}

static Icon arrow_for(const char *name)
{
    static const struct {
        const char *name;
        Icon icon;
    } arrows[] = {{"Left", ICON_ARROW_LEFT},
                  {"Right", ICON_ARROW_RIGHT},
                  {"Up", ICON_ARROW_UP},
                  {"Down", ICON_ARROW_DOWN}};
    for (size_t i = 0; i < COUNT_OF(arrows); i++)
        if (strcmp(name, arrows[i].name) == 0)
            return arrows[i].icon;
    return ICON_NONE;
}

float ui_keycap_width(Ui *ui, const char *name, float height)
{
    if (arrow_for(name) != ICON_NONE)
        return height;
    return fmaxf(ui_text_width(ui, name, height / 2) + height / 2, height);
}

void ui_keycap(Ui *ui, Rect box, const char *name, SDL_Color color, bool down)
{
    float radius = box.h / 5, depth = box.h / 12;
    Rect face = {box.x, box.y + (down ? depth : 0), box.w, box.h - depth};
    SDL_Color ink = down ? COLOR_NIGHT : color;
    if (!down)
        paint_fill(&ui->paint, box, radius, color_mixed(COLOR_NIGHT, color, 0.45f));
    paint_fill(&ui->paint, face, radius, down ? color : COLOR_PANEL);
    paint_outline(&ui->paint, face, radius, 1, color_mixed(COLOR_NIGHT, color, 0.7f));
    if (arrow_for(name) != ICON_NONE)
        paint_icon(&ui->paint, rect_inset(face, 0, box.h / 7), arrow_for(name), ink);
    else
        ui_label(ui, rect_inset(face, 2, 0), name,
                 (TextStyle){box.h / 2, ink, ALIGN_CENTRE, .may_cut = true});
}

void ui_panel(Ui *ui, Rect box)
{
    enum {
        RADIUS = 18
    };
    paint_halo(&ui->paint, box, RADIUS, 36, (SDL_Color){0, 0, 0, 150});
    paint_fill(&ui->paint, box, RADIUS, COLOR_PANEL);
    paint_outline(&ui->paint, box, RADIUS, 1, color_faded(COLOR_LINE, 0.7f));
}

void ui_toast(Ui *ui, const char *text)
{
    SDL_utf8strlcpy(ui->toast, text, sizeof ui->toast);
    ui->toast_from = NAN;
    ui_redraw_in(ui, 0);
}

void ui_draw_toast(Ui *ui)
{
    const double fade = 0.2;
    if (!ui->toast[0])
        return;
    if (isnan(ui->toast_from)) {
        ui->toast_from = ui->now;
        ui->toast_until = ui->now + 1.5 + 0.05 * (double)strlen(ui->toast);
    }
    float shown = ui_ease(ui, ui->toast_from, fade);
    if (ui->now < ui->toast_until)
        ui_redraw_in(ui, ui->toast_until - ui->now);
    else
        shown = 1 - ui_ease(ui, ui->toast_until, fade);

    float width = fminf(ui_text_width(ui, ui->toast, TEXT_BODY) + 1, fminf(ui->window.w - 72, 640));
    float height = ui_text_height(ui, ui->toast, TEXT_BODY, width);
    Rect text = {(ui->window.w - width) / 2, 76 - (ui->calm ? 0 : 10 * (1 - shown)), width, height};
    ui->paint.opacity = shown;
    ui_panel(ui, rect_inset(text, -20, -12));
    ui_label(ui, text, ui->toast, (TextStyle){.align = ALIGN_CENTRE, .wrap = true});
    ui->paint.opacity = 1;
    if (ui->now >= ui->toast_until + fade)
        ui->toast[0] = '\0';
}
