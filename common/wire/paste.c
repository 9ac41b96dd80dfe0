#include "common/wire/paste.h"

#include <ctype.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "common/base/text.h"
#include "common/base/util.h"

enum {
    MAX_LAYERS = 4, /* of escapes around escapes */
    UTF8_FIRST_LEAD = 0xC0,
    LAST_CHARACTER = 0x10FFFF,
};

/* What an escape stands for, which is never longer than the escape. */
typedef struct {
    uint8_t bytes[4];
    size_t size;
} Meaning;

static const char *means(Meaning *meaning, unsigned long character, const char *end)
{
    if (character == 0 || character > LAST_CHARACTER)
        return NULL;
    meaning->size = (size_t)utf8proc_encode_char((int32_t)character, meaning->bytes);
    return end;
}

/* Each of these reads one escape at `at`, and returns where it ends, or NULL. */
static const char *scan_percent(const char *at, Meaning *meaning)
{
    const char *end;
    bool is_byte = at[1] != '\0' &&
                   sodium_hex2bin(meaning->bytes, 1, at + 1, 2, NULL, &meaning->size, &end) == 0;
    return is_byte && meaning->size == 1 && meaning->bytes[0] != 0 ? end : NULL;
}

/* Of mail. `url=darkroom` and `url=DARKROOM` are none. */
static const char *scan_quoted_printable(const char *at, Meaning *meaning)
{
    size_t line_end = strspn(at + 1, "\r\n");
    if (line_end > 0)
        return at + 1 + line_end;
    const char *end = scan_percent(at, meaning);
    return end && (meaning->bytes[0] < UTF8_FIRST_LEAD || *end == '=') ? end : NULL;
}

static const char *scan_entity(const char *at, Meaning *meaning)
{
    static const struct {
        const char *name;
        uint16_t character;
    } entities[] = {
        {"&amp;", '&'},   {"&lt;", '<'},   {"&gt;", '>'},     {"&quot;", '"'},
        {"&colon;", ':'}, {"&sol;", '/'},  {"&period;", '.'}, {"&num;", '#'},
        {"&lsqb;", '['},  {"&rsqb;", ']'}, {"&lowbar;", '_'}, {"&hyphen;", '-'},
        {"&ndash;", '-'}, {"&dash;", '-'}, {"&minus;", '-'},  {"&nbsp;", ' '},
        {"&shy;", 0xAD},  {"&zwj;", 0xAD}, {"&zwnj;", 0xAD},  {"&ZeroWidthSpace;", 0xAD},
    };
    if (at[1] == '#') {
        bool is_hex = at[2] == 'x' || at[2] == 'X';
        char *end;
        unsigned long character = strtoul(at + 2 + is_hex, &end, is_hex ? 16 : 10);
        return *end == ';' ? means(meaning, character, end + 1) : NULL;
    }
    for (size_t i = 0; i < COUNT_OF(entities); i++)
        if (strncmp(at, entities[i].name, strlen(entities[i].name)) == 0)
            return means(meaning, entities[i].character, at + strlen(entities[i].name));
    return NULL;
}

/* Of JSON. Before anything else a backslash is Markdown's, and only leaves a gap. */
static const char *scan_backslash(const char *at, Meaning *meaning)
{
    if (at[1] == 'n' || at[1] == 'r' || at[1] == 't')
        return means(meaning, '\n', at + 2);
    uint8_t unit[2];
    if (at[1] != 'u' || strnlen(at + 2, 4) < 4 ||
        sodium_hex2bin(unit, sizeof unit, at + 2, 4, NULL, NULL, NULL) != 0)
        return NULL;
    return means(meaning, 256UL * unit[0] + unit[1], at + 6);
}

static const char *scan_escape(const char *at, Meaning *meaning)
{
    switch (*at) {
    case '%': return scan_percent(at, meaning);
    case '=': return scan_quoted_printable(at, meaning);
    case '&': return scan_entity(at, meaning);
    case '\\': return scan_backslash(at, meaning);
    default: return NULL;
    }
}

/* False if there was no escape. */
static bool undo_escapes(char *text)
{
    char *out = text;
    const char *at = text;
    while (*at) {
        Meaning meaning = {0};
        const char *end = scan_escape(at, &meaning);
        if (end) {
            memcpy(out, meaning.bytes, meaning.size);
            out += meaning.size;
            at = end;
        } else {
            *out++ = *at++;
        }
    }
    *out = '\0';
    return out != at;
}

/* Zero for a character that is invisible. */
static char next_character(const char **text)
{
    int32_t character;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    char whole[sizeof(int32_t) + 1] = "", folded[2];
    size = size > 0 ? size : 1;
    memcpy(whole, *text, (size_t)size);
    *text += size;
    if (whole[0] == '\r' || whole[0] == '\n')
        return '\n';
    text_fold(folded, sizeof folded, whole);
    return isalpha((unsigned char)folded[0]) && size == 1 ? whole[0] : folded[0];
}

static const char *skip_brackets(const char *at)
{
    const char *end = at + 1 + strcspn(at + 1, "<>");
    return *end == '>' ? end : at;
}

/* Moves what counts to the front of `cased`. A sign outside ASCII at the edge of a line is a frame,
 * a quoting bar or a wrapping arrow. */
static void close_gaps(Paste *paste, Brackets brackets)
{
    size_t used = 0;
    bool is_gap = true, starts_line = true;
    for (const char *at = paste->cased; *at;) {
        if (*at == '<' && brackets == BRACKETS_DROPPED)
            at = skip_brackets(at);
        char character = next_character(&at);
        if (character == '\0')
            continue;
        starts_line |= character == '\n';
        while (character == '\n' && used > 0 && paste->cased[used - 1] == '?')
            used--;
        if (strchr(" \n>|*`\\", character) || (starts_line && character == '?')) {
            is_gap = true;
            continue;
        }
        paste->follows_gap[used] = is_gap;
        paste->text[used] = (char)tolower(character);
        paste->cased[used++] = character;
        is_gap = starts_line = false;
    }
    paste->text[used] = paste->cased[used] = '\0';
    paste->follows_gap[used] = true;
}

void paste_read(Paste *paste, const char *text, Brackets brackets)
{
    size_t length = strnlen(text, PASTE_SIZE - 1);
    memcpy(paste->cased, text, length);
    paste->cased[length] = '\0';
    for (int layer = 0; layer < MAX_LAYERS && undo_escapes(paste->cased);)
        layer++;
    close_gaps(paste, brackets);
}

bool paste_ends_word(const Paste *paste, const char *at)
{
    return paste_has_gap(paste, at) || !isalnum((unsigned char)*at);
}

const char *paste_scan_hex(const Paste *paste, const char *at, uint8_t *bytes, size_t size)
{
    bool is_broken = false;
    for (size_t i = 0; i < size; i++) {
        char digits[2];
        for (size_t digit = 0; digit < sizeof digits; digit++) {
            at += *at == '-'; /* of a word that was hyphenated */
            if (!isxdigit((unsigned char)*at))
                return NULL;
            is_broken |= i > 0 && paste_has_gap(paste, at);
            digits[digit] = *at++;
        }
        sodium_hex2bin(bytes + i, 1, digits, sizeof digits, NULL, NULL, NULL);
    }
    /* Digits that are missing are not made up from the start of the next word. */
    return !is_broken || paste_ends_word(paste, at) ? at : NULL;
}
