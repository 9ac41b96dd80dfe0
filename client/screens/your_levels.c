#include "client/screens/your_levels.h"

#include <string.h>

#include "client/input/keyboard.h"
#include "client/platform/platform.h"
#include "client/screens/arrival.h"
#include "client/screens/editor.h"
#include "client/screens/level_card.h"
#include "client/screens/levels.h"
#include "client/screens/own_actions.h"
#include "client/screens/your_dialogs.h"
#include "client/store/own_files.h"

static const double LOOK_SECONDS = 1;

enum {
    PAGE_WIDTH = 1216,
    MOST_COLUMNS = 5,
    MAX_UNDOS = 16, /* earlier ones are still in the folder of deleted levels */
};

typedef struct {
    char path[PATH_SIZE], former_path[PATH_SIZE];
    char name[LEVEL_NAME_SIZE];
} Deleted;

struct YourLevels {
    Screen screen;
    OwnCards cards;
    double looked_at;
    int chosen; /* the card whose hint is on show */
    Scroll scroll;
    Deleted deleted[MAX_UNDOS];
    int deleted_count;
    bool offers_undo;
    SourceTaker *take; /* NULL unless it is only for picking one */
    void *context;
};

static UiId card_id(int index)
{
    return ui_id("yours.level", index);
}

static void choose(YourLevels *page, App *app, int index)
{
    page->chosen = max_i32(min_i32(index, page->cards.files.count - 1), 0);
    app_focus(app, &page->screen, card_id(page->chosen));
}

/* The focus stays with its level when others come and go. */
static void look(YourLevels *page, App *app)
{
    char path[PATH_SIZE] = "";
    if (page->chosen < page->cards.files.count)
        own_levels_path(&page->cards.files, page->chosen, path);
    UiId focus = app_top(app) == &page->screen ? app->ui.focus : page->screen.focus;
    bool had_focus = focus == card_id(page->chosen);
    page->looked_at = app->now;
    if (!own_cards_refresh(&page->cards))
        return;
    int index = own_cards_index_of(&page->cards, path);
    page->chosen = index >= 0 ? index : min_i32(page->chosen, page->cards.files.count - 1);
    page->chosen = max_i32(page->chosen, 0);
    if (had_focus)
        choose(page, app, page->chosen);
    ui_redraw_in(&app->ui, 0);
}

void your_levels_show(YourLevels *page, App *app, const char *path)
{
    page->offers_undo = false;
    own_cards_refresh(&page->cards);
    choose(page, app, own_cards_index_of(&page->cards, path));
}

void your_levels_import(YourLevels *page, App *app, LevelSource *source)
{
    char path[PATH_SIZE];
    if (own_keep(app, source, path))
        your_levels_show(page, app, path);
    level_source_free(source);
}

void your_levels_delete(YourLevels *page, App *app, const char *path, const char *name)
{
    Deleted deleted;
    SDL_strlcpy(deleted.path, path, sizeof deleted.path);
    SDL_strlcpy(deleted.former_path, path, sizeof deleted.former_path);
    SDL_strlcpy(deleted.name, name, sizeof deleted.name);
    if (!own_succeeded(app, "yours.not_moved", own_file_delete(deleted.path)))
        return;
    if (page->deleted_count == MAX_UNDOS)
        memmove(page->deleted, page->deleted + 1, (size_t)--page->deleted_count * sizeof deleted);
    page->deleted[page->deleted_count++] = deleted;
    page->offers_undo = true;
    look(page, app);
    app_focus(app, &page->screen, ui_id("yours.undo", 0));
}

static void undo(YourLevels *page, App *app)
{
    if (page->deleted_count == 0)
        return;
    Deleted *deleted = &page->deleted[page->deleted_count - 1];
    if (!own_succeeded(app, "yours.not_moved",
                       own_file_restore(deleted->path, deleted->former_path)))
        return;
    your_levels_show(page, app, deleted->path);
    page->offers_undo = --page->deleted_count > 0;
}

static void make_new(YourLevels *page, App *app)
{
    char path[PATH_SIZE];
    if (!own_make_new(app, path))
        return;
    your_levels_show(page, app, path);
    editor_open(app, path);
}

static void copy_built_in(void *page, App *app, const CatalogEntry *entry)
{
    char path[PATH_SIZE];
    LevelSource source = level_source_built_in(entry);
    if (own_make_copy(app, &source, path))
        your_levels_show(page, app, path);
}

static void pick_built_in(YourLevels *page, App *app)
{
    levels_open_for(app, "", copy_built_in, page);
}

static void paste(YourLevels *page, App *app)
{
    LevelSource source;
    char *text = SDL_GetClipboardText();
    if (text && arrival_of_text(app, text, &source))
        your_levels_import(page, app, &source);
    SDL_free(text);
}

static void open_folder(YourLevels *page, App *app)
{
    const char *folder = page->cards.files.folder;
    folder_make_for(folder);
    folder_make(folder);
    platform_show_folder(folder);
    ui_toast(&app->ui, UI_TR(&app->ui, "yours.folder_is", folder));
}

