/* Gravity Flip for one player, on the reducer itself: no room, no socket. */
#pragma once

#include "client/app/app.h"

void flip_screen_open(App *app);
