/* What each sound is made of. */
#pragma once

#include "client/audio/sounds.h"
#include "client/audio/voice.h"

enum {
    MOTIF_MAX_NOTES = 9,
};

typedef struct {
    Note notes[MOTIF_MAX_NOTES]; /* up to the first with no length */
} Motif;

const Motif *score_motif(Sound sound);
