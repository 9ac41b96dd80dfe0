#include "common/base/embedded.h"

#include <string.h>

const EmbeddedFile *embedded_find(const EmbeddedFolder *folder, const char *path)
{
    for (size_t i = 0; i < folder->count; i++)
        if (strcmp(folder->files[i].path, path) == 0)
            return &folder->files[i];
    return NULL;
}
