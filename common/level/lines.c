#include "common/level/lines.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    REPLACEMENT = 0xFFFD,
    DOS_END_OF_FILE = 0x1A,
    STRAY_ZEROS = 1, /* so few are damage, not an encoding */
};

typedef enum {
    BYTES, /* UTF-8, or a legacy encoding that shares ASCII with it */
    UTF16_LITTLE,
    UTF16_BIG,
} Encoding;

int32_t character_next(const char **text)
{
    if (**text == '\0')
        return 0;
    if (**text >= ' ' && **text <= '~')
        return *(*text)++;
    int32_t character;
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, 4), &character);
    *text += size > 0 ? size : 1;
    return size > 0 ? text_meant(character) : CHARACTER_INVALID;
}

bool character_is_in(int32_t character, const char *set)
{
    return character > 0 && character < 0x80 && strchr(set, character);
}

bool character_is_blank(int32_t character)
{
    return character == ' ' || character == '\t' || character == CHARACTER_INVISIBLE;
}

char *line_trim(char *text)
{
    const char *first = NULL, *end = text;
    for (const char *at = text; *at;) {
        const char *here = at;
        if (character_is_blank(character_next(&at)))
            continue;
        first = first ? first : here;
        end = at;
    }
    text[end - text] = '\0';
    return first ? text + (first - text) : text;
}

int line_column(const TextLine *line, const char *at)
{
    int column = line->column;
    for (const char *text = line->text; text < at && character_next(&text);)
        column++;
    return column;
}

const char *characters_skip(const char *text, const char *set)
{
    for (const char *next = text; character_is_in(character_next(&next), set);)
        text = next;
    return text;
}

TextLine line_from(const TextLine *line, const char *at)
{
    return (TextLine){line->text + (at - line->text), line->number, line_column(line, at)};
}

int characters_count(const char *text, int32_t wanted)
{
    int count = 0;
    for (int32_t character; (character = character_next(&text));)
        count += character == wanted;
    return count;
}

static int32_t unit_at(const uint8_t *bytes, Encoding encoding)
{
    return encoding == UTF16_BIG ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
}

/* Without a byte order mark, UTF-16 gives itself away by the zero in each ASCII character. */
static Encoding guess_encoding(const uint8_t *bytes, size_t size)
{
    Encoding guess = BYTES;
    size_t most = STRAY_ZEROS;
    for (Encoding encoding = UTF16_LITTLE; encoding <= UTF16_BIG; encoding++) {
        if (size >= 2 && unit_at(bytes, encoding) == BYTE_ORDER_MARK)
            return encoding;
        size_t count = 0;
        for (size_t at = 0; at + 1 < size; at += 2)
            count += character_is_in(unit_at(bytes + at, encoding), "\r\n #.-");
        if (count > most) {
            most = count;
            guess = encoding;
        }
    }
    return guess;
}

/* Writes at most three bytes for every two, and returns how many. */
static size_t utf16_to_utf8(const uint8_t *bytes, size_t size, Encoding encoding, char *out)
{
    size_t length = 0;
    for (size_t at = 0; at + 1 < size; at += 2) {
        int32_t character = unit_at(bytes + at, encoding);
        int32_t next = at + 3 < size ? unit_at(bytes + at + 2, encoding) : 0;
        if ((character & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FF) << 10) + (next & 0x3FF);
            at += 2;
        } else if ((character & 0xF800) == 0xD800) {
            character = REPLACEMENT;
        }
        length += (size_t)utf8proc_encode_char(character, (uint8_t *)out + length);
    }
    return length;
}

/* Fills `out`, which has room for twice `size` and a zero. False if the bytes are not text. */
static bool decode(const uint8_t *bytes, size_t size, char *out)
{
    Encoding encoding = guess_encoding(bytes, size);
    size_t length = size;
    if (encoding != BYTES)
        length = utf16_to_utf8(bytes, size, encoding, out);
    else if (size > 0)
        memcpy(out, bytes, size);
    if (length > 0 && out[length - 1] == DOS_END_OF_FILE)
        length--;
    out[length] = '\0';

    /* A stray control character is left for the parser, which can say where it is. */
    size_t controls = 0;
    for (size_t at = 0; at < length; at++)
        controls += (uint8_t)out[at] < ' ' && !strchr("\t\n\f\r", out[at]);
    return strlen(out) == length && controls <= 1 + length / 32;
}

void lines_tidy(Lines *lines)
{
    int kept = 0;
    for (int i = 0; i < lines->count; i++) {
        const TextLine *line = &lines->items[i];
        const char *at = line->text;
        int32_t first = character_next(&at);
        while (character_is_blank(first))
            first = character_next(&at);
        if (first != 0 && first != ';')
            lines->items[kept++] = line_from(line, line_trim(line->text));
    }
    lines->count = kept;
}

static void split(Lines *lines)
{
    char *text = lines->text;
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0)
        text += 3;
    for (int number = 1; *text; number++) {
        char *end = text + strcspn(text, "\r\n");
        char *next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
        *end = '\0';
        if (end > text)
            lines->items[lines->count++] = (TextLine){text, number, 1};
        text = next;
    }
}

bool lines_read_untidied(Lines *lines, const uint8_t *bytes, size_t size, Diagnostics *report)
{
    /* A line that is kept takes at least a character and a line break. */
    *lines =
        (Lines){.items = malloc((size / 2 + 1) * sizeof(TextLine)), .text = malloc(2 * size + 1)};
    bool has_memory = lines->items && lines->text;
    if (has_memory && decode(bytes, size, lines->text)) {
        split(lines);
        return true;
    }
    lines_free(lines);
    if (!has_memory)
        return lines_fail_for_memory(report);
    return diagnostics_fail(
        report, 1, 1,
        "this is a binary file, or text with zero bytes in it; save it as plain text in UTF-8");
}

bool lines_read(Lines *lines, const uint8_t *bytes, size_t size, Diagnostics *report)
{
    if (!lines_read_untidied(lines, bytes, size, report))
        return false;
    lines_tidy(lines);
    return true;
}

bool lines_fail_for_memory(Diagnostics *report)
{
    return diagnostics_fail(report, 1, 1,
                            "there is not enough memory to read this file; close other programs");
}

void lines_free(Lines *lines)
{
    free(lines->items);
    free(lines->text);
    *lines = (Lines){0};
}
