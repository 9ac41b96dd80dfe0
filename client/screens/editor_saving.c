/* What the editor asks when it cannot simply save: the file was changed by something else, or there
 * is no room for it. */
#include "client/platform/platform.h"
#include "client/screens/editor_state.h"
#include "client/store/own_files.h"

enum {
    WIDTH = 560,
    HEADING = 36,
};

typedef struct {
    Screen screen;
    Editor *editor;
} Question;

bool editor_save_somewhere(Editor *editor, App *app)
{
    const Draft *draft = &editor->easel.draft;
    easel_release(&editor->easel);
    editor_sync(editor, app, PREFER_NEITHER);
    if (!draft_file_is_behind(&editor->file, draft))
        return true;
    DraftText text = draft->versions[draft->at];
    char path[PATH_SIZE];
    if (own_file_add(&(LevelSource){.bytes = text.bytes, .size = text.size}, draft->file_name,
                     path))
        return false;
    ui_toast(&app->ui, ui_tr(&app->ui, "editor.kept_copy"));
    return true;
}

static void close_editor(Editor *editor, App *app)
{
    editor->is_abandoned = true;
    app_dismiss(app, &editor->screen);
}

/* Returns the index of the answer given, or -1. */
static int ask(Ui *ui, const char *title, const char *text, const Button *answers, int count)
{
    int columns = ui_is_narrow(ui) ? 1 : count, given = -1;
    float height = ui_text_height(ui, text, TEXT_BODY, page_dialog_width(ui, WIDTH));
    int rows = count / columns;
    Rect inside =
        page_dialog(ui, WIDTH, HEADING + height + UI_GAP + (float)(rows * (UI_ROW + UI_GAP)));
    ui_label(ui, cut_top(&inside, HEADING, 0), title, (TextStyle){.size = TEXT_LARGE, .top = true});
    ui_label(ui, cut_top(&inside, height, 2 * UI_GAP), text,
             (TextStyle){.color = COLOR_MUTED, .wrap = true, .may_cut = true});
    for (int i = 0; i < count; i++)
        if (ui_button(ui, rect_cell(inside, i, columns, UI_ROW, UI_GAP), answers[i]))
            given = i;
    return given;
}

static void draw_unsaved(Screen *screen, App *app)
{
    static const Button answers[] = {{.key = "unsaved.stay", .primary = true},
                                     {.key = "unsaved.copy", .icon = ICON_COPY}};
    Editor *editor = ((Question *)screen)->editor;
    Ui *ui = &app->ui;
    int given = ask(ui, ui_tr(ui, "unsaved.title"), ui_tr(ui, "unsaved.text"), answers, 2);
    char *text = given == 1 ? manuscript_with_grid(draft_text(&editor->easel.draft),
                                                   &editor->easel.draft.level)
                            : NULL;
    if (text && platform_copy(text))
        close_editor(editor, app);
    else if (given == 0 || ui_take(ui, UI_BACK))
        app_pop(app);
    free(text);
}

static void open_question(Editor *editor, App *app, const ScreenType *type)
{
    editor_let_go(editor);
    Question *question = app_push(app, type, sizeof *question);
    if (question)
        question->editor = editor;
}

void editor_leave(Editor *editor, App *app)
{
    static const ScreenType type = {.is_layer = true, .draw = draw_unsaved};
    if (editor_save_somewhere(editor, app))
        close_editor(editor, app);
    else
        open_question(editor, app, &type);
}

static void draw_conflict(Screen *screen, App *app)
{
    Editor *editor = ((Question *)screen)->editor;
    Ui *ui = &app->ui;
    bool is_broken = editor->sync == SYNC_THEIRS_BROKEN;
    const Button answers[] = {{.key = is_broken ? "conflict.leave" : "conflict.both"},
                              {.key = "conflict.mine"},
                              {.key = "conflict.theirs"}};
    const char *text = is_broken ? UI_TR(ui, "conflict.broken", editor_file_error(editor, ui))
                                 : ui_tr(ui, "conflict.text");
    int given = ask(ui, ui_tr(ui, "conflict.title"), text, answers, is_broken ? 2 : 3);
    if (given == 0)
        editor_leave(editor, app);
    else if (given > 0)
        editor_sync(editor, app, given == 1 ? PREFER_MINE : PREFER_THEIRS);
}

/* The file may also be put right where it was changed. */
static void update_conflict(Screen *screen, App *app)
{
    if (((Question *)screen)->editor->sync < SYNC_BOTH_CHANGED)
        app_dismiss(app, screen);
}

void editor_conflict_open(Editor *editor, App *app)
{
    static const ScreenType type = {
        .is_layer = true, .update = update_conflict, .draw = draw_conflict};
    open_question(editor, app, &type);
}
