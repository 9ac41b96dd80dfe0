/* The tune of each place. It keeps to the ambience's bars and chords, and every other time round
 * the melody all but rests, so that it bears hearing for an hour. */
#pragma once

#include "client/audio/ambience.h"

enum {
    TUNE_BARS = 8,
    TUNE_MAX_STEPS = 24, /* in a bar */
    TUNE_MAX_NOTES = 2 * TUNE_MAX_STEPS,
};

/* Writes the notes that start in bar number `bar`, and returns how many there are. */
int tune_compose(Ambience place, unsigned bar, Note notes[TUNE_MAX_NOTES]);
