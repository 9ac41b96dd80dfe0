/* Plates, and the gates that they open. */
#pragma once

#include "common/sim/world.h"

/* Whether a body presses the plate cell at (x, y) right now. */
bool plate_is_weighed_down(const Level *level, const World *world, int x, int y);

Events plates_step(const Level *level, World *world);
