#include "client/store/own_levels.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/os/file.h"

#define DIGITS "0123456789"

typedef struct {
    OwnLevels *levels;
    int capacity;
    int error;
} Listing;

static bool ends_in(const char *name, const char *ending)
{
    size_t length = strlen(name), wanted = strlen(ending);
    return length > wanted && strcasecmp(name + length - wanted, ending) == 0;
}

/* A Mac leaves `._a.level` beside what it copies, and Office `~$a.level` beside what it has open.
 */
static bool is_level_file(const char *folder, const char *name)
{
    char path[PATH_SIZE];
    FileStatus status;
    return name[0] != '.' && strncmp(name, "~$", 2) != 0 &&
           (ends_in(name, ".level") || ends_in(name, ".level.txt")) &&
           folder_join(path, folder, name) == 0 && file_status(path, &status) == 0 &&
           status.type == FILE_ORDINARY;
}

static bool append(Listing *listing, const char *name)
{
    OwnLevels *levels = listing->levels;
    if (levels->count == listing->capacity) {
        int capacity = listing->capacity * 2 + 16;
        char **names = realloc(levels->names, (size_t)capacity * sizeof *names);
        if (!names)
            return false;
        levels->names = names;
        listing->capacity = capacity;
    }
    char *copy = strdup(name);
    if (copy)
        levels->names[levels->count++] = copy;
    return copy != NULL;
}

static void consider(const char *name, void *context)
{
    Listing *listing = context;
    if (is_level_file(listing->levels->folder, name) && !append(listing, name))
        listing->error = OS_NO_MEMORY;
}

/* As a file manager does: capitals make no difference, and numbers go by their value. */
static int compare_names(const void *first, const void *second)
{
    const char *const whole[] = {*(char *const *)first, *(char *const *)second};
    for (const char *a = whole[0], *b = whole[1]; *a || *b;) {
        int order = tolower((unsigned char)*a) - tolower((unsigned char)*b);
        size_t length = 1;
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            length = strspn(a, DIGITS);
            order = (int)length - (int)strspn(b, DIGITS);
            order = order ? order : strncmp(a, b, length);
        }
        if (order != 0)
            return order;
        a += length;
        b += length;
    }
    return strcmp(whole[0], whole[1]);
}

int own_levels_list(OwnLevels *levels)
{
    *levels = (OwnLevels){0};
    char home[PATH_SIZE];
    int error = folder_locate(home);
    if (!error)
        error = folder_join(levels->folder, home, OWN_LEVELS_FOLDER);
    if (error)
        return error;

    Listing listing = {.levels = levels};
    error = folder_list(levels->folder, consider, &listing);
    if (listing.error)
        own_levels_free(levels);
    if (levels->count > 0)
        qsort(levels->names, (size_t)levels->count, sizeof *levels->names, compare_names);
    return error && error != OS_NO_SUCH_FILE ? error : listing.error;
}

void own_levels_free(OwnLevels *levels)
{
    while (levels->count > 0)
        free(levels->names[--levels->count]);
    free(levels->names);
    levels->names = NULL;
}

void own_levels_path(const OwnLevels *levels, int index, char *path)
{
    folder_join(path, levels->folder, levels->names[index]);
}
