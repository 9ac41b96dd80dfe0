/* A state of Gravity Flip in words: for people in their language, and for scripts as JSON. */
#pragma once

#include <stdio.h>

#include "client/lang/lang.h"
#include "common/flip/flip.h"

/* Each prints one line. The sentence says what happened, where that leaves the runner and where the
 * next obstacle is. */
void flip_print_opening(FILE *out, const Lang *lang, const FlipCourse *course);
void flip_print_sentence(FILE *out, const Lang *lang, const FlipCourse *course,
                         const FlipState *state, FlipResult result);
void flip_print_json(FILE *out, const FlipCourse *course, const FlipState *state);
