#include "client/app/alert.h"

#include "client/app/page.h"

typedef struct {
    Screen screen;
    char title[UI_TEXT_SIZE], text[UI_TEXT_SIZE];
} Alert;

static void draw(Screen *screen, App *app)
{
    enum {
        WIDTH = 520,
        HEADER = 40
    };
    const Alert *alert = (Alert *)screen;
    Ui *ui = &app->ui;
    page_backdrop(ui);
    float height = ui_text_height(ui, alert->text, TEXT_BODY, page_dialog_width(ui, WIDTH));
    Rect inside = page_dialog(ui, WIDTH, HEADER + height + UI_ROW + UI_GAP + 20);

    Rect header = cut_top(&inside, HEADER, UI_GAP);
    paint_icon(&ui->paint, cut_left(&header, 28, 12), ICON_WARNING, COLOR_AMBER);
    ui_label(ui, header, alert->title, (TextStyle){.size = TEXT_LARGE});
    bool dismissed =
        ui_button(ui, cut_bottom(&inside, UI_ROW, 20), (Button){.key = "ok", .primary = true});
    ui_label(ui, inside, alert->text, (TextStyle){.color = COLOR_MUTED, .wrap = true});
    if (dismissed || ui_take(ui, UI_BACK))
        app_pop(app);
}

void alert_open(App *app, const char *title, const char *text)
{
    static const ScreenType type = {.draw = draw};
    Alert *alert = app_push(app, &type, sizeof *alert);
    if (!alert)
        return;
    SDL_utf8strlcpy(alert->title, title, sizeof alert->title);
    SDL_utf8strlcpy(alert->text, text, sizeof alert->text);
    audio_play(app->audio, SOUND_MENU_REFUSE);
}

void alert_from_store(App *app, const StoreNotice *notice)
{
    static const char *const keys[] = {
        [STORE_DAMAGED] = "save.damaged",
        [STORE_TOO_NEW] = "save.too_new",
        [STORE_UNREADABLE] = "save.unreadable",
        [STORE_NOT_SAVED] = "save.not_saved",
    };
    const char *text = UI_TR(&app->ui, keys[notice->problem], notice->path, notice->reason);
    store_print_notice(notice);
    if (notice->problem == STORE_NOT_SAVED)
        ui_toast(&app->ui, text);
    else
        alert_open(app, ui_tr(&app->ui, "save.title"), text);
}
