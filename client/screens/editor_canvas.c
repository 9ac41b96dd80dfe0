/* The level in the editor: the game's own picture, and the editor's marks on it. */
#include "client/screens/editor_state.h"
#include "common/sim/snapshot.h"

enum {
    MARGIN = 6,
    RESIZE_BUTTON = 40,
    FINEST_GRID = 9, /* points to a cell */
    BADGE = 20,
};

static const double FIRST_REPEAT_SECONDS = 0.4, REPEAT_SECONDS = 0.07, SETTLING_SECONDS = 0.7;

static Rect box_of(const Editor *editor, const Ui *ui, Area area)
{
    const Viewport *viewport = &editor->viewport;
    float scale = ui->paint.scale;
    return (Rect){(float)(viewport->left + area.left * viewport->cell) / scale,
                  (float)(viewport->top + area.top * viewport->cell) / scale,
                  (float)((area.right - area.left + 1) * viewport->cell) / scale,
                  (float)((area.bottom - area.top + 1) * viewport->cell) / scale};
}

static Rect cell_box(const Editor *editor, const Ui *ui, Cell cell)
{
    return box_of(editor, ui, area_between(cell, cell));
}

static Rect level_box(const Editor *editor, const Ui *ui)
{
    const Level *level = &editor->easel.draft.level;
    return box_of(editor, ui, (Area){0, 0, level->width - 1, level->height - 1});
}

/* A dark level is drawn in the open, and seen as its players will see it when the light is tried.
 * The picture rests, but for long enough after a change that a gate can open. */
static void show_level(Editor *editor, App *app)
{
    const Easel *easel = &editor->easel;
    Shown *shown = &editor->shown;
    Level level = easel->draft.level;
    level.dark &= easel->tool == TOOL_LIGHT;
    if (shown->revision != easel->draft.revision || shown->is_dark != level.dark)
        scene_edit_level(app->scene, &level);
    uint64_t preview = world_checksum(&level, &easel->preview) + easel->draft.revision + level.dark;
    double changed_at = preview == shown->preview ? shown->changed_at : app->now;
    *shown = (Shown){easel->draft.revision, level.dark, preview, changed_at};
    ui_ease(&app->ui, changed_at, SETTLING_SECONDS);
}

static void draw_scene(Editor *editor, App *app, Rect area)
{
    Ui *ui = &app->ui;
    const Easel *easel = &editor->easel;
    Viewport *viewport = &editor->viewport;
    SDL_Rect pixels = paint_pixels(&ui->paint, area);
    float margin = easel->tool == TOOL_RESIZE ? RESIZE_BUTTON + 2 * MARGIN : MARGIN;
    viewport->x = pixels.x;
    viewport->y = pixels.y;
    viewport->width = pixels.w;
    viewport->height = pixels.h;
    viewport->margin = (int)(margin * ui->paint.scale);
    viewport->zoom = easel->tool == TOOL_RESIZE ? 0 : viewport->zoom;
    viewport_frame(viewport, &easel->draft.level, ui->paint.scale);

    show_level(editor, app);
    SDL_Point origin = {viewport->left - pixels.x, viewport->top - pixels.y};
    scene_set_camera(app->scene, (SceneCamera){.cell = viewport->cell, .origin = origin});
    scene_draw(app->scene,
               &(SceneFrame){&easel->preview, &easel->preview, .seconds = app->frame_seconds},
               pixels);
    if (!scene_is_sharp(app->scene))
        ui_redraw_in(ui, 0);
}

static void draw_grid(const Editor *editor, Ui *ui)
{
    const Level *level = &editor->easel.draft.level;
    Rect box = level_box(editor, ui);
    float step = box.w / (float)level->width, hair = 1 / ui->paint.scale;
    SDL_Color line = color_faded(COLOR_MUTED, 0.13f);
    for (int x = 1; step >= FINEST_GRID && x < level->width; x++)
        paint_fill(&ui->paint, (Rect){box.x + (float)x * step, box.y, hair, box.h}, 0, line);
    for (int y = 1; step >= FINEST_GRID && y < level->height; y++)
        paint_fill(&ui->paint, (Rect){box.x, box.y + (float)y * step, box.w, hair}, 0, line);
    paint_outline(&ui->paint, rect_inset(box, -1, -1), 2, 1, color_faded(COLOR_MUTED, 0.6f));
}

