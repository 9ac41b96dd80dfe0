/* Changes to a level's file that leave the rest of it as its author wrote it: comments, unknown
 * header lines, their order and the kind of line end.
 *
 * Each returns the whole new file as text that the caller frees. That is UTF-8, also where the file
 * was UTF-16, and plain rows where it was a spreadsheet. NULL if the file cannot be read. */
#pragma once

#include <stddef.h>

#include "common/level/level.h"

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Manuscript;

char *manuscript_with_grid(Manuscript file, const Level *level);

/* `key` is in lower case. An empty value takes its lines out. */
char *manuscript_with_value(Manuscript file, const char *key, const char *value);

/* One more line, for a key that may be repeated. */
char *manuscript_with_line(Manuscript file, const char *key, const char *value);

/* Sets the `name` or `hint` that a reader of `language` sees, and leaves other translations. */
char *manuscript_with_text(Manuscript file, const char *stem, Language language, const char *value);
