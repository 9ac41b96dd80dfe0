#include "server/room/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "common/level/parse.h"

static RoomLevel *read_level(const Pick *pick)
{
    RoomLevel *level = calloc(1, sizeof *level + pick->file.size);
    Diagnostics report;
    if (!level ||
        !level_parse(&level->level, pick->id, pick->file.data, pick->file.size, &report)) {
        free(level);
        return NULL;
    }
    memcpy(level->id, pick->id, sizeof level->id);
    memcpy(level->file, pick->file.data, pick->file.size);
    level->size = pick->file.size;
    return level;
}

/* The id alone is not enough: the host's release may have another version of the level. */
static bool is_built_in(const Pick *pick)
{
    CatalogEntry entry;
    return catalog_find(pick->id, &entry) && entry.level->size == pick->file.size &&
           memcmp(entry.level->bytes, pick->file.data, pick->file.size) == 0;
}

RoomLevel *shelf_take(Shelf *shelf, const Pick *pick)
{
    if (!is_built_in(pick))
        return read_level(pick);
    RoomLevel *level = shelf->first;
    while (level && strcmp(level->id, pick->id) != 0)
        level = level->next;
    if (!level && (level = read_level(pick))) {
        level->is_shared = true;
        level->next = shelf->first;
        shelf->first = level;
    }
    return level;
}

void shelf_give_back(RoomLevel *level)
{
    if (level && !level->is_shared)
        free(level);
}

void shelf_clear(Shelf *shelf)
{
    while (shelf->first) {
        RoomLevel *level = shelf->first;
        shelf->first = level->next;
        free(level);
    }
}
