/* The level editor. */
#pragma once

#include "client/app/app.h"

/* Edits the file at `path`, which is copied, and saves it as it goes. Says why if it cannot. */
void editor_open(App *app, const char *path);
