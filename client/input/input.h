/* From keyboards, controllers and fingers to each spirit's keys for a tick. */
#pragma once

#include <SDL.h>

#include "client/input/keyboard.h"
#include "client/store/settings.h"
#include "common/sim/keys.h"

enum {
    INPUT_MAX_PADS = SPIRIT_COUNT,
    INPUT_MAX_FINGERS = 10,
    NO_BUTTON = -1,
};

typedef struct {
    SDL_GameController *controller; /* NULL in a free place */
    SDL_JoystickID id;
    uint32_t buttons; /* a bit each, the triggers too */
    Keys stick;
} Pad;

typedef struct {
    bool down;
    SDL_FingerID id;
    SDL_FPoint at; /* from 0 to 1 across the window, as are the buttons */
} Finger;

typedef struct {
    Keys held;
    Keys pressed; /* since the last tick */
    Keys taken;   /* by the last tick */
    Keys ignored; /* until let go */
} Controls;

typedef struct {
    const Settings *settings;
    bool solo;        /* one player: every device, and Space, drives both sets of controls alike */
    bool swapped;     /* on one screen: each player's keys and controller move the other spirit */
    bool is_for_menu; /* the event in hand steers a menu, so it is no command; the app's to set */
    bool touched;     /* the screen has been, so it needs buttons */
    bool keyboard[SDL_NUM_SCANCODES];
    Pad pads[INPUT_MAX_PADS]; /* Lumen's, then Umbra's */
    int pressed_button;       /* by the last event, or NO_BUTTON */
    Finger fingers[INPUT_MAX_FINGERS];
    SDL_FRect touch_buttons[SPIRIT_COUNT][BINDING_COUNT]; /* set by whoever draws them */
    Controls controls[SPIRIT_COUNT];
} Input;

/* The bindings are read from `settings` as they are at each event. */
void input_open(Input *input, const Settings *settings);
void input_close(Input *input);

void input_event(Input *input, const SDL_Event *event);

/* The keys for the spirit's next tick. A press since the last one counts, however short. */
Keys input_take(Input *input, SpiritId spirit);

/* On entering play, so that what was pressed in a menu does not make a spirit jump. */
void input_forget_presses(Input *input);

/* Whose keys and controller move the spirit, and whom those of `spirit` move. */
static inline SpiritId input_side(const Input *input, SpiritId spirit)
{
    return input->swapped ? (spirit == LUMEN ? UMBRA : LUMEN) : spirit;
}

/* The command that a fresh press asks for, or COMMAND_NONE. input_event has just seen it. */
GameCommand input_command(const Input *input, const SDL_Event *event);

/* Whether its key, or its button on either controller, is down. */
bool input_holds(const Input *input, GameCommand command);

/* For a key cap, valid until the next call. NULL while the command's key moves a spirit. */
const char *input_command_name(const Input *input, GameCommand command, bool on_pad);
const char *input_binding_name(const Input *input, SpiritId spirit, Binding binding, bool on_pad);

/* Whether the event is a fresh press of a fixed shortcut, as for key_is. A key that the player has
 * bound is none. */
bool input_is_shortcut(const Input *input, const SDL_Event *event, SDL_Scancode key);

/* The shortcut's name as for input_key_name, or NULL while the player has bound the key. */
const char *input_shortcut_name(const Input *input, SDL_Scancode key);

static inline bool input_is_restart(const Input *input, const SDL_Event *event)
{
    return input_command(input, event) == COMMAND_RESTART;
}
