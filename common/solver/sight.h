/* What can be said of all the lines from anywhere in one box to anywhere in another. */
#pragma once

#include "common/sim/units.h"

typedef enum {
    SIGHT_NONE,    /* walls stop every one */
    SIGHT_PERHAPS, /* it may depend on the line, or on a gate or a shade */
    SIGHT_CLEAR,
} Sight;

/* Each box lies within a cell, edges included. `shaded` is NULL, or marks the cells that a shade
 * may cover. */
Sight sight_between(const Level *level, const bool *shaded, Box from, Box to);
