#include "common/match/script.h"

#include <stdlib.h>

#include "common/level/lines.h"

#define EXAMPLE "as in `30 RJ -`"

/* Reads a line one character at a time. */
typedef struct {
    const TextLine *line;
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

static bool read_ticks(Reader *reader, uint32_t *ticks, const char *complaint)
{
    if (!in_word(reader))
        return fail(reader, complaint);
    for (*ticks = 0; in_word(reader); advance(reader)) {
        if (reader->character < '0' || reader->character > '9')
            return fail(reader, complaint);
        if (*ticks <= ROUTE_MAX_TICKS)
            *ticks = *ticks * 10 + (uint32_t)(reader->character - '0');
    }
    return true;
}

static bool read_keys(Reader *reader, Keys *keys)
{
    skip_blanks(reader);
    if (!in_word(reader))
        return fail(reader, "keys are missing; give Lumen's and then Umbra's, " EXAMPLE);
    for (*keys = 0; in_word(reader); advance(reader)) {
        if (reader->character != '-' && !route_key_for(reader->character))
            return fail(reader, "this is not a key; use L, R, J and D, or - for none");
        *keys |= route_key_for(reader->character);
    }
    return true;
}

static bool read_stretch(Script *script, Reader *reader)
{
    uint32_t ticks = 0;
    Keys keys[SPIRIT_COUNT];
    if (!read_ticks(reader, &ticks,
                    "this is not a number of ticks; start the line with one, " EXAMPLE) ||
        !read_keys(reader, &keys[LUMEN]) || !read_keys(reader, &keys[UMBRA]))
        return false;
    skip_blanks(reader);
    if (in_word(reader))
        return fail(reader, "there is more after Umbra's keys; write each spirit's keys without "
                            "spaces, " EXAMPLE);
    script->legs[script->leg_count - 1].ticks += ticks;
    return route_append(&script->written, keys, ticks) ||
           diagnostics_fail(reader->report, reader->line->number, reader->line->column,
                            "the route is longer than %d ticks; shorten it", ROUTE_MAX_TICKS);
}

/* Moves past `word`, in any case, if the line goes on with it. */
static bool take_word(Reader *reader, const char *word)
{
    Reader ahead = *reader;
    for (; *word; word++, advance(&ahead))
        if (ahead.character != *word && ahead.character != *word - 'a' + 'A')
            return false;
    *reader = ahead;
    return true;
}

static bool read_rewind(Script *script, Reader *reader)
{
    static const char complaint[] = "give the tick to go back to, alone, as in `rewind 25`";
    const Leg *last = &script->legs[script->leg_count - 1];
    uint32_t tick = 0;
    skip_blanks(reader);
    int column = line_column(reader->line, reader->at);
    if (!read_ticks(reader, &tick, complaint))
        return false;
    skip_blanks(reader);
    if (in_word(reader))
        return fail(reader, complaint);
    if (tick > leg_end(last))
        return diagnostics_fail(reader->report, reader->line->number, column,
                                "the route is only at tick %u here; rewind to that or less",
                                (unsigned)leg_end(last));
    if (script->leg_count > SCRIPT_MAX_REWINDS)
        return diagnostics_fail(reader->report, reader->line->number, reader->line->column,
                                "the route rewinds more than %d times; shorten it",
                                SCRIPT_MAX_REWINDS);
    script->legs[script->leg_count++] = (Leg){.from = tick, .first = script->written.ticks};
    return true;
}

static bool read_lines(Script *script, const Lines *lines, Diagnostics *report)
{
    script->legs = calloc((size_t)min_i32(lines->count, SCRIPT_MAX_REWINDS) + 1, sizeof(Leg));
    if (!script->legs)
        return diagnostics_fail(report, 1, 1, "there is not enough memory to read it");
    script->leg_count = 1;
    for (int i = 0; i < lines->count; i++) {
        Reader reader = {.line = &lines->items[i], .next = lines->items[i].text, .report = report};
        advance(&reader);
        if (!(take_word(&reader, "rewind") ? read_rewind : read_stretch)(script, &reader))
            return false;
    }
    return true;
}

bool script_parse(Script *script, const uint8_t *bytes, size_t size, Diagnostics *report)
{
    diagnostics_clear(report);
    *script = (Script){0};
    if (size > ROUTE_MAX_BYTES)
        return diagnostics_fail(report, 1, 1,
                                "the file is larger than %d MiB; check that it is a route",
                                ROUTE_MAX_BYTES / (1024 * 1024));
    Lines lines;
    if (!lines_read(&lines, bytes, size, report))
        return false;
    bool parsed = read_lines(script, &lines, report);
    lines_free(&lines);
    if (!parsed)
        script_free(script);
    return parsed;
}

void script_free(Script *script)
{
    route_free(&script->written);
    free(script->legs);
    *script = (Script){0};
}

bool script_follow(const Script *script, int leg, Route *route)
{
    const Leg *followed = &script->legs[leg];
    route->ticks = followed->from;
    for (uint32_t i = 0; i < followed->ticks; i++)
        if (!route_append(route, script->written.keys[followed->first + i], 1))
            return false;
    return true;
}

bool route_parse(Route *route, const uint8_t *bytes, size_t size, Diagnostics *report)
{
    Script script;
    *route = (Route){0};
    bool parsed = script_parse(&script, bytes, size, report);
    for (int leg = 0; parsed && leg < script.leg_count; leg++)
        parsed = script_follow(&script, leg, route) ||
                 diagnostics_fail(report, 1, 1, "there is not enough memory to read it");
    script_free(&script);
    if (!parsed)
        route_free(route);
    return parsed;
}
