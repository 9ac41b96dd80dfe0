#include "client/screens/bindings_table.h"

#include "client/app/page.h"
#include "client/input/bindings.h"

/* The spirits stand as their keys do on a keyboard. */
typedef enum {
    COLUMN_UMBRA,
    COLUMN_LUMEN,
    COLUMN_PAD,
    COLUMN_COUNT,
} Column;

enum {
    ROW_COUNT = BINDING_COUNT + COMMAND_COUNT,
    HEADER = 28,
    ROW = 44,
    GAP = 6,
    KEYCAP = 28,
};

/* The bindings, and then the commands. */
static const char *const row_keys[ROW_COUNT] = {
    "keys.left",    "keys.right",    "keys.jump",   "keys.use",  "keys.rewind", "keys.hint",
    "keys.restart", "keys.overview", "keys.switch", "keys.chat", "keys.ping",
};

static SpiritId spirit_of(Column column)
{
    return column == COLUMN_UMBRA ? UMBRA : LUMEN;
}

static int *place_of(Settings *settings, int row, Column column)
{
    if (row >= BINDING_COUNT)
        return (column == COLUMN_PAD ? settings->command_buttons : settings->command_keys) +
               (row - BINDING_COUNT);
    return (column == COLUMN_PAD ? settings->buttons : settings->keys[spirit_of(column)]) + row;
}

static const char *name_at(const App *app, int row, Column column)
{
    if (row < BINDING_COUNT)
        return input_binding_name(&app->input, spirit_of(column), (Binding)row,
                                  column == COLUMN_PAD);
    return input_command_name(&app->input, (GameCommand)(row - BINDING_COUNT),
                              column == COLUMN_PAD);
}

static SDL_Color color_at(int row, Column column)
{
    return row < BINDING_COUNT && column != COLUMN_PAD ? spirit_color(spirit_of(column))
                                                       : COLOR_MUTED;
}

/* True while it has the focus. */
static bool draw_cell(BindingsTable *table, App *app, Rect box, int row, Column column)
{
    Ui *ui = &app->ui;
    Touch touch = ui_interact(
        ui, ui_id(row_keys[row], column == COLUMN_PAD ? COLUMN_PAD : (int)spirit_of(column)), box,
        true);
    if (touch.activated) {
        table->awaited = place_of(&app->settings, row, column);
        table->row = row;
        table->column = (int)column;
        ui->cue = CUE_ACCEPT;
    }
    ui_plate(ui, box, touch);
    const char *name = name_at(app, row, column);
    if (name) {
        float width = fminf(ui_keycap_width(ui, name, KEYCAP), box.w - 8);
        ui_keycap(ui, rect_centred(box, width, KEYCAP), name, color_at(row, column), false);
    } else {
        ui_label(ui, box, ui_tr(ui, "keys.none"),
                 (TextStyle){TEXT_SMALL, COLOR_DANGER, .align = ALIGN_CENTRE});
    }
    return touch.focused;
}

static Rect cut_label(Rect *row)
{
    return rect_inset(cut_left(row, row->w * 0.3f, 0), 4, 0);
}

static bool draw_row(BindingsTable *table, App *app, Rect box, int row)
{
    Ui *ui = &app->ui;
    ui_label(ui, cut_label(&box), ui_tr(ui, row_keys[row]), (TextStyle){16, .wrap = true});
    Rect pad = cut_right(&box, rect_column(box, 0, COLUMN_COUNT, GAP).w, GAP);
    bool focused = false;
    if (row < BINDING_COUNT)
        focused = draw_cell(table, app, cut_left(&box, pad.w, GAP), row, COLUMN_UMBRA);
    focused |= draw_cell(table, app, box, row, COLUMN_LUMEN);
    return draw_cell(table, app, pad, row, COLUMN_PAD) || focused;
}

