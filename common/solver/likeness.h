/* When two worlds count as the same to the search, at several degrees of roughness. */
#pragma once

#include "common/sim/world.h"

enum {
    TRAIT_COUNT = 5,
};

/* A way of looking at a world from one spirit's side. The search tries first whatever has the trait
 * that it has tried least often. */
typedef struct {
    uint64_t hash;
    int cost; /* of each earlier try: the finer the trait, the more worlds have a new one */
} Trait;

typedef struct {
    uint64_t things; /* everything but the spirits */
    /* That plus a hash for each spirit, so that a step adds the same wherever the rest is. */
    uint64_t whole;
} Likeness;

/* With places rounded to `grain`. */
Likeness likeness_of(const Level *level, const World *world, int32_t grain);

/* What decides where a spirit's jumps land: its place, the gates and the lamps around it. */
uint64_t likeness_of_surroundings(const Level *level, const World *world, SpiritId id,
                                  int32_t grain);

/* What the flood fill sees. */
uint64_t likeness_of_cells(const Level *level, const World *world);

void likeness_traits(const Level *level, const World *world, SpiritId id,
                     Trait traits[TRAIT_COUNT]);

/* Whether a lurker is awake and close enough for timing to matter. */
bool lurker_threatens(const Level *level, const World *world, SpiritId id);
