/* Ways into the player's own levels. Each tells the player of a failure, and one that is true has
 * filled in PATH_SIZE bytes of `path`. */
#pragma once

#include "client/app/app.h"
#include "common/load/load.h"

/* A small level that can be won as it is. */
bool own_make_new(App *app, char *path);

/* Under a name that says it is a copy. */
bool own_make_copy(App *app, const LevelSource *source, char *path);

/* As it is, unless it is there already, and says so. */
bool own_keep(App *app, const LevelSource *source, char *path);

/* The level and its file. */
bool own_rename(App *app, char *path, const char *name);

/* Opens the editor on the file at `path` that `source` was read from or, for a code or a built-in
 * level, on a copy. */
void own_edit(App *app, const LevelSource *source, const char *path);

/* `title` is a key. True for 0. */
bool own_succeeded(App *app, const char *title, int error);

/* What is wrong with a file, and where. It lasts as ui_format's texts do. */
const char *words_for_error(Ui *ui, const Diagnostic *error);
