#include "common/level/spreadsheet.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/util.h"
#include "common/level/level.h"

enum {
    COMMENT_CELLS = 3, /* a line that starts with `;` and has more is a row with an empty cell */
    EMPTY = ' ',
    TEXT = -2, /* a cell that holds anything but one plain character */
};

typedef struct {
    const char *start, *end; /* without its quotes and blanks */
    int32_t glyph;           /* or EMPTY or TEXT */
    bool quoted;
} TableCell;

typedef struct {
    const char *at; /* NULL after the last cell */
    int32_t separator;
} Reader;

/* Reading cells */

/* The brackets are those around a row of an array in source code. */
static Reader reader_of(const TextLine *line, int32_t separator)
{
    const char *inside = characters_skip(line->text, " ");
    bool bracketed = *inside == '[' || *inside == '{';
    return (Reader){bracketed ? characters_skip(inside, "[{") : line->text, separator};
}

/* Where the quote that closes a cell is, or NULL. Inside one, a quote is doubled. */
static const char *closing_quote(const char *at, int32_t quote)
{
    while (*at) {
        const char *here = at;
        if (character_next(&at) != quote)
            continue;
        const char *after = at;
        if (character_next(&after) != quote)
            return here;
        at = after;
    }
    return NULL;
}

static void hold(TableCell *cell, const char *at, const char *end)
{
    while (at < end) {
        const char *here = at;
        int32_t character = character_next(&at);
        if (character_is_blank(character))
            continue;
        cell->start = cell->glyph == EMPTY ? here : cell->start;
        cell->glyph = cell->glyph == EMPTY && character > 0 && character < 0x80 ? character : TEXT;
        cell->end = at;
    }
}

static bool next_cell(Reader *reader, TableCell *cell)
{
    if (!reader->at)
        return false;
    const char *at = characters_skip(reader->at, " "), *inside = at;
    *cell = (TableCell){at, at, .glyph = EMPTY};
    int32_t quote = character_next(&inside);
    const char *close = character_is_in(quote, "\"'") ? closing_quote(inside, quote) : NULL;
    if (close) {
        cell->quoted = true;
        hold(cell, inside, close);
        character_next(&close);
        at = close;
    }
    const char *end = at, *next = at;
    while (*end && character_next(&next) != reader->separator)
        end = next;
    const char *rest = characters_skip(at, " ");
    bool closes_array =
        cell->quoted && character_is_in(*rest, "]}") && !*characters_skip(rest, " ]},;");
    if (!closes_array)
        hold(cell, at, end);
    reader->at = *end && !closes_array ? next : NULL;
    return true;
}

typedef struct {
    int cells, glyphs, texts;
    bool opens_with_text;
} Census;

static Census census_of(const TextLine *line, int32_t separator)
{
    Census census = {0};
    TableCell cell;
    for (Reader reader = reader_of(line, separator); next_cell(&reader, &cell); census.cells++) {
        census.opens_with_text |= cell.glyph == TEXT && census.glyphs == 0;
        census.texts += cell.glyph == TEXT;
        census.glyphs += cell.glyph != TEXT && cell.glyph != EMPTY;
    }
    return census;
}

static bool opens_with_semicolon(const TextLine *line)
{
    const char *at = characters_skip(line->text, " \t");
    return character_next(&at) == ';';
}

static bool is_plain_row(const TextLine *line)
{
    return (strstr(line->text, "##") || strstr(line->text, "..")) && !opens_with_semicolon(line);
}

/* A title or a comment can look like a row of cells, so the kind of row that there is most of wins.
 */
int32_t spreadsheet_separator(const Lines *lines)
{
    int32_t found = 0;
    int most = 0;
    for (int i = 0; i < lines->count; i++)
        most += is_plain_row(&lines->items[i]);
    /* No plain row is also a row of cells, and looking for those is the slow part. */
    if (2 * most >= lines->count)
        return 0;
    for (const char *separator = ",;\t"; *separator; separator++) {
        int rows = 0;
        for (int i = 0; i < lines->count; i++) {
            Census census = census_of(&lines->items[i], *separator);
            rows += census.glyphs >= 2 && census.texts == 0;
        }
        if (rows > most) {
            most = rows;
            found = (unsigned char)*separator;
        }
    }
    return found;
}

/* Writing lines */

static char *write_cell(char *out, const TableCell *cell)
{
    for (const char *at = cell->start; at < cell->end; at++) {
        *out++ = *at;
        at += cell->quoted && at[0] == '"' && at[1] == '"';
    }
    return out;
}

/* A header line or a title. A key and its value may be in two cells; in a line that was typed in
 * afterwards, a separator is only punctuation. */
