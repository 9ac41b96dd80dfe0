/* What can be done with a built-in level whose best run is kept: play it, race that, or watch it.
 */
#pragma once

#include "client/app/app.h"

/* Over level select, which it closes for play. False, opening nothing, if no run is kept. */
bool run_menu_open(App *app, const CatalogEntry *entry);
