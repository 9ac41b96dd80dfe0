/* From a level file's bytes, in whatever form people save it, to a Level. */
#pragma once

#include <stddef.h>

#include "common/base/diagnostics.h"
#include "common/level/level.h"
#include "common/level/sheet.h"

/* `name` is for a level whose header gives none. The bytes may come from a stranger. On failure
 * `report` holds the error and `level` is not usable. */
bool level_parse(Level *level, const char *name, const uint8_t *bytes, size_t size,
                 Diagnostics *report);

/* The same, from a sheet read with glyph_alphabet, for a caller that wants to point into the file.
 */
bool level_from_sheet(Level *level, const char *name, Sheet *sheet, Diagnostics *report);
