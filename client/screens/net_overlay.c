#include "client/screens/net_overlay.h"

#include <inttypes.h>

#include "client/app/page.h"

enum {
    WIDTH = 360,
    LINE = 18,
    NAME_WIDTH = 96,
    TEXT_SIZE = 13,
};

static void measure_rates(NetOverlay *overlay, const RunnerFigures *figures, double now)
{
    double seconds = now - overlay->sampled_at;
    if (seconds < 1)
        return;
    overlay->sent_rate = (double)(figures->bytes_sent - overlay->sample.bytes_sent) / seconds;
    overlay->received_rate =
        (double)(figures->bytes_received - overlay->sample.bytes_received) / seconds;
    overlay->sample = *figures;
    overlay->sampled_at = now;
}

static void draw_ghost(App *app, Box box, SpiritId spirit)
{
    SDL_FPoint from = scene_to_screen(app->scene, (Point){box.left, box.top});
    SDL_FPoint to = scene_to_screen(app->scene, (Point){box.right, box.bottom});
    float scale = app->ui.paint.scale;
    Rect body = {from.x / scale, from.y / scale, (to.x - from.x) / scale, (to.y - from.y) / scale};
    page_sprite(app, (Sprite)spirit, rect_inset(body, (body.w - body.h) / 2, 0),
                (SpriteStyle){.fade = 0.65f});
    paint_outline(&app->ui.paint, body, 2, 1, COLOR_GOOD);
}

void net_overlay_draw(NetOverlay *overlay, App *app, const RoomView *view, RunnerFigures now,
                      Rect area)
{
    Ui *ui = &app->ui;
    const RunnerFigures *figures = &now;
    const PredictionStats *stats = &figures->prediction;
    measure_rates(overlay, figures, app->now);
    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++)
        draw_ghost(app, now.confirmed[spirit], spirit);

    double mean = (double)stats->drawn.sum / fmax(stats->drawn.count, 1) / PIXEL;
    const char *const rows[][2] = {
        {"tick", ui_format(ui, "%" PRIu32 ", confirmed %" PRIu32 ", attempt %" PRIu32,
                           now.played_tick, now.confirmed_tick, now.attempt)},
        {"ping", ui_format(ui, "%d ms, partner %d ms", view->pings_ms[view->seat],
                           view->pings_ms[other_seat(view->seat)])},
        {"misses", ui_format(ui, "%" PRIu32 ", %" PRIu32 " ticks replayed", stats->rollbacks,
                             stats->replayed_ticks)},
        {"corrections", ui_format(ui, "%" PRIu32 ", own spirit %" PRIu32, stats->drawn.count,
                                  stats->own_corrections)},
        {"their size", ui_format(ui, "mean %.1f px, largest %.1f px", mean,
                                 (double)stats->drawn.largest / PIXEL)},
        {"waited", ui_format(ui, "%.2f s of %.0f s", (double)figures->waited / SECOND,
                             (double)figures->ran / SECOND)},
        {"resyncs", ui_format(ui, "%" PRIu32 ", reconnections %" PRIu32, stats->mismatches,
                              figures->reconnections)},
        {"payload",
         ui_format(ui, "%.0f B/s up, %.0f B/s down", overlay->sent_rate, overlay->received_rate)},
    };
    size_t height = COUNT_OF(rows) * LINE;
    Rect box = {area.x + UI_GAP, area.y + UI_GAP, WIDTH, (float)height + 2 * UI_GAP};
    paint_fill(&ui->paint, box, UI_RADIUS, color_faded(COLOR_NIGHT, 0.82f));
    box = rect_inset(box, UI_GAP, UI_GAP);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Rect row = cut_top(&box, LINE, 0);
        ui_label(ui, cut_left(&row, NAME_WIDTH, 0), rows[i][0],
                 (TextStyle){TEXT_SIZE, .color = COLOR_MUTED});
        ui_label(ui, row, rows[i][1], (TextStyle){TEXT_SIZE, .may_cut = true});
    }
}