static void draw_notes(const Editor *editor, App *app)
{
    Ui *ui = &app->ui;
    for (int i = editor->notes.count - 1; i >= 0; i--) {
        const CellNote *note = &editor->notes.items[i];
        Remark remark = editor_note(editor, ui, note);
        Rect box = cell_box(editor, ui, note->cell);
        if (note->kind == NOTE_STUCK)
            page_sprite(app, (Sprite)note->index, box, (SpriteStyle){.fade = 0.35f});
        paint_outline(&ui->paint, rect_inset(box, -1, -1), 4, 2, remark.color);
        Rect badge = {box.x + box.w - BADGE / 3.f, box.y - BADGE * 0.7f, BADGE, BADGE};
        paint_fill(&ui->paint, badge, BADGE / 2.f, remark.color);
        paint_icon(&ui->paint, rect_inset(badge, 3, 3), remark.icon, COLOR_NIGHT);
    }
}

static void draw_arc(const Editor *editor, Ui *ui, const Arc *arc)
{
    Rect first = cell_box(editor, ui, (Cell){0});
    for (int tick = 0; tick < arc->ticks; tick += 2) {
        Point at = arc->middles[tick];
        Rect dot = {first.x + first.w * (float)at.x / CELL - 3,
                    first.y + first.h * (float)at.y / CELL - 3, 6, 6};
        paint_fill(&ui->paint, dot, 3, COLOR_NIGHT);
        paint_fill(&ui->paint, rect_inset(dot, 1, 1), 2, COLOR_GOOD);
    }
}

static void draw_leaps(Editor *editor, Ui *ui, Cell from)
{
    const Easel *easel = &editor->easel;
    const Level *level = &easel->draft.level;
    LeapsKey key = {from, editor->shown.preview};
    if (!cell_equals(from, editor->leaps_key.from) || key.preview != editor->leaps_key.preview)
        leaps_find(&editor->leaps, level, &easel->preview, from);
    editor->leaps_key = key;
    for (Cell cell = {0}; cell.y < level->height; cell.y++) {
        for (cell.x = 0; cell.x < level->width; cell.x++) {
            Rect box = cell_box(editor, ui, cell);
            if (editor->leaps.lands[cell.y][cell.x])
                paint_fill(&ui->paint, rect_inset(cut_bottom(&box, 5, 0), 1, 0), 2, COLOR_GOOD);
        }
    }
    for (int side = 0; side < LEAP_SIDES; side++)
        draw_arc(editor, ui, &editor->leaps.longest[side]);
}

/* The spirit who would stand there, for the tools that begin with one. */
static void draw_stand_in(Editor *editor, App *app)
{
    const Easel *easel = &editor->easel;
    const Level *level = &easel->draft.level;
    if (cell_is_solid(level, &easel->preview, easel->cursor.x, easel->cursor.y))
        return;
    Cell cell = preview_floor_below(&easel->preview, level, easel->cursor);
    if (easel->tool == TOOL_JUMP)
        draw_leaps(editor, &app->ui, cell);
    page_sprite(app, (Sprite)preview_who_is_safe(&easel->preview, level, cell),
                cell_box(editor, &app->ui, cell), (SpriteStyle){.fade = 0.2f});
}

static void draw_frame(Ui *ui, Rect box, SDL_Color color)
{
    paint_outline(&ui->paint, rect_inset(box, -2, -2), 5, 4, color_faded(COLOR_NIGHT, 0.7f));
    paint_outline(&ui->paint, rect_inset(box, -1, -1), 4, 2, color);
}

