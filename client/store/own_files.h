/* Changes to the player's own level files (own_levels.h). None writes over a file or destroys one,
 * and none is ever half done. A level's `NAME.route` goes wherever the level does.
 *
 * A result is 0 or an error. A `path` holds PATH_SIZE bytes, and says where the level then is. */
#pragma once

#include "common/load/load.h"
#include "common/os/folder.h"

/* What is left of anyone's `name` for a file, without an ending, on any system. */
void own_file_stem(char stem[LEVEL_NAME_SIZE], const char *name);

/* Saves the source's bytes and proof under `name`, numbered if that is taken. */
int own_file_add(const LevelSource *source, const char *name, char *path);

/* Whether one has these very bytes. */
bool own_file_find(const LevelSource *source, char *path);

int own_file_rename(char *path, const char *name);

/* To `deleted-levels`, beside the folder, and back. */
int own_file_delete(char *path);
int own_file_restore(char *path, const char *former_path);
