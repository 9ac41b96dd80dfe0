#include "client/play/campaign.h"

#include <string.h>

#include "common/level/parse.h"
#include "common/sim/units.h"

const char *campaign_chapter(int chapter)
{
    static const char *const chapters[CHAPTER_COUNT] = {CHAPTER_LIGHT_AND_SHADOW,
                                                        CHAPTER_NIGHT_MINE};
    return chapters[chapter];
}

const char *campaign_chapter_name(Ui *ui, int chapter)
{
    return ui_tr(ui, ui_format(ui, "chapter.%s", campaign_chapter(chapter)));
}

bool campaign_locate(const char *id, int *chapter, int *index)
{
    CatalogEntry entry;
    for (int c = 0; c < CHAPTER_COUNT; c++) {
        for (int i = 0; catalog_at(campaign_chapter(c), i, &entry); i++) {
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
    return catalog_at(campaign_chapter(chapter), index, &entry) && store_level(store, entry.id).won;
}

bool campaign_is_open(const Store *store, int chapter, int index)
{
    return index == 0 || is_won(store, chapter, index - 1) || is_won(store, chapter, index);
}

int campaign_won_count(const Store *store, int chapter)
{
    int won = 0;
    for (int i = catalog_count(campaign_chapter(chapter)) - 1; i >= 0; i--)
        won += is_won(store, chapter, i);
    return won;
}

bool campaign_next(const Store *store, CatalogEntry *entry)
{
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        for (int i = 0; catalog_at(campaign_chapter(chapter), i, entry); i++)
            if (!store_level(store, entry->id).won)
                return true;
    return catalog_at(campaign_chapter(0), 0, entry);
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

const char *campaign_time_text(Ui *ui, uint32_t ticks)
{
    unsigned tenths = ticks / (TICKS_PER_SECOND / 10);
    return ui_format(ui, "%u:%02u.%u", tenths / 600, tenths / 10 % 60, tenths % 10);
}
