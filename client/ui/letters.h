/* What setting a text depends on in its letters, whatever the font. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Returns the length of the first character, taking a byte that is not UTF-8 as a question mark. */
int letters_decode(const char *text, int32_t *character);

/* A Chinese font draws curly quotation marks as wide as a character, which leaves holes in a line
 * of Latin letters. There they are set straight. */
void letters_straighten_quotes(char *line);

bool letters_have_right_to_left(const char *text);
/* A name in Arabic at the start of an English sentence does not turn the sentence round. */
bool letters_run_right_to_left(const char *text);

/* Moves the end of a line that fits back to where a reader expects one. */
int letters_natural_break(const char *text, int fitting);
