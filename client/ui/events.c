/* From SDL's events to the few things that a player can do to a widget. */
#include "client/ui/ui.h"

enum {
    STICK_ENGAGE = 20000,
    STICK_LET_GO = 12000,
    WHEEL_POINTS = 60,
};

static UiAction editing_action(const SDL_Keysym *key)
{
    /* AltGr, which types letters, arrives as Ctrl and Alt on Windows. */
    bool command = (key->mod & (KMOD_CTRL | KMOD_GUI)) && !(key->mod & KMOD_ALT);
    switch (key->sym) {
    case SDLK_BACKSPACE: return UI_ERASE;
    case SDLK_DELETE: return UI_DELETE;
    case SDLK_HOME: return UI_HOME;
    case SDLK_END: return UI_END;
    case SDLK_INSERT: return key->mod & KMOD_SHIFT ? UI_PASTE : UI_NOTHING;
    case SDLK_a: return command ? UI_SELECT_ALL : UI_NOTHING;
    case SDLK_c: return command ? UI_COPY : UI_NOTHING;
    case SDLK_x: return command ? UI_CUT : UI_NOTHING;
    case SDLK_v: return command ? UI_PASTE : UI_NOTHING;
    default: return UI_NOTHING;
    }
}

/* Keys that steer a menu unless they are typing. */
static UiAction letter_action(SDL_Scancode key)
{
    switch (key) {
    case SDL_SCANCODE_A: return UI_LEFT;
    case SDL_SCANCODE_D: return UI_RIGHT;
    case SDL_SCANCODE_W: return UI_UP;
    case SDL_SCANCODE_S: return UI_DOWN;
    case SDL_SCANCODE_Q: return UI_TAB_LEFT;
    case SDL_SCANCODE_E: return UI_TAB_RIGHT;
    case SDL_SCANCODE_PAGEUP: return UI_TAB_LEFT;
    case SDL_SCANCODE_PAGEDOWN: return UI_TAB_RIGHT;
    case SDL_SCANCODE_SPACE: return UI_ACCEPT;
    default: return UI_NOTHING;
    }
}

static UiAction key_action(const Ui *ui, const SDL_Keysym *key)
{
    switch (key->scancode) {
    case SDL_SCANCODE_LEFT: return UI_LEFT;
    case SDL_SCANCODE_RIGHT: return UI_RIGHT;
    case SDL_SCANCODE_UP: return UI_UP;
    case SDL_SCANCODE_DOWN: return UI_DOWN;
    case SDL_SCANCODE_TAB: return key->mod & KMOD_SHIFT ? UI_PREVIOUS : UI_NEXT;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return UI_ACCEPT;
    case SDL_SCANCODE_ESCAPE:
    case SDL_SCANCODE_AC_BACK: return UI_BACK;
    default: return ui->typing ? editing_action(key) : letter_action(key->scancode);
    }
}

static UiAction on_key(Ui *ui, const SDL_KeyboardEvent *event)
{
    ui->device = DEVICE_KEYBOARD;
    UiAction action = key_action(ui, &event->keysym);
    bool once_only = action == UI_ACCEPT || action == UI_BACK;
    if (ui->composing[0] || (event->repeat && once_only))
        return UI_NOTHING;
    return ui->navigable || action == UI_BACK ? action : UI_NOTHING;
}

static UiAction button_action(int button)
{
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return UI_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return UI_RIGHT;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return UI_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return UI_DOWN;
    case SDL_CONTROLLER_BUTTON_A: return UI_ACCEPT;
    case SDL_CONTROLLER_BUTTON_B:
    case SDL_CONTROLLER_BUTTON_START: return UI_BACK;
    case SDL_CONTROLLER_BUTTON_X: return UI_ERASE;
    case SDL_CONTROLLER_BUTTON_Y: return UI_DIAL_NEW;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return UI_TAB_LEFT;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return UI_TAB_RIGHT;
    default: return UI_NOTHING;
    }
}

static UiAction on_button(Ui *ui, const SDL_ControllerButtonEvent *event)
{
    UiAction action = button_action(event->button);
    if (event->state == SDL_RELEASED) {
        ui->held = ui->held == action ? UI_NOTHING : ui->held;
        return UI_NOTHING;
    }
    ui->device = DEVICE_PAD;
    if (!ui->navigable)
        return event->button == SDL_CONTROLLER_BUTTON_START ? UI_BACK : UI_NOTHING;
    if (action >= UI_LEFT && action <= UI_DOWN)
        ui->held = action;
    return action;
}

