/* The part of folder.h that is the same in a browser. */
#include <stdio.h>
#include <string.h>

#include "common/os/folder.h"

#ifdef _WIN32
#define SEPARATORS "/\\"
#else
#define SEPARATORS "/"
#endif

int folder_join(char *path, const char *folder, const char *name)
{
    return snprintf(path, PATH_SIZE, "%s/%s", folder, name) < PATH_SIZE ? 0 : OS_NAME_TOO_LONG;
}

int folder_make_for(const char *path)
{
    /* Only the last answer matters: a drive or another user's folder on the way may refuse. */
    int error = 0;
    for (size_t at = 0; path[at]; at++) {
        if (at == 0 || !strchr(SEPARATORS, path[at]))
            continue;
        char folder[PATH_SIZE];
        snprintf(folder, sizeof folder, "%.*s", (int)at, path);
        error = folder_make(folder);
    }
    return error == OS_ALREADY_THERE ? 0 : error;
}
