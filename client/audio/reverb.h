/* The stone room that everything sounds in: four delay lines that feed one another. */
#pragma once

enum {
    REVERB_LINES = 4,
    REVERB_MAX_DELAY = 4096,
    REVERB_DIFFUSERS = 2,
    REVERB_TAIL_MS = 2500, /* after which nothing is left to hear */
};

typedef struct {
    float samples[REVERB_MAX_DELAY];
    int at;
} Delay;

/* All zero is a silent one. */
typedef struct {
    Delay diffusers[REVERB_DIFFUSERS], lines[REVERB_LINES];
    float dulled[REVERB_LINES];
} Reverb;

/* Adds the room's answer to interleaved stereo. */
void reverb_apply(Reverb *reverb, float *mix, int frames);
