/* From a level's glyphs to its starts, doors, bodies, gates and tiles. */
#pragma once

#include "common/base/diagnostics.h"
#include "common/level/level.h"

/* Works out everything that follows from `width`, `height` and `glyphs`, so a level can be changed
 * by writing to its glyphs and building it again. The line and column of an error are the row and
 * column of the grid, from 1. */
bool level_build(Level *level, Diagnostics *report);
