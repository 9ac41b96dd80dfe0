/* From SDL's events to the few things that a player can do to a widget. */
#include "client/input/keyboard.h"
#include "client/ui/ui.h"

enum {
    STICK_ENGAGE = 20000,
    STICK_LET_GO = 12000,
    WHEEL_POINTS = 60,
};

typedef struct {
    SDL_Scancode key;
    UiAction action;
} KeyAction;

static const KeyAction KEYS_ANYWHERE[] = {
    {SDL_SCANCODE_LEFT, UI_LEFT},
    {SDL_SCANCODE_RIGHT, UI_RIGHT},
    {SDL_SCANCODE_UP, UI_UP},
    {SDL_SCANCODE_DOWN, UI_DOWN},
    {SDL_SCANCODE_TAB, UI_NEXT},
    {SDL_SCANCODE_RETURN, UI_ACCEPT},
    {SDL_SCANCODE_ESCAPE, UI_BACK},
    {SDL_SCANCODE_AC_BACK, UI_BACK},
    {0},
};

static const KeyAction KEYS_WHEN_TYPING[] = {
    {SDL_SCANCODE_BACKSPACE, UI_ERASE},
    {SDL_SCANCODE_DELETE, UI_DELETE},
    {SDL_SCANCODE_HOME, UI_HOME},
    {SDL_SCANCODE_END, UI_END},
    {SDL_SCANCODE_COPY, UI_COPY},
    {SDL_SCANCODE_CUT, UI_CUT},
    {0},
};

static const KeyAction KEYS_WHEN_NOT_TYPING[] = {
    {SDL_SCANCODE_A, UI_LEFT},
    {SDL_SCANCODE_D, UI_RIGHT},
    {SDL_SCANCODE_W, UI_UP},
    {SDL_SCANCODE_S, UI_DOWN},
    {SDL_SCANCODE_KP_4, UI_LEFT},
    {SDL_SCANCODE_KP_6, UI_RIGHT},
    {SDL_SCANCODE_KP_8, UI_UP},
    {SDL_SCANCODE_KP_2, UI_DOWN},
    {SDL_SCANCODE_Q, UI_TAB_LEFT},
    {SDL_SCANCODE_E, UI_TAB_RIGHT},
    {SDL_SCANCODE_PAGEUP, UI_TAB_LEFT},
    {SDL_SCANCODE_PAGEDOWN, UI_TAB_RIGHT},
    {SDL_SCANCODE_SPACE, UI_ACCEPT},
    {0},
};

static UiAction look_up(const KeyAction *table, const SDL_Event *event)
{
    while (table->action != UI_NOTHING && !key_is(event, table->key))
        table++;
    return table->action;
}

static UiAction editing_action(const SDL_Event *event)
{
    if (key_is_paste(event))
        return UI_PASTE;
    switch (key_has_control(event) ? key_letter(event) : 0) {
    case 'a': return UI_SELECT_ALL;
    case 'c': return UI_COPY;
    case 'x': return UI_CUT;
    default: return look_up(KEYS_WHEN_TYPING, event);
    }
}

static UiAction key_action(const Ui *ui, const SDL_Event *event)
{
    UiAction action = look_up(KEYS_ANYWHERE, event);
    if (action == UI_NEXT && (event->key.keysym.mod & KMOD_SHIFT))
        return UI_PREVIOUS;
    if (action != UI_NOTHING)
        return action;
    return ui->typing ? editing_action(event) : look_up(KEYS_WHEN_NOT_TYPING, event);
}

static UiAction on_key(Ui *ui, const SDL_Event *event)
{
    ui->device = DEVICE_KEYBOARD;
    UiAction action = key_action(ui, event);
    if (!event->key.repeat)
        ui->may_repeat = ui->navigable;
    bool once_only = action == UI_ACCEPT || action == UI_BACK || !ui->may_repeat;
    if (ui->composing[0] || (event->key.repeat && once_only))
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
    case SDL_KEYDOWN: return on_key(ui, event);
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

bool ui_is_steered_by(const Ui *ui, const SDL_Event *event)
{
    UiAction action = UI_NOTHING;
    if (event->type == SDL_KEYDOWN)
        action = key_action(ui, event);
    else if (event->type == SDL_CONTROLLERBUTTONDOWN)
        action = button_action(event->cbutton.button);
    return ui->navigable && action >= UI_LEFT && action <= UI_BACK;
}
