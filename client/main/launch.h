/* What the commands that open the window have in common. */
#pragma once

#include "client/app/app.h"

/* Opens the window on the title screen, lets `open` push a screen over it if it is not NULL, and
 * runs until the player quits. Returns the status to exit with; `open` may give a failing one. */
int launch(int (*open)(App *app, void *context), void *context);
