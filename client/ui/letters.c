#include "client/ui/letters.h"

#include <string.h>
#include <utf8proc.h>

enum {
    FIRST_CURLY_QUOTE = 0x2018,
    FIRST_DOUBLE_QUOTE = 0x201C,
    LAST_CURLY_QUOTE = 0x201F,
    FIRST_CJK = 0x2E80,
};

int letters_decode(const char *text, int32_t *character)
{
    int length = (int)utf8proc_iterate((const uint8_t *)text, -1, character);
    if (length > 0)
        return length;
    *character = '?';
    return 1;
}

void letters_straighten_quotes(char *line)
{
    int32_t character;
    for (const char *at = line; *at;) {
        at += letters_decode(at, &character);
        if (character >= FIRST_CJK)
            return;
    }
    char *out = line;
    for (int length; *line; line += length) {
        length = letters_decode(line, &character);
        if (character >= FIRST_CURLY_QUOTE && character <= LAST_CURLY_QUOTE) {
            *out++ = character < FIRST_DOUBLE_QUOTE ? '\'' : '"';
        } else {
            memmove(out, line, (size_t)length);
            out += length;
        }
    }
    *out = '\0';
}

static bool has_direction(const char *text, int direction)
{
    for (int32_t character; *text;) {
        text += letters_decode(text, &character);
        if (utf8proc_get_property(character)->bidi_class == direction)
            return true;
    }
    return false;
}

bool letters_have_right_to_left(const char *text)
{
    return has_direction(text, UTF8PROC_BIDI_CLASS_R) ||
           has_direction(text, UTF8PROC_BIDI_CLASS_AL);
}

bool letters_run_right_to_left(const char *text)
{
    return letters_have_right_to_left(text) && !has_direction(text, UTF8PROC_BIDI_CLASS_L);
}

/* Lines break after a space or a slash, and on either side of a Chinese character, though never
 * before a closing mark or after an opening one. */
static bool may_break(int32_t before, int32_t after)
{
    utf8proc_category_t opening = utf8proc_category(before), closing = utf8proc_category(after);
    if (before == ' ' || (before == '/' && after != '/'))
        return true;
    if (opening == UTF8PROC_CATEGORY_PS || opening == UTF8PROC_CATEGORY_PI || after == ' ' ||
        closing == UTF8PROC_CATEGORY_PE || closing == UTF8PROC_CATEGORY_PF ||
        closing == UTF8PROC_CATEGORY_PO)
        return false;
    return before >= FIRST_CJK || after >= FIRST_CJK;
}

int letters_natural_break(const char *text, int fitting)
{
    if (text[fitting] == '\0' || text[fitting] == '\n' || text[fitting] == ' ')
        return fitting;
    int best = fitting;
    int32_t before, after;
    for (int at = letters_decode(text, &before); at <= fitting; before = after) {
        int length = letters_decode(text + at, &after);
        if (may_break(before, after))
            best = at;
        at += length;
    }
    return best;
}
