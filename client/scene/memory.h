/* In a dark level, walls once seen stay as a faint outline, through deaths and restarts too. */
#pragma once

#include "client/scene/stage.h"

/* All zeros has seen nothing. */
typedef struct {
    bool seen[LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT]; /* the open cells beside a wall */
    int shift;
} Memory;

void memory_draw(Memory *memory, Stage *stage);
