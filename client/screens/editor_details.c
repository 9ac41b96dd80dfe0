/* A level's header: its name and hint, its darkness and its look. All that is changed in one visit
 * is one step to undo. */
#include "client/screens/editor_state.h"
#include "common/level/catalog.h"

enum {
    WIDTH = 680,
    STEP = UI_ROW + UI_GAP,
    CAPTION_WIDTH = 64,
};

typedef struct {
    Screen screen;
    Easel *easel;
    TextField name, hint;
} Details;

static void set_value(Easel *easel, const char *key, const char *value)
{
    easel_try_text(easel, manuscript_with_value(draft_text(&easel->draft), key, value));
}

static void draw_text(Details *details, App *app, Rect row, const char *stem, TextField *field)
{
    Ui *ui = &app->ui;
    Easel *easel = details->easel;
    ui_label(ui, cut_left(&row, CAPTION_WIDTH, 0), ui_tr(ui, ui_format(ui, "details.%s", stem)),
             (TextStyle){.color = COLOR_MUTED});
    FieldResult result = ui_text_field(ui, row, ui_format(ui, "details.%s.empty", stem), field);
    if (result == FIELD_CHANGED)
        easel_try_text(easel, manuscript_with_text(draft_text(&easel->draft), stem,
                                                   app->lang.language, field->text));
    if (result == FIELD_ENTERED)
        ui_focus(ui, ui_id(field == &details->name ? "details.hint.empty" : "ending.done", 0));
}

static void draw_look(Easel *easel, Ui *ui, Rect box)
{
    const char *labels[LOOK_COUNT];
    for (Look look = 0; look < LOOK_COUNT; look++)
        labels[look] = ui_tr(ui, ui_format(ui, "chapter.%s", look_name(look)));
    int chosen = (int)easel->draft.level.look;
    if (ui_choice(ui, box, "details.look", &chosen, labels, LOOK_COUNT))
        set_value(easel, "look", look_name((Look)chosen));
}

/* The file may have any time, which takes the place of the next longer one here. */
static void draw_torch_time(Easel *easel, Ui *ui, Rect box)
{
    int times[] = {5, 10, 15, 20, 30, 45, 60, 120}, count = (int)COUNT_OF(times), chosen = 0;
    while (chosen + 1 < count && times[chosen] < easel->draft.level.torch_seconds)
        chosen++;
    times[chosen] = easel->draft.level.torch_seconds;
    const char *labels[COUNT_OF(times)];
    for (int i = 0; i < count; i++)
        labels[i] = UI_TR(ui, "details.seconds", ui_format(ui, "%d", times[i]));
    if (ui_choice(ui, box, "details.torch", &chosen, labels, count))
        set_value(easel, "torch-seconds", ui_format(ui, "%d", times[chosen]));
}

static void draw(Screen *screen, App *app)
{
    Details *details = (Details *)screen;
    Easel *easel = details->easel;
    Ui *ui = &app->ui;
    int columns = ui->window.w < 600 ? 1 : 2, rows = 2 + 4 / columns;
    Rect inside = page_dialog(ui, WIDTH, (float)(rows * STEP - UI_GAP));
    draw_text(details, app, cut_top(&inside, UI_ROW, UI_GAP), "name", &details->name);
    draw_text(details, app, cut_top(&inside, UI_ROW, UI_GAP), "hint", &details->hint);
    bool is_dark = easel->draft.level.dark;
    if (ui_toggle(ui, rect_cell(inside, 0, columns, UI_ROW, UI_GAP), "details.dark", &is_dark))
        set_value(easel, "dark", is_dark ? "yes" : "");
    draw_look(easel, ui, rect_cell(inside, 1, columns, UI_ROW, UI_GAP));
    draw_torch_time(easel, ui, rect_cell(inside, 2, columns, UI_ROW, UI_GAP));
    if (ui_button(ui, rect_cell(inside, 3, columns, UI_ROW, UI_GAP),
                  (Button){.key = "ending.done", .primary = true}) ||
        ui_take(ui, UI_BACK)) {
        easel_release(easel);
        app_pop(app);
    }
}

void editor_details_open(Editor *editor, App *app)
{
    static const ScreenType type = {.is_layer = true, .draw = draw};
    editor_let_go(editor);
    Details *details = app_push(app, &type, sizeof *details);
    if (!details)
        return;
    const Level *level = &editor->easel.draft.level;
    details->easel = &editor->easel;
    details->name.limit = LEVEL_NAME_SIZE;
    details->hint.limit = LEVEL_HINT_SIZE;
    text_field_set(&details->name, level->name[app->lang.language]);
    text_field_set(&details->hint, level->hint[app->lang.language]);
    details->name.selected = details->hint.selected = true;
}
