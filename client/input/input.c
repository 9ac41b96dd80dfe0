#include "client/input/input.h"

enum {
    STICK_ACROSS = 11000,
    STICK_DOWN = 26000, /* far, so that a slanted run does not plant a torch */
    ACTIONS = KEY_JUMP | KEY_USE,
};

void input_open(Input *input, const Settings *settings)
{
    *input = (Input){.settings = settings};
}

void input_close(Input *input)
{
    for (int i = 0; i < INPUT_MAX_PADS; i++) {
        if (input->pads[i].controller)
            SDL_GameControllerClose(input->pads[i].controller);
        input->pads[i] = (Pad){0};
    }
}

static Pad *pad_with(Input *input, SDL_JoystickID id)
{
    for (int i = 0; i < INPUT_MAX_PADS; i++)
        if (input->pads[i].controller && input->pads[i].id == id)
            return &input->pads[i];
    return NULL;
}

/* Gives each free place to a controller that has none. A player keeps theirs meanwhile. */
static void seat_pads(Input *input)
{
    for (Pad *pad = input->pads; pad < input->pads + INPUT_MAX_PADS; pad++) {
        for (int device = 0; !pad->controller && device < SDL_NumJoysticks(); device++) {
            SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
            if (SDL_IsGameController(device) && !pad_with(input, id))
                *pad = (Pad){.controller = SDL_GameControllerOpen(device), .id = id};
        }
    }
}

static void lean_stick(Pad *pad, int axis, int value)
{
    if (axis == SDL_CONTROLLER_AXIS_LEFTX)
        pad->stick = (Keys)((pad->stick & KEY_USE) | (value < -STICK_ACROSS ? KEY_LEFT : 0) |
                            (value > STICK_ACROSS ? KEY_RIGHT : 0));
    else if (axis == SDL_CONTROLLER_AXIS_LEFTY)
        pad->stick = (Keys)((pad->stick & ~KEY_USE) | (value > STICK_DOWN ? KEY_USE : 0));
}

static void on_pad(Input *input, const SDL_Event *event)
{
    Pad *pad = pad_with(input, event->cdevice.which);
    if (!pad)
        return;
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        lean_stick(pad, event->caxis.axis, event->caxis.value);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        pad->buttons |= 1u << event->cbutton.button;
    } else if (event->type == SDL_CONTROLLERBUTTONUP) {
        pad->buttons &= ~(1u << event->cbutton.button);
    } else {
        SDL_GameControllerClose(pad->controller);
        *pad = (Pad){0};
        seat_pads(input);
    }
}

static void on_finger(Input *input, const SDL_TouchFingerEvent *event)
{
    Finger *finger = NULL;
    for (Finger *other = input->fingers; other < input->fingers + INPUT_MAX_FINGERS; other++)
        if (other->down ? other->id == event->fingerId : !finger && event->type == SDL_FINGERDOWN)
            finger = other;
    if (finger)
        *finger = (Finger){event->type != SDL_FINGERUP, event->fingerId, {event->x, event->y}};
    input->touched = true;
}

static void release_everything(Input *input)
{
    SDL_zeroa(input->keyboard);
    SDL_zeroa(input->fingers);
    SDL_zeroa(input->controls);
    for (int i = 0; i < INPUT_MAX_PADS; i++)
        input->pads[i].buttons = input->pads[i].stick = 0;
}

static bool is_touched(const Input *input, SDL_FRect button)
{
    for (int i = 0; i < INPUT_MAX_FINGERS; i++) {
        SDL_FPoint at = input->fingers[i].at;
        if (input->fingers[i].down && at.x >= button.x && at.x < button.x + button.w &&
            at.y >= button.y && at.y < button.y + button.h)
            return true;
    }
    return false;
}

