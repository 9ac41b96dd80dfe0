#include "client/audio/synth.h"

#include <math.h>
#include <string.h>

#include "client/audio/score.h"
#include "client/audio/tunes.h"
#include "common/base/util.h"

enum {
    BLOCK_FRAMES = 256,
    FRAMES_PER_MS = SAMPLE_RATE / 1000,
    CROSSFADE_MS = 1500,
    TUNE_FADE_MS = 400,
};

static const float LOUDNESS = 1.4f;
static const float GAIN_STEP = 1.0f / (40 * FRAMES_PER_MS);
static const float LIMITER_CEILING = 0.6f; /* above it the gain gives way, and then the wave */
static const float LIMITER_ATTACK = 1.0f / FRAMES_PER_MS;
static const float PEAK_RELEASE = 1 - 1.0f / (250 * FRAMES_PER_MS);
static const float HEADROOM = 0.35f;
static const float LOW_PASS = 0.6f; /* of each pole; together they halve the power at 3.2 kHz */

void synth_init(Synth *synth, uint64_t seed)
{
    memset(synth, 0, sizeof *synth);
    synth->random.state = seed;
    synth->limiter_gain = 1;
    synth_set_volumes(synth, 100, 100);
}

static void set_volume(Bus *bus, int volume)
{
    float share = (float)clamp_i32(volume, 0, 100) / 100;
    bus->wanted_gain = share * sqrtf(share);
    if (bus->voice_count == 0)
        bus->gain = bus->wanted_gain;
}

/* Lets what is sounding die away, and begins a bar at once. */
static void begin_afresh(Synth *synth)
{
    for (int i = 0; i < synth->background.voice_count; i++)
        voice_release(&synth->background.voices[i], CROSSFADE_MS);
    for (int i = 0; i < synth->music.voice_count; i++)
        voice_release(&synth->music.voices[i], TUNE_FADE_MS);
    synth->frames_to_bar = 0;
}

/* One that was silent would otherwise stay so until the next bar. */
static void set_background_volume(Synth *synth, Bus *bus, int volume)
{
    if (bus->wanted_gain == 0 && volume > 0)
        begin_afresh(synth);
    set_volume(bus, volume);
}

void synth_set_volumes(Synth *synth, int effects, int ambience)
{
    set_volume(&synth->effects, effects);
    set_background_volume(synth, &synth->background, ambience);
}

void synth_set_music_volume(Synth *synth, int music)
{
    set_background_volume(synth, &synth->music, music);
}

void synth_set_ambience(Synth *synth, Ambience ambience)
{
    if (ambience == synth->ambience)
        return;
    begin_afresh(synth);
    synth->ambience = ambience;
    synth->bar = 0;
}

static void start_note(Synth *synth, Bus *bus, const Note *note, SoundCue cue)
{
    if (bus->voice_count == BUS_MAX_VOICES || bus->wanted_gain == 0)
        return;
    voice_start(&bus->voices[bus->voice_count++], note, LOUDNESS * (1 - cue.distance), cue.pan,
                cue.semitones, (uint32_t)random_next(&synth->random));
}

void synth_play(Synth *synth, SoundCue cue)
{
    const Note *notes = score_motif(cue.sound)->notes;
    for (int i = 0; i < MOTIF_MAX_NOTES && notes[i].length_ms > 0; i++)
        start_note(synth, &synth->effects, &notes[i], cue);
}

static void play_ambience(Synth *synth)
{
    Note notes[AMBIENCE_MAX_NOTES];
    int count = ambience_compose(synth->ambience, synth->bar, &synth->random, notes);
    for (int i = 0; i < count; i++) {
        /* Slightly out of tune, so that a note held over itself drifts instead of cancelling. */
        SoundCue cue = {.pan = (float)random_between(&synth->random, -60, 60) / 100,
                        .semitones = (float)random_between(&synth->random, -4, 4) / 100};
        start_note(synth, &synth->background, &notes[i], cue);
    }
}

