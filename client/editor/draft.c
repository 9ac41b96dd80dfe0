#include "client/editor/draft.h"

#include <stdlib.h>
#include <string.h>

#include "common/level/build.h"
#include "common/level/parse.h"

static Manuscript view_of(DraftText text)
{
    return (Manuscript){text.bytes, text.size};
}

bool manuscript_equals(Manuscript a, Manuscript b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

Manuscript draft_text(const Draft *draft)
{
    return view_of(draft->trial.bytes ? draft->trial : draft->versions[draft->at]);
}

static bool has_grid_of(const Level *level, const Level *other)
{
    return level->width == other->width && level->height == other->height &&
           memcmp(level->glyphs, other->glyphs, (size_t)level->width * (size_t)level->height) == 0;
}

/* Makes the level that of `file`, if it reads, and with the grid of `expected` if there is one. */
static bool read_level(Draft *draft, Manuscript file, const Level *expected, Diagnostics *report)
{
    Sheet sheet;
    Level level;
    if (!sheet_read(&sheet, glyph_alphabet, file.bytes, file.size, report))
        return false;
    bool reads = level_from_sheet(&level, draft->file_name, &sheet, report) &&
                 (!expected || has_grid_of(&level, expected));
    if (reads) {
        draft->level = level;
        design_find_slips(&level, &sheet, &draft->slips);
        draft->revision++;
    }
    sheet_free(&sheet);
    return reads;
}

static bool try_text(Draft *draft, DraftText text, const Level *expected, Diagnostics *report)
{
    if (!text.bytes || !read_level(draft, view_of(text), expected, report)) {
        free(text.bytes);
        return false;
    }
    free(draft->trial.bytes);
    draft->trial = text;
    return true;
}

static DraftResult try_written(Draft *draft, char *text, const Level *expected)
{
    Diagnostics unwanted;
    DraftText written = {(uint8_t *)text, text ? strlen(text) : 0};
    return try_text(draft, written, expected, &unwanted) ? DRAFT_CHANGED : DRAFT_UNWRITABLE;
}

DraftResult draft_try_grid(Draft *draft, const Grid *grid)
{
    Level level = draft->level;
    Diagnostics unwanted;
    grid_into_level(grid, &level);
    if (has_grid_of(&level, &draft->level))
        return DRAFT_CHANGED;
    if (!level_build(&level, &unwanted))
        return DRAFT_TOO_MANY_PIECES;
    return try_written(draft, manuscript_with_grid(view_of(draft->versions[draft->at]), &level),
                       &level);
}

DraftResult draft_try_text(Draft *draft, char *text)
{
    Level before = draft->level;
    return try_written(draft, text, &before);
}

bool draft_try_file(Draft *draft, Manuscript file, Diagnostics *report)
{
    DraftText copy = {malloc(file.size + 1), file.size};
    if (!copy.bytes)
        return lines_fail_for_memory(report);
    memcpy(copy.bytes, file.bytes, file.size);
    return try_text(draft, copy, NULL, report);
}

void draft_keep(Draft *draft)
{
    DraftText *versions = draft->versions, trial = draft->trial;
    draft->trial = (DraftText){0};
    if (!trial.bytes || manuscript_equals(view_of(trial), view_of(versions[draft->at]))) {
        free(trial.bytes);
        return;
    }
    while (draft_can_redo(draft))
        free(versions[--draft->version_count].bytes);
    if (draft->version_count == DRAFT_MAX_VERSIONS) {
        free(versions[1].bytes);
        memmove(&versions[1], &versions[2], (DRAFT_MAX_VERSIONS - 2) * sizeof *versions);
        draft->version_count--;
    }
    draft->at = draft->version_count++;
    versions[draft->at] = trial;
}

static void go_to(Draft *draft, int at)
{
    Diagnostics unwanted;
    if ((at == draft->at && !draft->trial.bytes) ||
        !read_level(draft, view_of(draft->versions[at]), NULL, &unwanted))
        return;
    free(draft->trial.bytes);
    draft->trial = (DraftText){0};
    draft->at = at;
}

void draft_discard(Draft *draft)
{
    go_to(draft, draft->at);
}

void draft_undo(Draft *draft)
{
    go_to(draft, draft->at - draft_can_undo(draft));
}

void draft_redo(Draft *draft)
{
    go_to(draft, draft->at + draft_can_redo(draft));
}

bool draft_open(Draft *draft, const char *file_name, Manuscript file, Diagnostics *report)
{
    *draft = (Draft){0};
    text_copy_plain(draft->file_name, sizeof draft->file_name, file_name);
    if (!draft_try_file(draft, file, report))
        return false;
    draft->versions[draft->version_count++] = draft->trial;
    draft->trial = (DraftText){0};
    return true;
}

void draft_close(Draft *draft)
{
    free(draft->trial.bytes);
    while (draft->version_count > 0)
        free(draft->versions[--draft->version_count].bytes);
}
