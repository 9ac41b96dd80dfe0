#include "client/scene/blocks.h"

#include "client/scene/figures.h"
#include "common/sim/light.h"

static void draw_landing(Stage *stage, int index, uint32_t colour)
{
    const Body *block = &stage->world.bodies[index];
    if (stage->events & event_bit(EVENT_LAMP_LAND) && block->speed_y == 0 &&
        stage->before.bodies[index].speed_y > 0)
        particles_burst(&stage->particles, (Burst){.art = ART_SPARK,
                                                   .at = feet_of(block_box(block)),
                                                   .spread = {15, 0},
                                                   .count = 14,
                                                   .tint = colour,
                                                   .speed = 130,
                                                   .gravity = 120,
                                                   .size = 0.8f,
                                                   .life = 0.55f});
}

static void draw_lamp(Stage *stage, int index, Vec middle)
{
    stage_put(stage, glow_at(middle, 40, COLOUR_LUMEN, 0.5f));
    if (block_is_pushable(stage->level, index)) {
        Fold fold = stage_mark(stage);
        figure_pushable(&stage->layers.hidden, BODY_LAMP, middle);
        draw_landing(stage, index, 0xfff0c8);
        stage_fold(stage, fold, middle.y, stage->upright);
    } else {
        stage_put(stage, (Stamp){.art = ART_LAMP_FIXED, .at = middle});
    }
    stage_put(stage, glow_at(middle, 17, 0xfff0c8,
                             0.3f + 0.1f * stage_pulse(stage, 0.4f, 0.3f * (float)index)));
}

/* No light gets inside a shade, so in a dark level it shows by what falls on its sides. */
static void draw_shade(Stage *stage, int index, Vec middle)
{
    static const Cell sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const float outside = (BLOCK_SIZE / 2.0f + SHADE_MARGIN) / PIXEL + 0.5f;
    float lights[4], brightest = 0;
    for (int i = 0; i < 4; i++) {
        Vec at = vec_moved(middle, (float)sides[i].x * outside, (float)sides[i].y * outside);
        lights[i] = (float)light_at(stage->level, &stage->world, point_of(at)) / LIGHT_THRESHOLD;
        brightest = greater(brightest, lights[i]);
    }
    Fold fold = stage_mark(stage);
    figure_pushable(&stage->layers.hidden, BODY_SHADE, middle);
    if (stage->level->dark) {
        figure_pushable(&stage->layers.seen, BODY_SHADE, middle);
        stamps_fade(&stage->layers.seen, fold.seen, 1 - unit_clamp(brightest));
    }
    draw_landing(stage, index, COLOUR_UMBRA);
    stage_fold(stage, fold, middle.y, stage->upright);
    for (int i = 0; i < 4; i++) {
        Vec face = vec_moved(middle, (float)sides[i].x * 15, (float)sides[i].y * 15);
        Stamp rim = glow_at(face, 20, COLOUR_FIRE, 0.5f * unit_clamp(lights[i] - 0.7f));
        rim.scale.x = 0.25f;
        rim.turn = (float)i * HALF_TURN / 2;
        stage_show(stage, rim);
    }
}

void blocks_draw(Stage *stage)
{
    for (int i = 0; i < stage->level->block_count; i++) {
        Vec middle = middle_of(block_box(&stage->world.bodies[i]));
        (block_is_shade(stage->level, i) ? draw_shade : draw_lamp)(stage, i, middle);
    }
}
