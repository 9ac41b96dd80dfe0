#include "client/screens/level_card.h"

#include "client/app/awards.h"

enum {
    MIN_WIDTH = 168,
    CAPTION = 38,
    PADDING = 5,
};

CardGrid card_grid_for(Rect view, int count, int most_columns)
{
    int columns = clamp_i32((int)((view.w + UI_GAP) / (MIN_WIDTH + UI_GAP)), 1, most_columns);
    int rows = (count + columns - 1) / columns;
    float width = rect_column(view, 0, columns, UI_GAP).w;
    float height = floorf(clamp_f((view.h + UI_GAP) / (float)rows - UI_GAP, width * 0.5f + CAPTION,
                                  width * 0.7f + CAPTION));
    return (CardGrid){columns, height, (float)rows * (height + UI_GAP) - UI_GAP};
}

CardParts card_draw_plate(Ui *ui, Rect box, Touch touch)
{
    ui_plate(ui, box, touch);
    Rect caption = rect_inset(cut_bottom(&box, CAPTION, 0), UI_GAP, 0);
    cut_top(&box, PADDING, 0);
    return (CardParts){rect_inset(box, PADDING, 0), caption};
}

void card_draw_record(Ui *ui, Rect picture, LevelRecord record)
{
    enum {
        BADGE = 22,
        MEDAL = 16,
        TIME_SIZE = TEXT_SMALL - 1
    };
    if (!record.won)
        return;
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

void card_draw_needs_two(Ui *ui, Rect picture)
{
    const char *text = ui_tr(ui, "levels.together");
    Rect badge = {picture.x + 5, picture.y + 5, ui_text_width(ui, text, 12) + 16, 20};
    paint_fill(&ui->paint, badge, 10, color_faded(COLOR_NIGHT, 0.85f));
    ui_label(ui, badge, text, (TextStyle){12, COLOR_AMBER, .align = ALIGN_CENTRE});
}

Rect card_draw_hint_bar(Ui *ui, Rect *body)
{
    Rect bar = cut_bottom(body, ui_is_narrow(ui) ? 92 : 54, UI_MARGIN);
    paint_fill(&ui->paint, bar, UI_RADIUS, color_faded(COLOR_NIGHT, 0.6f));
    return rect_inset(bar, UI_MARGIN, 2);
}
