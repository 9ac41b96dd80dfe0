#include "client/play/campaign.h"

#include <string.h>

#include "common/level/parse.h"

bool campaign_locate(const char *id, int *chapter, int *index)
{
    CatalogEntry entry;
    for (int c = 0; c < catalog_chapter_count(); c++) {
        for (int i = 0; catalog_at(catalog_chapter(c), i, &entry); i++) {
            if (strcmp(entry.id, id) == 0) {
                *chapter = c;
                *index = i;
                return true;
            }
        }
    }
    return false;
}

static bool is_won(const Store *store, int chapter, int index)
{
    CatalogEntry entry;
    return catalog_at(catalog_chapter(chapter), index, &entry) && store_level(store, entry.id).won;
}

bool campaign_is_open(const Store *store, int chapter, int index)
{
    return index == 0 || is_won(store, chapter, index - 1) || is_won(store, chapter, index);
}

int campaign_won_count(const Store *store, int chapter)
{
    int won = 0;
    for (int i = catalog_count(catalog_chapter(chapter)) - 1; i >= 0; i--)
        won += is_won(store, chapter, i);
    return won;
}

/* The first level that this player has yet to win, or that has this id. */
static bool find_unwon(const Store *store, const char *id, CatalogEntry *entry)
{
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++)
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, entry); i++)
            if (!store_level(store, entry->id).won || strcmp(entry->id, id) == 0)
                return true;
    return false;
}

bool campaign_first_unwon(const Store *store, CatalogEntry *entry)
{
    return find_unwon(store, "", entry);
}

bool campaign_next_for_two(const Store *store, const char *partners_first_unwon,
                           CatalogEntry *entry)
{
    return find_unwon(store, partners_first_unwon, entry) ||
           catalog_at(catalog_chapter(0), 0, entry);
}

bool campaign_next(const Store *store, CatalogEntry *entry)
{
    return campaign_next_for_two(store, "", entry);
}

bool campaign_load(const CatalogEntry *entry, Level *level)
{
    Diagnostics report;
    return level_parse(level, entry->id, entry->level->bytes, entry->level->size, &report);
}

bool campaign_load_route(const CatalogEntry *entry, Route *route)
{
    Diagnostics report;
    route_free(route);
    return entry->route && route_parse(route, entry->route->bytes, entry->route->size, &report);
}
