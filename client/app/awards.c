#include "client/app/awards.h"

#include "common/sim/units.h"

void awards_medal(Ui *ui, Rect box, Medal medal, bool is_earned)
{
    static const struct {
        Icon sign;
        SDL_Color metal;
    } looks[] = {
        [MEDAL_WON] = {ICON_CHECK, {226, 150, 104, 255}},
        [MEDAL_CLEAN] = {ICON_STAR, {204, 216, 244, 255}},
        [MEDAL_PAR] = {ICON_STOPWATCH, {255, 212, 92, 255}},
    };
    float side = fminf(box.w, box.h), radius = side / 2;
    box = rect_centred(box, side, side);
    SDL_Color metal = looks[medal].metal, engraving = color_mixed(metal, COLOR_NIGHT, 0.78f);
    paint_fill(&ui->paint, box, radius, is_earned ? metal : color_faded(COLOR_NIGHT, 0.7f));
    if (!is_earned)
        paint_outline(&ui->paint, box, radius, fmaxf(side / 32, 1), COLOR_LINE);
    else if (side > 32)
        paint_outline(&ui->paint, rect_inset(box, side / 14, side / 14), radius - side / 14, 1.5f,
                      color_mixed(metal, engraving, 0.45f));
    float margin = side * (side > 32 ? 0.25f : 0.17f);
    paint_icon(&ui->paint, rect_inset(box, margin, margin), looks[medal].sign,
               is_earned ? engraving : COLOR_LINE);
}

void awards_row(Ui *ui, Rect box, Medal best)
{
    for (Medal medal = MEDAL_WON; medal <= MEDAL_PAR; medal++)
        awards_medal(ui, cut_left(&box, box.h, 3), medal, medal <= best);
}

const char *awards_time(Ui *ui, uint32_t ticks)
{
    unsigned tenths = ticks / (TICKS_PER_SECOND / 10);
    return ui_format(ui, "%u:%02u.%u", tenths / 600, tenths / 10 % 60, tenths % 10);
}

const char *awards_par(Ui *ui, uint32_t ticks)
{
    unsigned seconds = ticks / TICKS_PER_SECOND;
    return ui_format(ui, "%u:%02u", seconds / 60, seconds % 60);
}
