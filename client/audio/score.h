/* What each sound is made of. */
#pragma once

#include "client/audio/sounds.h"
#include "client/audio/voice.h"

enum {
    PHRASE_MAX_NOTES = 9,
};

typedef struct {
    Note notes[PHRASE_MAX_NOTES]; /* up to the first with no length */
} Phrase;

const Phrase *score_phrase(Sound sound);