static void draw_header(Ui *ui, Rect box)
{
    cut_label(&box);
    for (Column column = 0; column < COLUMN_COUNT; column++)
        ui_label(ui, rect_column(box, (int)column, COLUMN_COUNT, GAP),
                 column == COLUMN_PAD ? ui_tr(ui, "keys.pad") : spirit_name(ui, spirit_of(column)),
                 (TextStyle){16, color_at(0, column), .align = ALIGN_CENTRE});
}

static void restore(Settings *settings)
{
    Settings usual = settings_default();
    for (int row = 0; row < ROW_COUNT; row++)
        for (Column column = 0; column < COLUMN_COUNT; column++)
            *place_of(settings, row, column) = *place_of(&usual, row, column);
}

float bindings_table_height(void)
{
    return HEADER + GAP + ROW_COUNT * (ROW + GAP) + UI_GAP + UI_ROW;
}

const char *bindings_table_draw(BindingsTable *table, App *app, Rect list)
{
    const char *explained = "keys";
    draw_header(&app->ui, cut_top(&list, HEADER, GAP));
    for (int row = 0; row < ROW_COUNT; row++)
        if (draw_row(table, app, cut_top(&list, ROW, GAP), row) && row >= BINDING_COUNT)
            explained = row_keys[row];
    if (ui_button(&app->ui, cut_bottom(&list, UI_ROW, 0),
                  (Button){.key = "keys.reset", .icon = ICON_RESTART})) {
        restore(&app->settings);
        table->changed = true;
    }
    return explained;
}

void bindings_table_draw_prompt(const BindingsTable *table, App *app)
{
    if (!table->awaited)
        return;
    Ui *ui = &app->ui;
    bool on_pad = table->column == COLUMN_PAD;
    const char *what = ui_tr(ui, row_keys[table->row]);
    const char *prompt = UI_TR(ui, on_pad ? "keys.press_button" : "keys.press_key", what);
    if (!on_pad && table->row < BINDING_COUNT)
        prompt = UI_TR(ui, "keys.press", spirit_name(ui, spirit_of((Column)table->column)), what);
    Rect inside = page_dialog(ui, 420, 104);
    ui_label(ui, cut_top(&inside, 64, 0), prompt,
             (TextStyle){TEXT_LARGE, .align = ALIGN_CENTRE, .wrap = true});
    const char *way_out = ui->device == DEVICE_TOUCH ? "keys.cancel_touch"
                          : on_pad                   ? "keys.cancel_button"
                                                     : "keys.cancel";
    ui_label(ui, inside, ui_tr(ui, way_out),
             (TextStyle){.color = COLOR_MUTED, .align = ALIGN_CENTRE});
}

static void answer(BindingsTable *table, App *app, bool is_bound)
{
    audio_play(app->audio, is_bound ? SOUND_SWITCH_ON : SOUND_MENU_REFUSE);
    if (is_bound)
        *table = (BindingsTable){.changed = true};
    else
        ui_toast(&app->ui, ui_tr(&app->ui, "keys.reserved"));
    ui_redraw_in(&app->ui, 0);
}

bool bindings_table_event(BindingsTable *table, App *app, const SDL_Event *event)
{
    if (!table->awaited)
        return false;
    bool on_pad = table->column == COLUMN_PAD;
    bool is_key = event->type == SDL_KEYDOWN && !event->key.repeat;
    bool is_pad =
        event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERAXISMOTION;
    int button = is_pad ? app->input.pressed_button : NO_BUTTON;
    if (is_key && !on_pad && !key_is(event, SDL_SCANCODE_ESCAPE))
        answer(table, app, bindings_set_key(&app->settings, table->awaited, event));
    else if (button != NO_BUTTON && on_pad && button != SDL_CONTROLLER_BUTTON_START)
        answer(table, app, bindings_set_button(&app->settings, table->awaited, button));
    else if (is_key || button != NO_BUTTON || event->type == SDL_MOUSEBUTTONDOWN ||
             event->type == SDL_FINGERDOWN)
        table->awaited = NULL;
    else
        return is_pad || event->type == SDL_KEYDOWN || event->type == SDL_MOUSEMOTION;
    return true;
}
