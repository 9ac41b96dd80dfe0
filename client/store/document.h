/* The text of a saved file: `key: value` lines and `#` comments between `format: N` and `end`.
 * The last line is what tells a whole file from one that was cut short. A document keeps every
 * line that it is given, so what this release does not know survives a save. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    DOCUMENT_FORMAT = 1,
    DOCUMENT_MAX_BYTES = 4 * 1024 * 1024,
};

typedef struct {
    char *key;         /* owned; the whole line, for a comment */
    const char *value; /* in the key's allocation; NULL for a comment */
} Entry;

/* All zero is an empty one. */
typedef struct {
    Entry *entries;
    uint32_t *index; /* a hash table of the keys: an entry's number from 1, or 0 */
    size_t count, capacity;
    bool out_of_memory; /* an entry is missing, so it must not be written */
} Document;

typedef enum {
    DOCUMENT_WHOLE,
    DOCUMENT_DAMAGED, /* it holds the lines that can be trusted */
    DOCUMENT_TOO_NEW, /* it is left empty */
} DocumentHealth;

/* Whether `value` makes sense for `key`; true for an unknown key. */
typedef bool EntryCheck(const char *key, const char *value);

DocumentHealth document_parse(Document *document, const uint8_t *bytes, size_t size,
                              EntryCheck *is_sound);
void document_free(Document *document);

/* The whole file, for the caller to free. NULL when out of memory. */
char *document_print(const Document *document, size_t *size);

/* NULL if there is no such key. */
const char *document_get(const Document *document, const char *key);

/* Keys and values are plain text, and a key has no colon. */
void document_set(Document *document, const char *key, const char *value);
void document_set_number(Document *document, const char *key, uint32_t number);
void document_remove(Document *document, const char *key);
void document_comment(Document *document, const char *line);

/* False for NULL, and for anything but decimal digits that fit. */
bool document_read_number(const char *value, uint32_t *number);
