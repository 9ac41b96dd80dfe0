/* The built-in chapters, and the players' way through them. */
#pragma once

#include "client/store/store.h"
#include "client/ui/ui.h"
#include "common/level/catalog.h"
#include "common/match/route.h"

enum {
    CHAPTER_COUNT = 2,
};

const char *campaign_chapter(int chapter);
const char *campaign_chapter_name(Ui *ui, int chapter);

/* Where a level stands, counting from 0. False for an id that is in no chapter. */
bool campaign_locate(const char *id, int *chapter, int *index);

/* A chapter's first level is open from the start, and finishing one opens the next. */
bool campaign_is_open(const Store *store, int chapter, int index);

int campaign_won_count(const Store *store, int chapter);

/* The first level not yet won, or the very first if all are. */
bool campaign_next(const Store *store, CatalogEntry *entry);

bool campaign_load(const CatalogEntry *entry, Level *level);

/* False, leaving the route empty, if the level has none. */
bool campaign_load_route(const CatalogEntry *entry, Route *route);

/* As 1:05.3, lasting as long as a result of ui_format. */
const char *campaign_time_text(Ui *ui, uint32_t ticks);
