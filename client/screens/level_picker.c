#include "client/screens/level_picker.h"

#include <stdlib.h>

#include "client/app/awards.h"

enum {
    CARD_MIN_WIDTH = 168,
    CARD_CAPTION = 38,
    CARD_PADDING = 5,
    TAB_WIDTH = 144,
};

struct LevelCard {
    CatalogEntry entry;
    Level level;
    uint32_t par_ticks;
};

void picker_close(Picker *picker)
{
    free(picker->cards);
    *picker = (Picker){0};
}

static void show_chapter(Picker *picker, int chapter)
{
    const char *name = catalog_chapter(chapter);
    int count = catalog_count(name);
    picker_close(picker);
    picker->chapter = chapter;
    picker->cards = calloc((size_t)count + 1, sizeof *picker->cards);
    for (LevelCard *card = picker->cards; card && picker->count < count; card++) {
        if (!catalog_at(name, picker->count, &card->entry) ||
            !campaign_load(&card->entry, &card->level))
            break;
        card->par_ticks = level_par(&card->entry);
        picker->count++;
    }
}

void picker_open(Picker *picker, App *app, const char *id)
{
    int chapter = 0, index = 0;
    CatalogEntry next;
    if (!campaign_locate(id, &chapter, &index) && campaign_next(app->store, &next))
        campaign_locate(next.id, &chapter, &index);
    show_chapter(picker, chapter);
    ui_focus(&app->ui, ui_id("level", index));
}

static void draw_picture(App *app, const LevelCard *card, Rect box, bool open)
{
    Painter *paint = &app->ui.paint;
    page_level_picture(app, &card->level, box, open ? COLOR_WHITE : (SDL_Color){84, 96, 156, 255});
    if (!open)
        paint_icon(paint, rect_centred(box, 28, 28), ICON_LOCK, COLOR_MUTED);
}

static void draw_record(Ui *ui, Rect picture, LevelRecord record)
{
    enum {
        BADGE = 22,
        MEDAL = 16,
        TIME_SIZE = TEXT_SMALL - 1
    };
    picture = rect_inset(picture, 5, 5);
    Rect row = cut_bottom(&picture, BADGE, 0), medals = cut_left(&row, 3 * MEDAL + 12, 0);
    paint_fill(&ui->paint, medals, BADGE / 2.0f, color_faded(COLOR_NIGHT, 0.85f));
    awards_row(ui, rect_inset(medals, 3, 3), record.medal);
    if (record.best_ticks == 0)
        return;
    const char *time = awards_time(ui, record.best_ticks);
    Rect badge = cut_right(&row, ui_text_width(ui, time, TIME_SIZE) + 16, 0);
    paint_fill(&ui->paint, badge, BADGE / 2.0f, color_faded(COLOR_NIGHT, 0.85f));
    ui_label(ui, badge, time, (TextStyle){TIME_SIZE, .align = ALIGN_CENTRE});
}

static void draw_needs_two(Ui *ui, Rect picture)
{
    const char *text = ui_tr(ui, "levels.together");
    Rect badge = {picture.x + 5, picture.y + 5, ui_text_width(ui, text, 12) + 16, 20};
    paint_fill(&ui->paint, badge, 10, color_faded(COLOR_NIGHT, 0.85f));
    ui_label(ui, badge, text, (TextStyle){12, COLOR_AMBER, .align = ALIGN_CENTRE});
}

static bool draw_card(Picker *picker, App *app, int index, Rect box)
{
    Ui *ui = &app->ui;
    LevelCard *card = &picker->cards[index];
    bool open = campaign_is_open(app->store, picker->chapter, index);
    Touch touch = ui_interact(ui, ui_id("level", index), box, true);
    if (touch.focused)
        picker->hinted = index;
    if (touch.activated)
        ui->cue = open ? CUE_ACCEPT : CUE_REFUSE;
    if (touch.activated && !open)
        ui_toast(ui, ui_tr(ui, "levels.locked"));

    ui_plate(ui, box, touch);
    Rect caption = rect_inset(cut_bottom(&box, CARD_CAPTION, 0), UI_GAP, 0);
    Rect picture = rect_inset(box, CARD_PADDING, 0);
    cut_top(&picture, CARD_PADDING, 0);
    draw_picture(app, card, picture, open);
    LevelRecord record = store_level(app->store, card->entry.id);
    if (record.won)
        draw_record(ui, picture, record);
    if (picker->is_alone && card->level.together)
        draw_needs_two(ui, picture);

    ui_label(ui, cut_left(&caption, 20, 4), ui_format(ui, "%02d", index + 1),
             (TextStyle){15, .color = open ? COLOR_AMBER : COLOR_MUTED});
    ui_label(ui, caption, card->level.name[app->lang.language],
             (TextStyle){15, .color = open ? COLOR_TEXT : COLOR_MUTED});
    return touch.activated && open;
}

