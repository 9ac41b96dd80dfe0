#include "client/screens/level_controls.h"

#include "client/app/page.h"

enum {
    LEGEND_WIDTH = 236,
    LEGEND_USE_WIDTH = 104,
    LEGEND_HEIGHT = 56,
    KEYCAP = 24,
    BUTTON = 72,
    MIDDLE_MIN_WIDTH = 380,
};

static const char *keycap_name(const App *app, SpiritId spirit, Binding binding)
{
    SpiritId side = input_side(&app->input, spirit);
    bool has_pad =
        app->input.solo ? app->ui.device == DEVICE_PAD : app->input.pads[side].controller != NULL;
    return input_binding_name(&app->input, side, binding, has_pad);
}

static bool is_held(const App *app, SpiritId spirit, Binding binding)
{
    return app->input.controls[spirit].held >> binding & 1;
}

float controls_keycap_width(App *app, SpiritId spirit, Binding binding, float height)
{
    return fminf(ui_keycap_width(&app->ui, keycap_name(app, spirit, binding), height), 2 * height);
}

void controls_keycap(App *app, Rect box, SpiritId spirit, Binding binding)
{
    ui_keycap(&app->ui, box, keycap_name(app, spirit, binding), spirit_color(spirit),
              is_held(app, spirit, binding));
}

static bool has_use(ControlsStyle style)
{
    return style.has_torches || style.has_hourglass;
}

static int binding_count(ControlsStyle style)
{
    return has_use(style) ? BINDING_COUNT : BINDING_USE;
}

/* Upright, there is room for two rows of buttons and not for one long one. */
static bool is_stacked(const App *app, ControlsStyle style)
{
    return style.own == BOTH_SPIRITS && ui_is_narrow(&app->ui) && app->ui.window.h > 560;
}

static float side_width(const App *app, Rect strip, ControlsStyle style)
{
    float wanted = (float)(LEGEND_WIDTH + (has_use(style) ? LEGEND_USE_WIDTH : 0));
    if (app->input.touched)
        wanted = (BUTTON + UI_GAP) * (float)(style.own == BOTH_SPIRITS ? binding_count(style) : 2);
    else if (style.own != BOTH_SPIRITS)
        return fminf(wanted, strip.w);
    return fminf(wanted, (strip.w - UI_MARGIN) / 2);
}

Rect controls_cut(const App *app, Rect *area, Rect *strip, ControlsStyle style)
{
    float height = LEGEND_HEIGHT;
    if (app->input.touched)
        height = is_stacked(app, style) ? 2 * BUTTON + UI_GAP : fminf(BUTTON, area->h / 5);
    *strip = rect_inset(cut_bottom(area, height + 2 * 8, 0), UI_MARGIN, 8);
    Rect middle = rect_inset(*strip, side_width(app, *strip, style) + UI_GAP, 0);
    return middle.w >= MIDDLE_MIN_WIDTH ? middle : (Rect){0};
}

static const char *caption_for(Ui *ui, SpiritId spirit, Binding binding, ControlsStyle style)
{
    if (binding == BINDING_USE && style.has_hourglass)
        return ui_tr(ui, style.has_torches ? "play.use" : "play.turn");
    if (binding == BINDING_USE)
        return ui_tr(ui, spirit == LUMEN ? "play.plant" : "play.blow");
    return binding == BINDING_LEFT ? ""
                                   : ui_tr(ui, binding == BINDING_JUMP ? "play.jump" : "play.move");
}

static float captioned_width(App *app, SpiritId spirit, ControlsStyle style)
{
    float width = 0;
    for (Binding binding = 0; (int)binding < binding_count(style); binding++)
        width +=
            controls_keycap_width(app, spirit, binding, KEYCAP) + 4 +
            ui_text_width(&app->ui, caption_for(&app->ui, spirit, binding, style), TEXT_SMALL - 1) +
            6;
    return width;
}

static void draw_legend(App *app, Rect box, SpiritId spirit, ControlsStyle style)
{
    Ui *ui = &app->ui;
    if (box.w >= LEGEND_WIDTH)
        page_sprite(app, (Sprite)spirit, rect_centred(cut_left(&box, 44, 6), 44, 44),
                    (SpriteStyle){0});
    Rect title = cut_top(&box, 26, 3), row = cut_top(&box, KEYCAP, 0);
    Rect name = ui_label(ui, title, spirit_name(ui, spirit),
                         (TextStyle){TEXT_SMALL, .color = spirit_color(spirit)});
    cut_left(&title, name.w, 8);
    ui_label(ui, title, ui_tr(ui, spirit == LUMEN ? "play.lumen_rule" : "play.umbra_rule"),
             (TextStyle){TEXT_SMALL, .color = COLOR_TEXT});

    bool captions = captioned_width(app, spirit, style) <= row.w + 12;
    for (Binding binding = 0; (int)binding < binding_count(style); binding++) {
        float width = controls_keycap_width(app, spirit, binding, KEYCAP);
        controls_keycap(app, cut_left(&row, width, 4), spirit, binding);
        const char *caption = caption_for(ui, spirit, binding, style);
        if (captions && caption[0])
            ui_label(ui, cut_left(&row, ui_text_width(ui, caption, TEXT_SMALL - 1), 8), caption,
                     (TextStyle){TEXT_SMALL - 1, .color = COLOR_MUTED});
    }
}

