/* Getting into a friend's room: by invite, by address and code, or by knocking at one nearby. */
#pragma once

#include "client/app/app.h"

void join_screen_open(App *app);
