/* Which moves are worth playing from a state. */
#pragma once

#include "common/solver/search.h"
#include "common/solver/table.h"

typedef struct {
    Search *search;
    const Level *level;
    const World *world;
    Likeness likeness;
    int32_t grain;
    Table *forecasts; /* kept from one expansion to the next */
    SpiritId id;
    bool rare;
    bool is_start; /* so it may not be at rest */
} Expansion;

/* Plays one spirit's common or rare moves, and offers the search the states that they lead to. */
void expand(const Expansion *from);
