/* What can be done with a level whose best run is kept: play it, race that, or watch it. */
#pragma once

#include "client/app/app.h"
#include "common/load/load.h"

/* Over a page of levels. `path` is the file's, or empty for a built-in level, and all is copied.
 * False, opening nothing, if no run is kept. */
bool run_menu_open(App *app, const LevelSource *source, const char *path);
