#include "client/scene/turning.h"

#include "client/scene/figures.h"
#include "common/base/util.h"
#include "common/sim/bodies.h"
#include "common/sim/hourglass.h"

enum {
    GLASS_COLOUR = 0x7cf4e4,
    SAND_COLOUR = 0xffe2a0,
    CELLS_TO_A_GRAIN = 9,
    MAX_GRAINS = 160,
    SAND_SPEED = 26, /* pixels a second */
    TRAIL_GAP = 12,  /* pixels */
    WARNING_MARKS = 15,
};

/* From 0 to 1 through a turn, and 0 between turns. */
static float turn_progress(const Stage *stage)
{
    int left = stage->world.turn_ticks;
    return left == 0 ? 0 : ((float)(TURN_TICKS - left) + stage->fraction) / TURN_TICKS;
}

static void draw_glass(Stage *stage, int x, int y, float attention)
{
    /* The dial is larger than its cell, so it keeps clear of the floor or the ceiling. */
    int above = level_tile(stage->level, x, y - 1) == TILE_WALL;
    int below = level_tile(stage->level, x, y + 1) == TILE_WALL;
    Vec at = vec_moved(cell_middle(x, y), 0, 7 * (float)(above - below));
    float size = above && below ? 0.78f : 1, progress = turn_progress(stage);
    float turn = HALF_TURN * progress * progress * (3 - 2 * progress);
    stage_put(stage, glow_at(at, 40, GLASS_COLOUR, 0.2f + 0.25f * attention));
    Stamp part = {.art = ART_HOURGLASS_DIAL, .at = at, .scale = evenly(size), .turn = turn};
    stage_put(stage, part);
    /* Half a turn carries the sand to the other end, which by then is the bottom. */
    part.turn += 0.06f * attention * stage_sway(stage, 1.5f, 0);
    part.scale.y *= (float)world_down(&stage->world);
    part.art = ART_HOURGLASS_SAND;
    stage_put(stage, part);
    part.scale = evenly(size);
    part.art = ART_HOURGLASS;
    stage_put(stage, part);
    if (stage->events & (event_bit(EVENT_TURN_BEGIN) | event_bit(EVENT_TURN_OVER)))
        particles_ripple(&stage->particles, at, GLASS_COLOUR, 2.2f);
}

static float share_of(Random *random)
{
    return (float)random_between(random, 0, 9999) / 10000;
}

/* It drifts with gravity, and is the first thing to rush the other way. */
static void draw_sand(Turning *turning, Stage *stage)
{
    const Level *level = stage->level;
    float rush = turn_progress(stage), height = (float)level->height * CELL_PIXELS;
    float wanted = (float)world_down(&stage->world) * (rush > 0 ? -9 * rush : 1);
    turning->flow = stage->cut ? wanted : approach(turning->flow, wanted, stage->seconds * 18);
    turning->fallen = fmodf(turning->fallen + turning->flow * SAND_SPEED * stage->seconds, height);
    Random random = {0};
    for (int i = min_i32(level->width * level->height / CELLS_TO_A_GRAIN, MAX_GRAINS); i > 0; i--) {
        float pace = (float)(1 + i % 2), x = share_of(&random) * (float)level->width * CELL_PIXELS;
        Vec at = {x, fmodf((share_of(&random) + 2) * height + pace * turning->fallen, height)};
        Point place = point_of(at);
        float length = 0.12f + 0.07f * fabsf(turning->flow) * pace;
        if (level_tile(level, cell_of(place.x), cell_of(place.y)) != TILE_WALL)
            stage_put(stage, (Stamp){.art = ART_STREAK,
                                     .at = at,
                                     .scale = {0.7f, copysignf(length, turning->flow)},
                                     .tint = SAND_COLOUR,
                                     .fade = 0.7f - 0.04f * fabsf(turning->flow)});
    }
}

static void draw_trail(Stage *stage, const World *landing, int mover, float strength)
{
    Box from = mover_box(stage->level, &stage->world, mover);
    Vec end = middle_of(mover_box(stage->level, landing, mover));
    float drop = end.y - middle_of(from).y;
    int dots = (int)(fabsf(drop) / TRAIL_GAP);
    for (int dot = 2; dot < dots - 1; dot++)
        stamps_add(mover < SPIRIT_COUNT ? &stage->layers.seen : &stage->layers.hidden,
                   (Stamp){.art = ART_CHEVRON,
                           .at = vec_moved(end, 0, -copysignf((float)dot * TRAIL_GAP, drop)),
                           .scale = {0.42f, copysignf(0.42f, drop)},
                           .tint = GLASS_COLOUR,
                           .fade = 1 - 0.55f * strength});
}

static void draw_preview(Turning *turning, Stage *stage, const World *exact)
{
    const Level *level = stage->level;
    bool wanted = exact->outcome == OUTCOME_PLAYING && !stage->rewinding &&
                  (exact->turn_ticks > 0 || spirit_at_hourglass(level, exact, LUMEN) ||
                   spirit_at_hourglass(level, exact, UMBRA));
    /* Just after a turn it would show the next one, while everyone is still on the way. */
    wanted &= fabsf(stage->upright) == 1;
    if (wanted)
        hourglass_foresee(level, exact, &turning->landing);
    stage_ease(stage, &turning->preview, wanted, 0.15f);
    if (turning->preview == 0)
        return;
    for (int i = 0; i < mover_count(level); i++)
        draw_trail(stage, &turning->landing, i, turning->preview);
    ghosts_draw(&turning->ghosts, stage, &turning->landing, 0.8f * turning->preview);
}

void turning_draw(Turning *turning, Stage *stage, const World *exact)
{
    const Level *level = stage->level;
    if (!level_has_hourglass(level))
        return;
    if (!stage->options.reduced_motion)
        draw_sand(turning, stage);
    for (int i = 0; i < level->width * level->height; i++)
        if (glyph_role(level->glyphs[i]) == GLYPH_HOURGLASS)
            draw_glass(stage, i % level->width, i / level->width, turning->preview);
    draw_preview(turning, stage, exact);
}

void turning_draw_warning(Stage *stage)
{
    float progress = turn_progress(stage), down = (float)world_down(&stage->world);
    if (stage->world.turn_ticks == 0 || stage->world.outcome != OUTCOME_PLAYING)
        return;
    for (int id = 0; id < SPIRIT_COUNT; id++) {
        Vec middle = middle_of(spirit_box(&stage->world.spirits[id]));
        figure_dial(&stage->layers.seen, middle, 1.6f, WARNING_MARKS, progress, GLASS_COLOUR);
        stage_show(stage, (Stamp){.art = ART_CHEVRON,
                                  .at = vec_moved(middle, 0, -down * 39),
                                  .scale = {1.1f, -down * 1.1f},
                                  .tint = GLASS_COLOUR});
    }
}
