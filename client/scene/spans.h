/* The inner loops of the picture, each over one row of pixels. They are plain C without branches,
 * which the compiler turns into vector code. Colours are 0xAARRGGBB. */
#pragma once

#include <math.h>
#include <stdint.h>

#include "client/scene/numbers.h"
#include "common/sim/light.h"

/* How lit a pixel looks, from 0 to 255. Nothing but a smoothed edge lies between these two. */
enum {
    TONE_GLIMMER = 20, /* the most that is unlit */
    TONE_LIT = 124,    /* the least that is lit */
};

/* Added at a light's heart, for depth. It ends well inside what that light lights by itself. */
#define CORE_GLARE 1.6f

/* The one curve from summed light to tone. Its drop is `1 / steepness` of light wide. */
static inline float tone_of(float light, float steepness)
{
    const float threshold = LIGHT_THRESHOLD_PERCENT / 100.0f;
    float above = unit_clamp((light - threshold) * (1 / (1 + CORE_GLARE - threshold)));
    return unit_clamp(light * (1 / threshold)) * TONE_GLIMMER +
           unit_clamp((light - threshold) * steepness + 0.5f) * (TONE_LIT - TONE_GLIMMER) +
           above * (1.25f - 0.25f * above) * (255 - TONE_LIT);
}

/* A row through something round: 1 near its centre, falling linearly to 0 at `reach`. */
typedef struct {
    float x, y; /* of the row's first pixel, from the centre */
    float reach, per_pixel;
} Falloff;

static inline float falloff_distance(Falloff falloff, int i)
{
    float x = falloff.x + (float)i;
    return sqrtf(x * x + falloff.y * falloff.y);
}

static inline float falloff_at(Falloff falloff, int i)
{
    return unit_clamp((falloff.reach - falloff_distance(falloff, i)) * falloff.per_pixel);
}

/* With its glare, which reaches half as far. */
static inline float light_of(Falloff falloff, int i)
{
    float core = greater(1 - falloff_distance(falloff, i) * (2 / falloff.reach), 0);
    return falloff_at(falloff, i) + CORE_GLARE * core * core;
}

void span_add_light(float *restrict sums, int count, Falloff falloff);
void span_curve(uint8_t *restrict tones, const float *restrict sums, int count, float steepness);

/* Both raise each tone to `weight / 256` of a source: one for each, or one for all. */
void span_spill(uint8_t *restrict tones, const uint8_t *restrict weights,
                const uint8_t *restrict sources, int count);
void span_spill_one(uint8_t *restrict tones, const uint8_t *restrict weights, uint8_t source,
                    int count);

/* What the backdrop's red, green and blue are multiplied by: `dark` where there is no light, and a
 * cubic in the light, which runs from 0 to 1. */
typedef struct {
    float dark[3], linear[3], squared[3], cubed[3];
} Grading;

/* Shows the backdrop in the dark's colour, scaled by `ambient`, plus the light's. */
void span_illuminate(uint32_t *restrict pixels, const uint32_t *restrict backdrop,
                     const uint8_t *restrict tones, int count, const Grading *grading,
                     float ambient);

/* Whitens the lit pixels whose neighbour is unlit. */
void span_outline(uint32_t *restrict pixels, const uint8_t *tones, const uint8_t *neighbours,
                  int count);

/* A row through a premultiplied image that has a clear border. Places are in 65,536ths of
 * a texel. */
typedef struct {
    const uint32_t *texels;
    int width, height;
    int32_t u, v, step_u, step_v;
    uint32_t red, green, blue, cover; /* factors, of 256; with no cover it only adds */
} Brush;

void span_paint(uint32_t *restrict pixels, int count, const Brush *brush);

/* Multiplies by `gain` and by each pixel's own. */
void span_dim(uint32_t *restrict pixels, const float *restrict gains, int count, float gain);
void span_copy_dimmed(uint32_t *restrict pixels, const uint32_t *restrict from,
                      const float *restrict gains, int count, float gain);

/* `weight` 256ths of the way from one row to the other. */
void span_blend(uint32_t *restrict pixels, const uint32_t *one, const uint32_t *other, int count,
                uint32_t weight);

/* Reads `from` at even steps, which are in 65,536ths of a pixel. */
void span_stretch(uint32_t *restrict pixels, const uint32_t *restrict from, int count,
                  int32_t first, int32_t step);

/* The mask is worked out for every MASK_STEP-th pixel both ways. A sample's colour is what sight
 * shows there, and its alpha what real light shows wherever it reaches. */
enum {
    MASK_STEP = 4,
};

/* `sums` are 0xAAAARRRRGGGGBBBB, as is `tint` with at most 255 in each: 256 of them fit. */
void span_add_circle(uint64_t *restrict sums, int count, Falloff falloff, uint64_t tint);
void span_pack_samples(uint32_t *restrict samples, const uint64_t *restrict sums, int count);

/* Fills `count * MASK_STEP` pixels from `count + 1` samples of two rows, `down` steps below the
 * first. */
void span_spread_samples(uint32_t *restrict mask, const uint32_t *above, const uint32_t *below,
                         int count, uint32_t down);
void span_mask(uint32_t *restrict pixels, const uint32_t *restrict mask,
               const uint8_t *restrict tones, int count);