static void draw_button(App *app, Rect box, SpiritId spirit, Binding binding, ControlsStyle style)
{
    const Icon icons[BINDING_COUNT] = {ICON_LEFT, ICON_RIGHT, ICON_UP,
                                       style.has_hourglass ? ICON_FLIP : ICON_FLAME};
    Ui *ui = &app->ui;
    SDL_Color color = spirit_color(spirit);
    bool held = is_held(app, spirit, binding);
    paint_fill(&ui->paint, box, 18,
               held ? color_faded(color, 0.9f)
                    : color_faded(color_mixed(COLOR_NIGHT, color, 0.2f), 0.6f));
    paint_outline(&ui->paint, box, 18, 1.5f, color_faded(color, 0.6f));
    paint_icon(&ui->paint, rect_centred(box, 30, 30), icons[binding], held ? COLOR_NIGHT : color);
    if (binding == BINDING_JUMP)
        paint_icon(&ui->paint, (Rect){box.x + 8, box.y + 8, 14, 14},
                   spirit == LUMEN ? ICON_SUN : ICON_MOON, color);

    /* A finger that slides from one button to the next meets no gap, and a thumb may stray. */
    float stray = is_stacked(app, style) ? UI_GAP / 2.0f : UI_MARGIN;
    Rect reach = rect_inset(box, -UI_GAP / 2.0f, -stray), window = ui->window;
    app->input.touch_buttons[spirit][binding] =
        (SDL_FRect){reach.x / window.w, reach.y / window.h, reach.w / window.w, reach.h / window.h};
}

static void draw_buttons(App *app, Rect box, SpiritId spirit, ControlsStyle style)
{
    int count = binding_count(style);
    if (!is_stacked(app, style)) {
        for (int i = 0; i < count; i++)
            draw_button(app, rect_column(box, i, count, UI_GAP), spirit, (Binding)i, style);
        return;
    }
    Rect upper = cut_top(&box, BUTTON, UI_GAP);
    for (int i = 0; i < count; i++)
        draw_button(app,
                    i < BINDING_JUMP
                        ? rect_column(box, i, 2, UI_GAP)
                        : rect_column(upper, i - BINDING_JUMP, count - BINDING_JUMP, UI_GAP),
                    spirit, (Binding)i, style);
}

/* One thumb steers and the other jumps. */
static void draw_own_buttons(App *app, Rect left, Rect right, ControlsStyle style)
{
    SpiritId spirit = (SpiritId)style.own;
    draw_button(app, rect_column(left, 0, 2, UI_GAP), spirit, BINDING_LEFT, style);
    draw_button(app, rect_column(left, 1, 2, UI_GAP), spirit, BINDING_RIGHT, style);
    if (has_use(style))
        draw_button(app, cut_left(&right, (right.w - UI_GAP) / 2, UI_GAP), spirit, BINDING_USE,
                    style);
    draw_button(app, right, spirit, BINDING_JUMP, style);
}

void controls_draw(App *app, Rect strip, ControlsStyle style)
{
    float width = side_width(app, strip, style);
    Rect left = cut_left(&strip, width, 0), right = cut_right(&strip, width, 0);
    SpiritId at_left = input_side(&app->input, UMBRA), at_right = input_side(&app->input, LUMEN);
    SDL_zeroa(app->input.touch_buttons);
    if (app->input.touched && style.own == BOTH_SPIRITS) {
        draw_buttons(app, left, at_left, style);
        draw_buttons(app, right, at_right, style);
    } else if (app->input.touched) {
        draw_own_buttons(app, left, right, style);
    } else {
        app->ui.paint.opacity = style.opacity;
        draw_legend(app, left, style.own == BOTH_SPIRITS ? at_left : (SpiritId)style.own, style);
        if (style.own == BOTH_SPIRITS)
            draw_legend(app, right, at_right, style);
        app->ui.paint.opacity = 1;
    }
}
