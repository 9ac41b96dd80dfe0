/* The built-in chapters, and the players' way through them. */
#pragma once

#include "client/store/store.h"
#include "common/level/catalog.h"
#include "common/match/route.h"

/* Where a level stands, counting from 0. False for an id that is in no chapter. */
bool campaign_locate(const char *id, int *chapter, int *index);

/* A chapter keeps its first three unwon levels open, so that no one level blocks the way. */
bool campaign_is_open(const Store *store, int chapter, int index);

typedef struct {
    int levels, won, medals;
    Medal least;         /* that every level has */
    uint32_t best_ticks; /* of all together; 0 unless each has a time */
} ChapterProgress;

ChapterProgress campaign_progress(const Store *store, int chapter);

/* The chapter's first level not yet won, or its very first if all are. */
bool campaign_next_in(const Store *store, int chapter, CatalogEntry *entry);

/* False if all are won. */
bool campaign_first_unwon(const Store *store, CatalogEntry *entry);

/* The first level not yet won, by one player or by either of two; or the very first if all are. */
bool campaign_next(const Store *store, CatalogEntry *entry);
bool campaign_next_for_two(const Store *store, const char *partners_first_unwon,
                           CatalogEntry *entry);

bool campaign_load(const CatalogEntry *entry, Level *level);

/* False, leaving the route empty, if the level has none. */
bool campaign_load_route(const CatalogEntry *entry, Route *route);
