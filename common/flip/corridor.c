#include "common/flip/corridor.h"

#include "common/level/catalog.h"
#include "common/level/sheet.h"

enum {
    CEILING_ROW,
    FLOOR_ROW,
    ROWS,
};

static bool check_game(Sheet *sheet, Diagnostics *report)
{
    const TextLine *game = sheet_take(sheet, "game");
    if (!game)
        return diagnostics_fail(report, 1, 1,
                                "the game is not named; start with the line `game: gravity-flip`");
    return value_is(game, CHAPTER_GRAVITY_FLIP) ||
           diagnostics_fail(report, game->number, game->column,
                            "this is not a corridor; one has the line `game: gravity-flip`");
}

static bool refuse(const Sheet *sheet, int x, int y, const char *message, Diagnostics *report)
{
    return diagnostics_fail(report, sheet->rows[y].number, sheet_column(sheet, x, y), "%s",
                            message);
}

static bool read_columns(Corridor *corridor, const Sheet *sheet, const char *glyphs,
                         Diagnostics *report)
{
    if (sheet->width < FLIP_MIN_COLUMNS)
        return refuse(sheet, sheet->width, CEILING_ROW,
                      "the corridor has no obstacle; add a column with one `x`", report);

    *corridor = (Corridor){.columns = (uint8_t)sheet->width};
    for (int x = 0; x < sheet->width; x++) {
        bool above = glyphs[x] == 'x', below = glyphs[sheet->width + x] == 'x';
        if (x == 0 && (above || below))
            return refuse(sheet, x, above ? CEILING_ROW : FLOOR_ROW,
                          "the first column is where the runner starts; write `.` here", report);
        if (above && below)
            return refuse(sheet, x, FLOOR_ROW,
                          "this column has two obstacles; change one of them to `.`", report);
        if (x > 0 && !above && !below)
            return refuse(sheet, x, CEILING_ROW,
                          "this column has no obstacle; write `x` in one of its two rows", report);
        corridor->obstacles[x] = above ? FLIP_CEILING : FLIP_FLOOR;
    }
    return true;
}

static bool read_sheet(Corridor *corridor, Sheet *sheet, Diagnostics *report)
{
    if (!check_game(sheet, report))
        return false;
    sheet_warn_of_untaken(sheet, report);
    if (sheet->height > ROWS)
        return refuse(sheet, 0, ROWS,
                      "a corridor has two rows, the ceiling and the floor; remove this one",
                      report);

    char glyphs[ROWS * FLIP_MAX_COLUMNS];
    if (!sheet_grid(sheet, FLIP_MAX_COLUMNS, glyphs, report))
        return false;
    if (sheet->height < ROWS)
        return refuse(sheet, 0, CEILING_ROW,
                      "this is the ceiling's row; add one for the floor below it", report);
    return read_columns(corridor, sheet, glyphs, report);
}

bool corridor_parse(Corridor *corridor, const uint8_t *bytes, size_t size, Diagnostics *report)
{
    Sheet sheet;
    if (!sheet_read(&sheet, ".x", bytes, size, report))
        return false;
    bool read = read_sheet(corridor, &sheet, report);
    sheet_free(&sheet);
    return read;
}

bool flip_course_load(FlipCourse *course)
{
    for (int level = 0; level < FLIP_LEVELS; level++) {
        CatalogEntry entry;
        Diagnostics report;
        if (!catalog_at(CHAPTER_GRAVITY_FLIP, level, &entry) ||
            !corridor_parse(&course->corridors[level], entry.level->bytes, entry.level->size,
                            &report))
            return false;
    }
    return true;
}
