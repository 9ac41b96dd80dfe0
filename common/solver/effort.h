/* The measure of work that cuts a search into slices. It decides when to pause and nothing else,
 * so the answer does not depend on it. */
#pragma once

#include "common/sim/world.h"

/* A unit is about 40 ns on a desktop. Work stops soon after `left` has run out. */
typedef struct {
    int left;
    int per_tick;
} Effort;

static inline Effort effort_for(const Level *level, int units)
{
    /* Each body may have to be checked against each block and each light. */
    int others = level->block_count + (level->has_stands ? MAX_TORCHES : 0);
    return (Effort){units, 3 + level->body_count * others / 8};
}

static inline void effort_spend_ticks(Effort *effort, int ticks)
{
    effort->left -= ticks * effort->per_tick;
}