static UiAction on_stick(Ui *ui, const SDL_ControllerAxisEvent *event)
{
    static const UiAction directions[2][2] = {{UI_LEFT, UI_RIGHT}, {UI_UP, UI_DOWN}};
    if (event->axis != SDL_CONTROLLER_AXIS_LEFTX && event->axis != SDL_CONTROLLER_AXIS_LEFTY)
        return UI_NOTHING;
    int8_t *lean = &ui->stick[event->axis];
    if (*lean != 0 && event->value * *lean < STICK_LET_GO) {
        ui->held = ui->held == directions[event->axis][*lean > 0] ? UI_NOTHING : ui->held;
        *lean = 0;
    }
    if (*lean != 0 || abs_i32(event->value) < STICK_ENGAGE)
        return UI_NOTHING;
    *lean = event->value > 0 ? 1 : -1;
    ui->device = DEVICE_PAD;
    return ui->held = ui->navigable ? directions[event->axis][*lean > 0] : UI_NOTHING;
}

static void point_at(Ui *ui, Device device, float x, float y)
{
    ui->device = device;
    ui->pointer.x = x;
    ui->pointer.y = y;
    ui->pointer.moved = true;
}

static UiAction set_pressed(Pointer *pointer, bool down)
{
    pointer->down = down;
    if (down) {
        pointer->press_x = pointer->x;
        pointer->press_y = pointer->y;
    }
    return down ? UI_PRESS : UI_RELEASE;
}

static bool is_over_widget(const Ui *ui, float x, float y)
{
    for (int i = 0; i < ui->widget_count; i++)
        if (rect_contains(ui->widgets[i].visible, x, y))
            return true;
    return false;
}

/* Follows one finger, and leaves those that land on nothing to the game's own buttons. */
static UiAction on_finger(Ui *ui, const SDL_TouchFingerEvent *event)
{
    float x = event->x * ui->window.w, y = event->y * ui->window.h;
    if (event->type == SDL_FINGERDOWN) {
        ui->device = DEVICE_TOUCH;
        if (ui->pointer.down || !(ui->scrolling || is_over_widget(ui, x, y)))
            return UI_NOTHING;
        ui->pointer.finger = event->fingerId;
    } else if (!ui->pointer.down || event->fingerId != ui->pointer.finger) {
        return UI_NOTHING;
    }
    point_at(ui, DEVICE_TOUCH, x, y);
    if (event->type == SDL_FINGERMOTION)
        return UI_NOTHING;
    return set_pressed(&ui->pointer, event->type == SDL_FINGERDOWN);
}

static UiAction on_mouse_button(Ui *ui, const SDL_MouseButtonEvent *event)
{
    if (event->which == SDL_TOUCH_MOUSEID || event->button != SDL_BUTTON_LEFT)
        return UI_NOTHING;
    point_at(ui, DEVICE_MOUSE, (float)event->x * ui->window_scale,
             (float)event->y * ui->window_scale);
    return set_pressed(&ui->pointer, event->state == SDL_PRESSED);
}

static UiAction action_for(Ui *ui, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN: return on_key(ui, &event->key);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return on_button(ui, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION: return on_stick(ui, &event->caxis);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return on_finger(ui, &event->tfinger);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return on_mouse_button(ui, &event->button);
    case SDL_TEXTINPUT:
        SDL_strlcpy(ui->typed, event->text.text, sizeof ui->typed);
        ui->composing[0] = '\0';
        return ui->typing ? UI_TYPE : UI_NOTHING;
    case SDL_TEXTEDITING:
        SDL_strlcpy(ui->composing, ui->typing ? event->edit.text : "", sizeof ui->composing);
        break;
    case SDL_MOUSEMOTION:
        if (event->motion.which != SDL_TOUCH_MOUSEID && (event->motion.xrel || event->motion.yrel))
            point_at(ui, DEVICE_MOUSE, (float)event->motion.x * ui->window_scale,
                     (float)event->motion.y * ui->window_scale);
        break;
    case SDL_MOUSEWHEEL: ui->pointer.wheel -= (float)event->wheel.y * WHEEL_POINTS; break;
    case SDL_CONTROLLERDEVICEREMOVED: ui->held = UI_NOTHING; break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            ui->held = UI_NOTHING;
            ui->pointer.down = false;
        }
        break;
    case SDL_RENDER_DEVICE_RESET:
        paint_forget(&ui->paint);
        font_forget(ui->font);
        break;
    default: break;
    }
    return UI_NOTHING;
}

bool ui_event(Ui *ui, const SDL_Event *event)
{
    UiAction action = action_for(ui, event);
    if (action != UI_NOTHING)
        ui->action = action;
    return action != UI_NOTHING;
}