/* Low notes lie to the left and high ones to the right, as on a keyboard. */
static void play_tune(Synth *synth)
{
    Note notes[TUNE_MAX_NOTES];
    int count = tune_compose(synth->ambience, synth->bar, notes);
    for (int i = 0; i < count; i++) {
        SoundCue cue = {.pan = (float)(notes[i].pitch - A4) / 70,
                        .distance = (float)random_between(&synth->random, 0, 20) / 100};
        start_note(synth, &synth->music, &notes[i], cue);
    }
}

static void conduct(Synth *synth, int frames)
{
    if (synth->background.wanted_gain == 0 && synth->music.wanted_gain == 0)
        return;
    if (synth->frames_to_bar <= 0) {
        synth->frames_to_bar += AMBIENCE_BAR_MS * FRAMES_PER_MS;
        play_ambience(synth);
        play_tune(synth);
        synth->bar++;
    }
    synth->frames_to_bar -= frames;
}

static void mix_bus(Bus *bus, float *samples, int frames)
{
    if (bus->voice_count == 0) {
        bus->gain = bus->wanted_gain;
        return;
    }
    float block[2 * BLOCK_FRAMES] = {0};
    for (int i = bus->voice_count - 1; i >= 0; i--)
        if (!voice_render(&bus->voices[i], block, frames))
            bus->voices[i] = bus->voices[--bus->voice_count];

    for (int i = 0; i < 2 * frames; i += 2) {
        float gap = bus->wanted_gain - bus->gain;
        bus->gain =
            fabsf(gap) > GAIN_STEP ? bus->gain + copysignf(GAIN_STEP, gap) : bus->wanted_gain;
        samples[i] += block[i] * bus->gain;
        samples[i + 1] += block[i + 1] * bus->gain;
    }
    if (bus->gain == 0)
        bus->voice_count = 0;
}

/* Rounds off whatever the limiter was too slow for. */
static float soften(float sample)
{
    float excess = fabsf(sample) - LIMITER_CEILING;
    if (excess <= 0)
        return sample;
    return copysignf(LIMITER_CEILING + HEADROOM * excess / (HEADROOM + excess), sample);
}

/* The filter comes last, and only ever averages, so it cannot undo the limit. */
static void master(Synth *synth, float *samples, int frames)
{
    for (float *frame = samples; frame < samples + 2 * frames; frame += 2) {
        float loudest = fabsf(frame[fabsf(frame[1]) > fabsf(frame[0])]);
        synth->peak = loudest > synth->peak ? loudest : synth->peak * PEAK_RELEASE;
        float wanted = synth->peak > LIMITER_CEILING ? LIMITER_CEILING / synth->peak : 1;
        synth->limiter_gain += LIMITER_ATTACK * (wanted - synth->limiter_gain);

        for (int channel = 0; channel < 2; channel++) {
            float sample = soften(frame[channel] * synth->limiter_gain);
            float *poles = synth->low_pass[channel];
            for (int i = 0; i < LOW_PASS_POLES; i++)
                sample = poles[i] += LOW_PASS * (sample - poles[i]);
            frame[channel] = sample;
        }
    }
}

static void render_block(Synth *synth, float *samples, int frames)
{
    conduct(synth, frames);
    if (synth->effects.voice_count + synth->background.voice_count + synth->music.voice_count > 0)
        synth->tail_frames = REVERB_TAIL_MS * FRAMES_PER_MS;
    if (synth->tail_frames <= 0)
        return;

    mix_bus(&synth->effects, samples, frames);
    mix_bus(&synth->background, samples, frames);
    mix_bus(&synth->music, samples, frames);
    reverb_apply(&synth->reverb, samples, frames);
    master(synth, samples, frames);
    synth->tail_frames -= frames;
}

void synth_render(Synth *synth, float *samples, int frames)
{
    memset(samples, 0, 2 * (size_t)frames * sizeof *samples);
    for (int done = 0; done < frames; done += BLOCK_FRAMES)
        render_block(synth, samples + 2 * done, min_i32(BLOCK_FRAMES, frames - done));
}
