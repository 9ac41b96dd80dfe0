/* Two players, or one, at one screen. `record`, unless it is NULL, is a file for the winning route
 * of the level that play opens on, and must outlive the screen. */
#pragma once

#include "client/app/app.h"
#include "common/load/load.h"

/* Opens on a built-in level, or for any other id on the next one to be won. */
void same_screen_open(App *app, const char *id, const char *record);

/* Opens on any level, which must be sound. If it is from a file, that is at `path`, and is loaded
 * again whenever it changes; otherwise `path` is NULL. Both are copied. */
void same_screen_open_source(App *app, const LevelSource *source, const char *path,
                             const char *record);

/* The same, beside the ghosts of its best run. */
void same_screen_open_race(App *app, const LevelSource *source, const char *path);
