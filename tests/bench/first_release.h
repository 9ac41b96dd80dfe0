/* The first release's programs, for a benchmark to run beside today's. run.sh builds them. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *name;
    const char *folder; /* of its programs; NULL for those on the PATH */
} Release;

#define RELEASE_TODAY ((Release){"today", NULL})

enum {
    PROGRAM_PATH_SIZE = 4096,
};

/* Lists today's and then, if it is to be had, the first. Returns how many that is. */
static inline int releases_list(Release releases[2])
{
    releases[0] = RELEASE_TODAY;
    releases[1] = (Release){"release 1.0", getenv("DARKROOM_RELEASE_1")};
    if (!releases[1].folder)
        puts("(no first release to compare with: that takes the repository's history)");
    return releases[1].folder ? 2 : 1;
}

/* What to give execvp. */
static inline void release_program(Release release, const char *name, char path[PROGRAM_PATH_SIZE])
{
    snprintf(path, PROGRAM_PATH_SIZE, "%s%s%s", release.folder ? release.folder : "",
             release.folder ? "/" : "", name);
}
