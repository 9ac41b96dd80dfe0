#include "client/screens/title_menu.h"

#include "client/app/awards.h"
#include "client/app/page.h"
#include "client/platform/platform.h"
#include "client/play/campaign.h"
#include "client/screens/flip.h"
#include "client/screens/host.h"
#include "client/screens/join.h"
#include "client/screens/levels.h"
#include "client/screens/same_screen.h"
#include "client/screens/settings.h"
#include "client/screens/your_levels.h"

enum {
    ROW = 44,
    GAP = 6,
    WAYS_TO_PLAY_ROWS = 4,
};

float title_menu_height(MenuBlock block)
{
    int rows[] = {[MENU_WAYS_TO_PLAY] = WAYS_TO_PLAY_ROWS,
                  [MENU_CHAPTERS] = catalog_chapter_count() + 1,
                  [MENU_OTHERS] = 1};
    return (float)(rows[block] * (ROW + GAP) - GAP);
}

static bool entry(Ui *ui, Rect box, const char *key, Icon icon)
{
    return ui_button(ui, box, (Button){.key = key, .icon = icon, .left = true});
}

static bool has_begun(const Store *store)
{
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++)
        if (campaign_progress(store, chapter).won > 0)
            return true;
    return false;
}

static void draw_ways_to_play(App *app, Rect box)
{
    static const char *const labels[2][2] = {{"title.play", "title.continue"},
                                             {"title.play_alone", "title.continue_alone"}};
    Ui *ui = &app->ui;
    Button play = {.key = "title.play", .icon = ICON_PLAY, .left = true};
    play.label = ui_tr(ui, labels[app->settings.alone][has_begun(app->store)]);
    if (ui_button(ui, cut_top(&box, ROW, GAP), play))
        same_screen_open(app, "", NULL);
    Rect row = cut_top(&box, ROW, GAP);
    if (entry(ui, rect_column(row, 0, 2, GAP), "title.host", ICON_HOST))
        host_screen_open(app);
    if (entry(ui, rect_column(row, 1, 2, GAP), "title.join", ICON_JOIN))
        join_screen_open(app);
    if (ui_toggle(ui, cut_top(&box, ROW, GAP), "title.alone", &app->settings.alone))
        app_save_settings(app);
    if (entry(ui, box, "yours.title", ICON_QUILL))
        your_levels_open(app, NULL);
}

static void draw_figure(Ui *ui, Rect *room, const char *text, SDL_Color color)
{
    ui_label(ui, cut_right(room, ui_text_width(ui, text, TEXT_SMALL), 6), text,
             (TextStyle){TEXT_SMALL, .color = color});
}

static void draw_chapter(App *app, Rect box, int chapter)
{
    Ui *ui = &app->ui;
    ChapterProgress progress = campaign_progress(app->store, chapter);
    Touch touch = ui_interact(ui, ui_id("title.chapter", chapter), box, true);
    ui_plate(ui, box, touch);
    Rect room = rect_inset(box, UI_MARGIN, 0);
    ui_label(ui, cut_left(&room, 22, 12), ui_format(ui, "%d", chapter + 1),
             (TextStyle){.color = COLOR_AMBER, .align = ALIGN_CENTRE});
    if (progress.won > 0) {
        Rect bar = {room.x, box.y + box.h - 8, room.w, 2};
        paint_fill(&ui->paint, bar, 0, COLOR_NIGHT);
        bar.w *= (float)progress.won / (float)progress.levels;
        paint_fill(&ui->paint, bar, 0, COLOR_AMBER);
    }
    draw_figure(ui, &room, ui_format(ui, "%d / %d", progress.won, progress.levels), COLOR_MUTED);
    if (progress.least > MEDAL_NONE)
        awards_medal(ui, cut_right(&room, 18, 6), progress.least, true);
    ui_label(ui, room, page_chapter_name(ui, chapter), (TextStyle){0});

    CatalogEntry next;
    if (touch.activated && campaign_next_in(app->store, chapter, &next)) {
        ui->cue = CUE_ACCEPT;
        levels_open(app, next.id);
    }
}

static void draw_chapters(App *app, Rect box)
{
    Ui *ui = &app->ui;
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++)
        draw_chapter(app, cut_top(&box, ROW, GAP), chapter);
    Button flip = {.key = "flip.title", .icon = ICON_FLIP, .left = true};
    if (store_flip_best(app->store) > 0)
        flip.detail = UI_TR(ui, "flip.best", ui_format(ui, "%d", store_flip_best(app->store)));
    if (ui_button(ui, box, flip))
        flip_screen_open(app);
}

static void draw_others(App *app, Rect row)
{
    Ui *ui = &app->ui;
    int count = platform_tab() ? 1 : 2;
    if (entry(ui, rect_column(row, 0, count, GAP), "title.settings", ICON_SETTINGS))
        settings_open(app);
    if (platform_tab())
        return;
    app->quitting |= entry(ui, rect_column(row, 1, count, GAP), "title.quit", ICON_EXIT);
    if (ui_take(ui, UI_BACK))
        ui_focus(ui, ui_id("title.quit", 0));
}

void title_menu_draw(App *app, Rect *list, MenuBlock block)
{
    Rect box = cut_top(list, title_menu_height(block), MENU_BLOCK_GAP);
    switch (block) {
    case MENU_WAYS_TO_PLAY: draw_ways_to_play(app, box); break;
    case MENU_CHAPTERS: draw_chapters(app, box); break;
    case MENU_OTHERS: draw_others(app, box); break;
    }
}
