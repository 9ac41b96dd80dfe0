/* Rough ways of looking at a world from one spirit's side. The search tries first whatever has the
 * trait that it has tried least often. */
#pragma once

#include "common/sim/world.h"

enum {
    TRAIT_COUNT = 5,
};

typedef struct {
    uint64_t hash;
    int cost; /* of each earlier try: the finer the trait, the more worlds have a new one */
} Trait;

void traits_of(const Level *level, const World *world, SpiritId id, Trait traits[TRAIT_COUNT]);
