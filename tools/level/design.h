/* Slips in a level's design: it loads, but probably does not play as its author means. */
#pragma once

#include "common/level/sheet.h"

/* Adds a warning for each slip that no `allow:` line names. `level` was made from `sheet`. */
void design_check(const Level *level, const Sheet *sheet, Diagnostics *report);
