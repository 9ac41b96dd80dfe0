/* A line as it comes out of a chat or a mail, with what was done to it on the way undone: it may
 * have been wrapped, quoted, marked up, and escaped several times over. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    PASTE_SIZE = 32 * 1024, /* what lies beyond this many bytes is not read */
};

/* Printable ASCII, with `?` for any other visible character. White space and the marks of quoting
 * and emphasis are taken out, and leave a gap. */
typedef struct {
    char text[PASTE_SIZE];  /* in lower case */
    char cased[PASTE_SIZE]; /* as it was written */
    bool follows_gap[PASTE_SIZE];
} Paste;

/* What stands in angle brackets may be markup in the middle of a line, or hold the line itself. */
typedef enum {
    BRACKETS_DROPPED,
    BRACKETS_KEPT,
} Brackets;

void paste_read(Paste *paste, const char *text, Brackets brackets);

/* Here and below, `at` points into the paste's `text`. */
static inline bool paste_has_gap(const Paste *paste, const char *at)
{
    return paste->follows_gap[at - paste->text];
}

bool paste_ends_word(const Paste *paste, const char *at);

/* Reads exactly `size` bytes of hexadecimal, and returns where they end, or NULL. */
const char *paste_scan_hex(const Paste *paste, const char *at, uint8_t *bytes, size_t size);
