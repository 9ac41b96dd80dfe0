/* Taking, carrying, planting and blowing out torches, and their burning down. */
#pragma once

#include "common/sim/world.h"

enum {
    FLAME_LIFT = 8 * PIXEL,      /* above Lumen's head */
    FLAME_CLEARANCE = 2 * PIXEL, /* below a ceiling */
};

/* `pressed` holds the keys that went down this tick. */
Events torches_step(const Level *level, World *world, const Keys pressed[SPIRIT_COUNT]);
