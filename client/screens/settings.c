#include "client/screens/settings.h"

#include "client/app/page.h"
#include "client/input/bindings.h"
#include "common/level/parse.h"

typedef enum {
    TAB_GENERAL,
    TAB_SOUND,
    TAB_PICTURE,
    TAB_KEYS,
    TAB_COUNT,
} Tab;

enum {
    NO_BINDING = -1,
    STEP = UI_ROW + UI_GAP,
    NAME_FIELD_WIDTH = 296,
};

static const char *const binding_keys[BINDING_COUNT] = {"keys.left", "keys.right", "keys.jump",
                                                        "keys.use"};

typedef struct {
    Screen screen;
    int tab;
    Scroll scroll;
    TextField name;
    const char *explained; /* the key of the setting whose help is on show */
    bool unsaved;
    int awaited; /* the binding that the next key is for, counting through both spirits' */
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

static bool draw_general(SettingsScreen *screen, App *app, Rect list)
{
    Ui *ui = &app->ui;
    Settings *settings = &app->settings;
    /* Each in its own words, so that it can be found from any other. */
    const char *languages[1 + LANGUAGE_COUNT] = {ui_tr(ui, "settings.language.automatic")};
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        languages[1 + language] = lang_find(&app->lang, language, "language");
    int chosen = settings->language + 1;
    bool changed = ui_choice(ui, row(screen, ui, &list, "settings.language"), "settings.language",
                             &chosen, languages, COUNT_OF(languages));
    settings->language = chosen - 1;
    changed |= slider(screen, ui, &list, "settings.speed", &settings->game_speed, GAME_SPEED_MIN);

    Rect name = row(screen, ui, &list, "settings.name.empty");
    ui_plate(ui, name, (Touch){0});
    Rect field = cut_right(&name, fminf(NAME_FIELD_WIDTH, name.w * 0.6f), 0);
    ui_label(ui, rect_inset(name, UI_MARGIN, 0), ui_tr(ui, "settings.name"), (TextStyle){0});
    if (ui_text_field(ui, field, "settings.name.empty", &screen->name) != FIELD_CHANGED)
        return changed;
    SDL_strlcpy(settings->name, screen->name.text, sizeof settings->name);
    return true;
}

static bool draw_sound(SettingsScreen *screen, App *app, Rect list)
{
    Ui *ui = &app->ui;
    Settings *settings = &app->settings;
    bool changed = slider(screen, ui, &list, "settings.effects", &settings->effects_volume, 0);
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

static void draw_binding(SettingsScreen *screen, App *app, Rect box, SpiritId spirit,
                         Binding binding)
{
    Ui *ui = &app->ui;
    Button button = {.key = binding_keys[binding], .index = (int)spirit, .left = true};
    if (ui_button(ui, box, button))
        screen->awaited = (int)(spirit * BINDING_COUNT + binding);
    const char *name = input_key_name((SDL_Scancode)app->settings.keys[spirit][binding]);
    box = rect_inset(box, UI_GAP, 9);
    Rect cap = cut_right(&box, fminf(ui_keycap_width(ui, name, box.h), box.w - 56), 0);
    ui_keycap(ui, cap, name, spirit_color(spirit), false);
}

static bool draw_keys(SettingsScreen *screen, App *app, Rect list)
{
    Ui *ui = &app->ui;
    screen->explained = "keys";
    Rect last = cut_bottom(&list, UI_ROW, 0);
    for (int i = 0; i < SPIRIT_COUNT; i++) {
        SpiritId spirit = i == 0 ? UMBRA : LUMEN;
        Rect column = rect_column(list, i, SPIRIT_COUNT, UI_GAP);
        Rect header = cut_top(&column, UI_ROW, UI_GAP);
        page_sprite(app, (Sprite)spirit, cut_left(&header, UI_ROW, 6), (SpriteStyle){0});
        ui_label(ui, header, spirit_name(ui, spirit),
                 (TextStyle){TEXT_LARGE, .color = spirit_color(spirit)});
        for (Binding binding = 0; binding < BINDING_COUNT; binding++)
            draw_binding(screen, app, cut_top(&column, UI_ROW, UI_GAP), spirit, binding);
    }
    if (!ui_button(ui, last, (Button){.key = "keys.reset", .icon = ICON_RESTART}))
        return false;
    Settings usual = settings_default();
    SDL_memcpy(app->settings.keys, usual.keys, sizeof usual.keys);
    return true;
}

static const struct {
    const char *key;
    int rows;
    bool (*draw)(SettingsScreen *screen, App *app, Rect list);
} tabs[TAB_COUNT] = {
    [TAB_GENERAL] = {"settings.general", 3, draw_general},
    [TAB_SOUND] = {"settings.sound", 3, draw_sound},
    [TAB_PICTURE] = {"settings.picture", 5, draw_picture},
    [TAB_KEYS] = {"settings.keys", BINDING_COUNT + 2, draw_keys},
};

static const char *help_text(App *app, const char *setting)
{
    Ui *ui = &app->ui;
    const char *text = ui_tr(ui, ui_format(ui, "%s.help", setting)), *shortcut = NULL;
    if (SDL_strcmp(setting, "settings.muted") == 0)
        shortcut = input_shortcut_name(&app->input, SDL_SCANCODE_M);
    else if (SDL_strcmp(setting, "settings.full_screen") == 0)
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
        box.h = fminf(box.h, (BINDING_COUNT + 2) * STEP - UI_GAP);
    paint_fill(&ui->paint, box, UI_RADIUS, color_faded(COLOR_NIGHT, 0.6f));
    box = rect_inset(box, UI_MARGIN, beside ? UI_MARGIN : 2);
    if (with_preview)
        page_level_picture(app, &screen->preview, cut_top(&box, picture, UI_MARGIN), COLOR_WHITE);
    ui_label(ui, box, text, (TextStyle){16, COLOR_MUTED, .wrap = true, .top = beside});
}

static void draw_key_prompt(const SettingsScreen *screen, Ui *ui)
{
    Rect inside = page_dialog(ui, 420, 96);
    const char *who = spirit_name(ui, (SpiritId)(screen->awaited / BINDING_COUNT));
    const char *what = ui_tr(ui, binding_keys[screen->awaited % BINDING_COUNT]);
    ui_label(ui, cut_top(&inside, 56, 0), UI_TR(ui, "keys.press", who, what),
             (TextStyle){.size = TEXT_LARGE, .align = ALIGN_CENTRE});
    ui_label(ui, inside, ui_tr(ui, "keys.cancel"),
             (TextStyle){.color = COLOR_MUTED, .align = ALIGN_CENTRE});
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
    float height = (float)(tabs[screen->tab].rows * STEP - UI_GAP);
    Rect list = ui_scroll_begin(ui, &screen->scroll, page.body, height);
    if (tabs[screen->tab].draw(screen, app, list)) {
        screen->unsaved = true;
        app_apply_settings(app);
    }
    ui_scroll_end(ui, &screen->scroll);
    draw_help(screen, app, help, beside);
    if (screen->awaited != NO_BINDING)
        draw_key_prompt(screen, ui);

    if (screen->unsaved && (page.back || !(ui->pointer.down || ui->typing))) {
        screen->unsaved = false;
        app_save_settings(app);
    }
}

static void take_key(SettingsScreen *screen, App *app, const SDL_Event *event)
{
    if (bindings_set_key(
            &app->settings,
            &app->settings.keys[screen->awaited / BINDING_COUNT][screen->awaited % BINDING_COUNT],
            event)) {
        screen->unsaved = true;
        audio_play(app->audio, SOUND_SWITCH_ON);
    } else if (!key_is(event, SDL_SCANCODE_ESCAPE)) {
        ui_toast(&app->ui, ui_tr(&app->ui, "keys.reserved"));
        audio_play(app->audio, SOUND_MENU_REFUSE);
        return;
    }
    screen->awaited = NO_BINDING;
}

static bool on_event(Screen *base, App *app, const SDL_Event *event)
{
    SettingsScreen *screen = (SettingsScreen *)base;
    if (screen->awaited == NO_BINDING)
        return false;
    switch (event->type) {
    case SDL_KEYDOWN:
        if (!event->key.repeat)
            take_key(screen, app, event);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_FINGERDOWN:
    case SDL_CONTROLLERBUTTONDOWN: screen->awaited = NO_BINDING; return true;
    default: return event->type == SDL_MOUSEMOTION || event->type == SDL_CONTROLLERAXISMOTION;
    }
}

void settings_open(App *app)
{
    static const ScreenType type = {.event = on_event, .draw = draw};
    SettingsScreen *screen = app_push(app, &type, sizeof *screen);
    if (!screen)
        return;
    screen->awaited = NO_BINDING;
    CatalogEntry first;
    Diagnostics report;
    if (catalog_at(catalog_chapter(0), 0, &first))
        level_parse(&screen->preview, "", first.level->bytes, first.level->size, &report);
    screen->name.limit = SETTINGS_NAME_SIZE;
    text_field_set(&screen->name, app->settings.name);
}
