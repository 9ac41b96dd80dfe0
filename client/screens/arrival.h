/* Levels that are pasted or dropped on the window: a code, a level's text, or a file of either. */
#pragma once

#include "client/app/app.h"
#include "common/load/load.h"

/* The text that the event drops or pastes, which the caller frees with SDL_free; or NULL. */
char *arrival_text(const SDL_Event *event);

/* Each is true with a sound level in `source`, which the caller frees. Otherwise the player has
 * been told why, or the event brings nothing. */
bool arrival_of_text(App *app, const char *text, LevelSource *source);
bool arrival_of_file(App *app, const char *path, LevelSource *source);
bool arrival_of_event(App *app, const SDL_Event *event, LevelSource *source);

/* Plays the level in `text` on one screen, or says why not. */
void arrival_play(App *app, const char *text);
