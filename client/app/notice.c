#include "client/app/notice.h"

#include "client/app/page.h"

typedef struct {
    Screen screen;
    char title[UI_TEXT_SIZE], text[UI_TEXT_SIZE];
} Notice;

static void draw(Screen *screen, App *app)
{
    enum {
        WIDTH = 520,
        HEADER = 40
    };
    const Notice *notice = (Notice *)screen;
    Ui *ui = &app->ui;
    page_backdrop(ui);
    float height = ui_text_height(ui, notice->text, TEXT_BODY, page_dialog_width(ui, WIDTH));
    Rect inside = page_dialog(ui, WIDTH, HEADER + height + UI_ROW + UI_GAP + 20);

    Rect header = cut_top(&inside, HEADER, UI_GAP);
    paint_icon(&ui->paint, cut_left(&header, 28, 12), ICON_WARNING, COLOR_AMBER);
    ui_label(ui, header, notice->title, (TextStyle){.size = TEXT_LARGE});
    bool dismissed =
        ui_button(ui, cut_bottom(&inside, UI_ROW, 20), (Button){.key = "ok", .primary = true});
    ui_label(ui, inside, notice->text, (TextStyle){.color = COLOR_MUTED, .wrap = true});
    if (dismissed || ui_take(ui, UI_BACK))
        app_pop(app);
}

void notice_open(App *app, const char *title, const char *text)
{
    static const ScreenType type = {.draw = draw};
    Notice *notice = app_push(app, &type, sizeof *notice);
    if (!notice)
        return;
    SDL_utf8strlcpy(notice->title, title, sizeof notice->title);
    SDL_utf8strlcpy(notice->text, text, sizeof notice->text);
    audio_play(app->audio, SOUND_MENU_REFUSE);
}

void notice_from_store(App *app, const StoreNotice *notice)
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
        notice_open(app, ui_tr(&app->ui, "save.title"), text);
}
