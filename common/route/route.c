#include "common/route/route.h"

#include <stdlib.h>
#include <string.h>

#include "common/level/lines.h"

#define EXAMPLE "as in `30 RJ -`"

enum {
    FIRST_CAPACITY = 1024,
};

static const struct {
    char letter;
    Keys key;
} letters[] = {{'L', KEY_LEFT}, {'R', KEY_RIGHT}, {'J', KEY_JUMP}, {'D', KEY_USE}};

void route_free(Route *route)
{
    free(route->keys);
    *route = (Route){0};
}

bool route_append(Route *route, const Keys keys[SPIRIT_COUNT], uint32_t ticks)
{
    if (ticks > ROUTE_MAX_TICKS - route->ticks)
        return false;
    if (route->ticks + ticks > route->capacity) {
        uint32_t capacity = 2 * (route->ticks + ticks) + FIRST_CAPACITY;
        void *grown = realloc(route->keys, capacity * sizeof *route->keys);
        if (!grown)
            return false;
        route->keys = grown;
        route->capacity = capacity;
    }
    for (; ticks > 0; ticks--)
        memcpy(route->keys[route->ticks++], keys, sizeof *route->keys);
    return true;
}

/* Reads a line one character at a time. */
typedef struct {
    const Line *line;
    const char *at, *next;
    int32_t character; /* the one at `at`; 0 at the end of the line or at a comment */
    Diagnostics *report;
} Reader;

static void advance(Reader *reader)
{
    reader->at = reader->next;
    reader->character = character_next(&reader->next);
    if (reader->character == ';')
        reader->character = 0;
}

static bool in_word(const Reader *reader)
{
    return reader->character != 0 && !character_is_blank(reader->character);
}

static void skip_blanks(Reader *reader)
{
    while (character_is_blank(reader->character))
        advance(reader);
}

static bool fail(const Reader *reader, const char *message)
{
    return diagnostics_fail(reader->report, reader->line->number,
                            line_column(reader->line, reader->at), "%s", message);
}

static bool read_ticks(Reader *reader, uint32_t *ticks)
{
    if (!in_word(reader))
        return fail(reader, "the number of ticks is missing; start the line with it, " EXAMPLE);
    for (*ticks = 0; in_word(reader); advance(reader)) {
        if (reader->character < '0' || reader->character > '9')
            return fail(reader, "this is not a number of ticks; start the line with one, " EXAMPLE);
        if (*ticks <= ROUTE_MAX_TICKS)
            *ticks = *ticks * 10 + (uint32_t)(reader->character - '0');
    }
    return true;
}

static Keys key_for(int32_t character)
{
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (character == letters[i].letter || character == letters[i].letter - 'A' + 'a')
            return letters[i].key;
    return 0;
}

static bool read_keys(Reader *reader, Keys *keys)
{
    skip_blanks(reader);
    if (!in_word(reader))
        return fail(reader, "keys are missing; give Lumen's and then Umbra's, " EXAMPLE);
    for (*keys = 0; in_word(reader); advance(reader)) {
        if (reader->character != '-' && !key_for(reader->character))
            return fail(reader, "this is not a key; use L, R, J and D, or - for none");
        *keys |= key_for(reader->character);
    }
    return true;
}

static bool read_line(Route *route, const Line *line, Diagnostics *report)
{
    Reader reader = {.line = line, .next = line->text, .report = report};
    uint32_t ticks = 0;
    Keys keys[SPIRIT_COUNT];
    advance(&reader);
    if (!read_ticks(&reader, &ticks) || !read_keys(&reader, &keys[LUMEN]) ||
        !read_keys(&reader, &keys[UMBRA]))
        return false;
    skip_blanks(&reader);
    if (in_word(&reader))
        return fail(&reader, "there is more after Umbra's keys; write each spirit's keys without "
                             "spaces, " EXAMPLE);
    return route_append(route, keys, ticks) ||
           diagnostics_fail(report, line->number, line->column,
                            "the route is longer than %d ticks; shorten it", ROUTE_MAX_TICKS);
}

bool route_parse(Route *route, const uint8_t *bytes, size_t size, Diagnostics *report)
{
    diagnostics_clear(report);
    *route = (Route){0};
    if (size > ROUTE_MAX_BYTES)
        return diagnostics_fail(report, 1, 1,
                                "the file is larger than %d MiB; check that it is a route",
                                ROUTE_MAX_BYTES / (1024 * 1024));
    Lines lines;
    if (!lines_read(&lines, bytes, size, report))
        return false;
    bool parsed = true;
    for (int i = 0; parsed && i < lines.count; i++)
        parsed = read_line(route, &lines.items[i], report);
    lines_free(&lines);
    if (!parsed)
        route_free(route);
    return parsed;
}

static char *write_keys(char *out, Keys keys)
{
    *out++ = ' ';
    if (!(keys & KEYS_ALL))
        *out++ = '-';
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (keys & letters[i].key)
            *out++ = letters[i].letter;
    return out;
}

char *route_format(const Route *route)
{
    /* No line takes more room than this for each of its ticks. */
    size_t capacity = route->ticks * sizeof "1 LRJD LRJD" + 1;
    char *text = malloc(capacity), *out = text;
    if (!text)
        return NULL;
    for (uint32_t start = 0, end = 0; start < route->ticks; start = end) {
        const Keys *keys = route->keys[start];
        while (end < route->ticks && memcmp(route->keys[end], keys, sizeof *route->keys) == 0)
            end++;
        out += snprintf(out, capacity - (size_t)(out - text), "%u", (unsigned)(end - start));
        out = write_keys(write_keys(out, keys[LUMEN]), keys[UMBRA]);
        *out++ = '\n';
    }
    *out = '\0';
    return text;
}
