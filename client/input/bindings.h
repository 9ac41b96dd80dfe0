/* Changing which key and which button does what. A `place` is one of the bindings in `settings`. */
#pragma once

#include <SDL.h>

#include "client/store/settings.h"

/* Each gives the old key or button to whatever had the new one. False for one that menus need. */
bool bindings_set_key(Settings *settings, int *place, const SDL_Event *press);
bool bindings_set_button(Settings *settings, int *place, int button);

bool bindings_key_moves_a_spirit(const Settings *settings, SDL_Scancode key);

/* COMMAND_NONE also for a key that moves a spirit, as one chosen in the first release may. */
GameCommand bindings_command_of_key(const Settings *settings, SDL_Scancode key);
GameCommand bindings_command_of_button(const Settings *settings, int button);

/* A bit for each button that does it: the bound one, and the usual others while they are free. */
uint32_t bindings_buttons_for(const Settings *settings, Binding binding);

const char *bindings_button_name(int button);
