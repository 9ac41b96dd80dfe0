/* Opening the game's window. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Starts SDL. False, after saying why on standard error, if there is no display to open it on. */
bool window_open(SDL_Window **window, SDL_Renderer **renderer);

/* Also ends SDL. Either may be NULL. */
void window_close(SDL_Window *window, SDL_Renderer *renderer);
