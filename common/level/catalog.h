/* The files under levels/, compiled in. A level's id is its path there without the ending, such as
 * `light-and-shadow/01`; its chapter is the folder. */
#pragma once

#include <stdbool.h>

#include "common/base/embedded.h"
#include "common/level/level.h"

#define CHAPTER_LIGHT_AND_SHADOW "light-and-shadow"
#define CHAPTER_NIGHT_MINE "night-mine"
#define CHAPTER_SHADOW_PLAY "shadow-play"
#define CHAPTER_HOURGLASS "hourglass"
#define CHAPTER_GRAVITY_FLIP "gravity-flip"

enum {
    LEVEL_ID_SIZE = 64,
    CATALOG_MAX_CHAPTERS = LOOK_COUNT,
};

typedef struct {
    char id[LEVEL_ID_SIZE];
    const EmbeddedFile *level;
    const EmbeddedFile *route; /* NULL if there is none */
} CatalogEntry;

/* The chapters of the platformer that have levels, in the order of play. NULL past the last. */
const char *catalog_chapter(int index);
int catalog_chapter_count(void);

/* Each chapter has a look of its own, which goes by its name. */
const char *look_name(Look look);

int catalog_count(const char *chapter);

/* Each of these is false if there is no such level. */
bool catalog_at(const char *chapter, int index, CatalogEntry *entry);
bool catalog_find(const char *id, CatalogEntry *entry);
bool catalog_after(const char *id, CatalogEntry *entry); /* the next one of its chapter */
