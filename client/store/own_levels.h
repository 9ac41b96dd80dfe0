/* The player's own level files, which are those in `levels` in the game's folder. */
#pragma once

#include "common/os/folder.h"

#define OWN_LEVELS_FOLDER "levels"

typedef struct {
    char folder[PATH_SIZE];
    char **names; /* as the system spells them, so not always plain; "2" comes before "10" */
    int count;
} OwnLevels;

/* A folder that is not there is empty. Takes `NAME.level` and, since Notepad saves it so,
 * `NAME.level.txt`, in any case, and leaves out hidden files, editors' leavings and what is not a
 * file. After an error the list is empty; it is freed either way. */
int own_levels_list(OwnLevels *levels);
void own_levels_free(OwnLevels *levels);

/* Fills in PATH_SIZE bytes. */
void own_levels_path(const OwnLevels *levels, int index, char *path);
