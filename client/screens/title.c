#include "client/screens/title.h"

#include "client/app/page.h"
#include "client/play/campaign.h"
#include "client/play/replay_source.h"
#include "client/screens/arrival.h"
#include "client/screens/room_finder.h"
#include "client/screens/same_screen.h"
#include "client/screens/title_menu.h"
#include "common/base/version.h"

enum {
    MENU_WIDTH = 350,
    LOGO_HEIGHT = 108,
    SIDE = 48,
    MARGIN = 20,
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

static float menu_height(void)
{
    return title_menu_height(MENU_WAYS_TO_PLAY) + title_menu_height(MENU_CHAPTERS) +
           title_menu_height(MENU_OTHERS) + 2 * MENU_BLOCK_GAP;
}

static void draw_one_column(Title *title, App *app, Rect column)
{
    column = rect_centred(rect_inset(column, 0, MARGIN), MENU_WIDTH, LOGO_HEIGHT + menu_height());
    draw_logo(&app->ui, rect_inset(cut_top(&column, LOGO_HEIGHT, 0), UI_GAP, 0));
    Rect list = ui_scroll_begin(&app->ui, &title->scroll, column, menu_height());
    for (MenuBlock block = MENU_WAYS_TO_PLAY; block <= MENU_OTHERS; block++)
        title_menu_draw(app, &list, block);
    ui_scroll_end(&app->ui, &title->scroll);
}

/* For a window that is wide and low, as a phone on its side is. */
static void draw_two_columns(App *app)
{
    float ways = title_menu_height(MENU_WAYS_TO_PLAY);
    float height =
        title_menu_height(MENU_CHAPTERS) + MENU_BLOCK_GAP + title_menu_height(MENU_OTHERS);
    height = fmaxf(height, LOGO_HEIGHT + ways);
    Rect both =
        rect_centred(rect_inset(app->ui.window, UI_GAP, 0), 2 * MENU_WIDTH + MARGIN, height);
    Rect left = rect_column(both, 0, 2, MARGIN), right = rect_column(both, 1, 2, MARGIN);
    Rect lower = cut_bottom(&left, ways, 0);
    draw_logo(&app->ui, rect_centred(rect_inset(left, UI_GAP, 0), left.w, LOGO_HEIGHT - MARGIN));
    title_menu_draw(app, &lower, MENU_WAYS_TO_PLAY);
    title_menu_draw(app, &right, MENU_CHAPTERS);
    title_menu_draw(app, &right, MENU_OTHERS);
}

static void draw(Screen *screen, App *app)
{
    Title *title = (Title *)screen;
    Ui *ui = &app->ui;
    Rect area = ui->window, column = area;
    float spare = area.h - (LOGO_HEIGHT + menu_height() + 2 * MARGIN);
    bool has_two_columns = spare < 0 && area.w >= 2 * MENU_WIDTH - SIDE;
    if (area.w < 860 && spare > 140) {
        area = cut_top(&column, fminf(spare, area.w * 0.62f), 0);
        draw_level(title, app, area);
        paint_fade(&ui->paint, cut_bottom(&area, MARGIN, 0), SIDE_BOTTOM, COLOR_NIGHT);
    } else if (area.w < 860 || has_two_columns) {
        draw_level(title, app, area);
        paint_veil(&ui->paint, area, 0.8f);
    } else {
        column = cut_left(&area, MENU_WIDTH + 2 * SIDE, -SIDE);
        draw_level(title, app, area);
        paint_fade(&ui->paint, cut_left(&area, 2 * SIDE, 0), SIDE_LEFT, COLOR_NIGHT);
        paint_glow(&ui->paint, rect_inset(column, -SIDE * 2, 0), (SDL_Color){60, 76, 190, 56});
    }

    if (has_two_columns)
        draw_two_columns(app);
    else
        draw_one_column(title, app, column);
    ui_label(ui, (Rect){UI_GAP, ui->window.h - MARGIN, 120, MARGIN}, darkroom_version(),
             (TextStyle){12, .color = COLOR_LINE});
}

/* Whatever is pasted or dropped here is played: a level, or in a friend's room. */
static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    (void)screen;
    LevelSource source;
    if (event->type == SDL_DROPFILE && arrival_of_file(app, event->drop.file, &source)) {
        same_screen_open_source(app, &source, event->drop.file, NULL);
        level_source_free(&source);
    }
    RoomOptions room = {.way = ROOM_JOIN};
    char *text = arrival_text(event);
    bool has_text = text != NULL;
    if (has_text && !level_code_is_in(text) && invite_parse(text, &room.invite))
        room_finder_go(app, room);
    else if (has_text)
        arrival_play(app, text);
    SDL_free(text);
    return has_text || event->type == SDL_DROPFILE;
}

static void close_title(Screen *screen, App *app)
{
    (void)app;
    replay_source_close(&((Title *)screen)->replay);
}

void title_open(App *app)
{
    static const ScreenType type = {
        .enter = enter, .event = on_event, .draw = draw, .close = close_title};
    app_push(app, &type, sizeof(Title));
}
