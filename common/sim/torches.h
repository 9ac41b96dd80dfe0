/* Taking, carrying, planting and blowing out torches, and their burning down. */
#pragma once

#include "common/sim/world.h"

/* `pressed` holds the keys that went down this tick. */
Events torches_step(const Level *level, World *world, const Keys pressed[SPIRIT_COUNT]);
