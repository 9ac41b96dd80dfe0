#include "common/level/manuscript.h"

#include <stdlib.h>
#include <string.h>

#include "common/level/sheet.h"

typedef struct {
    const Level *grid; /* or NULL */
    const char *key;   /* or NULL */
    const char *value;
    bool adds;
} Change;

typedef struct {
    Change change;
    Sheet sheet;
    const char *line_end;
    char *out;
    int rows_passed, rows_written;
    const TextLine *sheet_line; /* the first that has not been passed */
} Writer;

static void write_text(Writer *writer, const char *text, size_t length)
{
    memcpy(writer->out, text, length);
    writer->out += length;
}

static void write_line(Writer *writer, const char *text, size_t length)
{
    write_text(writer, text, length);
    write_text(writer, writer->line_end, strlen(writer->line_end));
}

static void write_field(Writer *writer)
{
    const char *key = writer->change.key, *value = writer->change.value;
    if (value[0] == '\0')
        return;
    write_text(writer, key, strlen(key));
    write_text(writer, ": ", 2);
    write_line(writer, value, strlen(value));
}

/* The line of the last header field with this key, or with any if that is NULL; or 0. */
static int last_field_line(const Sheet *sheet, const char *key, int before)
{
    int number = 0;
    for (const Field *field = sheet->fields; field < sheet->fields + sheet->field_count; field++)
        if ((!key || strcmp(field->key, key) == 0) && field->value.number < before)
            number = field->value.number;
    return number;
}

/* Writes the rows that take the place of those on this line, of which source code has several.
 * False if it has none. */
static bool write_rows(Writer *writer, int number)
{
    const Sheet *sheet = &writer->sheet;
    const Level *grid = writer->change.grid;
    int first = writer->rows_passed;
    while (writer->rows_passed < sheet->height && sheet->rows[writer->rows_passed].number == number)
        writer->rows_passed++;
    if (!grid || writer->rows_passed == first)
        return false;
    int end = writer->rows_passed == sheet->height ? grid->height
                                                   : min_i32(writer->rows_passed, grid->height);
    for (; writer->rows_written < end; writer->rows_written++)
        write_line(writer, &grid->glyphs[writer->rows_written * grid->width], (size_t)grid->width);
    return true;
}

/* A spreadsheet's line is written as it was understood, and its empty rows not at all. */
static void write_unchanged(Writer *writer, const TextLine *line)
{
    const Lines *understood = &writer->sheet.lines;
    const TextLine *end = understood->items + understood->count;
    const char *text = line->text;
    if (writer->sheet.is_spreadsheet) {
        while (writer->sheet_line < end && writer->sheet_line->number < line->number)
            writer->sheet_line++;
        text = characters_skip(text, "\"");
        if (writer->sheet_line < end && writer->sheet_line->number == line->number)
            text = writer->sheet_line->text;
        else if (text[0] != ';' || *characters_skip(text, "\";, \t") == '\0')
            return;
    }
    write_line(writer, text, strlen(text));
}

static bool is_replaced(const Writer *writer, int number)
{
    const Change *change = &writer->change;
    return change->key && !change->adds &&
           last_field_line(&writer->sheet, change->key, number + 1) == number;
}

static void write_all(Writer *writer, const Lines *lines)
{
    const Sheet *sheet = &writer->sheet;
    const char *key = writer->change.key;
    int own_line = key && !writer->change.adds ? last_field_line(sheet, key, INT32_MAX) : 0;
    /* A new line goes at the end of the header. */
    int field_line = own_line ? own_line : last_field_line(sheet, NULL, sheet->rows[0].number);
    if (key && field_line == 0)
        write_field(writer);
    int number = 0;
    for (const TextLine *line = lines->items; line < lines->items + lines->count; line++) {
        while (++number < line->number)
            write_line(writer, "", 0);
        if (!write_rows(writer, number) && !is_replaced(writer, number))
            write_unchanged(writer, line);
        if (key && number == field_line)
            write_field(writer);
    }
    *writer->out = '\0';
}

static char *rewrite(Manuscript file, Change change)
{
    Writer writer = {.change = change,
                     .line_end = memchr(file.bytes, '\r', file.size) ? "\r\n" : "\n"};
    Diagnostics report;
    Lines lines;
    if (!sheet_read(&writer.sheet, glyph_alphabet, file.bytes, file.size, &report))
        return NULL;
    writer.sheet_line = writer.sheet.lines.items;
    char *text = NULL;
    if (lines_read_untidied(&lines, file.bytes, file.size, &report)) {
        /* Decoding and line ends at most double each byte, and a spreadsheet's rows are filled. */
        size_t size = 4 * file.size + (size_t)(LEVEL_MAX_WIDTH + 2) * (LEVEL_MAX_HEIGHT + 1) +
                      (change.key ? strlen(change.key) + strlen(change.value) : 0);
        writer.out = text = malloc(size);
        if (text)
            write_all(&writer, &lines);
        lines_free(&lines);
    }
    sheet_free(&writer.sheet);
    return text;
}

char *manuscript_with_grid(Manuscript file, const Level *level)
{
    return rewrite(file, (Change){.grid = level});
}

char *manuscript_with_value(Manuscript file, const char *key, const char *value)
{
    return rewrite(file, (Change){.key = key, .value = value});
}

char *manuscript_with_line(Manuscript file, const char *key, const char *value)
{
    return rewrite(file, (Change){.key = key, .value = value, .adds = true});
}

/* As the parser chooses: the plain key is English, and a language has the nearest text there is. */
static void find_text_key(Sheet *sheet, const char *stem, Language reader, char key[SHEET_KEY_SIZE])
{
    int best = -1;
    snprintf(key, SHEET_KEY_SIZE, "%s", stem);
    if (sheet_take(sheet, stem))
        best = language_nearness(reader, LANGUAGE_EN);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        for (const char *const *tag = language_locales(language); *tag; tag++) {
            char tagged[SHEET_KEY_SIZE];
            snprintf(tagged, sizeof tagged, "%s.%s", stem, *tag);
            if (language_nearness(reader, language) > best && sheet_take(sheet, tagged)) {
                best = language_nearness(reader, language);
                memcpy(key, tagged, sizeof tagged);
            }
        }
    }
}

char *manuscript_with_text(Manuscript file, const char *stem, Language language, const char *value)
{
    Sheet sheet;
    Diagnostics report;
    char key[SHEET_KEY_SIZE];
    if (!sheet_read(&sheet, glyph_alphabet, file.bytes, file.size, &report))
        return NULL;
    find_text_key(&sheet, stem, language, key);
    sheet_free(&sheet);
    return manuscript_with_value(file, key, value);
}
