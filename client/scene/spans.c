#include "client/scene/spans.h"

#include <string.h>

/* Where the loader can choose, each loop is also built for AVX2. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

enum {
    ALPHA = 24,
    RED = 16,
    GREEN = 8,
    BLUE = 0,
    EVEN_BYTES = 0x00ff00ff,
    MASK_COLOUR = 0x02030a,
};

static inline uint32_t byte_of(uint32_t colour, int shift)
{
    return colour >> shift & 0xff;
}

static inline uint32_t at_most(uint32_t value, uint32_t limit)
{
    return value < limit ? value : limit;
}

static inline uint32_t at_least(uint32_t value, uint32_t limit)
{
    return value > limit ? value : limit;
}

/* From 2^23 on, a float's low bits are a whole number. WebAssembly's own conversions between
 * vectors of the two are several times slower than this. */
static const float WHOLE = 1 << 23;
static const uint32_t WHOLE_BITS = 0x4b000000;

static inline float float_of(uint32_t whole)
{
    float value;
    whole |= WHOLE_BITS;
    memcpy(&value, &whole, sizeof value);
    return value - WHOLE;
}

/* For a value that is not negative. */
static inline uint32_t rounded(float value)
{
    uint32_t bits;
    value += WHOLE;
    memcpy(&bits, &value, sizeof bits);
    return bits ^ WHOLE_BITS;
}

static inline float channel_of(uint32_t colour, int shift)
{
    return (float)(int32_t)byte_of(colour, shift);
}

static inline uint32_t to_channel(float value, int shift)
{
    return rounded(lesser(value, 255)) << shift;
}

/* `weight` 256ths of the way from one colour to the other, two bytes at a time. */
static inline uint32_t blend(uint32_t from, uint32_t to, uint32_t weight)
{
    uint32_t even = (from & EVEN_BYTES) * (256 - weight) + (to & EVEN_BYTES) * weight;
    uint32_t odd = (from >> 8 & EVEN_BYTES) * (256 - weight) + (to >> 8 & EVEN_BYTES) * weight;
    return (even >> 8 & EVEN_BYTES) | (odd & ~(uint32_t)EVEN_BYTES);
}

VECTORISED void span_add_light(float *restrict sums, int count, Falloff falloff)
{
    for (int i = 0; i < count; i++)
        sums[i] += light_of(falloff, i);
}

VECTORISED void span_curve(uint8_t *restrict tones, const float *restrict sums, int count,
                           float steepness)
{
    for (int i = 0; i < count; i++)
        tones[i] = (uint8_t)(int32_t)tone_of(sums[i], steepness);
}

static inline uint8_t spilled(uint8_t tone, uint8_t weight, uint8_t source)
{
    uint8_t share = (uint8_t)((uint16_t)(weight * source) >> 8);
    return share > tone ? share : tone;
}

VECTORISED void span_spill(uint8_t *restrict tones, const uint8_t *restrict weights,
                           const uint8_t *restrict sources, int count)
{
    for (int i = 0; i < count; i++)
        tones[i] = spilled(tones[i], weights[i], sources[i]);
}

VECTORISED void span_spill_one(uint8_t *restrict tones, const uint8_t *restrict weights,
                               uint8_t source, int count)
{
    for (int i = 0; i < count; i++)
        tones[i] = spilled(tones[i], weights[i], source);
}

static inline float gain_of(const Grading *grading, int channel, float light, float dark)
{
    return grading->dark[channel] * dark +
           light * (grading->linear[channel] +
                    light * (grading->squared[channel] + light * grading->cubed[channel]));
}

/* What is too bright for one channel runs over into the next, and turns cream rather than lemon. */
VECTORISED void span_illuminate(uint32_t *restrict pixels, const uint32_t *restrict backdrop,
                                const uint8_t *restrict tones, int count, const Grading *grading,
                                float ambient)
{
    const Grading colours = *grading;
    for (int i = 0; i < count; i++) {
        float light = float_of(tones[i]) * (1.0f / 255);
        float dark = ambient * (1 - light) * (1 - light) * (1 - light);
        float red = channel_of(backdrop[i], RED) * gain_of(&colours, 0, light, dark);
        float green = channel_of(backdrop[i], GREEN) * gain_of(&colours, 1, light, dark);
        float blue = channel_of(backdrop[i], BLUE) * gain_of(&colours, 2, light, dark);
        green += 0.12f * greater(red - 255, 0);
        blue += 0.45f * greater(green - 220, 0);
        green = lesser(green, 220 + 0.12f * greater(green - 220, 0));
        pixels[i] =
            to_channel(red, RED) | to_channel(green, GREEN) | to_channel(lesser(blue, 225), BLUE);
    }
}

VECTORISED void span_outline(uint32_t *restrict pixels, const uint8_t *tones,
                             const uint8_t *neighbours, int count)
{
    const uint8_t middle = (TONE_GLIMMER + TONE_LIT) / 2;
    for (int i = 0; i < count; i++)
        pixels[i] |= ((tones[i] >= middle) & (neighbours[i] < middle)) ? 0xffffffu : 0;
}

