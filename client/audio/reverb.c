#include "client/audio/reverb.h"

/* Primes, so that the echoes never line up into a tone. */
static const int DIFFUSER_LENGTHS[REVERB_DIFFUSERS] = {241, 613};
static const int LINE_LENGTHS[REVERB_LINES] = {1777, 2357, 3067, 3881};

static const float DIFFUSION = 0.6f;
static const float FEEDBACK = 0.74f;
static const float BRIGHTNESS = 0.35f;
static const float WETNESS = 0.1f;

static float oldest(const Delay *delay)
{
    return delay->samples[delay->at];
}

static void push(Delay *delay, int length, float sample)
{
    delay->samples[delay->at] = sample;
    delay->at = delay->at + 1 == length ? 0 : delay->at + 1;
}

/* All-pass filters, which smear a tap into a wash. */
static float diffuse(Reverb *reverb, float sample)
{
    for (int i = 0; i < REVERB_DIFFUSERS; i++) {
        float delayed = oldest(&reverb->diffusers[i]);
        float fed = sample + DIFFUSION * delayed;
        push(&reverb->diffusers[i], DIFFUSER_LENGTHS[i], fed);
        sample = delayed - DIFFUSION * fed;
    }
    return sample;
}

void reverb_apply(Reverb *reverb, float *mix, int frames)
{
    float *dulled = reverb->dulled;
    for (float *frame = mix; frame < mix + 2 * frames; frame += 2) {
        float input = diffuse(reverb, (frame[0] + frame[1]) * WETNESS);
        float sum = 0;
        for (int i = 0; i < REVERB_LINES; i++) {
            dulled[i] += BRIGHTNESS * (oldest(&reverb->lines[i]) - dulled[i]);
            sum += dulled[i];
        }
        /* A Householder reflection mixes the lines without adding energy. */
        for (int i = 0; i < REVERB_LINES; i++)
            push(&reverb->lines[i], LINE_LENGTHS[i], input + FEEDBACK * (dulled[i] - sum / 2));
        frame[0] += dulled[0] - dulled[2];
        frame[1] += dulled[1] - dulled[3];
    }
}
