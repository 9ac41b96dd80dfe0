/* The two spirits as they act: squash and stretch, faces, shadows, shields, deaths and wins. */
#pragma once

#include "client/scene/stage.h"

typedef struct {
    bool faces_left;
    float stretch, stretch_speed; /* a spring */
    float run;                    /* eased speed, from -1 to 1 */
    float alarm;                  /* how much of the shield's ring shows */
} Actor;

void actor_draw(Actor *actor, SpiritId id, Stage *stage);
