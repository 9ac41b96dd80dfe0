/* A level saved from a spreadsheet: a character a cell, with tabs, commas or semicolons between
 * them, quoted or not, and an empty cell for air. */
#pragma once

#include "common/level/lines.h"

/* What parts the cells of these untidied lines, or 0 if they are no table. */
int32_t spreadsheet_separator(const Lines *lines);

/* Rewrites them as plain rows and header lines, in which a column is a cell's. On failure they are
 * as they were. */
bool spreadsheet_unwrap(Lines *lines, int32_t separator, Diagnostics *report);
