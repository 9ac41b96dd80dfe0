/* The spirits and a world's bodies as one list, for whatever treats them all alike. The spirits
 * come first, and then the bodies in the level's order. */
#pragma once

#include "common/sim/world.h"

enum {
    MAX_MOVERS = SPIRIT_COUNT + LEVEL_MAX_BODIES,
};

static inline int mover_count(const Level *level)
{
    return SPIRIT_COUNT + level->body_count;
}

/* The top left corner. */
static inline Point mover_place(const World *world, int mover)
{
    return mover < SPIRIT_COUNT ? world->spirits[mover].at : world->bodies[mover - SPIRIT_COUNT].at;
}

static inline void mover_put(World *world, int mover, Point at)
{
    *(mover < SPIRIT_COUNT ? &world->spirits[mover].at : &world->bodies[mover - SPIRIT_COUNT].at) =
        at;
}

static inline Box mover_box(const Level *level, const World *world, int mover)
{
    return mover < SPIRIT_COUNT ? spirit_box(&world->spirits[mover])
                                : body_box(level, world, mover - SPIRIT_COUNT);
}

/* Whether gravity acts on it, and so whether it presses plates: all but a fixed lamp. */
static inline bool mover_has_weight(const Level *level, int mover)
{
    return mover < SPIRIT_COUNT || body_has_weight(level, mover - SPIRIT_COUNT);
}
