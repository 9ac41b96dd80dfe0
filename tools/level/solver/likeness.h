/* When two worlds count as the same to the search, at several degrees of roughness. */
#pragma once

#include "common/sim/world.h"

enum {
    TRAIT_COUNT = 7,
};

/* A way of looking at a world from one spirit's side. The search tries first whatever has the trait
 * that it has tried least often. */
typedef struct {
    uint64_t hash;
    int cost; /* of each earlier try: the finer the trait, the more worlds have a new one */
} Trait;

/* Everything but the spirits, with places rounded to `grain`. */
uint64_t likeness_of_things(const Level *level, const World *world, int32_t grain);

/* A spirit's place rounded to `grain`; never 0, and below 2^30. */
uint32_t likeness_of_place(const Spirit *spirit, int32_t grain);

/* What decides where a spirit's jumps land: its place, the gates and the lamps around it. */
uint64_t likeness_of_surroundings(const Level *level, const World *world, SpiritId id,
                                  int32_t grain);

/* What the flood fill sees. */
uint64_t likeness_of_cells(const Level *level, const World *world);

void likeness_traits(const Level *level, const World *world, SpiritId id,
                     Trait traits[TRAIT_COUNT]);

/* Whether a lurker is awake and close enough for timing to matter. */
bool lurker_threatens(const Level *level, const World *world, SpiritId id);
