#include "client/audio/voice.h"

#include <math.h>

static const float TURN = 6.2831853f;
static const float NOISE_DAMPING = 0.6f; /* the band's width over its centre */

static int32_t frames_in(int milliseconds)
{
    return milliseconds * (SAMPLE_RATE / 1000);
}

/* A parabola bent into a sine, good to a thousandth, for `turns` of -8 and up. */
static float sine(float turns)
{
    turns += 8;
    float x = 1 - 2 * (turns - (float)(int)turns);
    float y = 4 * x * (1 - fabsf(x));
    return y * (0.775f + 0.225f * fabsf(y));
}

void voice_start(Voice *voice, const Note *note, float gain, float pan, float semitones,
                 uint32_t seed)
{
    float hertz = 440 * exp2f(((float)(note->pitch - A4) + semitones) / 12);
    float angle = (pan + 1) * TURN / 8;
    gain *= (float)note->loudness / 100;
    if (note->timbre == TIMBRE_NOISE)
        gain *= sqrtf(6000 / hertz); /* a low band is narrow, and lets less through */

    int32_t length = frames_in(note->length_ms);
    *voice = (Voice){
        .timbre = note->timbre,
        .age = -frames_in(note->start_ms),
        .attack = frames_in(ATTACK_MS + note->swell_ms),
        .length = length,
        .step = hertz / SAMPLE_RATE,
        .glide = exp2f((float)note->slide / 12 / (float)length),
        .left = gain * cosf(angle),
        .right = gain * sinf(angle),
        .fade = 1,
        .noise = seed,
    };
}

void voice_release(Voice *voice, int milliseconds)
{
    voice->fade_step = 1 / (float)frames_in(milliseconds);
}

static float envelope(const Voice *voice)
{
    if (voice->age < voice->attack) {
        float rise = (float)voice->age / (float)voice->attack;
        return rise * rise * (3 - 2 * rise);
    }
    float rest = (float)(voice->length - voice->age) / (float)(voice->length - voice->attack);
    return rest * rest * rest;
}

/* White noise through a state-variable filter. */
static float band_of_noise(Voice *voice)
{
    voice->noise = voice->noise * 1664525 + 1013904223;
    float white = (float)(voice->noise >> 8) / (1 << 23) - 1;
    float rate = TURN * voice->step;
    voice->low += rate * voice->band;
    voice->band += rate * (white - voice->low - NOISE_DAMPING * voice->band);
    return voice->band * NOISE_DAMPING;
}

static float oscillate(Voice *voice, float level)
{
    float phase = voice->phase;
    switch (voice->timbre) {
    case TIMBRE_WARM: return 0.8f * sine(phase) + 0.3f * sine(2 * phase) + 0.12f * sine(3 * phase);
    case TIMBRE_BELL: return sine(phase + 0.13f * level * level * sine(3 * phase));
    case TIMBRE_PLUCK:
        return 0.8f * sine(phase) +
               level * (0.4f * sine(2 * phase) + 0.3f * level * sine(5 * phase));
    case TIMBRE_NOISE: return band_of_noise(voice);
    default: return sine(phase);
    }
}

bool voice_render(Voice *voice, float *mix, int frames)
{
    for (int i = 0; i < frames; i++, voice->age++) {
        voice->fade -= voice->fade_step;
        if (voice->age >= voice->length || voice->fade <= 0)
            return false;
        if (voice->age < 0)
            continue;

        float level = envelope(voice);
        float sample = oscillate(voice, level) * level * voice->fade;
        mix[2 * i] += sample * voice->left;
        mix[2 * i + 1] += sample * voice->right;
        voice->step *= voice->glide;
        voice->phase += voice->step;
        if (voice->phase >= 1)
            voice->phase -= 1;
    }
    return true;
}
