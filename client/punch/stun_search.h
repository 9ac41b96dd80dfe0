/* Looking up the STUN servers' names in the background. */
#pragma once

#include "client/punch/stun_list.h"
#include "common/net/lookup.h"

typedef struct {
    Lookup *lookups[STUN_MAX_SERVERS]; /* NULL once done */
} StunSearch;

void stun_search_begin(StunSearch *search, Network *network, const StunList *list);

/* Adds what has been found to each of `stuns`, and returns when to call it again. */
Micros stun_search_advance(StunSearch *search, Stun *stuns, int count, Micros now);

void stun_search_end(StunSearch *search);
