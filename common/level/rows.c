/* The half of sheet.h that turns rows into a grid. */
#include "common/level/sheet.h"

static int cells_in(int32_t character)
{
    return character == CHARACTER_ELLIPSIS ? 3 : character != CHARACTER_INVISIBLE;
}

static int32_t glyph_for(int32_t character)
{
    return character == ' ' || character == CHARACTER_ELLIPSIS ? '.' : character;
}

int row_width(const char *text)
{
    int width = 0;
    for (int32_t character; (character = character_next(&text));)
        width += cells_in(character);
    return width;
}

int sheet_column(const Sheet *sheet, int x, int y)
{
    const char *at = sheet->rows[y].text;
    int column = sheet->rows[y].column;
    for (int32_t character; (character = character_next(&at)) && (x -= cells_in(character)) >= 0;)
        column++;
    return column;
}

static bool check_characters(const Sheet *sheet, const TextLine *row, Diagnostics *report)
{
    for (const char *at = row->text; *at;) {
        const char *here = at;
        int32_t character = character_next(&at);
        if (character == CHARACTER_INVISIBLE ||
            character_is_in(glyph_for(character), sheet->alphabet))
            continue;
        int column = line_column(row, here);
        if (character == '\t')
            return diagnostics_fail(report, row->number, column,
                                    "a tab inside a row has no width; write a `.` for each cell");
        if (character == CHARACTER_INVALID)
            return diagnostics_fail(report, row->number, column,
                                    "this character is not UTF-8; save the file as UTF-8");
        return diagnostics_fail(report, row->number, column,
                                "unknown character `%.*s` (U+%04X); use one of %s",
                                (int)(at - here), here, (unsigned)character, sheet->alphabet);
    }
    return true;
}

/* The width of most rows, so that the odd one out takes the blame. */
static int usual_width(const int widths[], int height)
{
    int usual = 0, most = 0;
    for (int y = 0; y < height; y++) {
        int alike = 0;
        for (int other = y; other < height; other++)
            alike += widths[other] == widths[y];
        if (alike > most) {
            most = alike;
            usual = widths[y];
        }
    }
    return usual;
}

static bool measure(Sheet *sheet, int max_width, Diagnostics *report)
{
    int widths[LEVEL_MAX_HEIGHT];
    for (int y = 0; y < sheet->height; y++) {
        if (!check_characters(sheet, &sheet->rows[y], report))
            return false;
        widths[y] = row_width(sheet->rows[y].text);
    }
    sheet->width = usual_width(widths, sheet->height);
    for (int y = 0; y < sheet->height; y++) {
        int line = sheet->rows[y].number, spare = widths[y] - sheet->width;
        if (widths[y] > max_width && sheet->width > max_width)
            return diagnostics_fail(report, line, sheet_column(sheet, max_width, y),
                                    "this row is %d cells wide and the limit is %d; make the "
                                    "level narrower",
                                    widths[y], max_width);
        if (spare != 0)
            return diagnostics_fail(
                report, line, sheet_column(sheet, min_i32(widths[y], sheet->width), y),
                "this row is %d cells wide and the others are %d; %s %d", widths[y], sheet->width,
                spare > 0 ? "remove" : "add", abs_i32(spare));
    }
    return true;
}

bool sheet_grid(Sheet *sheet, int max_width, char *glyphs, Diagnostics *report)
{
    const TextLine *last = &sheet->lines.items[sheet->lines.count - 1];
    if (sheet->height == 0 && characters_count(last->text, CHARACTER_INVALID) > 0)
        return diagnostics_fail(report, last->number, last->column,
                                "no grid can be read in this encoding; save the file as UTF-8");
    if (sheet->height == 0)
        return diagnostics_fail(report, last->number, 1,
                                "the file has no grid; draw one below this line, a row a line");
    if (!measure(sheet, max_width, report))
        return false;
    for (int y = 0; y < sheet->height; y++) {
        const char *at = sheet->rows[y].text;
        for (int32_t character; (character = character_next(&at));)
            for (int i = 0; i < cells_in(character); i++)
                *glyphs++ = (char)glyph_for(character);
    }
    return true;
}
