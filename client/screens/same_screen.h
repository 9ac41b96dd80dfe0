/* Two players, or one, at one screen. `record`, unless it is NULL, is a file for the winning route
 * of the level that play opens on, and must outlive the screen. */
#pragma once

#include "client/app/app.h"

/* Opens on a built-in level, or for any other id on the next one to be won. */
void same_screen_open(App *app, const char *id, const char *record);

/* The same, beside the ghosts of its best run. */
void same_screen_open_race(App *app, const CatalogEntry *entry);

/* Opens on a level from the file at `path`, which is loaded again whenever it changes. The path
 * must outlive the screen. */
void same_screen_open_file(App *app, const Level *level, const char *path, const char *record);
