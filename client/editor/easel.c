#include "client/editor/easel.h"

#include "common/base/util.h"

static bool heed(Easel *easel, DraftResult result)
{
    if (result != DRAFT_CHANGED)
        easel->objection =
            result == DRAFT_TOO_MANY_PIECES ? OBJECTION_TOO_MANY_PIECES : OBJECTION_UNWRITABLE;
    return result == DRAFT_CHANGED;
}

void easel_settle(Easel *easel)
{
    const Level *level = &easel->draft.level;
    if (easel->is_ahead && !heed(easel, draft_try_grid(&easel->draft, &easel->grid)))
        grid_of_level(&easel->grid, level);
    easel->is_ahead = false;
    if (easel->previewed_revision == easel->draft.revision)
        return;
    easel->previewed_revision = easel->draft.revision;
    preview_start(&easel->preview, level, easel->open_groups);
    easel->cursor.x = (int16_t)min_i32(easel->cursor.x, level->width - 1);
    easel->cursor.y = (int16_t)min_i32(easel->cursor.y, level->height - 1);
    easel->has_selection &= level_contains(level, easel->selection.right, easel->selection.bottom);
    /* The file may have been changed from outside, under the gesture. */
    if (easel->grid.width != level->width || easel->grid.height != level->height ||
        easel->gesture == GESTURE_CARRY)
        easel->gesture = GESTURE_NONE;
}

static char glyph_in_use(const Easel *easel)
{
    return easel->press == PRESS_ERASING ? '.' : easel->glyph;
}

static char glyph_under_cursor(const Easel *easel)
{
    return level_glyph(&easel->draft.level, easel->cursor.x, easel->cursor.y);
}

static void move_selection(Easel *easel)
{
    Grid moved = easel->before;
    Area area = easel->lifted;
    Cell offset = {(int16_t)(easel->cursor.x - easel->anchor.x),
                   (int16_t)(easel->cursor.y - easel->anchor.y)};
    if (!grid_move(&moved, &area, offset, easel->press == PRESS_COPYING))
        return;
    easel->grid = moved;
    easel->selection = area;
}

/* Takes the gesture on to the cursor, which was last at `from`. */
static void follow(Easel *easel, Cell from)
{
    Area span = area_between(easel->anchor, easel->cursor);
    switch (easel->gesture) {
    case GESTURE_NONE:
    case GESTURE_CARRY: return;
    case GESTURE_SELECT: easel->selection = span; return;
    case GESTURE_STROKE:
        grid_draw_line(&easel->grid, from, easel->cursor, glyph_in_use(easel));
        break;
    case GESTURE_PLACE:
        easel->grid = easel->before;
        grid_put(&easel->grid, easel->cursor, easel->glyph);
        break;
    case GESTURE_RECTANGLE:
        easel->grid = easel->before;
        grid_fill(&easel->grid, span, glyph_in_use(easel));
        break;
    case GESTURE_MOVE: move_selection(easel); break;
    }
    easel->is_ahead = true;
}

void easel_point(Easel *easel, Point at)
{
    const Level *level = &easel->draft.level;
    Cell from = easel->cursor;
    easel->pointed = (Point){clamp_i32(at.x, 0, level->width * CELL - 1),
                             clamp_i32(at.y, 0, level->height * CELL - 1)};
    easel->cursor = cell_holding(easel->pointed);
    if (easel->gesture == GESTURE_CARRY)
        preview_carry(&easel->preview, level, easel->carried, easel->pointed);
    else if (!cell_equals(from, easel->cursor))
        follow(easel, from);
}

/* Nobody wants a row of these. */
static bool comes_singly(char glyph)
{
    GlyphRole role = glyph_role(glyph);
    return glyph_is_landmark(glyph) || role == GLYPH_BODY || role == GLYPH_STAND ||
           role == GLYPH_CRYSTAL || role == GLYPH_HOURGLASS;
}

static Gesture begin_drawing(Easel *easel)
{
    char glyph = glyph_in_use(easel), under = glyph_under_cursor(easel);
    if (easel->tool == TOOL_RECTANGLE && !comes_singly(glyph))
        return GESTURE_RECTANGLE;
    if (glyph_is_landmark(under) && under != glyph)
        easel->objection = OBJECTION_LANDMARK;
    return comes_singly(glyph) ? GESTURE_PLACE : GESTURE_STROKE;
}

