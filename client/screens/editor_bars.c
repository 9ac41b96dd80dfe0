/* What surrounds the editor's canvas: the level's name and verdict, the tools, the pieces, and one
 * line that says what matters now. */
#include <string.h>

#include "client/input/keyboard.h"
#include "client/screens/editor_state.h"

enum {
    UPRIGHT_BELOW = 600, /* points across */
    LOW_BELOW = 500,
    ROOMY = 1000,
    GAP = 4,
    BUTTON = 44,
    STATUS = 40,
    UPRIGHT_STATUS = 60,
    WIDEST_SLOT = 60,
    KEYCAP = 24,
};

const ToolLook editor_tools[TOOL_COUNT] = {
    [TOOL_BRUSH] = {"tool.brush", ICON_PENCIL, SDL_SCANCODE_B},
    [TOOL_RECTANGLE] = {"tool.rectangle", ICON_RECTANGLE, SDL_SCANCODE_R},
    [TOOL_SELECT] = {"tool.select", ICON_MOVE, SDL_SCANCODE_X},
    [TOOL_RESIZE] = {"tool.resize", ICON_RESIZE, SDL_SCANCODE_C},
    [TOOL_LIGHT] = {"tool.light", ICON_SUN, SDL_SCANCODE_L},
    [TOOL_JUMP] = {"tool.jump", ICON_JUMP, SDL_SCANCODE_J},
    [TOOL_PLAY] = {"tool.play", ICON_PIN, SDL_SCANCODE_P},
};

/* One frame's bars. The widget that has the focus leaves word of itself for the status line. */
typedef struct {
    Editor *editor;
    App *app;
    Ui *ui;
    EditorLayout layout;
    const char *tip, *shortcut;
} Bars;

EditorLayout editor_layout(const Ui *ui)
{
    EditorLayout layout = {.is_upright = ui->window.w < UPRIGHT_BELOW};
    bool is_low = ui->window.h < LOW_BELOW;
    float gap = is_low || layout.is_upright ? GAP : 2 * GAP;
    Rect rest = rect_inset(ui->window, gap, gap);
    layout.top = cut_top(&rest, BUTTON, gap);
    if (layout.is_upright) {
        layout.verdict = cut_top(&rest, BUTTON, gap);
        layout.palette = cut_bottom(&rest, 2 * BUTTON + GAP, 2 * gap);
        layout.palette_columns = PALETTE_SLOTS / 2;
        layout.tools = cut_bottom(&rest, BUTTON, gap);
        layout.options = cut_bottom(&rest, STATUS, 0);
        layout.status = cut_bottom(&rest, UPRIGHT_STATUS, 0);
    } else {
        layout.tools = cut_left(&rest, BUTTON, gap);
        layout.palette = is_low ? cut_right(&rest, 2 * BUTTON + GAP, gap)
                                : cut_bottom(&rest, fminf(rest.w / PALETTE_SLOTS, 52) - GAP, GAP);
        layout.palette_columns = is_low ? 2 : PALETTE_SLOTS;
        layout.status = cut_bottom(&rest, STATUS, GAP);
    }
    layout.canvas = rest;
    return layout;
}

static void explain(Bars *bars, UiId id, const char *key, const char *shortcut)
{
    if (bars->ui->focus != id || bars->ui->inert)
        return;
    bars->tip = key;
    bars->shortcut = bars->ui->device == DEVICE_PAD ? NULL : shortcut;
}

/* Its key's translation is its tip. A pointer goes straight back to the canvas. */
static bool button(Bars *bars, Rect box, Button look, const char *shortcut)
{
    Ui *ui = bars->ui;
    look.label = look.label ? look.label : "";
    bool used = ui_button(ui, box, look);
    explain(bars, ui_id(look.key, look.index), look.key, shortcut);
    if (used && (ui->device == DEVICE_TOUCH || ui->device == DEVICE_MOUSE))
        app_focus(bars->app, &bars->editor->screen, EDITOR_CANVAS);
    return used;
}

