#include "client/screens/title.h"

#include "client/app/page.h"
#include "client/play/campaign.h"
#include "client/play/replay_source.h"
#include "client/screens/flip.h"
#include "client/screens/host.h"
#include "client/screens/join.h"
#include "client/screens/levels.h"
#include "client/screens/same_screen.h"
#include "client/screens/settings.h"
#include "common/base/version.h"

static void play(App *app)
{
    same_screen_open(app, "", NULL);
}

static void pick_level(App *app)
{
    levels_open(app, "");
}

static void quit(App *app)
{
    app->quitting = true;
}

static const struct {
    const char *key;
    Icon icon;
    void (*open)(App *app);
} entries[] = {
    {"title.play", ICON_PLAY, play},
    {"title.host", ICON_HOST, host_screen_open},
    {"title.join", ICON_JOIN, join_screen_open},
    {"title.levels", ICON_GRID, pick_level},
    {"flip.title", ICON_FLIP, flip_screen_open},
    {"title.settings", ICON_SETTINGS, settings_open},
    {"title.quit", ICON_EXIT, quit},
};

enum {
    MENU_WIDTH = 330,
    ROW_GAP = 8,
};

typedef struct {
    Screen screen;
    Scroll scroll;
    int shown; /* which level is playing itself */
    ReplaySource replay;
} Title;

/* Only the first level and those already won, so as to give nothing away. */
static void show_level(Title *title, App *app, int from)
{
    CatalogEntry entry;
    title->shown = 0;
    for (int i = from; title->shown == 0 && i > 0 && catalog_at(catalog_chapter(0), i, &entry); i++)
        if (store_level(app->store, entry.id).won)
            title->shown = i;
    Level level;
    Route route = {0};
    if (!catalog_at(catalog_chapter(0), title->shown, &entry) || !campaign_load(&entry, &level))
        return;
    campaign_load_route(&entry, &route);
    replay_source_begin(&title->replay, entry.id, &level, NULL, &route, SECOND);
    route_free(&route);
    scene_set_level(app->scene, &level);
}

static void enter(Screen *screen, App *app)
{
    Title *title = (Title *)screen;
    show_level(title, app, title->shown + 1);
    audio_set_ambience(app->audio, AMBIENCE_ROOM);
}

static void draw_level(Title *title, App *app, Rect area)
{
    WorldSource *source = &title->replay.source;
    if (!source->type)
        return;
    if (replay_source_time_past_end(&title->replay) >= duration_of(NEXT_LEVEL_TICKS))
        show_level(title, app, title->shown + 1);
    scene_add_events(app->scene, source_play(source, (Intent){0},
                                             (Micros)(app->frame_seconds * SECOND), NULL, NULL));

    SceneFrame frame = {.previous = &source->view.previous,
                        .current = &source->view.current,
                        .fraction = source->view.fraction,
                        .seconds = app->frame_seconds};
    scene_draw(app->scene, &frame, paint_pixels(&app->ui.paint, area));
    ui_redraw_in(&app->ui, 0);
}

static void draw_logo(Ui *ui, Rect box)
{
    Rect logo = cut_top(&box, box.w / icon_aspect(ICON_LOGO), UI_GAP);
    /* The first O is a lamp. */
    Rect lamp = {logo.x + logo.w * 0.646f, logo.y + logo.h / 2, 0, 0};
    paint_glow(&ui->paint, rect_inset(lamp, -logo.h * 2.6f, -logo.h * 2.6f),
               color_faded(COLOR_AMBER, 0.55f));
    paint_icon(&ui->paint, logo, ICON_LOGO, (SDL_Color){255, 238, 208, 255});
    ui_label(ui, box, ui_tr(ui, "title.tagline"),
             (TextStyle){16, COLOR_MUTED, ALIGN_CENTRE, .top = true});
}

static void draw_menu(Title *title, App *app, Rect view, float height)
{
    Ui *ui = &app->ui;
    bool begun = campaign_won_count(app->store, 0) > 0;
    Rect list = ui_scroll_begin(ui, &title->scroll, view, height);
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        Button button = {.key = entries[i].key, .icon = entries[i].icon, .left = true};
        if (entries[i].open == play && begun)
            button.label = ui_tr(ui, "title.continue");
        if (ui_button(ui, cut_top(&list, UI_ROW, ROW_GAP), button))
            entries[i].open(app);
    }
    ui_scroll_end(ui, &title->scroll);
}

static void draw(Screen *screen, App *app)
{
    enum {
        LOGO_HEIGHT = 108,
        SIDE = 56,
        MARGIN = 28
    };
    Title *title = (Title *)screen;
    Ui *ui = &app->ui;
    Rect area = ui->window, column = area;
    size_t rows = COUNT_OF(entries);
    float height = (float)rows * (UI_ROW + ROW_GAP) - ROW_GAP;
    float spare = area.h - (LOGO_HEIGHT + height + 2 * MARGIN);
    if (area.w < 860 && spare > 140) {
        area = cut_top(&column, fminf(spare, area.w * 0.62f), 0);
        draw_level(title, app, area);
        paint_fade(&ui->paint, cut_bottom(&area, MARGIN, 0), SIDE_BOTTOM, COLOR_NIGHT);
    } else if (area.w < 860) {
        draw_level(title, app, area);
        paint_fill(&ui->paint, area, 0, color_faded(COLOR_NIGHT, 0.7f));
    } else {
        column = cut_left(&area, MENU_WIDTH + 2 * SIDE, -SIDE);
        draw_level(title, app, area);
        paint_fade(&ui->paint, cut_left(&area, 2 * SIDE, 0), SIDE_LEFT, COLOR_NIGHT);
        paint_glow(&ui->paint, rect_inset(column, -SIDE * 2, 0), (SDL_Color){60, 76, 190, 56});
    }

    column = rect_centred(rect_inset(column, 0, MARGIN), MENU_WIDTH, LOGO_HEIGHT + height);
    draw_logo(ui, cut_top(&column, LOGO_HEIGHT, 0));
    draw_menu(title, app, column, height);
    ui_label(ui, (Rect){UI_MARGIN, ui->window.h - 26, 120, 20}, darkroom_version(),
             (TextStyle){12, .color = COLOR_LINE});
    if (ui_take(ui, UI_BACK))
        ui_focus(ui, ui_id("title.quit", 0));
}

static void close_title(Screen *screen, App *app)
{
    (void)app;
    replay_source_close(&((Title *)screen)->replay);
}

void title_open(App *app)
{
    static const ScreenType type = {.enter = enter, .draw = draw, .close = close_title};
    app_push(app, &type, sizeof(Title));
}
