#include "client/editor/draft_file.h"

#include <stdlib.h>
#include <string.h>

#include "common/level/parse.h"
#include "common/load/load.h"

static Manuscript view_of(FileContents contents)
{
    return (Manuscript){contents.bytes, contents.size};
}

bool draft_file_open(DraftFile *file, Draft *draft, const char *path)
{
    LevelSource source;
    *file = (DraftFile){0};
    snprintf(file->path, sizeof file->path, "%s", path);
    if (!load_level_source(&source, file->path, &file->report))
        return false;
    file->agreed = (FileContents){source.bytes, source.size};
    if (draft_open(draft, source.name, view_of(file->agreed), &file->report))
        return true;
    draft_file_close(file);
    return false;
}

void draft_file_close(DraftFile *file)
{
    free(file->agreed.bytes);
    file->agreed = (FileContents){0};
}

bool draft_file_is_behind(const DraftFile *file, const Draft *draft)
{
    return !manuscript_equals(view_of(file->agreed), draft_text(draft));
}

/* Writes the draft, unless the file has it already, and notes that they agree. */
static SyncResult agree(DraftFile *file, const Draft *draft, bool must_write)
{
    Manuscript mine = draft_text(draft);
    FileContents copy = {malloc(mine.size + 1), mine.size};
    file->error = copy.bytes ? 0 : OS_NO_MEMORY;
    if (copy.bytes && must_write)
        file->error = file_replace(file->path, mine.bytes, mine.size);
    if (!copy.bytes || file->error) {
        free(copy.bytes);
        return SYNC_FAILED;
    }
    memcpy(copy.bytes, mine.bytes, mine.size);
    free(file->agreed.bytes);
    file->agreed = copy;
    return SYNC_SAME;
}

static SyncResult reconcile(DraftFile *file, Draft *draft, Manuscript theirs, Preference preference)
{
    Level level;
    if (manuscript_equals(theirs, draft_text(draft)))
        return agree(file, draft, false);
    if (preference == PREFER_MINE || manuscript_equals(theirs, view_of(file->agreed)))
        return agree(file, draft, true);
    if (!level_parse(&level, "", theirs.bytes, theirs.size, &file->report))
        return SYNC_THEIRS_BROKEN;
    if (preference == PREFER_NEITHER && draft_file_is_behind(file, draft))
        return SYNC_BOTH_CHANGED;
    draft_keep(draft);
    if (!draft_try_file(draft, theirs, &file->report))
        return SYNC_THEIRS_BROKEN;
    draft_keep(draft);
    return agree(file, draft, false) == SYNC_SAME ? SYNC_TOOK_THEIRS : SYNC_FAILED;
}

SyncResult draft_file_sync(DraftFile *file, Draft *draft, Preference preference)
{
    FileContents theirs;
    file->error = file_read(file->path, LEVEL_MAX_BYTES, &theirs);
    /* Some text editors save by taking the file away for a moment. */
    if (file->error == OS_NO_SUCH_FILE)
        return agree(file, draft, draft_file_is_behind(file, draft));
    if (file->error)
        return SYNC_FAILED;
    SyncResult result = reconcile(file, draft, view_of(theirs), preference);
    free(theirs.bytes);
    return result;
}
