#include "client/app/page.h"

enum {
    DIALOG_PADDING = 20,
};

void page_backdrop(Ui *ui)
{
    paint_backdrop(&ui->paint, ui->window);
}

Page page_begin(Ui *ui, const char *title, float width)
{
    page_backdrop(ui);
    float margin = ui_is_narrow(ui) || ui->window.h < 560 ? UI_MARGIN : 2 * UI_MARGIN;
    Page page = {.body = rect_centred(rect_inset(ui->window, margin, margin), width, INFINITY)};
    page.aside = cut_top(&page.body, UI_ROW, margin * 0.75f);
    Button back = {.key = "back", .label = "", .icon = ICON_ARROW_LEFT, .pointer_only = true};
    page.back = ui_button(ui, cut_left(&page.aside, UI_ROW, UI_MARGIN), back);
    if (page.back || ui_take(ui, UI_BACK)) {
        page.back = true;
        ui->cue = CUE_BACK;
    }
    Rect text = ui_label(ui, page.aside, title, (TextStyle){.size = TEXT_HEADING});
    cut_left(&page.aside, text.w, UI_MARGIN);
    return page;
}

float page_dialog_width(const Ui *ui, float width)
{
    return fminf(width, ui->window.w - 2 * (UI_GAP + DIALOG_PADDING));
}

void page_dim(Ui *ui, Rect area)
{
    paint_veil(&ui->paint, area, 0.62f);
}

static Rect draw_panel(Ui *ui, float width, float height)
{
    Rect inside = rect_centred(rect_inset(ui->window, 0, UI_GAP + DIALOG_PADDING),
                               page_dialog_width(ui, width), height);
    ui_panel(ui, rect_inset(inside, -DIALOG_PADDING, -DIALOG_PADDING));
    return inside;
}

Rect page_dialog(Ui *ui, float width, float height)
{
    page_dim(ui, ui->window);
    return draw_panel(ui, width, height);
}

int page_menu(Ui *ui, const char *title, const Button *buttons, int count)
{
    enum {
        WIDTH = 340,
        STEP = UI_ROW + UI_GAP,
        HEADER = UI_ROW + UI_GAP
    };
    int columns = (float)(HEADER + count * STEP + 50) > ui->window.h ? 2 : 1;
    int rows = (count + columns - 1) / columns, used = -1;
    Rect inside = draw_panel(ui, (float)(WIDTH * columns), (float)(HEADER + rows * STEP - UI_GAP));
    ui_label(ui, cut_top(&inside, UI_ROW - 4, UI_GAP + 4), title,
             (TextStyle){.size = TEXT_HEADING - 4, .align = ALIGN_CENTRE});
    for (int i = 0; i < count; i++) {
        Button button = buttons[i];
        button.left = true;
        if (inside.w / (float)columns < 240)
            button.icon = ICON_NONE;
        if (ui_button(ui, rect_cell(inside, i, columns, UI_ROW, UI_GAP), button))
            used = i;
    }
    return used;
}

void page_sprite(App *app, Sprite sprite, Rect box, SpriteStyle style)
{
    float scale = app->ui.paint.scale;
    style.fade = 1 - (1 - style.fade) * app->ui.paint.opacity;
    scene_draw_sprite(app->scene, sprite,
                      (SDL_FRect){box.x * scale, box.y * scale, box.w * scale, box.h * scale},
                      style);
}

void page_level_picture(App *app, const Level *level, Rect box, SDL_Color tint)
{
    Ui *ui = &app->ui;
    if (box.y > ui->clip.y + ui->clip.h || box.y + box.h < ui->clip.y)
        return;
    SDL_Rect pixels = paint_pixels(&ui->paint, box);
    bool is_final;
    SDL_Texture *picture = pictures_get(&app->pictures, app->scene, level, pixels, &is_final);
    paint_texture(&ui->paint, picture, NULL, pixels, tint);
    if (!is_final)
        ui_redraw_in(ui, 0);
}

const char *page_command_name(const App *app, GameCommand command)
{
    if (app->ui.device == DEVICE_TOUCH)
        return NULL;
    return input_command_name(&app->input, command, app->ui.device == DEVICE_PAD);
}
