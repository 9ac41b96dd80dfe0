#include "client/screens/level_caution.h"

#include "client/app/page.h"
#include "client/play/own_cards.h"
#include "client/screens/own_actions.h"

enum {
    WIDTH = 600,
    HEADER = 36,
};

typedef struct {
    Screen screen;
    LevelScreen *level;
    const LevelSource *source;
    const char *path;
    const char *slip; /* NULL for a false proof */
} Caution;

static void edit(const Caution *caution, App *app)
{
    app_dismiss(app, &caution->level->screen);
    own_edit(app, caution->source, caution->path);
}

static void draw_buttons(const Caution *caution, App *app, Rect box, int columns)
{
    Ui *ui = &app->ui;
    Button editor = {.key = "yours.edit", .icon = ICON_QUILL, .primary = caution->slip != NULL};
    Button play = {.key = "caution.play", .icon = ICON_PLAY, .primary = !caution->slip};
    Button leave = {.key = "pause.leave", .icon = ICON_EXIT};
    if (ui_button(ui, rect_cell(box, !editor.primary, columns, UI_ROW, UI_GAP), editor))
        edit(caution, app);
    if (ui_button(ui, rect_cell(box, !play.primary, columns, UI_ROW, UI_GAP), play)) {
        caution->level->is_paused = false;
        app_pop(app);
    }
    if (ui_button(ui, rect_cell(box, 2, columns, UI_ROW, UI_GAP), leave) || ui_take(ui, UI_BACK))
        app_dismiss(app, &caution->level->screen);
}

static void draw(Screen *screen, App *app)
{
    const Caution *caution = (Caution *)screen;
    Ui *ui = &app->ui;
    const char *text = ui_tr(ui, caution->slip ? ui_format(ui, "slip.%s", caution->slip)
                                               : "caution.false_proof.text");
    float width = page_dialog_width(ui, WIDTH), height = ui_text_height(ui, text, TEXT_BODY, width);
    int columns = width < 480 ? 1 : 3, rows = 3 / columns;
    float buttons = (float)(rows * (UI_ROW + UI_GAP) - UI_GAP);
    Rect inside = page_dialog(ui, WIDTH, HEADER + UI_GAP + height + UI_MARGIN + buttons);

    Rect header = cut_top(&inside, HEADER, UI_GAP);
    paint_icon(&ui->paint, cut_left(&header, 26, UI_GAP), ICON_WARNING, COLOR_AMBER);
    ui_label(ui, header, ui_tr(ui, caution->slip ? "caution.deadly" : "caution.false_proof"),
             (TextStyle){.size = TEXT_LARGE - 2});
    ui_label(ui, cut_top(&inside, height, UI_MARGIN), text,
             (TextStyle){.color = COLOR_MUTED, .wrap = true});
    draw_buttons(caution, app, inside, columns);
}

void level_caution_give(LevelScreen *level, App *app, const LevelSource *source, const char *path)
{
    static const ScreenType type = {.is_layer = true, .draw = draw};
    Ui *ui = &app->ui;
    Route proof = source->proof;
    if (proof.ticks > 0 && proof_holds(&level->source->level->level, &proof)) {
        ui_toast(ui, ui_tr(ui, "code.proven"));
        return;
    }
    const char *slip = proof.ticks > 0 ? NULL : deadly_slip_in(source);
    if (proof.ticks == 0 && !slip) {
        if (source->code == CODE_OK)
            ui_toast(ui, ui_tr(ui, "code.unproven"));
        return;
    }
    Caution *caution = app_push(app, &type, sizeof *caution);
    if (!caution)
        return;
    *caution = (Caution){caution->screen, level, source, path, slip};
    caution->screen.focus = ui_id(slip ? "yours.edit" : "caution.play", 0);
    level->is_paused = true;
}
