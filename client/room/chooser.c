#include "client/room/chooser.h"

#include <string.h>

#include "client/app/notice.h"
#include "client/app/page.h"
#include "client/store/own_levels.h"
#include "common/base/text.h"
#include "common/load/load.h"

enum {
    PAGE_WIDTH = 720,
    ADVICE_SIZE = 16,
};

void chooser_open(Chooser *chooser)
{
    OwnLevels own;
    own_levels_list(&own);
    *chooser = (Chooser){0};
    SDL_snprintf(chooser->folder, sizeof chooser->folder, "%s/", own.folder);
    for (int i = 0; i < own.count && i < CHOOSER_MAX_FILES; i++)
        SDL_strlcpy(chooser->names[chooser->count++], own.names[i], CHOOSER_NAME_SIZE);
    own_levels_free(&own);
}

static const char *as_plain(Ui *ui, const char *text)
{
    char plain[UI_TEXT_SIZE];
    text_copy_plain(plain, sizeof plain, text);
    return ui_format(ui, "%s", plain);
}

bool chooser_pick_file(App *app, Visit *visit, const char *path)
{
    Ui *ui = &app->ui;
    Level level;
    LevelSource source;
    Diagnostics report;
    if (load_level(&level, &source, path, &report)) {
        visit_pick_level(visit, source.name, (Bytes){source.bytes, source.size}, false);
        level_source_free(&source);
        return true;
    }
    const Diagnostic *error = &report.error;
    const char *place = error->line > 0 ? ui_format(ui, ":%d:%d", error->line, error->column) : "";
    notice_open(app, ui_tr(ui, "play.bad_file"),
                as_plain(ui, ui_format(ui, "%s%s: %s", path, place, error->message)));
    return false;
}

static bool draw_files(Chooser *chooser, App *app, Visit *visit, Rect view)
{
    Ui *ui = &app->ui;
    bool picked = false;
    if (chooser->count == 0)
        ui_label(ui, view, ui_tr(ui, "files.none"),
                 (TextStyle){.color = COLOR_MUTED, .align = ALIGN_CENTRE});
    Rect list = ui_scroll_begin(ui, &chooser->scroll, view,
                                (float)(chooser->count * (UI_ROW + UI_GAP) - UI_GAP));
    for (int i = 0; i < chooser->count; i++) {
        char path[STORE_PATH_SIZE + CHOOSER_NAME_SIZE];
        Button button = {
            .key = "files.file", i, as_plain(ui, chooser->names[i]), .left = true, .may_cut = true};
        if (!ui_button(ui, cut_top(&list, UI_ROW, UI_GAP), button))
            continue;
        SDL_snprintf(path, sizeof path, "%s%s", chooser->folder, chooser->names[i]);
        picked = chooser_pick_file(app, visit, path);
    }
    ui_scroll_end(ui, &chooser->scroll);
    return picked;
}

bool chooser_draw(Chooser *chooser, App *app, Visit *visit)
{
    Ui *ui = &app->ui;
    Page page = page_begin(ui, ui_tr(ui, "lobby.files"), PAGE_WIDTH);
    const char *advice = UI_TR(ui, "files.advice", as_plain(ui, chooser->folder));
    float height = ui_text_height(ui, advice, ADVICE_SIZE, page.body.w);
    ui_label(ui, cut_top(&page.body, height, UI_MARGIN), advice,
             (TextStyle){ADVICE_SIZE, COLOR_MUTED, .wrap = true});
    Rect footer = cut_bottom(&page.body, UI_ROW, UI_MARGIN);
    bool picked = draw_files(chooser, app, visit, page.body);
    if (ui_button(ui, footer, (Button){.key = "files.refresh", .icon = ICON_RESTART}))
        chooser_open(chooser);
    return picked || page.back;
}
