/* A level file that its author is still working on. It is compared by content, which works with
 * every editor's way of saving and on every file system. */
#pragma once

#include "common/load/load.h"

/* Starts as all zeros but for the path. */
typedef struct {
    const char *path;
    char name[LEVEL_NAME_SIZE]; /* the file's, without its folder */
    LevelSource source;         /* as last read; without bytes if it could not be */
    bool broken;                /* `report` says how */
    Diagnostics report;
} LevelWatch;

typedef enum {
    WATCH_UNCHANGED,
    WATCH_LOADED,
    WATCH_BROKEN,
} WatchResult;

/* Changes `level` only for WATCH_LOADED. */
WatchResult level_watch_poll(LevelWatch *watch, Level *level);
void level_watch_close(LevelWatch *watch);
