/* One note sounding: an oscillator or a band of noise under an envelope that starts and ends at
 * zero, which is why nothing clicks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    SAMPLE_RATE = 48000,
    ATTACK_MS = 14,
};

/* Pitches are MIDI numbers. Nearly everything is in the pentatonic scale on D, so that any sounds
 * that meet make a chord. */
enum {
    /* clang-format off */
                                 A1 = 33, B1 = 35,
    D2 = 38, E2 = 40, FS2 = 42, A2 = 45, B2 = 47,
    D3 = 50, E3 = 52, FS3 = 54, A3 = 57, B3 = 59,
    D4 = 62, E4 = 64, FS4 = 66, A4 = 69, B4 = 71,
    D5 = 74, E5 = 76, FS5 = 78, A5 = 81, B5 = 83,
    D6 = 86, E6 = 88, FS6 = 90, A6 = 93, B6 = 95,
    D7 = 98, E7 = 100, FS7 = 102, A7 = 105,
    /* clang-format on */
};

typedef enum {
    TIMBRE_PURE,  /* a sine */
    TIMBRE_WARM,  /* with a few overtones, which small speakers need for low notes */
    TIMBRE_BELL,  /* struck: bright at first, then pure */
    TIMBRE_PLUCK, /* a string: its twang dies sooner than its tone */
    TIMBRE_NOISE, /* white noise in a band around the pitch */
} Timbre;

typedef struct {
    Timbre timbre;
    int start_ms, length_ms;
    int pitch, slide; /* it ends `slide` semitones higher */
    int loudness;     /* in percent */
    int swell_ms;     /* added to the attack */
} Note;

typedef struct {
    Timbre timbre;
    int32_t age; /* in frames; negative while it waits */
    int32_t attack, length;
    float phase, step, glide; /* in turns, turns a frame, and a ratio a frame */
    float left, right;
    float fade, fade_step;
    float low, band; /* the noise filter's state */
    uint32_t noise;
} Voice;

void voice_start(Voice *voice, const Note *note, float gain, float pan, float semitones,
                 uint32_t seed);

/* Lets it die away over `milliseconds`, unless it ends sooner. */
void voice_release(Voice *voice, int milliseconds);

/* Adds to interleaved stereo. False once it has ended. */
bool voice_render(Voice *voice, float *mix, int frames);
