/* Files compiled into the program by the build's darkroom_embed, so that it runs from
 * any folder. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *path;     /* below the embedded folder */
    const uint8_t *bytes; /* followed by a zero that `size` does not count */
    size_t size;
} EmbeddedFile;

typedef struct {
    const EmbeddedFile *files; /* sorted by path */
    size_t count;
} EmbeddedFolder;

/* NULL if there is no such file. */
const EmbeddedFile *embedded_find(const EmbeddedFolder *folder, const char *path);
