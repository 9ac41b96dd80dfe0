/* How a world that is shown backwards looks: a dial runs back around each spirit, who leaves a
 * trail of where she was, and the air streams to the left. */
#pragma once

#include "client/scene/stage.h"

enum {
    REWIND_ECHOES = 4,
};

/* All zeros is at rest. */
typedef struct {
    float shown; /* from 0 to 1 */
    float since_echo, since_switch;
    Vec echoes[REWIND_ECHOES][SPIRIT_COUNT]; /* of their middles, the newest first */
} Rewinding;

/* Played fast, gates and torches could flash. Holds them back in the stage's world, and with
 * reduced flashing the lamps and shades too, so that they change only a few times a second. */
void rewinding_steady(Rewinding *rewinding, Stage *stage);

void rewinding_draw(Rewinding *rewinding, Stage *stage);