static char *write_text(char *out, const TextLine *line, int32_t separator)
{
    const char *written = out; /* the last cell, and what parts it from the one before */
    bool keyed = false;
    TableCell cell, last = {0};
    for (Reader reader = reader_of(line, separator); next_cell(&reader, &cell);) {
        if (cell.glyph == EMPTY)
            continue;
        if (last.start) {
            *out = '\0';
            keyed = keyed || characters_count(written, ':') + characters_count(written, '=') > 0;
            bool prose = !cell.quoted && cell.start[-1] == ' ' && separator != '\t';
            written = out;
            if (!keyed && !prose)
                *out++ = ':';
            else if (!character_is_in(last.end[-1], ":=") && separator != '\t')
                *out++ = (char)separator;
            *out++ = ' ';
        }
        out = write_cell(out, &cell);
        last = cell;
    }
    return out;
}

/* NULL if a cell holds too much. */
static char *write_row(char *out, const TextLine *line, int32_t separator, Diagnostics *report)
{
    char *start = out;
    TableCell cell;
    for (Reader reader = reader_of(line, separator); next_cell(&reader, &cell);) {
        if (cell.glyph == TEXT) {
            diagnostics_fail(report, line->number, (int)(out - start) + 1,
                             "this cell holds more than one character of a grid; give each its "
                             "own cell, and put notes on a line that starts with `;`");
            return NULL;
        }
        *out++ = (char)cell.glyph;
    }
    return out;
}

/* Cutting the grid out of the table */

typedef struct {
    TextLine **rows; /* from the first that holds anything to the last */
    int count;
} Grid;

static bool is_empty(const char *text)
{
    return text[strspn(text, " ")] == '\0';
}

static bool is_mostly_wall(const Grid *grid, int column)
{
    int walls = 0, rows = 0;
    for (int y = 0; y < grid->count; y++) {
        const char *text = grid->rows[y]->text;
        rows += !is_empty(text);
        walls += (int)strlen(text) > column && text[column] == '#';
    }
    return 2 * walls > rows;
}

/* Empty columns outside a wall are the table's margin, and an empty row across one a blank line.
 * Where there is no wall they are air. An editor may have trimmed the tabs off a row's end. */
static void cut_margins(const Grid *grid, bool tabbed)
{
    int left = INT32_MAX, right = 0, widest = 0;
    for (int y = 0; y < grid->count; y++) {
        const char *text = grid->rows[y]->text;
        int end = (int)strlen(text);
        widest = max_i32(widest, end);
        while (end > 0 && text[end - 1] == EMPTY)
            end--;
        left = end > 0 ? min_i32(left, (int)strspn(text, " ")) : left;
        right = max_i32(right, end);
    }
    bool walled = is_mostly_wall(grid, left);
    left = walled ? left : 0;
    right = is_mostly_wall(grid, right - 1) ? right : widest;
    for (int y = 0; y < grid->count; y++) {
        TextLine *row = grid->rows[y];
        int length = (int)strlen(row->text);
        if (walled && is_empty(row->text))
            continue;
        while (tabbed && length < min_i32(right, LEVEL_MAX_WIDTH))
            row->text[length++] = EMPTY;
        row->text[min_i32(length, right)] = '\0';
        *row = line_from(row, row->text + left);
        for (char *air = row->text; (air = strchr(air, EMPTY));)
            *air = '.';
    }
}

static bool rewrite(Lines *plain, Grid *grid, const Lines *table, int32_t separator,
                    Diagnostics *report)
{
    char *out = plain->text;
    int used_rows = 0;
    for (const TextLine *line = table->items; line < table->items + table->count; line++) {
        Census census = census_of(line, separator);
        bool comment =
            opens_with_semicolon(line) && (separator != ';' || census.cells <= COMMENT_CELLS);
        if (comment || strncmp(line->text, "sep=", 4) == 0)
            continue;
        TextLine *written = &plain->items[plain->count++];
        *written = (TextLine){out, line->number, 1};
        bool is_row = !census.opens_with_text && census.cells > 1;
        out = is_row ? write_row(out, line, separator, report) : write_text(out, line, separator);
        if (!out)
            return false;
        *out = '\0';
        out += 1 + (is_row ? LEVEL_MAX_WIDTH : 0);
        if (is_row && (grid->count > 0 || census.glyphs > 0))
            grid->rows[grid->count++] = written;
        used_rows = is_row && census.glyphs > 0 ? grid->count : used_rows;
    }
    grid->count = used_rows;
    return true;
}

bool spreadsheet_unwrap(Lines *lines, int32_t separator, Diagnostics *report)
{
    /* A separator may become two characters, and a row may be filled up. */
    size_t count = (size_t)lines->count + 1, size = 1;
    for (int i = 0; i < lines->count; i++)
        size += 2 * strlen(lines->items[i].text) + LEVEL_MAX_WIDTH + 2;
    Lines plain = {.items = malloc(count * sizeof(TextLine)), .text = malloc(size)};
    Grid grid = {.rows = (TextLine **)malloc(count * sizeof(TextLine *))};
    bool done = plain.items && plain.text && grid.rows
                    ? rewrite(&plain, &grid, lines, separator, report)
                    : lines_fail_for_memory(report);
    if (done) {
        cut_margins(&grid, separator == '\t');
        lines_free(lines);
        *lines = plain;
    } else {
        lines_free(&plain);
    }
    free((void *)grid.rows);
    return done;
}
