/* A level that is being made. It is its file's text, with every version of that for undo, and
 * `level` is always what the parser reads from it: a change that would not read back is refused.
 *
 * A change is tried, perhaps again and again as a stroke goes on, and then kept as one step. */
#pragma once

#include "client/editor/grid.h"
#include "common/design/design.h"
#include "common/level/manuscript.h"

enum {
    DRAFT_MAX_VERSIONS = 1000, /* past these, the oldest steps become one */
};

typedef struct {
    uint8_t *bytes;
    size_t size;
} DraftText;

typedef struct {
    uint32_t revision; /* goes up whenever the text changes */
    Level level;
    Slips slips;

    char file_name[LEVEL_NAME_SIZE];
    DraftText versions[DRAFT_MAX_VERSIONS];
    int version_count, at;
    DraftText trial; /* in place of the version that it is at, if it has bytes */
} Draft;

typedef enum {
    DRAFT_CHANGED,
    DRAFT_TOO_MANY_PIECES,
    DRAFT_UNWRITABLE, /* the file would be too long, or be read as something else */
} DraftResult;

/* `file_name` is for level_parse. After a failure `report` has the error, and nothing is held. */
bool draft_open(Draft *draft, const char *file_name, Manuscript file, Diagnostics *report);
void draft_close(Draft *draft);

/* Valid until the next change. */
Manuscript draft_text(const Draft *draft);

DraftResult draft_try_grid(Draft *draft, const Grid *grid);

/* Takes over what a manuscript_with_ function returned for draft_text. */
DraftResult draft_try_text(Draft *draft, char *text);

/* All of another file. False, with the error in `report`, if that is no level. */
bool draft_try_file(Draft *draft, Manuscript file, Diagnostics *report);

void draft_keep(Draft *draft);
void draft_discard(Draft *draft);

static inline bool draft_can_undo(const Draft *draft)
{
    return draft->at > 0;
}

static inline bool draft_can_redo(const Draft *draft)
{
    return draft->at + 1 < draft->version_count;
}

/* Each discards what is being tried, and does no more if it cannot. */
void draft_undo(Draft *draft);
void draft_redo(Draft *draft);

bool manuscript_equals(Manuscript a, Manuscript b);