/* One of several, of which one is in hand. */
static bool choice(Bars *bars, Rect box, UiId id, bool is_chosen)
{
    Ui *ui = bars->ui;
    Touch touch = ui_interact(ui, id, box, true);
    ui_plate(ui, box, touch);
    if (is_chosen) {
        paint_fill(&ui->paint, box, UI_RADIUS, color_faded(COLOR_AMBER, 0.22f));
        paint_outline(&ui->paint, box, UI_RADIUS, 2, touch.focused ? COLOR_TEXT : COLOR_AMBER);
    }
    if (touch.activated)
        ui->cue = CUE_SWITCH;
    return touch.activated;
}

static void draw_remark(Ui *ui, Rect box, Remark remark, TextStyle style)
{
    if (remark.icon != ICON_NONE)
        paint_icon(&ui->paint, cut_left(&box, 18, 8), remark.icon, remark.color);
    ui_label(ui, box, remark.text, style);
}

static void draw_verdict(Bars *bars, Rect box)
{
    Ui *ui = bars->ui;
    const Editor *editor = bars->editor;
    Remark verdict = editor_verdict(editor, ui);
    bool used =
        button(bars, box, (Button){.key = "editor.verdict"}, input_key_name(SDL_SCANCODE_V));
    box = rect_inset(box, 12, 0);
    paint_icon(&ui->paint, cut_right(&box, 14, 6), ICON_DOWN, COLOR_MUTED);
    int slips = editor->easel.draft.slips.count;
    if (slips > 0)
        draw_remark(ui, cut_right(&box, slips < 10 ? 38 : 46, GAP),
                    (Remark){ui_format(ui, "%d", slips), ICON_WARNING, COLOR_AMBER},
                    (TextStyle){TEXT_SMALL, .color = COLOR_AMBER});
    draw_remark(ui, box, verdict, (TextStyle){TEXT_BODY - 1, .color = verdict.color});
    if (used)
        editor_report_open(bars->editor, bars->app);
}

static void draw_top(Bars *bars)
{
    Ui *ui = bars->ui;
    Editor *editor = bars->editor;
    App *app = bars->app;
    Easel *easel = &editor->easel;
    Rect row = bars->layout.top, verdict = bars->layout.verdict;
    bool is_roomy = ui->window.w >= ROOMY;
    Rect back = cut_left(&row, BUTTON, GAP), play = cut_right(&row, is_roomy ? 120 : 56, GAP);
    Rect share = cut_right(&row, is_roomy ? 120 : BUTTON, GAP);
    Rect *history = bars->layout.is_upright ? &verdict : &row;
    Rect redo = cut_right(history, BUTTON, GAP), undo = cut_right(history, BUTTON, GAP);
    if (!bars->layout.is_upright)
        verdict = cut_right(&row, fmaxf(row.w / 2, 236), GAP);

    if (button(bars, back, (Button){"editor.leave", .icon = ICON_ARROW_LEFT}, "Esc"))
        editor_leave(editor, app);
    Button name = {"editor.details", .label = easel->draft.level.name[app->lang.language],
                   .icon = ICON_SETTINGS, .left = true, .may_cut = true};
    if (button(bars, row, name, input_key_name(SDL_SCANCODE_N)))
        editor_details_open(editor, app);
    draw_verdict(bars, verdict);
    if (button(
            bars, undo,
            (Button){"editor.undo", .icon = ICON_UNDO, .disabled = !draft_can_undo(&easel->draft)},
            "Ctrl+Z"))
        easel_undo(easel);
    if (button(
            bars, redo,
            (Button){"editor.redo", .icon = ICON_REDO, .disabled = !draft_can_redo(&easel->draft)},
            "Ctrl+Y"))
        easel_redo(easel);
    if (button(bars, share,
               (Button){"editor.share", .label = is_roomy ? ui_tr(ui, "editor.share.label") : "",
                        .icon = ICON_SHARE},
               NULL))
        editor_share(editor, app);
    if (button(bars, play,
               (Button){"editor.play", .label = is_roomy ? ui_tr(ui, "editor.play.label") : "",
                        .icon = ICON_PLAY, .primary = true},
               "Enter"))
        editor_trial_open(editor, app, false);
}

