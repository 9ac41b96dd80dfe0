/* A level file of any game, split into its header and its rows, with everything that editors, input
 * methods, spreadsheets and pasting add taken off. What keys and glyphs mean is up to each game's
 * parser. */
#pragma once

#include "common/level/level.h"
#include "common/level/lines.h"

enum {
    SHEET_FORMAT = 1, /* the newest `format:` that this release reads */
    SHEET_KEY_SIZE = 32,
};

typedef struct {
    char key[SHEET_KEY_SIZE]; /* in lower case, with `-` for `_` and spaces */
    TextLine value;           /* its text may be empty */
    int key_column;
    bool taken;
} Field;

typedef struct {
    Lines lines;
    const char *alphabet;
    bool is_spreadsheet;
    Field *fields;
    int field_count;
    const char *title; /* a plain line above the grid, or NULL */
    TextLine rows[LEVEL_MAX_HEIGHT];
    int width, height; /* the width is known after sheet_grid */
} Sheet;

/* Clears `report` first. `alphabet` lists the game's glyphs and outlives the sheet. The bytes may
 * come from a stranger. The caller frees the sheet after a success. */
bool sheet_read(Sheet *sheet, const char *alphabet, const uint8_t *bytes, size_t size,
                Diagnostics *report);
void sheet_free(Sheet *sheet);

/* The value of the last header line with this key, or NULL. The key then counts as known. */
const TextLine *sheet_take(Sheet *sheet, const char *key);

/* Warns of each header line that is repeated or was never taken. */
void sheet_warn_of_untaken(const Sheet *sheet, Diagnostics *report);

/* Whether a value is `word`, whatever its letter case and width. */
bool value_is(const TextLine *value, const char *word);

/* False unless the value is a whole number from `low` to `high`. */
bool value_number(const TextLine *value, int low, int high, int *number);

/* In cells. */
int row_width(const char *text);

/* Writes the grid as ASCII, `sheet->width` glyphs a row, into room for `max_width` times
 * `sheet->height`. Refuses a missing, ragged or too wide grid, and anything not in the alphabet. */
bool sheet_grid(Sheet *sheet, int max_width, char *glyphs, Diagnostics *report);

/* The column of the file in which a cell was written; its line is `rows[y].number`. */
int sheet_column(const Sheet *sheet, int x, int y);
