#include "client/screens/chapter_end.h"

#include "client/app/awards.h"
#include "client/app/page.h"
#include "client/play/campaign.h"
#include "client/screens/same_screen.h"
#include "common/base/random.h"

enum {
    MOTES = 48,
};

typedef struct {
    Screen screen;
    int chapter;
    bool lead_on;
    double opened_at;
} ChapterEnd;

static void enter(Screen *screen, App *app)
{
    ((ChapterEnd *)screen)->opened_at = app->now;
    audio_set_ambience(app->audio, AMBIENCE_ROOM);
    audio_play(app->audio, SOUND_ENDING);
}

static void draw_motes(Ui *ui, float seconds)
{
    Random random = {0};
    for (int i = 0; i < MOTES; i++) {
        float x = (float)random_between(&random, 0, 1000) / 1000;
        float start = (float)random_between(&random, 0, 1000) / 1000;
        float size = (float)random_between(&random, 8, 26);
        float height = fmodf(start + seconds * size / 700, 1);
        Rect box = {x * ui->window.w + 12 * sinf(seconds / 2 + (float)i),
                    (1 - height) * ui->window.h, size, size};
        paint_glow(&ui->paint, box,
                   color_faded(spirit_color((SpiritId)(i % 2)), 3 * height * (1 - height)));
    }
}

/* The two come together, for the first time. */
static void draw_spirits(App *app, Rect box, float seconds, float apart)
{
    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++) {
        float side = spirit == LUMEN ? 1 : -1;
        Rect body = rect_centred(box, box.h, box.h);
        body.x += side * box.h * (0.36f + apart);
        body.y += 5 * sinf(seconds * 2 + side);
        paint_glow(&app->ui.paint, rect_inset(body, -box.h * 1.2f, -box.h * 1.2f),
                   color_faded(spirit_color(spirit), 0.3f));
        page_sprite(app, (Sprite)(SPRITE_LUMEN_HAPPY + spirit), body,
                    (SpriteStyle){.flip = spirit == LUMEN ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE});
    }
}

static const char *closing_line(App *app, int chapter)
{
    Ui *ui = &app->ui;
    ChapterProgress progress = campaign_progress(app->store, chapter);
    if (progress.won < progress.levels)
        return UI_TR(ui, "ending.unwon", ui_format(ui, "%d", progress.levels - progress.won));
    if (progress.best_ticks > 0)
        return UI_TR(ui, "ending.total", awards_time(ui, progress.best_ticks));
    return UI_TR(ui, "levels.medals", ui_format(ui, "%d", progress.medals),
                 ui_format(ui, "%d", MEDAL_PAR * progress.levels));
}

static void draw_buttons(const ChapterEnd *ending, App *app, Rect row)
{
    Ui *ui = &app->ui;
    /* A player who is still pressing Jump must not skip the ending. */
    if (ui_ease(ui, ending->opened_at, 1) < 1)
        ui_take(ui, UI_ACCEPT);
    int next = ending->chapter + 1;
    CatalogEntry entry;
    bool onward = false;
    if (ending->lead_on && next < catalog_chapter_count() &&
        campaign_next_in(app->store, next, &entry)) {
        const char *label = UI_TR(ui, "ending.onward", page_chapter_name(ui, next));
        onward = ui_button(ui, cut_left(&row, row.w * 0.62f, UI_GAP),
                           (Button){.key = "ending.onward", .label = label, .primary = true});
    }
    if (ui_button(ui, row, (Button){.key = "ending.done"}) || onward || ui_take(ui, UI_BACK))
        app_pop(app);
    if (onward)
        same_screen_open(app, entry.id, NULL);
}

static void draw(Screen *screen, App *app)
{
    const ChapterEnd *ending = (ChapterEnd *)screen;
    Ui *ui = &app->ui;
    float seconds = ui->calm ? 0 : (float)(app->now - ending->opened_at);
    if (!ui->calm)
        ui_redraw_in(ui, 0);
    page_backdrop(ui);
    draw_motes(ui, seconds);

    const char *key = ui_format(ui, "ending.%s", catalog_chapter(ending->chapter));
    const char *text = ui_tr(ui, ui_format(ui, "%s.text", key));
    Rect area = rect_centred(rect_inset(ui->window, UI_MARGIN, UI_MARGIN), 560, 460);
    draw_buttons(ending, app, rect_centred(cut_bottom(&area, UI_ROW, UI_MARGIN), 380, UI_ROW));
    ui_label(ui, cut_bottom(&area, 32, UI_GAP), closing_line(app, ending->chapter),
             (TextStyle){.color = COLOR_AMBER, .align = ALIGN_CENTRE});
    ui_label(ui, cut_bottom(&area, ui_text_height(ui, text, TEXT_BODY + 1, area.w), UI_GAP), text,
             (TextStyle){TEXT_BODY + 1, COLOR_MUTED, ALIGN_CENTRE, .wrap = true});
    ui_label(ui, cut_bottom(&area, 56, UI_GAP), ui_tr(ui, key),
             (TextStyle){.size = ui_is_narrow(ui) ? TEXT_HEADING : 40, .align = ALIGN_CENTRE});
    draw_spirits(app, rect_centred(area, area.w, 150), seconds,
                 ui->calm ? 0 : 1 - ui_ease(ui, ending->opened_at, 2.5));
}

void chapter_end_open(App *app, int chapter, bool lead_on)
{
    static const ScreenType type = {.enter = enter, .draw = draw};
    ChapterEnd *ending = app_push(app, &type, sizeof *ending);
    if (!ending)
        return;
    ending->chapter = chapter;
    ending->lead_on = lead_on;
}
