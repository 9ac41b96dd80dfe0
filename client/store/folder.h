/* What saving needs from the operating system, beyond whole files. Paths hold STORE_PATH_SIZE
 * bytes, and errors are libuv's. */
#pragma once

#include <stdbool.h>

/* DARKROOM_HOME, or else where the platform keeps a user's application data. */
int folder_locate(char *folder);

int folder_join(char *path, const char *folder, const char *name);

/* Makes the folders that lead to the file `path`, for their owner alone. */
int folder_make_for(const char *path);

/* A lock that ends with its process, or an error after two seconds of waiting for another's. */
int folder_lock(const char *path);
void folder_unlock(int lock);

/* Copies `path` to the first free `path.damaged-N`, and names that in `copy`. */
int folder_copy_aside(const char *path, char *copy);

/* A second guard after the folder's own permissions, so a failure is not reported. */
void folder_make_file_private(const char *path);
