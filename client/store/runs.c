/* The best run of each level, as a route file of its own. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/store/contents.h"
#include "common/os/file.h"

static int path_for(char *path, const char *folder, const char *level_id)
{
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "runs/%s.route", level_id);
    return folder_join(path, folder, name);
}

bool runs_read(const char *folder, const char *level_id, Route *route)
{
    *route = (Route){0};
    char path[PATH_SIZE];
    FileStatus status;
    FileContents contents;
    if (path_for(path, folder, level_id) != 0 || file_status(path, &status) != 0 ||
        status.type != FILE_ORDINARY || file_read(path, ROUTE_MAX_BYTES, &contents) != 0)
        return false;
    Diagnostics report;
    route_parse(route, contents.bytes, contents.size, &report);
    free(contents.bytes);
    if (route->ticks == 0)
        route_free(route);
    return route->ticks > 0;
}

int runs_keep_if_best(const char *folder, const char *level_id, const Route *route, char *path)
{
    Route kept;
    bool is_best = !runs_read(folder, level_id, &kept) || route->ticks < kept.ticks;
    route_free(&kept);
    int error = path_for(path, folder, level_id);
    if (error || !is_best)
        return error;

    FileStatus status;
    if (file_status(path, &status) == 0 && status.type == FILE_SPECIAL)
        return OS_ALREADY_THERE;
    char *text = route_format(route);
    if (!text)
        return OS_NO_MEMORY;
    error = folder_make_for(path);
    if (!error)
        error = file_replace(path, text, strlen(text));
    free(text);
    return error;
}
