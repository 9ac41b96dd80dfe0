/* The page of the player's own levels. */
#pragma once

#include "client/app/app.h"
#include "common/load/load.h"

/* To make, play and manage them. It opens on the one at `path`, if that is not NULL. */
void your_levels_open(App *app, const char *path);

/* For a caller that has a use of its own for one. */
typedef void SourceTaker(void *context, App *app, const LevelSource *source);
void your_levels_open_for(App *app, SourceTaker *take, void *context);

/* The rest is for the dialogs over it. */

typedef struct YourLevels YourLevels;

/* Moves the focus to a level that is new or has moved. */
void your_levels_show(YourLevels *page, App *app, const char *path);

/* Keeps the level, shows it, and frees the source. */
void your_levels_import(YourLevels *page, App *app, LevelSource *source);

/* So that it can be undone. */
void your_levels_delete(YourLevels *page, App *app, const char *path, const char *name);
