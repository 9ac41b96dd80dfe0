/* Where Umbra can never be: so deep in the light of fixed lamps that no shield lasts from the dark
 * to there and out again. A cell is worked out when it is first asked about. */
#pragma once

#include "common/solver/effort.h"

typedef struct {
    Level fixed; /* the level with no bodies but its fixed lamps */
    World world; /* of that, with every gate shut */
    uint8_t cells[LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT];
} Glare;

void glare_start(Glare *glare, const Level *level);
bool glare_is_deadly(Glare *glare, Cell cell, Effort *effort);
