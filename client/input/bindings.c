#include "client/input/bindings.h"

#include "client/input/keyboard.h"
#include "common/base/util.h"

static int find(const int *places, int count, int wanted)
{
    for (int i = 0; i < count; i++)
        if (places[i] == wanted)
            return i;
    return -1;
}

static void replace(int *places, int count, int from, int to)
{
    for (int i = 0; i < count; i++)
        if (places[i] == from)
            places[i] = to;
}

bool bindings_set_key(Settings *settings, int *place, const SDL_Event *press)
{
    int key = (int)press->key.keysym.scancode, old = *place;
    bool is_enter = key_is(press, SDL_SCANCODE_RETURN) && key != SDL_SCANCODE_KP_ENTER;
    if (key == SDL_SCANCODE_UNKNOWN || is_enter || key_is(press, SDL_SCANCODE_ESCAPE) ||
        key_is(press, SDL_SCANCODE_F11))
        return false;
    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++)
        replace(settings->keys[spirit], BINDING_COUNT, key, old);
    replace(settings->command_keys, COMMAND_COUNT, key, old);
    *place = key;
    return true;
}

bool bindings_set_button(Settings *settings, int *place, int button)
{
    int old = *place;
    if (button == SDL_CONTROLLER_BUTTON_START || button == SDL_CONTROLLER_BUTTON_GUIDE)
        return false;
    replace(settings->buttons, BINDING_COUNT, button, old);
    replace(settings->command_buttons, COMMAND_COUNT, button, old);
    *place = button;
    return true;
}

bool bindings_key_moves_a_spirit(const Settings *settings, SDL_Scancode key)
{
    return find(settings->keys[LUMEN], BINDING_COUNT, (int)key) >= 0 ||
           find(settings->keys[UMBRA], BINDING_COUNT, (int)key) >= 0;
}

GameCommand bindings_command_of_key(const Settings *settings, SDL_Scancode key)
{
    if (bindings_key_moves_a_spirit(settings, key))
        return COMMAND_NONE;
    return (GameCommand)find(settings->command_keys, COMMAND_COUNT, (int)key);
}

GameCommand bindings_command_of_button(const Settings *settings, int button)
{
    return (GameCommand)find(settings->command_buttons, COMMAND_COUNT, button);
}

uint32_t bindings_buttons_for(const Settings *settings, Binding binding)
{
    static const struct {
        Binding binding;
        int button;
    } others[] = {
        {BINDING_JUMP, SDL_CONTROLLER_BUTTON_DPAD_UP},
        {BINDING_USE, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
        {BINDING_USE, SDL_CONTROLLER_BUTTON_B},
    };
    uint32_t buttons = 1u << settings->buttons[binding];
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        int button = others[i].button;
        if (others[i].binding == binding && find(settings->buttons, BINDING_COUNT, button) < 0 &&
            bindings_command_of_button(settings, button) == COMMAND_NONE)
            buttons |= 1u << button;
    }
    return buttons;
}

const char *bindings_button_name(int button)
{
    /* In SDL's order. */
    static const char *const names[PAD_BUTTON_MAX + 1] = {"A",        "B",
                                                          "X",        "Y",
                                                          "Back",     "Guide",
                                                          "Start",    "LS",
                                                          "RS",       "LB",
                                                          "RB",       "Up",
                                                          "Down",     "Left",
                                                          "Right",    "Share",
                                                          "P1",       "P2",
                                                          "P3",       "P4",
                                                          "Touchpad", [PAD_LEFT_TRIGGER] = "LT",
                                                          "RT"};
    return names[button] ? names[button] : "?";
}
