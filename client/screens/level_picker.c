#include "client/screens/level_picker.h"

#include <stdlib.h>

#include "client/app/awards.h"
#include "client/screens/level_card.h"

enum {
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

    CardParts parts = card_draw_plate(ui, box, touch);
    draw_picture(app, card, parts.picture, open);
    card_draw_record(ui, parts.picture, store_level(app->store, card->entry.id));
    if (picker->is_alone && card->level.together)
        card_draw_needs_two(ui, parts.picture);

    ui_label(ui, cut_left(&parts.caption, 20, 4), ui_format(ui, "%02d", index + 1),
             (TextStyle){CARD_TEXT_SIZE, .color = open ? COLOR_AMBER : COLOR_MUTED});
    ui_label(ui, parts.caption, card->level.name[app->lang.language],
             (TextStyle){CARD_TEXT_SIZE, .color = open ? COLOR_TEXT : COLOR_MUTED});
    return touch.activated && open;
}

static void draw_hint(const Picker *picker, App *app, Rect box)
{
    Ui *ui = &app->ui;
    const LevelCard *card = &picker->cards[picker->hinted];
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
    Rect hint = card_draw_hint_bar(ui, &page.body);

    /* A short chapter gets larger pictures. */
    CardGrid grid = card_grid_for(page.body, picker->count, picker->count > 9 ? 6 : 3);
    Rect area = ui_scroll_begin(ui, &picker->scroll, page.body, grid.height);
    const char *picked = NULL;
    for (int i = 0; i < picker->count; i++)
        if (draw_card(picker, app, i, rect_cell(area, i, grid.columns, grid.card_height, UI_GAP)))
            picked = picker->cards[i].entry.id;
    ui_scroll_end(ui, &picker->scroll);
    draw_hint(picker, app, hint);
    return picked;
}