static Gesture begin_selecting(Easel *easel)
{
    bool is_within = easel->has_selection && area_contains(easel->selection, easel->cursor);
    if (!is_within)
        easel->selection = area_between(easel->cursor, easel->cursor);
    easel->has_selection = true;
    easel->lifted = easel->selection;
    return is_within || comes_singly(glyph_under_cursor(easel)) ? GESTURE_MOVE : GESTURE_SELECT;
}

static Gesture begin_preview(Easel *easel)
{
    const Level *level = &easel->draft.level;
    char glyph = glyph_under_cursor(easel);
    int group = max_i32(glyph_gate_group(glyph), glyph_plate_group(glyph));
    int block = preview_block_near(&easel->preview, level, easel->pointed);
    bool is_on_block =
        block >= 0 &&
        cell_equals(cell_holding(box_centre(block_box(&easel->preview.bodies[block]))),
                    easel->cursor);
    if (group >= 0 && !is_on_block) {
        easel->open_groups ^= 1u << group;
        preview_open_gates(&easel->preview, level, easel->open_groups);
        return GESTURE_NONE;
    }
    if (block < 0)
        return GESTURE_NONE;
    easel->carried = block;
    preview_carry(&easel->preview, level, block, easel->pointed);
    return GESTURE_CARRY;
}

static void erase_selection(Easel *easel)
{
    grid_fill(&easel->grid, easel->selection, '.');
    easel->has_selection = false;
    easel->is_ahead = true;
    easel_release(easel);
}

void easel_press(Easel *easel, Press press)
{
    easel_release(easel);
    grid_of_level(&easel->before, &easel->draft.level);
    easel->grid = easel->before;
    easel->anchor = easel->cursor;
    easel->press = press;
    if (press == PRESS_ERASING && easel->has_selection)
        erase_selection(easel);
    else if (easel->tool <= TOOL_RECTANGLE ||
             (easel->tool == TOOL_SELECT && press == PRESS_ERASING))
        easel->gesture = begin_drawing(easel);
    else if (easel->tool == TOOL_SELECT)
        easel->gesture = begin_selecting(easel);
    else if (easel->tool == TOOL_LIGHT)
        easel->gesture = begin_preview(easel);
    follow(easel, easel->cursor);
}

void easel_release(Easel *easel)
{
    easel_settle(easel);
    draft_keep(&easel->draft);
    easel->gesture = GESTURE_NONE;
}

bool easel_cancel(Easel *easel)
{
    bool had_any = easel->gesture != GESTURE_NONE || easel->has_selection;
    easel->has_selection = easel->gesture == GESTURE_MOVE;
    easel->selection = easel->lifted;
    easel->gesture = GESTURE_NONE;
    easel->is_ahead = false;
    draft_discard(&easel->draft);
    easel_settle(easel);
    return had_any;
}

void easel_take_tool(Easel *easel, Tool tool)
{
    easel_release(easel);
    easel->tool = tool;
    easel->has_selection &= tool == TOOL_SELECT;
    /* A lamp that was carried stays for the jump's reach, which it may be a step for. */
    if (tool < TOOL_LIGHT)
        preview_start(&easel->preview, &easel->draft.level, easel->open_groups);
}

void easel_take_glyph(Easel *easel, char glyph)
{
    easel_take_tool(easel, easel->tool == TOOL_RECTANGLE ? TOOL_RECTANGLE : TOOL_BRUSH);
    easel->glyph = glyph;
}

void easel_resize(Easel *easel, Border edge, bool grows)
{
    easel_release(easel);
    grid_of_level(&easel->grid, &easel->draft.level);
    easel->is_ahead = grid_resize(&easel->grid, edge, grows);
    if (!easel->is_ahead)
        easel->objection = grows ? OBJECTION_SIZE : OBJECTION_LANDMARK;
    easel_release(easel);
}

static void step_through_history(Easel *easel, void (*step)(Draft *draft))
{
    easel_release(easel);
    easel->has_selection = false;
    step(&easel->draft);
    easel_settle(easel);
}

void easel_undo(Easel *easel)
{
    step_through_history(easel, draft_undo);
}

void easel_redo(Easel *easel)
{
    step_through_history(easel, draft_redo);
}

void easel_switch_gates(Easel *easel)
{
    easel->open_groups = easel->open_groups ? 0 : (1u << LEVEL_GROUPS) - 1;
    preview_open_gates(&easel->preview, &easel->draft.level, easel->open_groups);
}

void easel_try_text(Easel *easel, char *text)
{
    heed(easel, draft_try_text(&easel->draft, text));
    easel_settle(easel);
}
