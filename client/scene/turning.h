/* Hourglasses, and all that shows which way is down: sand in the air, the warning of a turn, and
 * where it would leave everything. */
#pragma once

#include "client/scene/ghosts.h"

typedef struct {
    float flow;   /* of the sand: 1 downward, -1 upward */
    float fallen; /* how far it has come, in pixels */
    float preview;
    World landing;
    Ghosts ghosts;
} Turning;

/* `exact` is the world of the last tick, from which the landing is worked out. */
void turning_draw(Turning *turning, Stage *stage, const World *exact);

/* In front of the spirits: the countdown around each, wherever the glass is. */
void turning_draw_warning(Stage *stage);
