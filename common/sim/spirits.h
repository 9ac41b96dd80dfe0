/* Running, pushing and jumping: the one way in which keys move a spirit. */
#pragma once

#include "common/sim/collision.h"

enum {
    RUN_SPEED = 190 * PIXEL_PER_SECOND,
    JUMP_SPEED = 490 * PIXEL_PER_SECOND,
    COYOTE_TICKS = 5,
    BUFFER_TICKS = 6,
};

/* Reads the spirit's last keys to tell a press from a hold, and leaves updating them to
 * the caller. Adds the blocks that it pushes to `pushed`, a set. */
Events spirit_move(const Level *level, World *world, SpiritId id, Keys keys, uint64_t *pushed);