static void draw_tools(Bars *bars)
{
    Ui *ui = bars->ui;
    Rect area = bars->layout.tools;
    float height = fminf(BUTTON, (area.h + GAP) / TOOL_COUNT - GAP);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        const ToolLook *look = &editor_tools[tool];
        Rect box = bars->layout.is_upright ? rect_column(area, (int)tool, TOOL_COUNT, GAP)
                                           : rect_cell(area, (int)tool, 1, height, GAP);
        UiId id = ui_id("editor.tool", (int)tool);
        bool is_chosen = bars->editor->easel.tool == tool;
        if (choice(bars, box, id, is_chosen))
            editor_take_tool(bars->editor, bars->app, tool);
        paint_icon(&ui->paint, rect_centred(box, 22, 22), look->icon,
                   is_chosen ? COLOR_AMBER : COLOR_MUTED);
        explain(bars, id, look->key, input_key_name(look->shortcut));
    }
}

static void draw_piece(Bars *bars, Rect box, char glyph)
{
    float size = fminf(box.w, box.h) - 10;
    if (glyph == '.')
        paint_icon(&bars->ui->paint, rect_centred(box, size * 0.7f, size * 0.7f), ICON_ERASER,
                   COLOR_TEXT);
    else
        page_sprite(bars->app, sprite_of_glyph(glyph), rect_centred(box, size, size),
                    (SpriteStyle){0});
}

static void draw_palette(Bars *bars)
{
    Editor *editor = bars->editor;
    Rect area = bars->layout.palette;
    int columns = bars->layout.palette_columns, rows = PALETTE_SLOTS / columns;
    float height = (area.h + GAP) / (float)rows - GAP;
    area = rect_centred(area, (float)(columns * (WIDEST_SLOT + GAP)), area.h);
    for (int slot = 0; slot < PALETTE_SLOTS; slot++) {
        Rect box = rect_cell(area, slot, columns, height, GAP);
        UiId id = ui_id("editor.piece", slot);
        if (choice(bars, box, id,
                   editor->easel.tool <= TOOL_RECTANGLE && editor->palette.slot == slot))
            editor_take_piece(editor, bars->app, slot, -1);
        draw_piece(bars, box, palette_glyph(&editor->palette, slot));
        explain(bars, id, palette_key(slot), NULL);
    }
}

static void draw_variants(Bars *bars, Rect *row)
{
    Editor *editor = bars->editor;
    int slot = editor->palette.slot;
    const char *glyphs = palette_variants(slot);
    int count = (int)strlen(glyphs);
    Rect boxes = cut_right(row, (float)(count * (BUTTON + GAP) - GAP), UI_GAP);
    for (int i = 0; i < count; i++) {
        static const char *const digits[] = {"1", "2", "3", "4"};
        Rect box = rect_column(boxes, i, count, GAP);
        UiId id = ui_id("editor.variant", i);
        if (choice(bars, box, id, palette_variant(&editor->palette, slot) == i))
            editor_take_piece(editor, bars->app, slot, i);
        draw_piece(bars, box, glyphs[i]);
        explain(bars, id, palette_key(slot), digits[i]);
    }
}

static void draw_zoom(Bars *bars, Rect *row)
{
    Editor *editor = bars->editor;
    Rect pair = cut_right(row, 2 * STATUS + GAP, UI_GAP);
    Button out = {"editor.zoom_out", .icon = ICON_ZOOM_OUT,
                  .disabled = !viewport_is_zoomed(&editor->viewport)};
    if (button(bars, rect_column(pair, 0, 2, GAP), out, "-"))
        editor_zoom(editor, 1 / (EDITOR_ZOOM_STEP * EDITOR_ZOOM_STEP));
    if (button(bars, rect_column(pair, 1, 2, GAP), (Button){"editor.zoom_in", .icon = ICON_ZOOM_IN},
               "+"))
        editor_zoom(editor, EDITOR_ZOOM_STEP * EDITOR_ZOOM_STEP);
}

