/* Where to open a room: on this computer, or on a server. */
#pragma once

#include "client/app/app.h"

void host_screen_open(App *app);