static Keys held_for(const Input *input, SpiritId spirit)
{
    static const uint32_t pad_buttons[BINDING_COUNT] = {
        [BINDING_LEFT] = 1u << SDL_CONTROLLER_BUTTON_DPAD_LEFT,
        [BINDING_RIGHT] = 1u << SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        [BINDING_JUMP] = 1u << SDL_CONTROLLER_BUTTON_A | 1u << SDL_CONTROLLER_BUTTON_DPAD_UP,
        [BINDING_USE] = 1u << SDL_CONTROLLER_BUTTON_X | 1u << SDL_CONTROLLER_BUTTON_B |
                        1u << SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    };
    Keys keys = input->pads[spirit].stick;
    for (Binding binding = 0; binding < BINDING_COUNT; binding++)
        if (input->keyboard[input->settings->keys[spirit][binding]] ||
            input->pads[spirit].buttons & pad_buttons[binding] ||
            is_touched(input, input->touch_buttons[spirit][binding]))
            keys |= (Keys)(1 << binding);
    return keys;
}

static bool is_bound(const Settings *settings, SDL_Scancode key)
{
    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++)
        for (Binding binding = 0; binding < BINDING_COUNT; binding++)
            if (settings->keys[spirit][binding] == (int)key)
                return true;
    return false;
}

static void refresh_controls(Input *input)
{
    Keys held[SPIRIT_COUNT] = {held_for(input, LUMEN), held_for(input, UMBRA)};
    if (input->solo) {
        bool space =
            input->keyboard[SDL_SCANCODE_SPACE] && !is_bound(input->settings, SDL_SCANCODE_SPACE);
        held[LUMEN] = held[UMBRA] = (Keys)(held[LUMEN] | held[UMBRA] | (space ? KEY_JUMP : 0));
    }
    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++) {
        Controls *controls = &input->controls[spirit];
        controls->ignored &= held[spirit];
        held[spirit] &= (Keys)~controls->ignored;
        controls->pressed |= held[spirit] & (Keys)~controls->held;
        controls->held = held[spirit];
    }
}

void input_event(Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: input->keyboard[event->key.keysym.scancode] = event->type == SDL_KEYDOWN; break;
    case SDL_CONTROLLERDEVICEADDED: seat_pads(input); break;
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: on_pad(input, event); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: on_finger(input, &event->tfinger); break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            release_everything(input);
        break;
    default: return;
    }
    refresh_controls(input);
}

Keys input_take(Input *input, SpiritId spirit)
{
    Controls *controls = &input->controls[spirit];
    /* Let go and pressed again between two ticks: the world must see the gap first. */
    Keys again = controls->pressed & controls->taken & ACTIONS;
    controls->taken = (controls->held | controls->pressed) & (Keys)~again;
    controls->pressed = again;
    return controls->taken;
}

void input_forget_presses(Input *input)
{
    refresh_controls(input);
    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++) {
        Controls *controls = &input->controls[spirit];
        *controls = (Controls){.held = controls->held & (Keys)~ACTIONS,
                               .ignored = controls->ignored | (controls->held & ACTIONS)};
    }
}

bool input_is_shortcut(const Input *input, const SDL_Event *event, SDL_Scancode key)
{
    return event->type == SDL_KEYDOWN && !event->key.repeat && event->key.keysym.scancode == key &&
           !(event->key.keysym.mod & KMOD_GUI) && !is_bound(input->settings, key);
}

const char *input_shortcut_name(const Input *input, SDL_Scancode key)
{
    return is_bound(input->settings, key) ? NULL : input_key_name(key);
}

bool input_is_restart(const Input *input, const SDL_Event *event)
{
    return input_is_shortcut(input, event, SDL_SCANCODE_R) ||
           (event->type == SDL_CONTROLLERBUTTONDOWN &&
            event->cbutton.button == SDL_CONTROLLER_BUTTON_BACK);
}

bool input_bind(Settings *settings, SpiritId spirit, Binding binding, SDL_Scancode key)
{
    if (key == SDL_SCANCODE_UNKNOWN || key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_RETURN ||
        key == SDL_SCANCODE_F11)
        return false;
    for (SpiritId other = 0; other < SPIRIT_COUNT; other++)
        for (Binding its = 0; its < BINDING_COUNT; its++)
            if (settings->keys[other][its] == (int)key)
                settings->keys[other][its] = settings->keys[spirit][binding];
    settings->keys[spirit][binding] = (int)key;
    return true;
}

const char *input_key_name(SDL_Scancode key)
{
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    if (!name[0])
        name = SDL_GetScancodeName(key);
    return name[0] ? name : "?";
}