static void draw_tool(Editor *editor, App *app)
{
    Ui *ui = &app->ui;
    const Easel *easel = &editor->easel;
    if (easel->has_selection) {
        Rect box = box_of(editor, ui, easel->selection);
        paint_fill(&ui->paint, box, 0, color_faded(COLOR_VIOLET, 0.16f));
        draw_frame(ui, box, COLOR_VIOLET);
    }
    if (easel->tool == TOOL_RESIZE) {
        const Level *level = &easel->draft.level;
        Cell corner = {(int16_t)(level->width - 1), (int16_t)(level->height - 1)};
        if (ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_PAD)
            draw_frame(ui, cell_box(editor, ui, editor->hands.moves_top_left ? (Cell){0} : corner),
                       COLOR_TEXT);
        return;
    }
    if (ui->inert || ui->focus != EDITOR_CANVAS)
        return;
    Rect cursor = cell_box(editor, ui, easel->cursor);
    if (easel->tool >= TOOL_JUMP)
        draw_stand_in(editor, app);
    if (easel->gesture == GESTURE_RECTANGLE) {
        draw_frame(ui, box_of(editor, ui, area_between(easel->anchor, easel->cursor)), COLOR_TEXT);
    } else if (ui->device != DEVICE_TOUCH || editor->hands.is_pressing) {
        if (easel->tool <= TOOL_RECTANGLE && easel->gesture == GESTURE_NONE)
            page_sprite(app, sprite_of_glyph(easel->glyph), cursor, (SpriteStyle){.fade = 0.4f});
        draw_frame(ui, cursor, COLOR_TEXT);
    }
}

void editor_canvas_draw(Editor *editor, App *app, Rect area)
{
    Ui *ui = &app->ui;
    draw_scene(editor, app, area);
    SDL_Rect clip = paint_pixels(&ui->paint, area);
    SDL_RenderSetClipRect(app->renderer, &clip);
    draw_grid(editor, ui);
    draw_notes(editor, app);
    draw_tool(editor, app);
    SDL_RenderSetClipRect(app->renderer, NULL);
}

/* True when it is pressed, and again and again while it is held. */
static bool repeating_button(Editor *editor, Ui *ui, Rect box, UiId id, Icon icon)
{
    Touch touch = ui_interact(ui, id, box, false);
    ui_plate(ui, box, touch);
    paint_icon(&ui->paint, rect_centred(box, 18, 18), icon, COLOR_TEXT);
    if (!touch.held)
        return false;
    bool is_first = ui->action == UI_PRESS, is_due = is_first || ui->now >= editor->hands.repeat_at;
    if (is_due)
        editor->hands.repeat_at = ui->now + (is_first ? FIRST_REPEAT_SECONDS : REPEAT_SECONDS);
    ui_redraw_in(ui, editor->hands.repeat_at - ui->now);
    return is_due;
}

/* They stay at the canvas's edges, so that they do not move from under the pointer. */
void editor_resize_buttons(Editor *editor, App *app, Rect area)
{
    Ui *ui = &app->ui;
    Rect (*const cuts[BORDER_COUNT])(Rect *, float, float) = {cut_left, cut_right, cut_top,
                                                              cut_bottom};
    for (Border edge = 0; edge < BORDER_COUNT; edge++) {
        Rect inside = rect_inset(area, MARGIN, MARGIN);
        bool is_side = edge <= BORDER_RIGHT;
        Rect pair = rect_centred(cuts[edge](&inside, RESIZE_BUTTON, 0), 2 * RESIZE_BUTTON + MARGIN,
                                 2 * RESIZE_BUTTON + MARGIN);
        for (int grows = 0; grows < 2; grows++) {
            Rect box = (is_side ? cut_bottom : cut_left)(&pair, RESIZE_BUTTON, MARGIN);
            if (repeating_button(editor, ui, box,
                                 ui_id(grows ? "editor.grow" : "editor.shrink", (int)edge),
                                 grows ? ICON_PLUS : ICON_MINUS))
                easel_resize(&editor->easel, edge, grows);
        }
    }
}
