/* People's text. It is "plain" when it is valid UTF-8 with no control characters, line breaks or
 * direction overrides, and so cannot pose as anything else on a screen, a terminal or in a log. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CHARACTER_ELLIPSIS = 0x2026,
    CHARACTER_INVISIBLE = 0x200B, /* any that takes up no room */
};

bool text_is_plain(const char *text, size_t length);

/* Copies what is plain in `text`, as many whole characters as fit, and always terminates `out`. */
void text_copy_plain(char *out, size_t capacity, const char *text);

/* The character that its writer meant, where an input method or a word processor put another: ASCII
 * in place of full-width forms, `。`, curly quotes, and every kind of dash and space. */
int32_t text_meant(int32_t character);

/* Turns what was typed or pasted into what was meant, in lower-case ASCII, as much as fits. Line
 * breaks become spaces, and all else that is visible `?`. */
void text_fold(char *out, size_t capacity, const char *text);