/* Takes from the right of `row` what the tool in hand has to offer. */
static void draw_options(Bars *bars, Rect *row)
{
    Ui *ui = bars->ui;
    Easel *easel = &bars->editor->easel;
    const Level *level = &easel->draft.level;
    if (easel->tool == TOOL_RESIZE) {
        ui_label(ui, cut_right(row, 90, UI_GAP),
                 ui_format(ui, "%d × %d", level->width, level->height),
                 (TextStyle){.align = ALIGN_CENTRE});
        return;
    }
    bool has_variants =
        easel->tool <= TOOL_RECTANGLE && palette_variants(bars->editor->palette.slot)[1] != '\0';
    /* A row that is shared with the status line has room for only so much. */
    bool is_full = has_variants && !bars->layout.is_upright && ui->window.w < ROOMY;
    if (!is_full)
        draw_zoom(bars, row);
    if (has_variants)
        draw_variants(bars, row);
    if (easel->has_selection && button(bars, cut_right(row, BUTTON, UI_GAP),
                                       (Button){"editor.erase", .icon = ICON_ERASER}, "Del"))
        easel_press(easel, PRESS_ERASING);
    bool is_of_use = easel->tool >= TOOL_LIGHT || (easel->open_groups != 0 && !has_variants);
    if (level->gate_count == 0 || !is_of_use)
        return;
    const char *label = ui_tr(ui, easel->open_groups ? "editor.shut_gates" : "editor.open_gates");
    Rect box = cut_right(row, ui_text_width(ui, label, TEXT_BODY) + 2 * UI_MARGIN, UI_GAP);
    if (button(bars, box, (Button){"editor.gates", .label = label}, input_key_name(SDL_SCANCODE_G)))
        easel_switch_gates(easel);
}

static Remark choose_remark(const Bars *bars)
{
    static const char *const controls[] = {[DEVICE_KEYBOARD] = "editor.by_keys",
                                           [DEVICE_MOUSE] = "editor.by_mouse",
                                           [DEVICE_TOUCH] = "editor.by_touch",
                                           [DEVICE_PAD] = "editor.by_pad"};
    Ui *ui = bars->ui;
    const Editor *editor = bars->editor;
    const Easel *easel = &editor->easel;
    const CellNote *note = notes_at(&editor->notes, easel->cursor);
    if (bars->tip)
        return (Remark){ui_tr(ui, bars->tip), .color = COLOR_TEXT};
    if (editor->sync == SYNC_FAILED)
        return (Remark){UI_TR(ui, "editor.not_saved", os_error_text(editor->file.error)),
                        ICON_WARNING, COLOR_DANGER};
    if (editor->tip && ui->now < editor->tip_until) {
        ui_redraw_in(ui, editor->tip_until - ui->now);
        return (Remark){ui_tr(ui, editor->tip),
                        .color = editor->tip_objects ? COLOR_DANGER : COLOR_TEXT};
    }
    if (note || (editor->notes.count > 0 && easel->tool <= TOOL_SELECT))
        return editor_note(editor, ui, note ? note : &editor->notes.items[0]);
    return (Remark){
        ui_tr(ui, easel->tool == TOOL_BRUSH ? controls[ui->device] : editor_tools[easel->tool].key),
        .color = COLOR_MUTED};
}

static void draw_status(Bars *bars, Rect box)
{
    Ui *ui = bars->ui;
    Remark remark = choose_remark(bars);
    cut_left(&box, GAP, 0);
    if (bars->tip && bars->shortcut) {
        Rect cap = cut_left(&box, ui_keycap_width(ui, bars->shortcut, KEYCAP), UI_GAP);
        ui_keycap(ui, rect_centred(cap, cap.w, KEYCAP), bars->shortcut, COLOR_MUTED, false);
    }
    float size = ui->window.w >= ROOMY ? TEXT_SMALL + 1 : TEXT_SMALL;
    draw_remark(ui, box, remark, (TextStyle){size, remark.color, .wrap = true});
}

void editor_bars_draw(Editor *editor, App *app, EditorLayout layout)
{
    Bars bars = {editor, app, &app->ui, .layout = layout};
    draw_tools(&bars);
    draw_palette(&bars);
    draw_options(&bars, layout.is_upright ? &layout.options : &layout.status);
    draw_top(&bars);
    draw_status(&bars, layout.status);
}
