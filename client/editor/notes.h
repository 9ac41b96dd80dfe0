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
} Note;

typedef struct {
    Note items[DIAGNOSTICS_MAX_WARNINGS + SPIRIT_COUNT + PROOF_MAX_SHORTCUTS];
    int count;
} Notes;

void notes_gather(Notes *notes, const Slips *slips, const Proof *proof);

/* The first about that cell, or NULL. */
const Note *notes_at(const Notes *notes, Cell cell);
