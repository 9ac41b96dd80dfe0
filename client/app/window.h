/* Opening the game's window. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

#include "client/store/settings.h"

/* Starts SDL. False, after saying why on standard error, if there is no display. */
bool window_find_display(void);

/* At the size that it was left at, or else at one that suits the desktop. False with SDL_GetError.
 */
bool window_open(const Settings *settings, SDL_Window **window, SDL_Renderer **renderer);

/* The size for a desktop that has this much room. */
SDL_Point window_size_for(const Settings *settings, SDL_Rect desktop);

/* Also ends SDL. Either may be NULL. */
void window_close(SDL_Window *window, SDL_Renderer *renderer);
