/* Rough ways of looking at a world from one spirit's side. The search tries first whatever has the
 * trait that it has tried least often. */
#pragma once

#include "common/solver/footing.h"

enum {
    TRAIT_COUNT = 9,
};

typedef struct {
    uint64_t hash;
    int cost; /* of each earlier try: the finer the trait, the more worlds have a new one */
} Trait;

typedef struct {
    uint64_t stage; /* of the puzzle; all traits but the first are new again in each */
    Trait each[TRAIT_COUNT];
} Traits;

/* As much of a footing as the traits need, since it is costly to find again. */
uint16_t traits_footing(Footing footing, Footing place, int32_t grain);

Traits traits_of(const Level *level, const World *world, const uint16_t footings[SPIRIT_COUNT],
                 SpiritId id);
