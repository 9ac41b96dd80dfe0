/* Folders. A result is 0 or an error, and a path that is filled in holds PATH_SIZE bytes. */
#pragma once

#include "common/os/error.h"

enum {
    PATH_SIZE = 1024,
};

int folder_join(char *path, const char *folder, const char *name);

/* Makes the folders that lead to the file `path`, for their owner alone. */
int folder_make_for(const char *path);

/* Makes one, for its owner alone. */
int folder_make(const char *folder);

/* DARKROOM_HOME, or else where the platform keeps a user's application data. */
int folder_locate(char *folder);

/* Calls `visit` with the name of everything in the folder, in no particular order. */
int folder_list(const char *folder, void (*visit)(const char *name, void *context), void *context);
