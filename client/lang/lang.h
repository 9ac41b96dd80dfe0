/* Translations. Each language is a folder of text files here, compiled in. A line of one is
 * `key = text`, or a comment that starts with `#`; `{1}` to `{9}` in a text stand for values. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "common/base/language.h"

typedef struct {
    const char *key, *text;
} Translation;

typedef struct {
    char *storage;
    Translation *entries; /* sorted by key */
    size_t count;
} Dictionary;

typedef struct {
    Language language; /* the one in use; change it at any time */
    Dictionary books[LANGUAGE_COUNT];
} Lang;

/* Takes over `text`, which is from malloc. False without memory, or if that is NULL. */
bool dictionary_read(Dictionary *book, char *text);

/* False without memory. */
bool lang_open(Lang *lang);
void lang_close(Lang *lang);

/* NULL if that language lacks the key. */
const char *lang_find(const Lang *lang, Language language, const char *key);

/* In the language in use, else in English, else the key itself. */
const char *lang_text(const Lang *lang, const char *key);

/* Fills in the places of `text`, as many whole characters as fit. */
void lang_fill(char *out, size_t capacity, const char *text, const char *const *values,
               size_t value_count);