typedef struct {
    Button button;
    void (*use)(YourLevels *page, App *app);
} Tool;

static int list_tools(const YourLevels *page, Tool *tools)
{
    int count = 0;
    if (!page->take) {
        tools[count++] = (Tool){{.key = "yours.new", .icon = ICON_NEW, .primary = true}, make_new};
        tools[count++] = (Tool){{.key = "yours.from_built_in", .icon = ICON_GRID}, pick_built_in};
    }
    if (platform_tab()) {
        tools[count++] = (Tool){{.key = "yours.import", .icon = ICON_PASTE}, your_import_open};
        return count;
    }
    tools[count++] = (Tool){{.key = "yours.paste", .icon = ICON_PASTE}, paste};
    tools[count++] = (Tool){{.key = "yours.folder", .icon = ICON_FOLDER}, open_folder};
    return count;
}

static float width_for(Ui *ui, const Tool *tools, int count, float padding)
{
    float width = (float)count * (padding + UI_GAP) - UI_GAP;
    for (int i = 0; i < count; i++)
        width += ui_text_width(ui, ui_tr(ui, tools[i].button.key), TEXT_BODY);
    return width;
}

/* Beside the title if they fit, if need be without their icons, and otherwise below it. */
static void draw_tools(YourLevels *page, App *app, Page *layout)
{
    enum {
        WITH_ICON = 68,
        BARE = 24
    };
    Ui *ui = &app->ui;
    Tool tools[4];
    int count = list_tools(page, tools), rows = (count + 1) / 2;
    bool has_icons = width_for(ui, tools, count, WITH_ICON) <= layout->aside.w;
    float padding = has_icons ? WITH_ICON : BARE, width = width_for(ui, tools, count, padding);
    bool is_beside = width <= layout->aside.w;
    Rect box = is_beside
                   ? cut_right(&layout->aside, width, 0)
                   : cut_top(&layout->body, (float)(rows * (UI_ROW + UI_GAP) - UI_GAP), UI_MARGIN);
    for (int i = 0; i < count; i++) {
        Rect place = is_beside ? cut_left(&box, width_for(ui, &tools[i], 1, padding), UI_GAP)
                               : rect_cell(box, i, 2, UI_ROW, UI_GAP);
        if (!is_beside && i == count - 1 && i % 2 == 0)
            place.w = box.w;
        if (width_for(ui, &tools[i], 1, WITH_ICON) > place.w + 1)
            tools[i].button.icon = ICON_NONE;
        if (ui_button(ui, place, tools[i].button))
            tools[i].use(page, app);
    }
}

static const char *name_on(const App *app, const OwnCard *card)
{
    return card->is_sound ? card->level.name[app->lang.language] : card->name;
}

static bool draw_card(YourLevels *page, App *app, int index, Rect box)
{
    Ui *ui = &app->ui;
    const OwnCard *card = own_cards_get(&page->cards, index);
    if (!card)
        return false;
    Touch touch = ui_interact(ui, card_id(index), box, true);
    if (touch.focused)
        page->chosen = index;
    if (touch.activated)
        ui->cue = CUE_ACCEPT;
    CardParts parts = card_draw_plate(ui, box, touch);
    if (card->is_sound) {
        page_level_picture(app, &card->level, parts.picture, COLOR_WHITE);
        card_draw_record(ui, parts.picture, store_level(app->store, card->identity.id));
        if (card->level.together && app->settings.alone && !page->take)
            card_draw_needs_two(ui, parts.picture);
    } else {
        paint_fill(&ui->paint, parts.picture, 0, COLOR_NIGHT);
        paint_icon(&ui->paint, rect_centred(parts.picture, 32, 32), ICON_WARNING, COLOR_DANGER);
    }
    if (card->deadly_slip)
        paint_icon(&ui->paint, cut_left(&parts.caption, 18, 6), ICON_WARNING, COLOR_AMBER);
    ui_label(ui, parts.caption, name_on(app, card), (TextStyle){CARD_TEXT_SIZE, .may_cut = true});
    return touch.activated;
}

/* Returns the index of the one used, or -1. */
static int draw_cards(YourLevels *page, App *app, Rect view)
{
    Ui *ui = &app->ui;
    int count = page->cards.files.count, used = -1;
    CardGrid grid = card_grid_for(view, count, view.w > 1000 && count <= 8 ? 4 : MOST_COLUMNS);
    Rect area = ui_scroll_begin(ui, &page->scroll, view, grid.height);
    for (int i = 0; i < count; i++) {
        Rect box = rect_cell(area, i, grid.columns, grid.card_height, UI_GAP);
        /* A frame holds only so many widgets: those in view, and where the focus can go next. */
        bool is_in_view = box.y + box.h > view.y - UI_GAP && box.y < view.y + view.h + UI_GAP;
        bool is_by_focus = abs_i32(i / grid.columns - page->chosen / grid.columns) <= 1;
        if ((is_in_view || is_by_focus) && draw_card(page, app, i, box))
            used = i;
    }
    ui_scroll_end(ui, &page->scroll);
    return used;
}

