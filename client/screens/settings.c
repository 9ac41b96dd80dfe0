#include "client/screens/settings.h"

#include "client/app/page.h"
#include "client/platform/platform.h"
#include "client/punch/stun_list.h"
#include "client/screens/bindings_table.h"
#include "client/store/bundle.h"
#include "common/base/text.h"
#include "common/level/parse.h"

typedef enum {
    TAB_GENERAL,
    TAB_SOUND,
    TAB_PICTURE,
    TAB_KEYS,
    TAB_COUNT,
} Tab;

enum {
    STEP = UI_ROW + UI_GAP,
    FIELD_WIDTH = 296,
};

typedef struct {
    Screen screen;
    int tab;
    Scroll scroll;
    TextField name, stun;
    const char *explained; /* the key of the setting whose help is on show */
    bool unsaved;
    BindingsTable bindings;
    Level preview;
} SettingsScreen;

/* Cuts off the place for a setting, which is explained while it has the focus. */
static Rect row(SettingsScreen *screen, const Ui *ui, Rect *list, const char *key)
{
    if (ui->focus == ui_id(key, 0) || !screen->explained)
        screen->explained = key;
    return cut_top(list, UI_ROW, UI_GAP);
}

static bool toggle(SettingsScreen *screen, Ui *ui, Rect *list, const char *key, bool *on)
{
    return ui_toggle(ui, row(screen, ui, list, key), key, on);
}

static bool slider(SettingsScreen *screen, Ui *ui, Rect *list, const char *key, int *percent,
                   int low)
{
    return ui_slider(ui, row(screen, ui, list, key), key, percent, low, 100, 5);
}

/* `key` names the field, and `label` its row. */
static bool text(SettingsScreen *screen, Ui *ui, Rect *list, const char *label, const char *key,
                 TextField *field, char *value)
{
    Rect box = row(screen, ui, list, key);
    ui_plate(ui, box, (Touch){0});
    Rect place = cut_right(&box, fminf(FIELD_WIDTH, box.w * 0.6f), 0);
    ui_label(ui, rect_inset(box, UI_MARGIN, 0), ui_tr(ui, label), (TextStyle){.wrap = true});
    if (ui_text_field(ui, place, key, field) != FIELD_CHANGED)
        return false;
    SDL_strlcpy(value, field->text, field->limit);
    return true;
}

/* Outside the game's folder, so that it takes none of the page's storage. */
static void export_levels(App *app, const BrowserTab *tab)
{
    static const char path[] = "/tmp/" BUNDLE_NAME;
    BundleResult result = bundle_export(app->store, path);
    if (result != BUNDLE_NONE)
        tab->offer_file(path);
    if (result != BUNDLE_WHOLE)
        ui_toast(&app->ui, ui_tr(&app->ui, "export.levels.partly"));
}

static void draw_transfer(SettingsScreen *screen, App *app, Rect list, const BrowserTab *tab)
{
    static const char *const keys[] = {
        [SAVED_PROGRESS] = "export.progress", [SAVED_SETTINGS] = "export.settings"};
    Ui *ui = &app->ui;
    for (SavedPart part = 0; part < COUNT_OF(keys); part++) {
        Button button = {.key = keys[part], .icon = ICON_ARROW_DOWN, .left = true};
        if (!ui_button(ui, row(screen, ui, &list, button.key), button))
            continue;
        app_save_settings(app);
        const char *path = store_export(app->store, part);
        if (path)
            tab->offer_file(path);
    }
    Button levels = {.key = "export.levels", .icon = ICON_ARROW_DOWN, .left = true};
    if (ui_button(ui, row(screen, ui, &list, levels.key), levels))
        export_levels(app, tab);
    Button import = {.key = "import", .icon = ICON_ARROW_UP, .left = true};
    if (ui_button(ui, row(screen, ui, &list, import.key), import))
        tab->pick_files();
}

static void fill_fields(SettingsScreen *screen, const Settings *settings)
{
    screen->name.limit = SETTINGS_NAME_SIZE;
    text_field_set(&screen->name, settings->name);
    screen->stun.limit = SETTINGS_STUN_SIZE;
    text_field_set(&screen->stun, settings->stun);
}

