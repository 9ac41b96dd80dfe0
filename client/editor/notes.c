#include "client/editor/notes.h"

#include "client/editor/grid.h"

static void add_slips(CellNotes *notes, const Slips *slips, bool deadly)
{
    for (int i = 0; i < slips->count; i++)
        if (slips->items[i].is_deadly == deadly)
            notes->items[notes->count++] = (CellNote){NOTE_SLIP, i, slips->items[i].cell};
}

void notes_gather(CellNotes *notes, const Slips *slips, const Proof *proof)
{
    notes->count = 0;
    add_slips(notes, slips, true);
    /* Where one dies at the start, it is no news that neither got far. */
    bool is_stuck =
        notes->count == 0 && (proof->state == PROOF_NO_WAY || proof->state == PROOF_GAVE_UP);
    add_slips(notes, slips, false);
    for (int id = 0; is_stuck && id < SPIRIT_COUNT; id++)
        notes->items[notes->count++] = (CellNote){NOTE_STUCK, id, proof->furthest[id].cell};
    for (int i = 0; i < proof->shortcut_count; i++)
        notes->items[notes->count++] = (CellNote){NOTE_SHORTCUT, i, proof->shortcuts[i].piece.cell};
}

const CellNote *notes_at(const CellNotes *notes, Cell cell)
{
    for (const CellNote *note = notes->items; note < notes->items + notes->count; note++)
        if (cell_equals(note->cell, cell))
            return note;
    return NULL;
}
