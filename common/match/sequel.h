/* What follows a win, on one screen and in a room alike. */
#pragma once

#include "common/level/catalog.h"

typedef enum {
    SEQUEL_NONE, /* the level is in no chapter */
    SEQUEL_LEVEL,
    SEQUEL_ENDING, /* of its chapter */
} Sequel;

/* Sets `next` for SEQUEL_LEVEL. */
Sequel sequel_of(const char *level_id, CatalogEntry *next);
