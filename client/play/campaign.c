#include "client/play/campaign.h"

#include <string.h>

#include "common/level/parse.h"

enum {
    OPEN_UNWON_LEVELS = 3,
};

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
    int unwon_before = 0;
    for (int i = 0; i < index; i++)
        unwon_before += !is_won(store, chapter, i);
    return unwon_before < OPEN_UNWON_LEVELS || is_won(store, chapter, index);
}

ChapterProgress campaign_progress(const Store *store, int chapter)
{
    ChapterProgress progress = {.least = MEDAL_PAR};
    bool all_timed = true;
    for (CatalogEntry entry; catalog_at(catalog_chapter(chapter), progress.levels, &entry);) {
        LevelRecord record = store_level(store, entry.id);
        progress.levels++;
        progress.won += record.won;
        progress.medals += (int)record.medal;
        progress.least = record.medal < progress.least ? record.medal : progress.least;
        all_timed &= record.best_ticks > 0;
        progress.best_ticks = all_timed ? progress.best_ticks + record.best_ticks : 0;
    }
    return progress;
}

bool campaign_next_in(const Store *store, int chapter, CatalogEntry *entry)
{
    for (int i = 0; catalog_at(catalog_chapter(chapter), i, entry); i++)
        if (!store_level(store, entry->id).won)
            return true;
    return catalog_at(catalog_chapter(chapter), 0, entry);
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
