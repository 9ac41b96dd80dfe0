/* The composer of the background: slow chords, with stray chimes, dripping water, a far gong or
 * running sand, never twice the same. */
#pragma once

#include "client/audio/sounds.h"
#include "client/audio/voice.h"
#include "common/base/random.h"

enum {
    AMBIENCE_BAR_MS = 5000,
    AMBIENCE_BARS_A_CHORD = 2,
    AMBIENCE_MAX_NOTES = 12,
};

/* Writes the notes that start in bar number `bar`, and returns how many there are. */
int ambience_compose(Ambience ambience, unsigned bar, Random *random,
                     Note notes[AMBIENCE_MAX_NOTES]);
