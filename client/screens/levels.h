/* Level select. */
#pragma once

#include "client/app/app.h"

/* Opens on that built-in level, or for any other id on the next one to be won. The level picked is
 * played on one screen. */
void levels_open(App *app, const char *id);

/* The same, for a caller that has a use of its own for the level. */
typedef void LevelTaker(void *context, App *app, const CatalogEntry *entry);
void levels_open_for(App *app, const char *id, LevelTaker *take, void *context);