static void import_file(SettingsScreen *screen, App *app, const char *path)
{
    static const char *const keys[] = {
        [IMPORT_PROGRESS] = "import.progress", [IMPORT_SETTINGS] = "import.settings",
        [IMPORT_UNKNOWN] = "import.unknown",   [IMPORT_DAMAGED] = "import.damaged",
        [IMPORT_TOO_NEW] = "import.too_new",
    };
    const char *slash = SDL_strrchr(path, '/');
    char name[LEVEL_NAME_SIZE];
    text_copy_plain(name, sizeof name, slash ? slash + 1 : path);
    BundleResult bundle = bundle_import(app->store, path);
    if (bundle != BUNDLE_NONE) {
        const char *key = bundle == BUNDLE_WHOLE ? "import.levels" : "import.levels.partly";
        ui_toast(&app->ui, UI_TR(&app->ui, key, name));
        return;
    }
    Import result = store_import(app->store, path);
    if (result == IMPORT_SETTINGS) {
        app->settings = *store_settings(app->store);
        app_apply_settings(app);
        fill_fields(screen, &app->settings);
    }
    ui_toast(&app->ui, UI_TR(&app->ui, keys[result], name));
}

static bool draw_general(SettingsScreen *screen, App *app, Rect list)
{
    Ui *ui = &app->ui;
    Settings *settings = &app->settings;
    /* Each in its own words, so that it can be found from any other. */
    const char *languages[1 + LANGUAGE_COUNT] = {ui_tr(ui, "settings.language.automatic")};
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const char *name = lang_find(&app->lang, language, "language");
        languages[1 + language] = name ? name : language_tag(language);
    }
    int chosen = settings->language + 1;
    bool changed = ui_choice(ui, row(screen, ui, &list, "settings.language"), "settings.language",
                             &chosen, languages, COUNT_OF(languages));
    settings->language = chosen - 1;
    changed |= slider(screen, ui, &list, "settings.speed", &settings->game_speed, GAME_SPEED_MIN);
    changed |= text(screen, ui, &list, "settings.name", "settings.name.empty", &screen->name,
                    settings->name);
    changed |= toggle(screen, ui, &list, "settings.restart", &settings->restart_after_death);
    changed |= toggle(screen, ui, &list, "settings.offer", &settings->offer_at_dead_end);
    /* A browser cannot send what STUN needs, and has no folder to copy files from. */
    if (platform_tab())
        draw_transfer(screen, app, list, platform_tab());
    else
        changed |= text(screen, ui, &list, "settings.stun", "settings.stun.empty", &screen->stun,
                        settings->stun);
    StunList servers;
    if (!stun_list_parse(settings->stun, &servers))
        screen->explained = "settings.stun.bad";
    return changed;
}

static bool draw_sound(SettingsScreen *screen, App *app, Rect list)
{
    Ui *ui = &app->ui;
    Settings *settings = &app->settings;
    bool changed = slider(screen, ui, &list, "settings.effects", &settings->effects_volume, 0);
    changed |= slider(screen, ui, &list, "settings.music", &settings->music_volume, 0);
    changed |= slider(screen, ui, &list, "settings.ambience", &settings->ambience_volume, 0);
    changed |= toggle(screen, ui, &list, "settings.muted", &settings->muted);
    return changed;
}

static bool draw_picture(SettingsScreen *screen, App *app, Rect list)
{
    Ui *ui = &app->ui;
    Settings *settings = &app->settings;
    bool changed = toggle(screen, ui, &list, "settings.full_screen", &settings->full_screen);
    changed |=
        slider(screen, ui, &list, "settings.brightness", &settings->brightness, BRIGHTNESS_MIN);
    changed |= toggle(screen, ui, &list, "settings.outline", &settings->outline);
    changed |= toggle(screen, ui, &list, "settings.motion", &settings->reduced_motion);
    changed |= toggle(screen, ui, &list, "settings.flashing", &settings->reduced_flashing);
    return changed;
}

static bool draw_keys(SettingsScreen *screen, App *app, Rect list)
{
    screen->explained = bindings_table_draw(&screen->bindings, app, list);
    bool changed = screen->bindings.changed;
    screen->bindings.changed = false;
    return changed;
}

static const struct {
    const char *key;
    int rows;
    bool (*draw)(SettingsScreen *screen, App *app, Rect list);
} tabs[TAB_COUNT] = {
    [TAB_GENERAL] = {"settings.general", 6, draw_general},
    [TAB_SOUND] = {"settings.sound", 4, draw_sound},
    [TAB_PICTURE] = {"settings.picture", 5, draw_picture},
    [TAB_KEYS] = {"settings.keys", 0, draw_keys},
};

