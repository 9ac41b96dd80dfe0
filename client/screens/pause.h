/* The pause. It takes the place of the bar and the controls, and leaves the level in full view: it
 * is where a pair thinks. */
#pragma once

#include "client/screens/level.h"

/* Each does nothing if it is so already. */
void pause_open(LevelScreen *level, App *app);
void pause_close(LevelScreen *level, App *app);