static void draw_no_cards(const YourLevels *page, Ui *ui, Rect view)
{
    int error = page->cards.error;
    view = rect_centred(view, 460, 120);
    ui_label(ui, cut_top(&view, 34, 4), ui_tr(ui, "yours.none"),
             (TextStyle){TEXT_LARGE, .align = ALIGN_CENTRE});
    const char *advice = error ? UI_TR(ui, "yours.unreadable", os_error_text(error))
                               : ui_tr(ui, page->take ? "yours.advice_room" : "yours.advice");
    ui_label(ui, view, advice,
             (TextStyle){16, error ? COLOR_DANGER : COLOR_MUTED, ALIGN_CENTRE, .wrap = true,
                         .top = true});
}

static void draw_undo(YourLevels *page, App *app, Rect bar)
{
    Ui *ui = &app->ui;
    Rect button = rect_centred(cut_right(&bar, 130, UI_GAP), 130, UI_ROW - 4);
    ui_label(ui, bar, UI_TR(ui, "yours.deleted", page->deleted[page->deleted_count - 1].name),
             (TextStyle){16, .wrap = true, .may_cut = true});
    if (ui_button(ui, button, (Button){.key = "yours.undo", .icon = ICON_RESTART}))
        undo(page, app);
}

static void draw_hint(YourLevels *page, App *app, Rect bar)
{
    Ui *ui = &app->ui;
    const OwnCard *card = own_cards_get(&page->cards, page->chosen);
    if (!card)
        return;
    SDL_Color color = !card->is_sound ? COLOR_DANGER : card->deadly_slip ? COLOR_AMBER : COLOR_TEXT;
    const char *trouble = your_card_trouble(ui, card);
    const char *text = trouble ? trouble : card->level.hint[app->lang.language];
    if (!ui_is_narrow(ui) && text[0])
        paint_icon(&ui->paint, cut_left(&bar, 22, 12), trouble ? ICON_WARNING : ICON_BULB,
                   trouble ? color : COLOR_AMBER);
    ui_label(ui, bar, text, (TextStyle){16, color, .wrap = true, .may_cut = true});
}

static void use_card(YourLevels *page, App *app, const OwnCard *card)
{
    LevelSource source;
    if (!page->take) {
        your_menu_open(page, app, card);
    } else if (arrival_of_file(app, card->path, &source)) {
        app_pop(app);
        page->take(page->context, app, &source);
        level_source_free(&source);
    }
}

static void draw(Screen *screen, App *app)
{
    YourLevels *page = (YourLevels *)screen;
    Ui *ui = &app->ui;
    Page layout = page_begin(ui, ui_tr(ui, "yours.title"), PAGE_WIDTH);
    draw_tools(page, app, &layout);
    bool has_cards = page->cards.files.count > 0;
    Rect bar = has_cards || page->offers_undo ? card_draw_hint_bar(ui, &layout.body) : (Rect){0};
    int used = has_cards ? draw_cards(page, app, layout.body) : -1;
    if (!has_cards)
        draw_no_cards(page, ui, layout.body);
    if (page->offers_undo)
        draw_undo(page, app, bar);
    else if (has_cards)
        draw_hint(page, app, bar);
    if (used >= 0)
        use_card(page, app, own_cards_get(&page->cards, used));
    else if (layout.back)
        app_pop(app);
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    YourLevels *page = (YourLevels *)screen;
    LevelSource source;
    bool is_on_card = page->cards.files.count > 0 && app->ui.focus == card_id(page->chosen);
    if (arrival_of_event(app, event, &source)) {
        your_levels_import(page, app, &source);
    } else if (key_has_control(event) && key_letter(event) == 'z') {
        undo(page, app);
    } else if (key_is(event, SDL_SCANCODE_DELETE) && is_on_card && !page->take) {
        const OwnCard *card = own_cards_get(&page->cards, page->chosen);
        if (card)
            your_levels_delete(page, app, card->path, name_on(app, card));
    } else {
        return false;
    }
    return true;
}

static void update(Screen *screen, App *app)
{
    YourLevels *page = (YourLevels *)screen;
    if (app_top(app) == screen && app->now >= page->looked_at + LOOK_SECONDS)
        look(page, app);
}

static void enter(Screen *screen, App *app)
{
    YourLevels *page = (YourLevels *)screen;
    look(page, app);
    if (!screen->focus && page->cards.files.count > 0)
        choose(page, app, 0);
    audio_set_ambience(app->audio, AMBIENCE_ROOM);
}

static void close_page(Screen *screen, App *app)
{
    (void)app;
    own_cards_free(&((YourLevels *)screen)->cards);
}

static const ScreenType type = {
    .enter = enter, .event = on_event, .update = update, .draw = draw, .close = close_page};

void your_levels_open(App *app, const char *path)
{
    YourLevels *page = app_push(app, &type, sizeof *page);
    if (page && path)
        your_levels_show(page, app, path);
}

void your_levels_open_for(App *app, SourceTaker *take, void *context)
{
    YourLevels *page = app_push(app, &type, sizeof *page);
    if (!page)
        return;
    page->take = take;
    page->context = context;
}
