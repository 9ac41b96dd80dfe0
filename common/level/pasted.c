#include "common/level/pasted.h"

#include <stdlib.h>
#include <string.h>

#define QUOTES "\"'`"

/* A Markdown fence, or the brackets and quotes around rows in source code. */
static bool is_wrapping(const char *text)
{
    return strncmp(text, "```", 3) == 0 || strncmp(text, "~~~", 3) == 0 ||
           *characters_skip(text, "[]{}(),;\"'` ") == '\0';
}

/* Where the rows start in a line such as `const rows = [`, which may be its end; or NULL. */
static const char *after_declaration(const char *text)
{
    const char *equals = strchr(text, '=');
    if (!equals || strcspn(text, "#:\"'") < (size_t)(equals - text))
        return NULL;
    const char *rest = characters_skip(equals + 1, " ");
    if (*characters_skip(rest, "[{(\"'` ") == '\0')
        return rest + strlen(rest);
    return *rest == '[' && strchr("\"'", *characters_skip(rest, "[ ")) ? rest : NULL;
}

/* Cuts the first row out of a line such as `"#..#\n", "#..#\n", // top`, and leaves the line at
 * what follows. False, and nothing changes, unless the line has that shape. */
static bool take_quoted(TextLine *line, TextLine *row)
{
    const char *start = characters_skip(line->text, "[{( ");
    if (!character_is_in(character_next(&start), QUOTES))
        return false;
    const char *end = start, *rest = start;
    while (*end && !character_is_in(character_next(&rest), QUOTES))
        end = rest;
    rest = characters_skip(rest, ",+]})\\ \t");
    bool is_last = *rest == '\0' || strchr(";/#", *rest);
    const char *next = rest;
    if (*end == '\0' || (!is_last && !character_is_in(character_next(&next), QUOTES)))
        return false;

    *row = line_from(line, start);
    *line = line_from(line, is_last ? rest + strlen(rest) : rest);
    if (end - start >= 2 && strncmp(end - 2, "\\n", 2) == 0)
        end -= 2;
    row->text[end - start] = '\0';
    return true;
}

static void add_unwrapped(Lines *lines, TextLine line)
{
    const char *rest = after_declaration(line.text);
    if (rest)
        line = line_from(&line, rest);
    if (is_wrapping(line.text))
        return;
    for (TextLine row; take_quoted(&line, &row);)
        if (row.text[0] != '\0')
            lines->items[lines->count++] = row;
    if (line.text[0] != '\0')
        lines->items[lines->count++] = line;
}

bool pasted_unwrap(Lines *lines)
{
    /* Every row of a line but its last takes at least a character and two quotes. */
    size_t capacity = 1;
    for (int i = 0; i < lines->count; i++)
        capacity += strlen(lines->items[i].text) / 3 + 1;
    Lines bare = {.items = malloc(capacity * sizeof(TextLine)), .text = lines->text};
    if (!bare.items)
        return false;
    for (int i = 0; i < lines->count; i++)
        add_unwrapped(&bare, lines->items[i]);
    free(lines->items);
    *lines = bare;
    return true;
}
