/* From a text file's bytes, however an editor saved them, to the lines that say something. Levels,
 * corridors and routes all start here. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/diagnostics.h"
#include "common/base/text.h"

typedef struct {
    char *text;         /* trimmed, never empty; UTF-8, unless the file has a legacy encoding */
    int number, column; /* of its first character, from 1 */
} TextLine;

typedef struct {
    TextLine *items; /* without the blank lines and the `;` comments */
    int count;
    char *text; /* what they point into */
} Lines;

/* Reads UTF-8 or UTF-16 with any line ends, and refuses what is not text. The caller limits `size`,
 * and frees the lines after a success. */
bool lines_read(Lines *lines, const uint8_t *bytes, size_t size, Diagnostics *report);
void lines_free(Lines *lines);

/* The two halves of lines_read. The first keeps every line that is not empty, just as it is. */
bool lines_read_untidied(Lines *lines, const uint8_t *bytes, size_t size, Diagnostics *report);
void lines_tidy(Lines *lines);

/* Reports that memory ran out while reading a file, and returns false. */
bool lines_fail_for_memory(Diagnostics *report);

enum {
    CHARACTER_INVALID = -1, /* a byte that is not UTF-8 */
};

/* Steps over one character and returns it as text_meant does. Returns 0, and stays, at the end of
 * the text. */
int32_t character_next(const char **text);

/* `set` is ASCII. */
bool character_is_in(int32_t character, const char *set);

/* Whether it is a space, a tab or invisible. */
bool character_is_blank(int32_t character);

/* The first character of `text` that is not in `set`. */
const char *characters_skip(const char *text, const char *set);

int characters_count(const char *text, int32_t wanted);

/* Cuts the blanks off the end of `text`, and returns its first character that is not one. */
char *line_trim(char *text);

/* The column of `at`, which points into the line's text. */
int line_column(const TextLine *line, const char *at);

/* The part of `line` that starts at `at`. */
TextLine line_from(const TextLine *line, const char *at);
