/* The hourglass, which turns gravity over for the whole room. */
#pragma once

#include "common/sim/world.h"

enum {
    TURN_TICKS = 30, /* from the press to the turn */
};

/* Whether the spirit overlaps the cell of one, so that its use key would turn it. */
bool spirit_at_hourglass(const Level *level, const World *world, SpiritId id);

/* Where everything would come to rest after the turn that is under way, or one begun now, if nobody
 * pressed a key. A spirit who would not live to see it has no shield in `landing`. */
void hourglass_foresee(const Level *level, const World *world, World *landing);

/* At the start of a tick: counts a turn down, and makes it when its time has come. */
Events hourglass_run(const Level *level, World *world);

/* Begins a turn for a spirit at a glass, and takes its use key out of `pressed`. */
Events hourglass_use(const Level *level, World *world, Keys pressed[SPIRIT_COUNT]);