static inline uint32_t painted(uint32_t under, uint32_t over, int shift, uint32_t keep,
                               uint32_t factor)
{
    return at_most((byte_of(under, shift) * keep + byte_of(over, shift) * factor) >> 8, 255)
           << shift;
}

VECTORISED void span_paint(uint32_t *restrict pixels, int count, const Brush *brush)
{
    const Brush b = *brush;
    const uint32_t *restrict texels = b.texels;
    int32_t last_u = ((b.width - 1) << 16) - 1, last_v = ((b.height - 1) << 16) - 1;
    for (int i = 0; i < count; i++) {
        int32_t u = b.u + i * b.step_u, v = b.v + i * b.step_v;
        u = u < 0 ? 0 : u;
        v = v < 0 ? 0 : v;
        u = u > last_u ? last_u : u;
        v = v > last_v ? last_v : v;
        int32_t at = (v >> 16) * b.width + (u >> 16);
        uint32_t across = byte_of((uint32_t)u, 8), down = byte_of((uint32_t)v, 8);
        uint32_t over = blend(blend(texels[at], texels[at + 1], across),
                              blend(texels[at + b.width], texels[at + b.width + 1], across), down);
        uint32_t alpha = byte_of(over, ALPHA);
        uint32_t keep = 256 - ((alpha + (alpha >> 7)) * b.cover >> 8), under = pixels[i];
        pixels[i] =
            painted(under, over, ALPHA, keep, b.cover) | painted(under, over, RED, keep, b.red) |
            painted(under, over, GREEN, keep, b.green) | painted(under, over, BLUE, keep, b.blue);
    }
}

static inline uint32_t dimmed(uint32_t colour, float gain)
{
    return blend(0, colour, rounded(unit_clamp(gain) * 256));
}

VECTORISED void span_dim(uint32_t *restrict pixels, const float *restrict gains, int count,
                         float gain)
{
    for (int i = 0; i < count; i++)
        pixels[i] = dimmed(pixels[i], gains[i] * gain);
}

VECTORISED void span_copy_dimmed(uint32_t *restrict pixels, const uint32_t *restrict from,
                                 const float *restrict gains, int count, float gain)
{
    for (int i = 0; i < count; i++)
        pixels[i] = dimmed(from[i], gains[i] * gain);
}

VECTORISED void span_blend(uint32_t *restrict pixels, const uint32_t *one, const uint32_t *other,
                           int count, uint32_t weight)
{
    for (int i = 0; i < count; i++)
        pixels[i] = blend(one[i], other[i], weight);
}

VECTORISED void span_stretch(uint32_t *restrict pixels, const uint32_t *restrict from, int count,
                             int32_t first, int32_t step)
{
    for (int i = 0; i < count; i++) {
        int32_t at = first + i * step;
        pixels[i] = blend(from[at >> 16], from[(at >> 16) + 1], byte_of((uint32_t)at, 8));
    }
}

VECTORISED void span_add_circle(uint64_t *restrict sums, int count, Falloff falloff, uint64_t tint)
{
    const uint64_t low_bytes = 0x00ff00ff00ff00ff;
    for (int i = 0; i < count; i++)
        sums[i] += tint * (uint32_t)(int32_t)(falloff_at(falloff, i) * 256) >> 8 & low_bytes;
}

VECTORISED void span_pack_samples(uint32_t *restrict samples, const uint64_t *restrict sums,
                                  int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t high = (uint32_t)(sums[i] >> 32), low = (uint32_t)sums[i];
        samples[i] = at_most(high >> 16, 255) << ALPHA | at_most(high & 0xffff, 255) << RED |
                     at_most(low >> 16, 255) << GREEN | at_most(low & 0xffff, 255) << BLUE;
    }
}

VECTORISED void span_spread_samples(uint32_t *restrict mask, const uint32_t *above,
                                    const uint32_t *below, int count, uint32_t down)
{
    const uint32_t step = 256 / MASK_STEP;
    for (int i = 0; i < count; i++) {
        uint32_t left = blend(above[i], below[i], down * step);
        uint32_t right = blend(above[i + 1], below[i + 1], down * step);
        for (int across = 0; across < MASK_STEP; across++)
            mask[i * MASK_STEP + across] = blend(left, right, (uint32_t)across * step);
    }
}

static inline uint32_t masked(uint32_t colour, uint32_t mask, int shift, uint32_t least)
{
    uint32_t shown = at_least(byte_of(mask, shift), least) + 1;
    return (byte_of(colour, shift) * shown + byte_of(MASK_COLOUR, shift) * (256 - shown)) >>
           8 << shift;
}

VECTORISED void span_mask(uint32_t *restrict pixels, const uint32_t *restrict mask,
                          const uint8_t *restrict tones, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t reached = at_most(tones[i] * (256u / TONE_GLIMMER + 1), 256);
        uint32_t least = byte_of(mask[i], ALPHA) * reached >> 8;
        pixels[i] = masked(pixels[i], mask[i], RED, least) |
                    masked(pixels[i], mask[i], GREEN, least) |
                    masked(pixels[i], mask[i], BLUE, least);
    }
}
