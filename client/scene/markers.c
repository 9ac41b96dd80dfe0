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

static void draw_sign(Stage *stage, SpiritId id, Vec at, float size, float fade)
{
    stage_show(stage, (Stamp){.art = id == LUMEN ? ART_SUN : ART_MOON,
                              .at = at,
                              .scale = evenly(size),
                              .tint = spirit_colour(id),
                              .fade = fade});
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
    draw_sign(stage, id, vec_moved(tip, 0, -18), 0.7f, 1 - shown);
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

/* A chevron over the spirit, and her sign between brackets on the place. */
static void draw_hint(Stage *stage, const SceneHint *hint, const Rig *rig)
{
    uint32_t colour = spirit_colour(hint->spirit);
    float beat = stage_sway(stage, 1.2f, 0);
    Vec place = cell_middle(hint->cell.x, hint->cell.y);
    Vec who = middle_of(spirit_box(&stage->world.spirits[hint->spirit]));
    float down = (float)world_down(&stage->world);
    stage_show(stage, (Stamp){.art = ART_CHEVRON,
                              .at = vec_moved(who, 0, down * (2.5f * beat - 34)),
                              .scale = {1, down},
                              .tint = colour});
    stage_show(stage, glow_at(place, 34, colour, 0.3f));
    stage_show(stage, (Stamp){.art = ART_BRACKETS,
                              .at = place,
                              .scale = evenly(1.05f + 0.07f * beat),
                              .tint = colour});
    /* The sign makes way for whoever arrives. */
    float fade = 1 - unit_clamp(hypotf(who.x - place.x, who.y - place.y) / CELL_PIXELS - 0.6f);
    stage_show(stage, (Stamp){.art = ART_PLAQUE, .at = place, .tint = colour, .fade = fade});
    draw_sign(stage, hint->spirit, place, 0.72f, fade);

    Arrow arrow = arrow_to(place, rig);
    draw_arrow(stage, arrow, hint->spirit);
    draw_sign(stage, hint->spirit, arrow.at, arrow.scale, arrow.fade);
}

void markers_draw(Ping pings[SPIRIT_COUNT], const SceneHint *hint, Stage *stage, const Rig *rig)
{
    if (hint)
        draw_hint(stage, hint, rig);
    for (SpiritId id = LUMEN; id < SPIRIT_COUNT; id++) {
        draw_ping(stage, id, &pings[id]);
        if (rig->camera.size.value == (float)rig->camera.whole)
            continue;
        point_to_spirit(stage, id, rig);
        point_to_ping(stage, id, &pings[id], rig);
    }
}
