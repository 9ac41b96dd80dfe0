/* From the mouse, fingers, keys and a pad to the easel. Pointers are followed event by event, so
 * that a quick stroke misses no cell. */
#include "client/input/keyboard.h"
#include "client/screens/editor_state.h"

enum {
    TRIGGER_PULLED = 20000,
    TRIGGER_LET_GO = 10000,
};

static bool is_on_canvas(const Ui *ui, SDL_FPoint at)
{
    const Widget *topmost = NULL;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->widget_count; widget++)
        if (rect_contains(widget->visible, at.x / ui->paint.scale, at.y / ui->paint.scale))
            topmost = widget;
    return topmost && topmost->id == EDITOR_CANVAS;
}

static void point_at(Editor *editor, SDL_FPoint at)
{
    easel_point(&editor->easel, viewport_to_level(&editor->viewport, at.x, at.y));
}

void editor_go_to(Editor *editor, Cell cell)
{
    easel_point(&editor->easel, cell_centre(cell));
    viewport_reveal(&editor->viewport, editor->easel.cursor);
}

static void press(Editor *editor, Press kind)
{
    easel_press(&editor->easel, kind);
    editor->hands.is_pressing = kind != PRESS_ERASING;
}

static void let_go(Editor *editor, App *app)
{
    easel_release(&editor->easel);
    if (editor->hands.is_pressing && editor->easel.tool == TOOL_PLAY)
        editor_trial_open(editor, app, true);
    editor->hands.is_pressing = false;
}

static Press plain_or_copying(void)
{
    return SDL_GetModState() & (KMOD_CTRL | KMOD_GUI) ? PRESS_COPYING : PRESS_PLAIN;
}

void editor_zoom(Editor *editor, float factor)
{
    Viewport *viewport = &editor->viewport;
    Cell cursor = editor->easel.cursor;
    viewport_zoom(viewport, factor, (float)(viewport->left + cursor.x * viewport->cell),
                  (float)(viewport->top + cursor.y * viewport->cell));
    viewport_reveal(viewport, cursor);
}

/* The mouse */

static SDL_FPoint mouse_at(const Ui *ui, int x, int y)
{
    float scale = ui->window_scale * ui->paint.scale;
    return (SDL_FPoint){(float)x * scale, (float)y * scale};
}

static void on_mouse_motion(Editor *editor, const Ui *ui, SDL_FPoint at)
{
    Hands *hands = &editor->hands;
    if (hands->is_panning)
        viewport_pan(&editor->viewport, at.x - hands->mouse.x, at.y - hands->mouse.y);
    else if (editor->easel.gesture != GESTURE_NONE || is_on_canvas(ui, at))
        point_at(editor, at);
    hands->mouse = at;
}

static void on_mouse_button(Editor *editor, App *app, const SDL_MouseButtonEvent *event)
{
    SDL_FPoint at = editor->hands.mouse = mouse_at(&app->ui, event->x, event->y);
    bool lands = event->state == SDL_PRESSED && is_on_canvas(&app->ui, at);
    if (event->button == SDL_BUTTON_MIDDLE) {
        editor->hands.is_panning = lands;
    } else if (event->state == SDL_RELEASED) {
        let_go(editor, app);
    } else if (lands) {
        point_at(editor, at);
        press(editor, event->button == SDL_BUTTON_RIGHT ? PRESS_ERASING : plain_or_copying());
    }
}

static void on_wheel(Editor *editor, const SDL_MouseWheelEvent *event)
{
    SDL_FPoint at = editor->hands.mouse;
    Viewport *viewport = &editor->viewport;
    viewport_zoom(viewport, powf(EDITOR_ZOOM_STEP, clamp_f(event->preciseY, -1, 1)), at.x, at.y);
    viewport_pan(viewport, -event->preciseX * (float)viewport->cell, 0);
    point_at(editor, at);
}

/* Fingers: one draws, and two move the view */

static void pinch(Editor *editor, Fingertip *moved, SDL_FPoint to)
{
    const Fingertip *fingers = editor->hands.fingers;
    SDL_FPoint from = moved->at, other = fingers[moved == fingers ? 1 : 0].at;
    float before = hypotf(from.x - other.x, from.y - other.y);
    viewport_pan(&editor->viewport, (to.x - from.x) / 2, (to.y - from.y) / 2);
    if (before >= 1)
        viewport_zoom(&editor->viewport, hypotf(to.x - other.x, to.y - other.y) / before,
                      (to.x + other.x) / 2, (to.y + other.y) / 2);
}