static const char *help_text(App *app, const char *setting)
{
    Ui *ui = &app->ui;
    const char *text = ui_tr(ui, ui_format(ui, "%s.help", setting)), *shortcut = NULL;
    bool is_full_screen = SDL_strcmp(setting, "settings.full_screen") == 0;
    if (ui->device == DEVICE_TOUCH)
        return is_full_screen ? ui_tr(ui, "settings.full_screen.touch") : text;
    if (SDL_strcmp(setting, "settings.muted") == 0)
        shortcut = input_shortcut_name(&app->input, SDL_SCANCODE_M);
    else if (is_full_screen)
        shortcut = input_shortcut_name(&app->input, SDL_SCANCODE_F);
    return shortcut ? UI_TR(ui, "settings.with_shortcut", text, shortcut) : text;
}

static void draw_help(SettingsScreen *screen, App *app, Rect box, bool beside)
{
    Ui *ui = &app->ui;
    const char *text = help_text(app, screen->explained);
    float picture = (box.w - 2 * UI_MARGIN) * 9 / 16;
    bool with_preview = beside && box.h > picture + 124;
    if (beside)
        box.h = fminf(box.h, 6 * STEP - UI_GAP);
    paint_fill(&ui->paint, box, UI_RADIUS, color_faded(COLOR_NIGHT, 0.6f));
    box = rect_inset(box, UI_MARGIN, beside ? UI_MARGIN : 2);
    if (with_preview)
        page_level_picture(app, &screen->preview, cut_top(&box, picture, UI_MARGIN), COLOR_WHITE);
    ui_label(ui, box, text, (TextStyle){16, COLOR_MUTED, .wrap = true, .top = beside});
}

static void draw(Screen *base, App *app)
{
    SettingsScreen *screen = (SettingsScreen *)base;
    Ui *ui = &app->ui;
    Page page = page_begin(ui, ui_tr(ui, "title.settings"), 1040);
    if (page.back)
        app_pop(app);

    const char *names[TAB_COUNT];
    for (int i = 0; i < TAB_COUNT; i++)
        names[i] = ui_tr(ui, tabs[i].key);
    Rect strip = cut_top(&page.body, UI_ROW, UI_MARGIN);
    if (ui_tabs(ui, strip, "settings.tabs", &screen->tab, names, TAB_COUNT)) {
        screen->scroll = (Scroll){0};
        screen->explained = NULL;
    }

    bool beside = !ui_is_narrow(ui);
    Rect help = beside ? cut_right(&page.body, page.body.w * 0.38f, UI_MARGIN + 4)
                       : cut_bottom(&page.body, 76, UI_MARGIN);
    int rows = tabs[screen->tab].rows + (screen->tab == TAB_GENERAL && platform_tab() ? 3 : 0);
    float height =
        screen->tab == TAB_KEYS ? bindings_table_height() : (float)(rows * STEP - UI_GAP);
    Rect list = ui_scroll_begin(ui, &screen->scroll, page.body, height);
    if (tabs[screen->tab].draw(screen, app, list)) {
        screen->unsaved = true;
        app_apply_settings(app);
    }
    ui_scroll_end(ui, &screen->scroll);
    draw_help(screen, app, help, beside);
    bindings_table_draw_prompt(&screen->bindings, app);

    if (screen->unsaved && (page.back || !(ui->pointer.down || ui->typing))) {
        screen->unsaved = false;
        app_save_settings(app);
    }
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    if (event->type == SDL_DROPFILE)
        import_file((SettingsScreen *)screen, app, event->drop.file);
    return bindings_table_event(&((SettingsScreen *)screen)->bindings, app, event);
}

void settings_open(App *app)
{
    static const ScreenType type = {.event = on_event, .draw = draw};
    SettingsScreen *screen = app_push(app, &type, sizeof *screen);
    if (!screen)
        return;
    CatalogEntry first;
    Diagnostics report;
    if (catalog_at(catalog_chapter(0), 0, &first))
        level_parse(&screen->preview, "", first.level->bytes, first.level->size, &report);
    fill_fields(screen, &app->settings);
}