static void draw_hint(const Picker *picker, App *app, Rect box)
{
    Ui *ui = &app->ui;
    const LevelCard *card = &picker->cards[picker->hinted];
    paint_fill(&ui->paint, box, UI_RADIUS, color_faded(COLOR_NIGHT, 0.6f));
    box = rect_inset(box, UI_MARGIN, 2);
    if (!ui_is_narrow(ui)) {
        ChapterProgress progress = campaign_progress(app->store, picker->chapter);
        Rect figures = rect_centred(cut_right(&box, 140, UI_GAP), 140, 40);
        TextStyle style = {TEXT_SMALL, COLOR_MUTED, .align = ALIGN_RIGHT};
        paint_icon(&ui->paint, cut_left(&box, 22, 12), ICON_BULB, COLOR_AMBER);
        ui_label(ui, cut_top(&figures, 20, 0),
                 UI_TR(ui, "levels.par", awards_par(ui, card->par_ticks)), style);
        ui_label(ui, figures,
                 UI_TR(ui, "levels.medals", ui_format(ui, "%d", progress.medals),
                       ui_format(ui, "%d", MEDAL_PAR * progress.levels)),
                 style);
    }
    ui_label(ui, box, card->level.hint[app->lang.language], (TextStyle){.size = 16, .wrap = true});
}

static void draw_chapters(Picker *picker, App *app, Page *page)
{
    Ui *ui = &app->ui;
    const char *names[CATALOG_MAX_CHAPTERS];
    int count = catalog_chapter_count(), chapter = picker->chapter;
    for (int i = 0; i < count; i++)
        names[i] = page_chapter_name(ui, i);
    float width = (float)(count * TAB_WIDTH);
    Rect box = page->aside.w >= width ? cut_right(&page->aside, width, 0)
                                      : cut_top(&page->body, UI_ROW, UI_MARGIN);
    /* Where the names do not fit side by side, one shows at a time. */
    if (!(box.w >= width ? ui_tabs : ui_choice)(ui, box, "chapters", &chapter, names, count))
        return;
    show_chapter(picker, chapter);
    if (ui->focus != ui_id("chapters", 0))
        ui_focus(ui, ui_id("level", 0));
}

const char *picker_draw(Picker *picker, App *app, Page page)
{
    Ui *ui = &app->ui;
    draw_chapters(picker, app, &page);
    if (picker->count == 0)
        return NULL;
    Rect hint = cut_bottom(&page.body, ui_is_narrow(ui) ? 92 : 54, UI_MARGIN);

    /* A short chapter gets larger pictures. */
    int most = picker->count > 9 ? 6 : 3;
    int columns = clamp_i32((int)((page.body.w + UI_GAP) / (CARD_MIN_WIDTH + UI_GAP)), 1, most);
    int rows = (picker->count + columns - 1) / columns;
    float width = rect_column(page.body, 0, columns, UI_GAP).w;
    float height = floorf(clamp_f((page.body.h + UI_GAP) / (float)rows - UI_GAP,
                                  width * 0.5f + CARD_CAPTION, width * 0.7f + CARD_CAPTION));
    Rect grid =
        ui_scroll_begin(ui, &picker->scroll, page.body, (float)rows * (height + UI_GAP) - UI_GAP);
    const char *picked = NULL;
    for (int i = 0; i < picker->count; i++)
        if (draw_card(picker, app, i, rect_cell(grid, i, columns, height, UI_GAP)))
            picked = picker->cards[i].entry.id;
    ui_scroll_end(ui, &picker->scroll);
    draw_hint(picker, app, hint);
    return picked;
}
