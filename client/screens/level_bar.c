/* The bar above a level: its name, its figures, and the buttons or keys that are not for moving. */
#include "client/app/page.h"
#include "client/screens/level_view.h"

enum {
    BAR_BUTTON = 44,
    FIGURE_SIZE = 16,
    ROOMY_WIDTH = 1000,
};

static void draw_figure(Ui *ui, Rect *bar, Icon icon, const char *text, float width)
{
    Rect box = cut_right(bar, width + 24, 6);
    paint_icon(&ui->paint, cut_left(&box, 18, 6), icon,
               icon == ICON_FLAME ? COLOR_AMBER : COLOR_MUTED);
    ui_label(ui, box, text, (TextStyle){.size = FIGURE_SIZE, .may_cut = true});
}

static Touch bar_button(Ui *ui, Rect *bar, const char *key, Icon icon, ViewFrame frame)
{
    Rect box = rect_centred(cut_right(bar, BAR_BUTTON, 8), BAR_BUTTON, BAR_BUTTON);
    Touch touch = ui_interact(ui, ui_id(key, 0), box, false);
    if (icon == frame.pointed_at)
        touch.glow = 1;
    ui_plate(ui, box, touch);
    paint_icon(&ui->paint, rect_centred(box, 20, 20), icon,
               color_mixed(COLOR_MUTED, COLOR_AMBER, touch.glow));
    return touch;
}

static void draw_shortcut(Ui *ui, Rect *bar, const char *name, const char *key)
{
    if (!name)
        return;
    const char *caption = ui_tr(ui, key);
    ui_label(ui, cut_right(bar, ui_text_width(ui, caption, TEXT_SMALL), 6), caption,
             (TextStyle){TEXT_SMALL, .color = COLOR_MUTED});
    Rect cap = cut_right(bar, ui_keycap_width(ui, name, 24), UI_MARGIN);
    ui_keycap(ui, rect_centred(cap, cap.w, 24), name, COLOR_MUTED, false);
}

static BarUse draw_buttons(LevelView *view, App *app, Rect *bar, Rect *second_chances,
                           ViewFrame frame)
{
    Ui *ui = &app->ui;
    BarUse use = {.pause = bar_button(ui, bar, "play.pause", ICON_PAUSE, frame).activated};
    if (scene_can_follow(app->scene))
        view->shows_all ^=
            bar_button(ui, second_chances, "keys.overview", ICON_EYE, frame).activated;
    use.hint = bar_button(ui, second_chances, "play.hint", ICON_BULB, frame).activated;
    use.holds_rewind =
        frame.can_rewind && bar_button(ui, second_chances, "play.rewind", ICON_REWIND, frame).held;
    return use;
}

static void draw_shortcuts(App *app, Rect *bar, ViewFrame frame)
{
    Ui *ui = &app->ui;
    draw_shortcut(ui, bar, ui->device == DEVICE_PAD ? "Start" : "Esc", "play.pause");
    draw_shortcut(ui, bar, page_command_name(app, COMMAND_HINT), "play.hint");
    if (frame.can_rewind)
        draw_shortcut(ui, bar, page_command_name(app, COMMAND_REWIND), "play.rewind");
    else
        draw_shortcut(ui, bar, page_command_name(app, COMMAND_RESTART), "play.restart");
    if (scene_can_follow(app->scene))
        draw_shortcut(ui, bar, page_command_name(app, COMMAND_OVERVIEW), "keys.overview");
}

static void draw_figures(const LevelView *view, App *app, Rect *bar, ViewFrame frame)
{
    Ui *ui = &app->ui;
    const World *world = &view->play.current;
    unsigned seconds = world->tick / TICKS_PER_SECOND;
    draw_figure(ui, bar, ICON_CLOCK, ui_format(ui, "%u:%02u", seconds / 60, seconds % 60), 46);
    if (!frame.is_watched)
        draw_figure(ui, bar, ICON_GHOST, ui_format(ui, "%u", (unsigned)view->play.attempt.deaths),
                    28);
    if (world->carried_torch != NO_TORCH && !ui_is_narrow(ui)) {
        int left = world->torches[world->carried_torch].ticks_left;
        draw_figure(ui, bar, ICON_FLAME,
                    ui_format(ui, "%d", (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND), 34);
    }
    if (app->settings.muted && !ui_is_narrow(ui))
        paint_icon(&ui->paint, cut_right(bar, 18, UI_GAP), ICON_MUTED, COLOR_MUTED);
}

BarUse level_bar_draw(LevelView *view, App *app, Rect bar, ViewFrame frame)
{
    Ui *ui = &app->ui;
    BarUse use = {0};
    if (frame.is_paused) {
        view->tools = cut_right(&bar, frame.tools_width, 0);
        return use;
    }
    /* What a narrow bar has no room for goes in a row below it. */
    Rect below = {bar.x, bar.y + bar.h, bar.w, BAR_BUTTON};
    Rect *overflow = ui_is_narrow(ui) ? &below : &bar;
    bool has_buttons =
        ui->device == DEVICE_MOUSE || app->input.touched || ui->window.w < ROOMY_WIDTH;
    if (!frame.is_watched && has_buttons)
        use = draw_buttons(view, app, &bar, overflow, frame);
    else if (!frame.is_watched)
        draw_shortcuts(app, &bar, frame);
    view->tools = cut_right(overflow, frame.tools_width, frame.tools_width > 0 ? UI_GAP : 0);
    draw_figures(view, app, &bar, frame);

    float size = ui->window.w < ROOMY_WIDTH ? TEXT_BODY : TEXT_LARGE;
    if (view->number > 0)
        ui_label(ui, cut_left(&bar, size * 1.3f, 8), ui_format(ui, "%02d", view->number),
                 (TextStyle){size, .color = COLOR_AMBER});
    ui_label(ui, bar, view->level.level.name[app->lang.language],
             (TextStyle){.size = size, .may_cut = view->number == 0 || frame.tools_width > 0});
    return use;
}
