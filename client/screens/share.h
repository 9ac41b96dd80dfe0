/* The dialog that hands the player a level's code, and the link that opens it in a browser. */
#pragma once

#include "client/app/app.h"

/* `name` is for a level whose header gives none. All is copied. If `proof` is NULL or does not win,
 * the player's best run takes its place, or else the dialog looks for a way to win. */
void share_open(App *app, const char *name, const uint8_t *file, size_t size, const Route *proof);
