/* The layer over a level that has been won, which asks what is to follow. */
#pragma once

#include "client/screens/level.h"

void win_open(LevelScreen *level, App *app);
void win_close(App *app);
