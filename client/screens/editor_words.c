/* What the editor has found, in the player's language. */
#include "client/screens/editor_state.h"

Remark editor_verdict(const Editor *editor, Ui *ui)
{
    const Proof *proof = &editor->proof;
    switch (proof->state) {
    case PROOF_LOOKING: return (Remark){ui_tr(ui, "proof.looking"), ICON_CLOCK, COLOR_MUTED};
    case PROOF_NO_WAY: return (Remark){ui_tr(ui, "proof.no_way"), ICON_CLOSE, COLOR_DANGER};
    case PROOF_GAVE_UP: return (Remark){ui_tr(ui, "proof.gave_up"), ICON_CLOSE, COLOR_AMBER};
    case PROOF_WON: break;
    }
    if (proof->shortcut_count > 0)
        return (Remark){ui_tr(ui, "proof.shortcut"), ICON_SHORTCUT, COLOR_VIOLET};
    return (Remark){ui_tr(ui, "proof.won"), ICON_CHECK, COLOR_GOOD};
}

Remark editor_note(const Editor *editor, Ui *ui, const CellNote *note)
{
    static const char *const shortcuts[] = {
        [PIECE_GATE_GROUP] = "shortcut.gate",     [PIECE_PLATE] = "shortcut.plate",
        [PIECE_LAMP] = "shortcut.lamp",           [PIECE_SHADE] = "shortcut.shade",
        [PIECE_HOURGLASS] = "shortcut.hourglass",
    };
    const Proof *proof = &editor->proof;
    if (note->kind == NOTE_SHORTCUT)
        return (Remark){ui_tr(ui, shortcuts[proof->shortcuts[note->index].piece.kind]),
                        ICON_SHORTCUT, COLOR_VIOLET};
    if (note->kind == NOTE_STUCK) {
        bool is_home = proof->furthest[note->index].is_home;
        return (Remark){UI_TR(ui, is_home ? "proof.home" : "proof.stuck",
                              spirit_name(ui, (SpiritId)note->index)),
                        is_home ? ICON_CHECK : ICON_CLOSE, is_home ? COLOR_GOOD : COLOR_DANGER};
    }
    const Slip *slip = &editor->easel.draft.slips.items[note->index];
    return (Remark){ui_tr(ui, ui_format(ui, "slip.%s", slip->name)), ICON_WARNING,
                    slip->is_deadly ? COLOR_DANGER : COLOR_AMBER};
}

const char *editor_file_error(const Editor *editor, Ui *ui)
{
    const Diagnostic *error = &editor->file.report.error;
    char text[UI_TEXT_SIZE];
    const char *place = error->line > 0 ? ui_format(ui, ":%d:%d", error->line, error->column) : "";
    const char *slash = SDL_strrchr(editor->file.path, '/');
    text_copy_plain(
        text, sizeof text,
        ui_format(ui, "%s%s: %s", slash ? slash + 1 : editor->file.path, place, error->message));
    return ui_format(ui, "%s", text);
}