static void put_finger_down(Editor *editor, Fingertip finger)
{
    Hands *hands = &editor->hands;
    hands->fingers[hands->finger_count++] = finger;
    if (hands->finger_count == 1) {
        point_at(editor, finger.at);
        press(editor, PRESS_PLAIN);
        return;
    }
    /* The first finger was half of a pinch, and not a stroke. */
    hands->is_pressing = false;
    if (editor->easel.gesture != GESTURE_NONE)
        easel_cancel(&editor->easel);
}

static void on_finger(Editor *editor, App *app, const SDL_TouchFingerEvent *event)
{
    Hands *hands = &editor->hands;
    const Ui *ui = &app->ui;
    SDL_FPoint at = {event->x * ui->window.w * ui->paint.scale,
                     event->y * ui->window.h * ui->paint.scale};
    Fingertip *finger = hands->fingers, *end = finger + hands->finger_count;
    while (finger < end && finger->id != event->fingerId)
        finger++;
    if (finger == end) {
        if (event->type == SDL_FINGERDOWN && hands->finger_count < 2 && is_on_canvas(ui, at))
            put_finger_down(editor, (Fingertip){event->fingerId, at});
    } else if (event->type == SDL_FINGERUP) {
        *finger = hands->fingers[--hands->finger_count];
        let_go(editor, app);
    } else {
        if (hands->finger_count == 2)
            pinch(editor, finger, at);
        else if (hands->is_pressing)
            point_at(editor, at);
        finger->at = at;
    }
}

/* Keys and a pad */

static void hold(Editor *editor, App *app, bool is_down, Press kind)
{
    if (!is_down)
        let_go(editor, app);
    else if (editor->easel.tool == TOOL_RESIZE)
        editor->hands.moves_top_left ^= true;
    else
        press(editor, kind);
}

static bool on_drawing_key(Editor *editor, App *app, const SDL_Event *event)
{
    SDL_Event as_press = *event;
    as_press.type = SDL_KEYDOWN;
    bool erases =
        key_is(&as_press, SDL_SCANCODE_DELETE) || key_is(&as_press, SDL_SCANCODE_BACKSPACE);
    if (!erases && !key_is(&as_press, SDL_SCANCODE_SPACE))
        return false;
    if (!event->key.repeat)
        hold(editor, app, event->type == SDL_KEYDOWN, erases ? PRESS_ERASING : plain_or_copying());
    return true;
}

static bool on_control_key(Editor *editor, App *app, const SDL_Event *event)
{
    char letter = key_letter(event);
    if (letter == 'y' || (letter == 'z' && (event->key.keysym.mod & KMOD_SHIFT)))
        easel_redo(&editor->easel);
    else if (letter == 'z')
        easel_undo(&editor->easel);
    else if (letter == 's')
        editor_say(editor, app, "editor.saves_itself");
    return letter == 'y' || letter == 'z' || letter == 's';
}

static bool on_letter(Editor *editor, App *app, const SDL_Event *event)
{
    Easel *easel = &editor->easel;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (key_is(event, editor_tools[tool].shortcut)) {
            editor_take_tool(editor, app, tool);
            return true;
        }
    }
    if (key_is(event, SDL_SCANCODE_I)) {
        palette_choose_glyph(&editor->palette,
                             level_glyph(&easel->draft.level, easel->cursor.x, easel->cursor.y));
        editor_take_piece(editor, app, editor->palette.slot, -1);
    } else if (key_is(event, SDL_SCANCODE_G)) {
        easel_switch_gates(easel);
    } else if (key_is(event, SDL_SCANCODE_V)) {
        editor_report_open(editor, app);
    } else if (key_is(event, SDL_SCANCODE_N)) {
        editor_details_open(editor, app);
    } else {
        return false;
    }
    return true;
}

static bool on_key(Editor *editor, App *app, const SDL_Event *event)
{
    SDL_Keycode meaning = event->key.keysym.sym;
    bool is_on_level = app->ui.focus == EDITOR_CANVAS || app->ui.device == DEVICE_MOUSE;
    if (is_on_level && on_drawing_key(editor, app, event))
        return true;
    if (event->type != SDL_KEYDOWN)
        return false;
    if (key_has_control(event))
        return on_control_key(editor, app, event);
    if (key_digit(event) > 0)
        editor_take_piece(editor, app, editor->palette.slot, key_digit(event) - 1);
    else if (meaning == SDLK_PLUS || meaning == SDLK_KP_PLUS || key_is(event, SDL_SCANCODE_EQUALS))
        editor_zoom(editor, EDITOR_ZOOM_STEP);
    else if (meaning == SDLK_KP_MINUS || key_is(event, SDL_SCANCODE_MINUS))
        editor_zoom(editor, 1 / EDITOR_ZOOM_STEP);
    else if (is_on_level && key_is(event, SDL_SCANCODE_RETURN) && !event->key.repeat)
        editor_trial_open(editor, app, event->key.keysym.mod & KMOD_SHIFT);
    else
        return !event->key.repeat && on_letter(editor, app, event);
    return true;
}

