#include "client/input/input.h"

#include "client/input/bindings.h"

enum {
    STICK_ACROSS = 11000,
    STICK_DOWN = 26000, /* far, so that a slanted run does not plant a torch */
    TRIGGER_PULLED = 16000,
    TRIGGER_LET_GO = 8000,
    ACTIONS = KEY_JUMP | KEY_USE,
};

void input_open(Input *input, const Settings *settings)
{
    *input = (Input){.settings = settings, .pressed_button = NO_BUTTON};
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

static void set_button(Input *input, Pad *pad, int button, bool down)
{
    uint32_t bit = 1u << button;
    if (down && !(pad->buttons & bit))
        input->pressed_button = button;
    pad->buttons = down ? pad->buttons | bit : pad->buttons & ~bit;
}

static void pull_trigger(Input *input, Pad *pad, int axis, int value)
{
    int button = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
    if (value > TRIGGER_PULLED || value < TRIGGER_LET_GO)
        set_button(input, pad, button, value > TRIGGER_PULLED);
}

static void on_pad(Input *input, const SDL_Event *event)
{
    Pad *pad = pad_with(input, event->cdevice.which);
    if (!pad)
        return;
    if (event->type == SDL_CONTROLLERAXISMOTION &&
        event->caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        pull_trigger(input, pad, event->caxis.axis, event->caxis.value);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        lean_stick(pad, event->caxis.axis, event->caxis.value);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        set_button(input, pad, event->cbutton.button, event->type == SDL_CONTROLLERBUTTONDOWN);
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
    SpiritId side = input_side(input, spirit);
    Keys keys = input->pads[side].stick;
    for (Binding binding = 0; binding < BINDING_COUNT; binding++)
        if (input->keyboard[input->settings->keys[side][binding]] ||
            input->pads[side].buttons & bindings_buttons_for(input->settings, binding) ||
            is_touched(input, input->touch_buttons[spirit][binding]))
            keys |= (Keys)(1 << binding);
    return keys;
}

static bool is_bound(const Settings *settings, SDL_Scancode key)
{
    return bindings_key_moves_a_spirit(settings, key) ||
           bindings_command_of_key(settings, key) != COMMAND_NONE;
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
    input->pressed_button = NO_BUTTON;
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

static bool is_fresh_key(const SDL_Event *event)
{
    return event->type == SDL_KEYDOWN && !event->key.repeat && !(event->key.keysym.mod & KMOD_GUI);
}

GameCommand input_command(const Input *input, const SDL_Event *event)
{
    if (input->is_for_menu)
        return COMMAND_NONE;
    if (is_fresh_key(event))
        return bindings_command_of_key(input->settings, event->key.keysym.scancode);
    bool is_pad =
        event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERAXISMOTION;
    return bindings_command_of_button(input->settings, is_pad ? input->pressed_button : NO_BUTTON);
}

static bool has_key(const Settings *settings, GameCommand command)
{
    return bindings_command_of_key(settings, (SDL_Scancode)settings->command_keys[command]) ==
           command;
}

bool input_holds(const Input *input, GameCommand command)
{
    const Settings *settings = input->settings;
    uint32_t buttons = input->pads[LUMEN].buttons | input->pads[UMBRA].buttons;
    return (has_key(settings, command) && input->keyboard[settings->command_keys[command]]) ||
           (buttons >> settings->command_buttons[command] & 1);
}

const char *input_command_name(const Input *input, GameCommand command, bool on_pad)
{
    const Settings *settings = input->settings;
    if (on_pad)
        return bindings_button_name(settings->command_buttons[command]);
    return has_key(settings, command)
               ? input_key_name((SDL_Scancode)settings->command_keys[command])
               : NULL;
}

const char *input_binding_name(const Input *input, SpiritId spirit, Binding binding, bool on_pad)
{
    return on_pad ? bindings_button_name(input->settings->buttons[binding])
                  : input_key_name((SDL_Scancode)input->settings->keys[spirit][binding]);
}

bool input_is_shortcut(const Input *input, const SDL_Event *event, SDL_Scancode key)
{
    return is_fresh_key(event) && key_is(event, key) &&
           !is_bound(input->settings, event->key.keysym.scancode);
}

const char *input_shortcut_name(const Input *input, SDL_Scancode key)
{
    return is_bound(input->settings, key) ? NULL : input_key_name(key);
}
