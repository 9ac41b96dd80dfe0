#include "client/screens/level_files.h"

#include "client/app/alert.h"
#include "client/app/page.h"
#include "client/store/own_levels.h"
#include "common/base/text.h"
#include "common/load/load.h"

enum {
    PAGE_WIDTH = 720,
    ADVICE_SIZE = 16,
};

typedef struct {
    Screen screen;
    RoomScreen *room;
    OwnLevels levels;
    Scroll scroll;
} LevelFiles;

static const char *as_plain(Ui *ui, const char *text)
{
    char plain[UI_TEXT_SIZE];
    text_copy_plain(plain, sizeof plain, text);
    return ui_format(ui, "%s", plain);
}

bool level_files_pick(RoomScreen *room, App *app, const char *path)
{
    Ui *ui = &app->ui;
    Level level;
    LevelSource source;
    Diagnostics report;
    if (load_level(&level, &source, path, &report)) {
        room_ask(room, request_for_level(source.name, (Bytes){source.bytes, source.size}, false));
        level_source_free(&source);
        return true;
    }
    const Diagnostic *error = &report.error;
    const char *place = error->line > 0 ? ui_format(ui, ":%d:%d", error->line, error->column) : "";
    alert_open(app, ui_tr(ui, "play.bad_file"),
               as_plain(ui, ui_format(ui, "%s%s: %s", path, place, error->message)));
    return false;
}

static void draw_files(LevelFiles *files, App *app, Rect view)
{
    Ui *ui = &app->ui;
    const OwnLevels *levels = &files->levels;
    if (levels->count == 0)
        ui_label(ui, view, ui_tr(ui, "files.none"),
                 (TextStyle){.color = COLOR_MUTED, .align = ALIGN_CENTRE});
    Rect list = ui_scroll_begin(ui, &files->scroll, view,
                                (float)(levels->count * (UI_ROW + UI_GAP) - UI_GAP));
    for (int i = 0; i < levels->count; i++) {
        Rect row = cut_top(&list, UI_ROW, UI_GAP);
        /* A frame holds only so many widgets: those in view, and those that the focus goes to next.
         */
        bool is_near = row.y > view.y - view.h && row.y < view.y + 2 * view.h;
        if (!is_near && ui->focus != ui_id("files.file", i))
            continue;
        char path[PATH_SIZE];
        Button button = {
            .key = "files.file", i, as_plain(ui, levels->names[i]), .left = true, .may_cut = true};
        if (!ui_button(ui, row, button))
            continue;
        own_levels_path(levels, i, path);
        if (level_files_pick(files->room, app, path))
            app_pop(app);
    }
    ui_scroll_end(ui, &files->scroll);
}

static void read_folder(Screen *screen, App *app)
{
    (void)app;
    OwnLevels *levels = &((LevelFiles *)screen)->levels;
    own_levels_free(levels);
    own_levels_list(levels);
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    if (event->type == SDL_DROPFILE &&
        level_files_pick(((LevelFiles *)screen)->room, app, event->drop.file))
        app_pop(app);
    return event->type == SDL_DROPFILE;
}

static void draw(Screen *screen, App *app)
{
    LevelFiles *files = (LevelFiles *)screen;
    Ui *ui = &app->ui;
    Page page = page_begin(ui, ui_tr(ui, "lobby.files"), PAGE_WIDTH);
    const char *advice = UI_TR(ui, "files.advice", as_plain(ui, files->levels.folder));
    float height = ui_text_height(ui, advice, ADVICE_SIZE, page.body.w);
    ui_label(ui, cut_top(&page.body, height, UI_MARGIN), advice,
             (TextStyle){ADVICE_SIZE, COLOR_MUTED, .wrap = true});
    Rect refresh = cut_right(&page.aside, UI_ROW, 0);
    draw_files(files, app, page.body);
    if (ui_button(ui, refresh, (Button){.key = "files.refresh", .label = "", .icon = ICON_RESTART}))
        read_folder(screen, app);
    if (page.back)
        app_pop(app);
}

static void close_files(Screen *screen, App *app)
{
    (void)app;
    own_levels_free(&((LevelFiles *)screen)->levels);
}

void level_files_open(RoomScreen *room, App *app)
{
    static const ScreenType type = {
        .enter = read_folder, .event = on_event, .draw = draw, .close = close_files};
    LevelFiles *files = app_push(app, &type, sizeof *files);
    if (files)
        files->room = room;
}
