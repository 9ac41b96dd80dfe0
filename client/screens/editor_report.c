/* The verdict in full: how the level is won, and every note with what can be done about it. */
#include "client/app/awards.h"
#include "client/screens/editor_state.h"
#include "client/screens/replay.h"

enum {
    WIDTH = 640,
    ACTION_WIDTH = 124,
    TEXT_SIZE = TEXT_SMALL + 1,
    ICON_ROOM = 30,
};

typedef struct {
    Screen screen;
    Editor *editor;
    Scroll scroll;
} Report;

static const char *summary_of(const Proof *proof, Ui *ui)
{
    static const char *const keys[] = {[PROOF_LOOKING] = "report.looking",
                                       [PROOF_NO_WAY] = "report.no_way",
                                       [PROOF_GAVE_UP] = "report.gave_up"};
    if (proof->state != PROOF_WON)
        return ui_tr(ui, keys[proof->state]);
    const char *pieces = "";
    if (proof_is_busy(proof))
        pieces = ui_tr(ui, "report.auditing");
    else if (proof->unsettled_count > 0)
        pieces = UI_TR(ui, "report.unsettled", ui_format(ui, "%d", proof->unsettled_count));
    else if (proof->shortcut_count == 0)
        pieces = ui_tr(ui, "report.no_shortcut");
    return UI_TR(ui, proof->is_authors ? "report.you_won" : "report.game_won",
                 awards_time(ui, proof->route.ticks), pieces);
}

static float row_height(Ui *ui, const char *text, float width)
{
    float room = width - ACTION_WIDTH - UI_GAP - ICON_ROOM - 2 * UI_GAP;
    return fmaxf(ui_text_height(ui, text, TEXT_SIZE, room) + UI_GAP, UI_ROW);
}

static void draw_text(Ui *ui, Rect box, Remark remark)
{
    box = rect_inset(box, UI_GAP, 0);
    paint_icon(&ui->paint, cut_left(&box, ICON_ROOM - UI_GAP, UI_GAP), remark.icon, remark.color);
    ui_label(ui, box, remark.text, (TextStyle){TEXT_SIZE, .wrap = true});
}

static void watch_shortcut(const Proof *proof, App *app, const Shortcut *shortcut)
{
    Level without;
    piece_disable(&proof->level, shortcut->piece, &without);
    replay_open(app, "", &without, NULL, &shortcut->route);
}

/* Returns the slip that the author says is meant, or NULL. */
static const Slip *draw_note(Editor *editor, App *app, Rect row, int index)
{
    Ui *ui = &app->ui;
    const CellNote *note = &editor->notes.items[index];
    Rect action = cut_right(&row, ACTION_WIDTH, UI_GAP);
    action = rect_centred(action, action.w, UI_ROW);
    if (ui_button(ui, row, (Button){"report.note", index, .label = ""})) {
        editor_go_to(editor, note->cell);
        app_focus(app, &editor->screen, EDITOR_CANVAS);
        app_pop(app);
    }
    draw_text(ui, row, editor_note(editor, ui, note));
    if (note->kind == NOTE_SHORTCUT &&
        ui_button(ui, action, (Button){"report.watch", index + 1, .icon = ICON_EYE}))
        watch_shortcut(&editor->proof, app, &editor->proof.shortcuts[note->index]);
    const Slip *slip =
        note->kind == NOTE_SLIP ? &editor->easel.draft.slips.items[note->index] : NULL;
    if (slip && !slip->is_deadly && ui_button(ui, action, (Button){"report.allow", .index = index}))
        return slip;
    return NULL;
}

static void draw_summary(const Proof *proof, App *app, Rect row, const char *summary)
{
    Ui *ui = &app->ui;
    if (proof->state == PROOF_WON) {
        Rect action = cut_right(&row, ACTION_WIDTH, UI_GAP);
        if (ui_button(ui, rect_centred(action, action.w, UI_ROW),
                      (Button){"report.watch", .icon = ICON_EYE}))
            replay_open(app, "", &proof->level, NULL, &proof->route);
    }
    ui_label(ui, row, summary, (TextStyle){TEXT_SIZE, COLOR_MUTED, .wrap = true});
}

static void draw(Screen *screen, App *app)
{
    Report *report = (Report *)screen;
    Editor *editor = report->editor;
    Ui *ui = &app->ui;
    float width = page_dialog_width(ui, WIDTH), heights[COUNT_OF(editor->notes.items)];
    float height = row_height(ui, summary_of(&editor->proof, ui), width), summary_height = height;
    int count = editor->notes.count;
    for (int i = 0; i < count; i++) {
        heights[i] = row_height(ui, editor_note(editor, ui, &editor->notes.items[i]).text, width);
        height += UI_GAP + heights[i];
    }

    Rect inside = page_dialog(ui, WIDTH, UI_ROW + UI_GAP + height);
    Rect heading = cut_top(&inside, UI_ROW, UI_GAP), close = cut_right(&heading, UI_ROW, UI_GAP);
    Remark verdict = editor_verdict(editor, ui);
    paint_icon(&ui->paint, cut_left(&heading, 24, UI_GAP), verdict.icon, verdict.color);
    ui_label(ui, heading, verdict.text, (TextStyle){TEXT_LARGE, .color = verdict.color});

    Rect list = ui_scroll_begin(ui, &report->scroll, inside, height);
    draw_summary(&editor->proof, app, cut_top(&list, summary_height, UI_GAP),
                 summary_of(&editor->proof, ui));
    const Slip *meant = NULL;
    for (int i = 0; i < count; i++) {
        const Slip *slip = draw_note(editor, app, cut_top(&list, heights[i], UI_GAP), i);
        meant = slip ? slip : meant;
    }
    ui_scroll_end(ui, &report->scroll);
    if (meant) {
        Easel *easel = &editor->easel;
        easel_try_text(easel,
                       manuscript_with_line(draft_text(&easel->draft), "allow", meant->name));
        easel_release(easel);
    }
    if (ui_button(ui, close, (Button){"report.close", .label = "", .icon = ICON_CLOSE}) ||
        ui_take(ui, UI_BACK))
        app_pop(app);
}

void editor_report_open(Editor *editor, App *app)
{
    static const ScreenType type = {.is_layer = true, .draw = draw};
    editor_let_go(editor);
    Report *report = app_push(app, &type, sizeof *report);
    if (report)
        report->editor = editor;
}
