/* Level select, for play on one screen. */
#pragma once

#include "client/app/app.h"

/* Opens on that built-in level, or for any other id on the next one to be won. */
void levels_open(App *app, const char *id);
