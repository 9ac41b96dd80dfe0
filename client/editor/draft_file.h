/* Keeps a draft and its file the same, while a text editor may have the file open too. Neither's
 * changes are lost to the other's without a decision. */
#pragma once

#include "client/editor/draft.h"
#include "common/os/file.h"
#include "common/os/folder.h"

typedef enum {
    SYNC_SAME,
    SYNC_TOOK_THEIRS, /* as a step that can be undone */
    SYNC_FAILED,      /* for `error`; the file is as it was */
    SYNC_BOTH_CHANGED,
    SYNC_THEIRS_BROKEN, /* see `report` */
} SyncResult;

typedef enum {
    PREFER_NEITHER,
    PREFER_MINE,
    PREFER_THEIRS,
} Preference;

typedef struct {
    char path[PATH_SIZE];
    FileContents agreed; /* what both last had */
    int error;
    Diagnostics report;
} DraftFile;

/* Opens the draft too. After a failure `report` has the error, and nothing is held. */
bool draft_file_open(DraftFile *file, Draft *draft, const char *path);
void draft_file_close(DraftFile *file);

bool draft_file_is_behind(const DraftFile *file, const Draft *draft);

/* Passes on the changes of whichever has some. It waits for the disk. */
SyncResult draft_file_sync(DraftFile *file, Draft *draft, Preference preference);
