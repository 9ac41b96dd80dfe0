#include "common/match/sequel.h"

Sequel sequel_of(const char *level_id, CatalogEntry *next)
{
    if (catalog_after(level_id, next))
        return SEQUEL_LEVEL;
    return catalog_find(level_id, next) ? SEQUEL_ENDING : SEQUEL_NONE;
}
