#include "client/screens/your_dialogs.h"

#include "client/app/page.h"
#include "client/platform/platform.h"
#include "client/screens/arrival.h"
#include "client/screens/own_actions.h"
#include "client/screens/run_menu.h"
#include "client/screens/same_screen.h"
#include "client/screens/share.h"
#include "common/level/lines.h"

enum {
    WIDTH = 520,
    HEADER = 32,
    STEP = UI_ROW + UI_GAP,
};

typedef struct {
    Screen screen;
    YourLevels *page;
    OwnCard card;
    TextField field;
} Dialog;

static Dialog *open_dialog(YourLevels *page, App *app, const ScreenType *type, const OwnCard *card)
{
    Dialog *dialog = app_push(app, type, sizeof *dialog);
    if (dialog)
        dialog->page = page;
    if (dialog && card)
        dialog->card = *card;
    return dialog;
}

static Rect begin_dialog(Ui *ui, const char *title, float height)
{
    Rect inside = page_dialog(ui, WIDTH, HEADER + UI_GAP + height);
    ui_label(ui, cut_top(&inside, HEADER, UI_GAP), title, (TextStyle){TEXT_LARGE, .may_cut = true});
    return inside;
}

static bool goes_back(Ui *ui, Rect box)
{
    return ui_button(ui, box, (Button){.key = "back", .index = 1, .icon = ICON_ARROW_LEFT}) ||
           ui_take(ui, UI_BACK);
}

static void draw_rename(Screen *screen, App *app)
{
    Dialog *dialog = (Dialog *)screen;
    Ui *ui = &app->ui;
    Rect inside = begin_dialog(ui, ui_tr(ui, "yours.rename"), STEP + UI_ROW);
    FieldResult result =
        ui_text_field(ui, cut_top(&inside, UI_ROW, UI_GAP), "yours.name", &dialog->field);
    char typed[UI_TEXT_SIZE];
    SDL_strlcpy(typed, dialog->field.text, sizeof typed);
    const char *name = line_trim(typed);
    Button ok = {.key = "ok", .icon = ICON_CHECK, .primary = true, .disabled = !name[0]};
    if (ui_button(ui, rect_column(inside, 0, 2, UI_GAP), ok) ||
        (result == FIELD_ENTERED && name[0])) {
        app_pop(app);
        own_rename(app, dialog->card.path, name);
        your_levels_show(dialog->page, app, dialog->card.path);
    }
    if (goes_back(ui, rect_column(inside, 1, 2, UI_GAP)))
        app_pop(app);
}

static bool on_import_event(Screen *screen, App *app, const SDL_Event *event)
{
    if (event->type != SDL_DROPFILE && event->type != SDL_DROPTEXT)
        return false;
    Screen *page = (Screen *)((Dialog *)screen)->page;
    app_pop(app);
    page->type->event(page, app, event);
    return true;
}

static void draw_import(Screen *screen, App *app)
{
    Dialog *dialog = (Dialog *)screen;
    Ui *ui = &app->ui;
    Rect inside = begin_dialog(ui, ui_tr(ui, "arrival.title"), STEP + UI_ROW);
    FieldResult result =
        ui_text_field(ui, cut_top(&inside, UI_ROW, UI_GAP), "arrival.field", &dialog->field);
    Button files = {.key = "arrival.files", .icon = ICON_FOLDER};
    if (ui_button(ui, rect_column(inside, 0, 2, UI_GAP), files))
        platform_tab()->pick_files();
    bool has_text = result == FIELD_ENTERED ||
                    (result == FIELD_CHANGED && level_code_is_in(dialog->field.text));
    if (goes_back(ui, rect_column(inside, 1, 2, UI_GAP)) || has_text)
        app_pop(app);
    LevelSource source;
    if (has_text && arrival_of_text(app, dialog->field.text, &source))
        your_levels_import(dialog->page, app, &source);
}

void your_import_open(YourLevels *page, App *app)
{
    static const ScreenType type = {
        .is_layer = true, .event = on_import_event, .draw = draw_import};
    Dialog *dialog = open_dialog(page, app, &type, NULL);
    if (dialog)
        dialog->screen.focus = ui_id("arrival.field", 0);
}

static const char *name_in(const Dialog *menu, const App *app)
{
    return menu->card.is_sound ? menu->card.level.name[app->lang.language] : menu->card.name;
}

