/* One search, with one grain and one demand on the shields. */
#pragma once

#include "common/solver/frontier.h"

enum {
    USUAL_GRAIN = 16 * PIXEL,
    FINE_GRAIN = 7 * PIXEL,
};

typedef struct Search Search;

typedef enum {
    SEARCH_GOING,
    SEARCH_WON,
    SEARCH_TRIED_EVERY_MOVE,
    SEARCH_OUT_OF_STATES,
    SEARCH_OUT_OF_MEMORY,
} SearchStatus;

/* NULL without memory. The caller keeps the level alive. */
Search *search_create(const Level *level, SearchStyle style, Effort *effort);
void search_destroy(Search *search);

/* Sets out from `world`, on a budget of states. Until it has won it may set out again from
 * another, and then goes on from both. */
void search_set_out(Search *search, const World *world, int states);

SearchStatus search_run(Search *search, Effort *effort);

/* The states that it has kept since it last set out. */
int search_states(const Search *search);

Approach search_approach(const Search *search, SpiritId id);

/* Whether it has met a state like this calm one. */
bool search_has_met(const Search *search, const World *world, Effort *effort);

/* After a win: the tick of the world from which it came. */
uint32_t search_winning_tick(const Search *search);

/* After a win. False without memory. */
bool search_write_plan(const Search *search, Plan *plan, int *least_shield);
