#include "common/level/sheet.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "common/level/pasted.h"
#include "common/level/spreadsheet.h"

enum {
    UTF8_MAX_BYTES = 4,
};

static int32_t lower_case(int32_t character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

/* A word such as "Blackout" was a title before its `k` became a glyph, and stays one. */
static bool is_word_with_newer_glyph(const char *text)
{
    bool newer = false;
    for (const char *at = text; *at; at++)
        newer |= glyph_info(*at)->needs != 0;
    return newer && !strpbrk(text, "#.");
}

/* Tells the grid's first row from a title. A row with a slip in it must still count as a row. */
static bool starts_grid(const Sheet *sheet, const char *text, const TextLine *next)
{
    int width = row_width(text);
    int air = characters_count(text, '.') + 3 * characters_count(text, CHARACTER_ELLIPSIS);
    if (characters_count(text, '#') >= 2 || 2 * air > width)
        return true;
    for (const char *at = text; *(at = characters_skip(at, sheet->alphabet));)
        if (character_next(&at) != CHARACTER_ELLIPSIS)
            return false;
    return text[0] == '.' || !next ||
           (row_width(next->text) == width && !is_word_with_newer_glyph(text));
}

/* The header */

static bool read_field(Field *field, const TextLine *line)
{
    *field = (Field){.key_column = line->column};
    const char *at = line->text;
    size_t length = 0, kept = 0;
    for (int32_t character; !character_is_in(character = lower_case(character_next(&at)), ":=");) {
        bool letter = (character >= 'a' && character <= 'z') || character >= 0x80;
        if (!letter && (length == 0 || !character_is_in(character, "0123456789.-_ \t")))
            return false;
        if (length + UTF8_MAX_BYTES < SHEET_KEY_SIZE) {
            bool joins = character_is_in(character, "_ \t");
            length += (size_t)utf8proc_encode_char(joins ? '-' : character,
                                                   (uint8_t *)field->key + length);
            kept = joins ? kept : length;
        }
    }
    field->key[kept] = '\0';
    field->value = line_from(line, line_trim(line->text + (at - line->text)));
    return kept > 0;
}

const TextLine *sheet_take(Sheet *sheet, const char *key)
{
    for (int i = sheet->field_count - 1; i >= 0; i--) {
        if (strcmp(sheet->fields[i].key, key) == 0) {
            sheet->fields[i].taken = true;
            return &sheet->fields[i].value;
        }
    }
    return NULL;
}

static bool key_was_taken(const Sheet *sheet, const char *key)
{
    for (int i = 0; i < sheet->field_count; i++)
        if (sheet->fields[i].taken && strcmp(sheet->fields[i].key, key) == 0)
            return true;
    return false;
}

void sheet_warn_of_untaken(const Sheet *sheet, Diagnostics *report)
{
    for (int i = 0; i < sheet->field_count; i++) {
        const Field *field = &sheet->fields[i];
        if (field->taken || report->warning_count == DIAGNOSTICS_MAX_WARNINGS)
            continue;
        diagnostics_warn(report, field->value.number, field->key_column,
                         key_was_taken(sheet, field->key)
                             ? "`%s` is set again further down; remove one of the two lines"
                             : "the header key `%s` is unknown and ignored; check its spelling, "
                               "or start the line with `name:` for a title or `;` for a comment",
                         field->key);
    }
}

bool value_is(const TextLine *value, const char *word)
{
    const char *at = value->text;
    for (; *word; word++)
        if (lower_case(character_next(&at)) != lower_case(*word))
            return false;
    return *at == '\0';
}

bool value_number(const TextLine *value, int low, int high, int *number)
{
    int64_t sum = 0;
    for (const char *at = value->text; *at;) {
        int32_t digit = character_next(&at) - '0';
        sum = sum * 10 + digit;
        if (digit < 0 || digit > 9 || sum > high)
            return false;
    }
    *number = (int)sum;
    return value->text[0] != '\0' && sum >= low;
}

static bool check_format(Sheet *sheet, Diagnostics *report)
{
    const TextLine *value = sheet_take(sheet, "format");
    int format = SHEET_FORMAT;
    if (value && !value_number(value, 1, INT_MAX, &format))
        return diagnostics_fail(report, value->number, value->column,
                                "the format must be a number; write `format: %d`", SHEET_FORMAT);
    if (value && format > SHEET_FORMAT)
        return diagnostics_fail(report, value->number, value->column,
                                "this level is in format %d, and this release reads up to format "
                                "%d; update Darkroom to play it",
                                format, SHEET_FORMAT);
    return true;
}

/* Sorting lines */

static void add_prose(Sheet *sheet, const TextLine *line, Diagnostics *report)
{
    if (sheet->title)
        diagnostics_warn(report, line->number, line->column,
                         "this line is neither `key: value` nor a row, and is ignored; start it "
                         "with `;` to make it a comment");
    else
        sheet->title = characters_skip(line->text, "# ");
}

/* No key has both a space and a digit, as the title "Level 3: The Mill" does. */
static bool is_title_with_colon(const Field *field)
{
    return strchr(field->key, '-') && strpbrk(field->key, "0123456789");
}

/* Returns the first row that there is no room for, or NULL. */
static const TextLine *sort_lines(Sheet *sheet, Diagnostics *report)
{
    const TextLine *end = sheet->lines.items + sheet->lines.count, *excess = NULL;
    for (TextLine *line = sheet->lines.items; line < end; line++) {
        Field *field = &sheet->fields[sheet->field_count];
        bool is_field = read_field(field, line) && !is_title_with_colon(field);
        const TextLine *next = line + 1 < end ? line + 1 : NULL;
        if (!is_field && (sheet->height > 0 || starts_grid(sheet, line->text, next))) {
            if (sheet->height < LEVEL_MAX_HEIGHT)
                sheet->rows[sheet->height++] = *line;
            else if (!excess)
                excess = line;
        } else if (characters_count(line->text, CHARACTER_INVALID) > 0) {
            diagnostics_warn(report, line->number, line->column,
                             "this line is in a legacy encoding such as GBK or Big5, and is "
                             "ignored; save the file as UTF-8");
        } else if (is_field) {
            sheet->field_count++;
        } else {
            add_prose(sheet, line, report);
        }
    }
    return excess;
}

static bool fill(Sheet *sheet, Diagnostics *report)
{
    int32_t separator = spreadsheet_separator(&sheet->lines);
    sheet->is_spreadsheet = separator != 0;
    if (sheet->is_spreadsheet && !spreadsheet_unwrap(&sheet->lines, separator, report))
        return false;
    lines_tidy(&sheet->lines);
    if (!pasted_unwrap(&sheet->lines))
        return lines_fail_for_memory(report);
    if (sheet->lines.count == 0)
        return diagnostics_fail(report, 1, 1, "the file is empty; draw a grid in it, a row a line");
    sheet->fields = malloc((size_t)sheet->lines.count * sizeof(Field));
    if (!sheet->fields)
        return lines_fail_for_memory(report);
    const TextLine *excess = sort_lines(sheet, report);
    if (!check_format(sheet, report))
        return false;
    return !excess ||
           diagnostics_fail(report, excess->number, excess->column,
                            "the grid has more than %d rows; remove some", LEVEL_MAX_HEIGHT);
}

bool sheet_read(Sheet *sheet, const char *alphabet, const uint8_t *bytes, size_t size,
                Diagnostics *report)
{
    diagnostics_clear(report);
    *sheet = (Sheet){.alphabet = alphabet};
    if (size > LEVEL_MAX_BYTES)
        return diagnostics_fail(report, 1, 1,
                                "the file is larger than %d KiB; check that it is a level, or "
                                "shorten its comments",
                                LEVEL_MAX_BYTES / 1024);
    if (!lines_read_untidied(&sheet->lines, bytes, size, report))
        return false;
    if (fill(sheet, report))
        return true;
    sheet_free(sheet);
    return false;
}

void sheet_free(Sheet *sheet)
{
    lines_free(&sheet->lines);
    free(sheet->fields);
    *sheet = (Sheet){0};
}
