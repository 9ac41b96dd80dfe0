#include "client/screens/win_card.h"

#include "client/app/awards.h"
#include "client/app/page.h"
#include "client/screens/keepsake.h"

enum {
    WIDTH = 500,
    TIME = 42,
    REMARK = 44,
    MEDAL = 64,
    CAPTION = 46,
    KEEP_HEIGHT = 40,
};

static const double MEDAL_SECONDS = 0.22;

WinCard win_card_record(App *app, const Level *level, Win win)
{
    LevelIdentity identity = level_identify(level);
    Award award = store_record_result(app->store, &identity, win);
    WinCard card = {win, award, identity.par_ticks, win.route != NULL, .shown_at = NAN};
    card.win.route = NULL;
    return card;
}

static void draw_time(const WinCard *card, Ui *ui, Rect *inside)
{
    uint32_t before = card->award.before.best_ticks, best = card->award.after.best_ticks;
    bool is_new_best = before > 0 && best < before;
    const char *remark = ui_tr(ui, "win.first_time");
    if (is_new_best)
        remark = UI_TR(ui, "win.new_best", awards_time(ui, before));
    else if (!win_is_timed(card->win))
        remark = ui_tr(ui, card->win.is_clean ? "win.slowed" : "win.aided");
    else if (before > 0 || !card->had_route)
        remark = UI_TR(ui, "win.best", awards_time(ui, best));
    ui_label(
        ui, cut_top(inside, TIME, 0),
        ui_format(ui, "%s  ·  %s", ui_tr(ui, "play.won"), awards_time(ui, card->win.ticks)),
        (TextStyle){TEXT_HEADING, is_new_best ? COLOR_GOOD : COLOR_TEXT, .align = ALIGN_CENTRE});
    ui_label(ui, cut_top(inside, REMARK, 2), remark,
             (TextStyle){TEXT_SMALL, is_new_best ? COLOR_GOOD : COLOR_MUTED, ALIGN_CENTRE,
                         .wrap = true, .top = true});
}

/* They come one after another. One from an earlier win is there from the start, and dimmer. */
static void draw_medal(WinCard *card, App *app, Rect box, Medal medal)
{
    static const char *const keys[] = {
        [MEDAL_WON] = "medal.won", [MEDAL_CLEAN] = "medal.clean", [MEDAL_PAR] = "medal.par"};
    Ui *ui = &app->ui;
    Rect disc = rect_centred(cut_top(&box, MEDAL, 4), MEDAL, MEDAL);
    float come = 0;
    if (medal <= card->award.medal)
        come = ui_ease(ui, card->shown_at + (int)medal * MEDAL_SECONDS, MEDAL_SECONDS);
    if (come > 0 && medal > card->chimed) {
        card->chimed = medal;
        if (medal > card->award.before.medal)
            audio_play(app->audio, SOUND_MEDAL);
    }
    paint_glow(&ui->paint, rect_inset(disc, -30, -30), color_faded(COLOR_AMBER, 0.4f * come));
    awards_medal(ui, disc, medal, false);
    ui->paint.opacity = fmaxf(come, medal <= card->award.before.medal ? 0.3f : 0);
    awards_medal(ui, disc, medal, true);
    ui->paint.opacity = 1;
    ui_label(ui, box, UI_TR(ui, keys[medal], awards_par(ui, card->par_ticks)),
             (TextStyle){TEXT_SMALL, color_mixed(COLOR_MUTED, COLOR_TEXT, come), ALIGN_CENTRE,
                         .wrap = true, .top = true});
}

static WinChoice draw_buttons(Ui *ui, Rect box, unsigned offers, bool is_stacked)
{
    static const struct {
        WinChoice choice;
        Button button;
    } all[] = {
        {WIN_NEXT, {.key = "win.next", .icon = ICON_PLAY}},
        {WIN_AGAIN, {.key = "win.again", .icon = ICON_RESTART}},
        {WIN_SWAPPED, {.key = "win.swapped", .icon = ICON_SWAP}},
    };
    int left = 0;
    for (size_t i = 0; i < COUNT_OF(all); i++)
        left += (offers & all[i].choice) != 0;
    WinChoice chosen = WIN_NOTHING;
    bool is_first = true;
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (!(offers & all[i].choice))
            continue;
        Button button = all[i].button;
        button.primary = is_first;
        Rect place = is_first && is_stacked
                         ? cut_top(&box, UI_ROW, UI_GAP)
                         : cut_left(&box, rect_column(box, 0, left, UI_GAP).w, UI_GAP);
        if (ui_button(ui, place, button))
            chosen = all[i].choice;
        is_first = false;
        left--;
    }
    return chosen;
}

WinChoice win_card_draw(WinCard *card, App *app, unsigned offers)
{
    Ui *ui = &app->ui;
    if (isnan(card->shown_at)) {
        card->shown_at = app->now;
        ui_focus(ui, ui_id(offers & WIN_NEXT ? "win.next" : "win.again", 0));
    }
    /* Players who are still running and jumping must not choose by it. */
    if (ui_ease(ui, card->shown_at, 2 * MEDAL_SECONDS) < 1 && ui->action >= UI_LEFT &&
        ui->action <= UI_ACCEPT)
        ui_take(ui, ui->action);

    float keep = offers & WIN_KEEP ? UI_GAP + KEEP_HEIGHT : 0;
    offers &= ~(unsigned)WIN_KEEP;
    bool is_stacked =
        offers == (WIN_NEXT | WIN_AGAIN | WIN_SWAPPED) && page_dialog_width(ui, WIDTH) < 440;
    float buttons = is_stacked ? 2 * UI_ROW + UI_GAP : offers ? UI_ROW : 0;
    /* The remark and the captions then take two lines. */
    float air = is_stacked && ui->window.h > ui->window.w ? UI_GAP : 0;
    Rect inside =
        page_dialog(ui, WIDTH, TIME + REMARK + MEDAL + CAPTION + UI_GAP + 2 * air + buttons + keep);
    Rect last_row = cut_bottom(&inside, keep, 0);
    Rect footer = cut_bottom(&inside, buttons, 4);
    draw_time(card, ui, &inside);
    cut_top(&inside, air, 0);
    int count = card->par_ticks > 0 ? MEDAL_PAR : MEDAL_CLEAN;
    for (int i = 0; i < count; i++)
        draw_medal(card, app, rect_column(inside, i, count, UI_GAP), (Medal)(MEDAL_WON + i));
    WinChoice choice = draw_buttons(ui, footer, offers, is_stacked);
    if (keep > 0 && ui_button(ui, cut_bottom(&last_row, KEEP_HEIGHT, 0), KEEPSAKE_BUTTON))
        choice = WIN_KEEP;
    return choice;
}
