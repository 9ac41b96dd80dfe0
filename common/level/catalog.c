#include "common/level/catalog.h"

#include <stdio.h>
#include <string.h>

extern const EmbeddedFolder embedded_levels;

#define LEVEL_ENDING ".level"
#define ROUTE_ENDING ".route"

static const char *const chapters[LOOK_COUNT] = {
    [LOOK_LIGHT_AND_SHADOW] = CHAPTER_LIGHT_AND_SHADOW,
    [LOOK_NIGHT_MINE] = CHAPTER_NIGHT_MINE,
    [LOOK_SHADOW_PLAY] = CHAPTER_SHADOW_PLAY,
    [LOOK_HOURGLASS] = CHAPTER_HOURGLASS,
};

const char *look_name(Look look)
{
    return chapters[look];
}

const char *catalog_chapter(int index)
{
    for (Look look = 0; look < LOOK_COUNT; look++)
        if (catalog_count(chapters[look]) > 0 && index-- == 0)
            return chapters[look];
    return NULL;
}

int catalog_chapter_count(void)
{
    int count = 0;
    while (catalog_chapter(count))
        count++;
    return count;
}

/* The length of the id of the level in `file`, or 0 if it is some other file. */
static size_t id_length(const EmbeddedFile *file)
{
    const char *ending = strrchr(file->path, '.');
    return ending && strcmp(ending, LEVEL_ENDING) == 0 ? (size_t)(ending - file->path) : 0;
}

static bool is_level_of(const EmbeddedFile *file, const char *chapter, size_t chapter_length)
{
    return file->path[0] == chapter[0] && strncmp(file->path, chapter, chapter_length) == 0 &&
           file->path[chapter_length] == '/' && id_length(file) > 0;
}

static bool describe(const EmbeddedFile *file, CatalogEntry *entry)
{
    char route[LEVEL_ID_SIZE + sizeof ROUTE_ENDING];
    snprintf(entry->id, sizeof entry->id, "%.*s", (int)id_length(file), file->path);
    snprintf(route, sizeof route, "%s" ROUTE_ENDING, entry->id);
    entry->level = file;
    entry->route = embedded_find(&embedded_levels, route);
    return true;
}

int catalog_count(const char *chapter)
{
    int count = 0;
    for (size_t i = 0, length = strlen(chapter); i < embedded_levels.count; i++)
        count += is_level_of(&embedded_levels.files[i], chapter, length);
    return count;
}

bool catalog_at(const char *chapter, int index, CatalogEntry *entry)
{
    for (size_t i = 0, length = strlen(chapter); i < embedded_levels.count; i++)
        if (is_level_of(&embedded_levels.files[i], chapter, length) && index-- == 0)
            return describe(&embedded_levels.files[i], entry);
    return false;
}

bool catalog_find(const char *id, CatalogEntry *entry)
{
    char path[LEVEL_ID_SIZE + sizeof LEVEL_ENDING];
    if (strlen(id) >= LEVEL_ID_SIZE)
        return false;
    snprintf(path, sizeof path, "%s" LEVEL_ENDING, id);
    const EmbeddedFile *file = embedded_find(&embedded_levels, path);
    return file && describe(file, entry);
}

bool catalog_after(const char *id, CatalogEntry *entry)
{
    CatalogEntry current;
    if (!catalog_find(id, &current))
        return false;
    const EmbeddedFile *end = embedded_levels.files + embedded_levels.count;
    for (const EmbeddedFile *file = current.level + 1; file < end; file++)
        if (is_level_of(file, current.id, strcspn(current.id, "/")))
            return describe(file, entry);
    return false;
}
