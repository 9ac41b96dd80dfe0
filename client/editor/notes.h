/* All that the editor has to say about particular cells, the most pressing first. */
#pragma once

#include "client/editor/proof.h"
#include "common/design/design.h"

typedef enum {
    NOTE_SLIP,     /* `index` is among the slips */
    NOTE_STUCK,    /* a SpiritId: she got no further */
    NOTE_SHORTCUT, /* among the proof's shortcuts */
} NoteKind;

typedef struct {
    NoteKind kind;
    int index;
    Cell cell;
} CellNote;

typedef struct {
    CellNote items[DIAGNOSTICS_MAX_WARNINGS + SPIRIT_COUNT + PROOF_MAX_SHORTCUTS];
    int count;
} CellNotes;

void notes_gather(CellNotes *notes, const Slips *slips, const Proof *proof);

/* The first about that cell, or NULL. */
const CellNote *notes_at(const CellNotes *notes, Cell cell);
