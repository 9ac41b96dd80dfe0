/* The synthesizer: cues in, samples out, with no device, clock or heap. Effects, ambience and the
 * tune are mixed at their own volumes, then share a room, a limiter and a low-pass filter. */
#pragma once

#include "client/audio/reverb.h"
#include "client/audio/sounds.h"
#include "client/audio/voice.h"
#include "common/base/random.h"

enum {
    BUS_MAX_VOICES = 160, /* a note beyond these is left out, since cutting one off would click */
    LOW_PASS_POLES = 4,
};

typedef struct {
    Voice voices[BUS_MAX_VOICES];
    int voice_count;
    float gain, wanted_gain;
} Bus;

typedef struct {
    Bus effects, background, music;
    Ambience ambience;
    unsigned bar;
    int32_t frames_to_bar;
    Random random;

    Reverb reverb;
    int32_t tail_frames; /* until the room has died away */
    float peak, limiter_gain;
    float low_pass[2][LOW_PASS_POLES];
} Synth;

/* It starts at full volume, with no ambience, and the music off. */
void synth_init(Synth *synth, uint64_t seed);

/* From 0 to 100, on a scale that sounds even. */
void synth_set_volumes(Synth *synth, int effects, int ambience);
void synth_set_music_volume(Synth *synth, int music);

void synth_set_ambience(Synth *synth, Ambience ambience);
void synth_play(Synth *synth, SoundCue cue);

/* Interleaved stereo at SAMPLE_RATE, always within -1 and 1. Silence costs only the clearing. */
void synth_render(Synth *synth, float *samples, int frames);