static bool on_pad_button(Editor *editor, App *app, const SDL_ControllerButtonEvent *event)
{
    bool is_down = event->state == SDL_PRESSED, erases = event->button == SDL_CONTROLLER_BUTTON_X;
    if (is_down)
        app->ui.device = DEVICE_PAD;
    if (app->ui.focus == EDITOR_CANVAS && (erases || event->button == SDL_CONTROLLER_BUTTON_A))
        hold(editor, app, is_down, erases ? PRESS_ERASING : PRESS_PLAIN);
    else if (is_down && event->button == SDL_CONTROLLER_BUTTON_START)
        editor_trial_open(editor, app, false);
    else if (is_down && event->button == SDL_CONTROLLER_BUTTON_BACK)
        editor_trial_open(editor, app, true);
    else
        return false;
    return true;
}

static void on_trigger(Editor *editor, const SDL_ControllerAxisEvent *event)
{
    bool redoes = event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    if (!redoes && event->axis != SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return;
    bool *is_pulled = &editor->hands.triggers[redoes], was_pulled = *is_pulled;
    *is_pulled = event->value > (was_pulled ? TRIGGER_LET_GO : TRIGGER_PULLED);
    if (*is_pulled && !was_pulled)
        (redoes ? easel_redo : easel_undo)(&editor->easel);
}

bool editor_event(Editor *editor, App *app, const SDL_Event *event)
{
    const Ui *ui = &app->ui;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return on_key(editor, app, event);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return on_pad_button(editor, app, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION: on_trigger(editor, &event->caxis); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: on_finger(editor, app, &event->tfinger); break;
    case SDL_MOUSEMOTION:
        if (event->motion.which != SDL_TOUCH_MOUSEID)
            on_mouse_motion(editor, ui, mouse_at(ui, event->motion.x, event->motion.y));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.which != SDL_TOUCH_MOUSEID)
            on_mouse_button(editor, app, &event->button);
        break;
    case SDL_MOUSEWHEEL: on_wheel(editor, &event->wheel); break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            editor_let_go(editor);
        break;
    default: break;
    }
    return false;
}

void editor_let_go(Editor *editor)
{
    easel_release(&editor->easel);
    editor->hands = (Hands){.mouse = editor->hands.mouse};
}

/* A direction pushes the edge that the moving corner has on that axis. */
static void move_corner(Editor *editor, Cell step)
{
    bool is_top_left = editor->hands.moves_top_left;
    Border across = is_top_left ? BORDER_LEFT : BORDER_RIGHT,
           down = is_top_left ? BORDER_TOP : BORDER_BOTTOM;
    easel_resize(&editor->easel, step.x != 0 ? across : down, (step.x + step.y < 0) == is_top_left);
}

void editor_steer(Editor *editor, App *app)
{
    static const Cell steps[] = {
        [UI_LEFT] = {-1, 0}, [UI_RIGHT] = {1, 0}, [UI_UP] = {0, -1}, [UI_DOWN] = {0, 1}};
    Ui *ui = &app->ui;
    Easel *easel = &editor->easel;
    for (UiAction action = UI_LEFT; action <= UI_DOWN; action++) {
        if (!ui_take(ui, action))
            continue;
        Cell step = steps[action], at = easel->cursor;
        if (easel->tool == TOOL_RESIZE)
            move_corner(editor, step);
        else
            editor_go_to(editor, (Cell){(int16_t)(at.x + step.x), (int16_t)(at.y + step.y)});
    }
    int turn = ui_take(ui, UI_TAB_RIGHT) - ui_take(ui, UI_TAB_LEFT);
    if (turn != 0)
        editor_take_piece(editor, app,
                          (editor->palette.slot + turn + PALETTE_SLOTS) % PALETTE_SLOTS, -1);
    if (ui_take(ui, UI_DIAL_NEW))
        ui_focus(ui, ui_id("editor.tool", (int)easel->tool));
    if (!ui_take(ui, UI_BACK) || easel_cancel(easel))
        return;
    if (easel->tool == TOOL_BRUSH)
        editor_leave(editor, app);
    else
        editor_take_tool(editor, app, TOOL_BRUSH);
}
