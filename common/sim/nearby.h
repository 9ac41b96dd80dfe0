/* Which bodies are near a place, so that in a crowded level each need not be tried against all. It
 * is made at the start of a tick, and allows for all that can move during it. */
#pragma once

#include "common/sim/world.h"

enum {
    NEARBY_FROM_BODIES = 12, /* fewer are all taken to be near */
    NEARBY_BUCKETS = 32,
};

/* Sets of bodies, by the column and the row of their top left corner, each folded into buckets. */
typedef struct {
    uint64_t columns[NEARBY_BUCKETS], rows[NEARBY_BUCKETS];
} Nearby;

static inline void nearby_index(Nearby *nearby, const Level *level, const World *world)
{
    if (level->body_count < NEARBY_FROM_BODIES)
        return;
    *nearby = (Nearby){0};
    for (int i = 0; i < level->body_count; i++) {
        Point at = world->bodies[i].at;
        nearby->columns[(uint32_t)at.x / CELL % NEARBY_BUCKETS] |= (uint64_t)1 << i;
        nearby->rows[(uint32_t)at.y / CELL % NEARBY_BUCKETS] |= (uint64_t)1 << i;
    }
}

/* The bodies that one with its corner here could meet in this tick, and some more. */
static inline uint64_t nearby_bodies(const Nearby *nearby, const Level *level, Point at)
{
    if (level->body_count < NEARBY_FROM_BODIES)
        return ((uint64_t)1 << level->body_count) - 1;
    uint32_t x = (uint32_t)at.x / CELL, y = (uint32_t)at.y / CELL;
    uint64_t columns = 0, rows = 0;
    for (uint32_t step = 0; step <= 4; step++) {
        columns |= nearby->columns[(x + step - 2) % NEARBY_BUCKETS];
        rows |= nearby->rows[(y + step - 2) % NEARBY_BUCKETS];
    }
    return columns & rows;
}
