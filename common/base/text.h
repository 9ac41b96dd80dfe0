/* People's text. It is "plain" when it is valid UTF-8 with no control characters, line breaks or
 * direction overrides, and so cannot pose as anything else on a screen, a terminal or in a log. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool text_is_plain(const char *text, size_t length);

/* Copies what is plain in `text`, as many whole characters as fit, and always terminates `out`. */
void text_copy_plain(char *out, size_t capacity, const char *text);

/* Turns what was typed or pasted into lower-case ASCII, as much as fits: full-width forms become
 * narrow, every dash `-`, `。` a dot, any space ` `, and all else that is visible `?`. */
void text_fold(char *out, size_t capacity, const char *text);