/* Each of these runs once the menu has closed, with the level as its file is by then. */

static void play(const Dialog *menu, App *app, LevelSource *source)
{
    if (!run_menu_open(app, source, menu->card.path))
        same_screen_open_source(app, source, menu->card.path, NULL);
}

static void edit(const Dialog *menu, App *app, LevelSource *source)
{
    own_edit(app, source, menu->card.path);
}

static void share(const Dialog *menu, App *app, LevelSource *source)
{
    Route proof;
    load_proof(&proof, &menu->card.level, menu->card.path);
    share_open(app, source->name, source->bytes, source->size, &proof);
    route_free(&proof);
}

static void copy(const Dialog *menu, App *app, LevelSource *source)
{
    char path[PATH_SIZE];
    if (own_make_copy(app, source, path))
        your_levels_show(menu->page, app, path);
}

static void ask_for_name(const Dialog *menu, App *app, LevelSource *source)
{
    static const ScreenType type = {.is_layer = true, .draw = draw_rename};
    (void)source;
    Dialog *dialog = open_dialog(menu->page, app, &type, &menu->card);
    if (!dialog)
        return;
    dialog->field.limit = LEVEL_NAME_SIZE;
    text_field_set(&dialog->field, name_in(menu, app));
    dialog->field.selected = true;
    dialog->screen.focus = ui_id("yours.name", 0);
}

static const struct {
    Button button;
    void (*use)(const Dialog *menu, App *app, LevelSource *source);
} uses[] = {
    {{.key = "yours.play", .icon = ICON_PLAY, .primary = true}, play},
    {{.key = "yours.edit", .icon = ICON_QUILL}, edit},
    {{.key = "yours.share", .icon = ICON_SHARE}, share},
    {{.key = "yours.copy", .icon = ICON_COPY}, copy},
    {{.key = "yours.rename", .icon = ICON_TAG}, ask_for_name},
};

const char *your_card_trouble(Ui *ui, const OwnCard *card)
{
    if (!card->is_sound)
        return words_for_error(ui, &card->error);
    return card->deadly_slip ? ui_tr(ui, ui_format(ui, "slip.%s", card->deadly_slip)) : NULL;
}

static Rect cell(Rect box, int index)
{
    return rect_cell(box, index, 2, UI_ROW, UI_GAP);
}

static void draw_menu(Screen *screen, App *app)
{
    const Dialog *menu = (Dialog *)screen;
    const OwnCard *card = &menu->card;
    Ui *ui = &app->ui;
    int count = card->is_sound ? COUNT_OF(uses) : 0, rows = (count + (platform_tab() ? 4 : 3)) / 2;
    const char *error = card->is_sound ? "" : words_for_error(ui, &card->error);
    float error_height =
        error[0] ? ui_text_height(ui, error, 16, page_dialog_width(ui, WIDTH)) + UI_MARGIN : 0;
    Rect inside =
        begin_dialog(ui, name_in(menu, app), error_height + (float)(rows * STEP - UI_GAP));
    ui_label(ui, cut_top(&inside, error_height, 0), error,
             (TextStyle){16, COLOR_DANGER, .wrap = true, .top = true});

    for (int i = 0; i < count; i++) {
        LevelSource source;
        if (!ui_button(ui, cell(inside, i), uses[i].button))
            continue;
        app_pop(app);
        if (arrival_of_file(app, card->path, &source))
            uses[i].use(menu, app, &source);
        level_source_free(&source);
    }
    Button download = {.key = "yours.download", .icon = ICON_ARROW_DOWN};
    if (platform_tab() && ui_button(ui, cell(inside, count++), download))
        platform_tab()->offer_file(card->path);
    if (ui_button(ui, cell(inside, count++), (Button){.key = "yours.delete", .icon = ICON_BIN})) {
        app_pop(app);
        your_levels_delete(menu->page, app, card->path, name_in(menu, app));
    }
    Rect last = cell(inside, count);
    if (count % 2 == 0)
        last.w = inside.w;
    if (goes_back(ui, last))
        app_pop(app);
}

void your_menu_open(YourLevels *page, App *app, const OwnCard *card)
{
    static const ScreenType type = {.is_layer = true, .draw = draw_menu};
    Dialog *menu = open_dialog(page, app, &type, card);
    if (menu && !card->is_sound)
        menu->screen.focus = ui_id("back", 1);
}
