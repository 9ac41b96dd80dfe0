/* Doors, gates and plates. A group of gates and plates has a colour and a symbol. */
#pragma once

#include "client/scene/stage.h"

/* How far each has moved from rest, from 0 to 1. */
typedef struct {
    float doors[SPIRIT_COUNT];
    float gates[LEVEL_MAX_GATES];
    float plates[LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT]; /* by the first cell of a run */
} Devices;

extern const uint32_t group_colours[LEVEL_GROUPS];

void devices_draw(Devices *devices, Stage *stage);
