#include "client/scene/markers.h"

#include "client/scene/figures.h"

enum {
    ARROW_INSET = 26, /* from the screen's edge to an arrow's middle, in logical pixels */
};

static const float PING_SECONDS = 3;

void ping_start(Ping *ping, Point at)
{
    *ping = (Ping){vec_of(at), PING_SECONDS};
}

static void draw_ping(Stage *stage, SpiritId id, Ping *ping)
{
    ping->seconds_left = approach(ping->seconds_left, 0, stage->seconds);
    float shown = unit_clamp(ping->seconds_left * 2), ripple = stage_cycle(stage, 1, 0.4f);
    Vec tip = vec_moved(ping->at, 0, -2 + 2 * stage_sway(stage, 1, 0));
    uint32_t colour = spirit_colour(id);
    stage_show(stage, (Stamp){.art = ART_RING,
                              .at = ping->at,
                              .scale = evenly(0.15f + 0.75f * ripple),
                              .tint = colour,
                              .fade = 1 - shown * (1 - ripple)});
    stage_show(stage, (Stamp){.art = ART_PIN, .at = tip, .tint = colour, .fade = 1 - shown});
    stage_show(stage, (Stamp){.art = id == LUMEN ? ART_SUN : ART_MOON,
                              .at = vec_moved(tip, 0, -18),
                              .scale = evenly(0.7f),
                              .tint = colour,
                              .fade = 1 - shown});
}

typedef struct {
    Vec at;
    float turn, scale;
    float fade; /* 1 while its target can be seen */
} Arrow;

/* On the edge of the screen's clear part, and as large whatever the camera's zoom. */
static Arrow arrow_to(Vec target, const Rig *rig)
{
    const Framing *framing = &rig->camera.framing;
    const View *view = &rig->canvas->view;
    SDL_Rect clear = framing->clear;
    SDL_FPoint at = lens_to_screen(&rig->lens, view, target);
    float inset = ARROW_INSET * framing->density;
    SDL_FPoint edge = {
        lesser(greater(at.x, (float)clear.x + inset), (float)(clear.x + clear.w) - inset),
        lesser(greater(at.y, (float)clear.y + inset), (float)(clear.y + clear.h) - inset)};
    float beyond = greater(greater(-at.x, at.x - (float)framing->width),
                           greater(-at.y, at.y - (float)framing->height));
    return (Arrow){.at = lens_from_screen(&rig->lens, view, edge),
                   .turn = atan2f(at.y - edge.y, at.x - edge.x),
                   .scale = framing->density * rig->lens.step / view->zoom,
                   .fade = 1 - unit_clamp(beyond / inset * 3)};
}

static void draw_arrow(Stage *stage, Arrow arrow, SpiritId id)
{
    stage_show(stage, (Stamp){.art = ART_ARROW,
                              .at = arrow.at,
                              .scale = evenly(arrow.scale),
                              .turn = arrow.turn,
                              .tint = spirit_colour(id),
                              .fade = arrow.fade});
}

static void point_to_ping(Stage *stage, SpiritId id, const Ping *ping, const Rig *rig)
{
    Arrow arrow = arrow_to(ping->at, rig);
    arrow.fade = greater(arrow.fade, 1 - unit_clamp(ping->seconds_left * 2));
    arrow.scale *= 1 + 0.08f * stage_sway(stage, 2, 0);
    draw_arrow(stage, arrow, id);
    stage_show(stage, (Stamp){.art = ART_PIN,
                              .at = vec_moved(arrow.at, 0, 9.5f * arrow.scale),
                              .scale = evenly(0.62f * arrow.scale),
                              .tint = spirit_colour(id),
                              .fade = arrow.fade});
}

static void point_to_spirit(Stage *stage, SpiritId id, const Rig *rig)
{
    Arrow arrow = arrow_to(middle_of(spirit_box(&stage->world.spirits[id])), rig);
    draw_arrow(stage, arrow, id);
    Stamps *seen = &stage->layers.seen;
    int first = seen->count;
    figure_spirit(seen, id, (Pose){.feet = {0, 15}, .fade = arrow.fade});
    float shrink = 0.6f * arrow.scale;
    for (Stamp *piece = &seen->list[first]; piece < &seen->list[seen->count]; piece++) {
        piece->at = vec_moved(arrow.at, piece->at.x * shrink, piece->at.y * shrink);
        piece->scale = evenly(shrink);
    }
}

void markers_draw(Ping pings[SPIRIT_COUNT], Stage *stage, const Rig *rig)
{
    for (SpiritId id = LUMEN; id < SPIRIT_COUNT; id++) {
        draw_ping(stage, id, &pings[id]);
        if (rig->camera.size.value == (float)rig->camera.whole)
            continue;
        point_to_spirit(stage, id, rig);
        point_to_ping(stage, id, &pings[id], rig);
    }
}
