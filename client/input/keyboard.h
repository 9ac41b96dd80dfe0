/* Which key was pressed, in any layout. A key has a position and a meaning, and people move the one
 * away from the other, so nothing else should compare either. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Whether the event is a press, or a repeat, of `key`. A letter goes by position, as the spirits'
 * keys do, and any other key by position or by meaning, with the keypad as the main keys. */
bool key_is(const SDL_Event *event, SDL_Scancode key);

/* The digit pressed, or -1. */
int key_digit(const SDL_Event *event);

/* The small letter pressed, for shortcuts that every program has, such as Ctrl+V: the one that the
 * key types or, in a layout with another alphabet, the one in its place. Otherwise 0. */
char key_letter(const SDL_Event *event);

/* Whether Ctrl, or a Mac's Command, is down with the key. */
bool key_has_control(const SDL_Event *event);

/* Ctrl+V, Shift+Insert, or a key of its own. */
bool key_is_paste(const SDL_Event *event);

/* As printed on the player's keyboard. Valid until the next call. */
const char *input_key_name(SDL_Scancode key);
