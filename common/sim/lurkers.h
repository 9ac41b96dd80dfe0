/* Lurkers pace their floor in the dark, and light freezes them. */
#pragma once

#include "common/sim/nearby.h"

enum {
    LURKER_SPEED = 60 * PIXEL_PER_SECOND,
};

/* Returns whether any of them fell. */
bool lurkers_move(const Level *level, World *world, const Nearby *nearby);

/* Freezes those that are lit and wakes the others. */
Events lurkers_feel_light(const Level *level, World *world);

/* Whether a lurker that is awake touches the spirit. */
bool lurkers_catch(const Level *level, const World *world, SpiritId id);
