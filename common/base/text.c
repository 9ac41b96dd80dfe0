#include "common/base/text.h"

#include <string.h>
#include <utf8proc.h>

static bool is_plain(int32_t character)
{
    bool overrides_direction = (character >= 0x202A && character <= 0x202E) ||
                               (character >= 0x2066 && character <= 0x2069);
    utf8proc_category_t category = utf8proc_category(character);
    return !overrides_direction && category != UTF8PROC_CATEGORY_CC &&
           category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP;
}

/* The size of the plain character that `text` starts with, or 0 if it starts with anything else. */
static size_t plain_size(const char *text, size_t length)
{
    int32_t character;
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)length, &character);
    return size > 0 && is_plain(character) ? (size_t)size : 0;
}

bool text_is_plain(const char *text, size_t length)
{
    for (size_t at = 0, size; at < length; at += size)
        if ((size = plain_size(text + at, length - at)) == 0)
            return false;
    return true;
}

void text_copy_plain(char *out, size_t capacity, const char *text)
{
    size_t length = strlen(text), used = 0;
    for (size_t at = 0; at < length;) {
        size_t size = plain_size(text + at, length - at);
        if (used + size >= capacity)
            break;
        memmove(out + used, text + at, size);
        used += size;
        at += size > 0 ? size : 1;
    }
    out[used] = '\0';
}

int32_t text_meant(int32_t character)
{
    enum {
        FULL_WIDTH_FIRST = 0xFF01,
        FULL_WIDTH_LAST = 0xFF5E
    };
    if (character < 0x80)
        return character == '\f' ? ' ' : character;
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        return character - FULL_WIDTH_FIRST + '!';
    switch (character) {
    case U'。':
    case U'｡': return '.';
    case U'、': return ',';
    case U'‘':
    case U'’': return '\'';
    case U'“':
    case U'”':
    case U'「': /* the corner brackets are the quotes of Traditional Chinese */
    case U'」': return '"';
    case U'−': return '-';
    case U'⋯': return CHARACTER_ELLIPSIS;
    default: break;
    }
    switch (utf8proc_category(character)) {
    case UTF8PROC_CATEGORY_CF: return CHARACTER_INVISIBLE;
    case UTF8PROC_CATEGORY_PD: return '-';
    case UTF8PROC_CATEGORY_ZS: return ' ';
    default: return character;
    }
}

/* Zero for a character that is invisible. */
static char fold(int32_t character)
{
    character = text_meant(character);
    if (character >= ' ' && character <= '~')
        return (char)utf8proc_tolower(character);
    return character == CHARACTER_INVISIBLE ? '\0' : is_plain(character) ? '?' : ' ';
}

void text_fold(char *out, size_t capacity, const char *text)
{
    size_t used = 0;
    while (*text != '\0' && used + 1 < capacity) {
        int32_t character;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, -1, &character);
        out[used] = size > 0 ? fold(character) : '?';
        used += out[used] != '\0';
        text += size > 0 ? size : 1;
    }
    out[used] = '\0';
}
