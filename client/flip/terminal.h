/* Gravity Flip with no window: a line in, a line out, until the input ends. */
#pragma once

#include <stdio.h>

#include "client/lang/lang.h"
#include "client/store/store.h"

typedef enum {
    FLIP_AS_TEXT, /* a sentence for a person, or a screen reader */
    FLIP_AS_JSON, /* the state, for a script */
} FlipOutput;

/* Records the best score as it goes. Returns the status to exit with. */
int flip_terminal_play(FlipOutput output, const Lang *lang, Store *store, FILE *in, FILE *out);
