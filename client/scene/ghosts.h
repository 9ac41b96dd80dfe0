/* Another world, seen through this one: a hint being played, a best run, or where a turn of the
 * hourglass would leave everything. Only what is somewhere else there is drawn. */
#pragma once

#include "client/scene/stage.h"

/* All zeros is ready. */
typedef struct {
    bool faces_left[SPIRIT_COUNT];
} Ghosts;

/* `strength` runs from 0, for nothing, to 1, for about half transparent. */
void ghosts_draw(Ghosts *ghosts, Stage *stage, const World *other, float strength);
