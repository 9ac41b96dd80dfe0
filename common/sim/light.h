/* Who is lit. This is the rule; the picture on screen follows it and never feeds it. */
#pragma once

#include "common/sim/world.h"

enum {
    LAMP_FADE = 400 * PIXEL,
    TORCH_FADE = 3 * CELL,
    LIGHT_FULL = 6 * LAMP_FADE, /* a multiple of both fades, so that strengths are exact */
    LIGHT_THRESHOLD_PERCENT = 45,
    LIGHT_THRESHOLD = LIGHT_FULL / 100 * LIGHT_THRESHOLD_PERCENT,
    SHADE_MARGIN = 2 * PIXEL, /* so that no sliver gets past a shade in a one-cell hole */
    MAX_LIGHTS = LEVEL_MAX_BLOCKS + MAX_TORCHES,
};

/* At full strength out to `radius`, falling linearly to nothing over the next `fade`. */
typedef struct {
    Point centre;
    int32_t radius, fade;
} Light;

Light lamp_light(const Body *lamp);
Light torch_light(const Torch *torch);

LightSet lights_burning(const Level *level, const World *world);
Light light_numbered(const World *world, int number);

/* Lists the lamps in order, then the burning torches, and returns how many there are. */
int world_lights(const Level *level, const World *world, Light lights[MAX_LIGHTS]);

/* Whether no wall or closed gate crosses the line. */
bool line_of_sight(const Level *level, const World *world, Point from, Point to);

/* What a shade stops light with. */
static inline Box shade_cover(const Body *shade)
{
    return box_grown(block_box(shade), SHADE_MARGIN);
}

/* Whether light travels the line: it is in sight, and no shade covers it. */
bool light_passes(const Level *level, const World *world, Point from, Point to);

/* Sum of every light that reaches `at`, where LIGHT_FULL is one light at full strength. */
int32_t light_at(const Level *level, const World *world, Point at);

/* Whether light_at reaches LIGHT_THRESHOLD; faster than working out the sum. */
bool is_lit(const Level *level, const World *world, Point at);

/* For asking about many points while nothing moves. Start it with the lights that burn. */
typedef struct {
    LightSet lights;
    uint8_t blockers[MAX_LIGHTS]; /* the block that last stopped each, which is tried first */
} Tracer;

/* The same as is_lit, where the `hidden` lights are known not to reach `at`. */
bool is_lit_without(const Level *level, const World *world, Tracer *tracer, LightSet hidden,
                    Point at);
