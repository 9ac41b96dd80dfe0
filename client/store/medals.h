/* What a win is worth, and which level it counts for. */
#pragma once

#include "common/level/catalog.h"
#include "common/level/level.h"
#include "common/match/route.h"

/* Each includes those before it, so it is also their number. */
typedef enum {
    MEDAL_NONE,
    MEDAL_WON,
    MEDAL_CLEAN,
    MEDAL_PAR,
} Medal;

typedef struct {
    char id[LEVEL_ID_SIZE]; /* a built-in level's, or else `own/` and the fingerprint */
    bool is_built_in;
    uint32_t par_ticks; /* 0 for a level with no route, which has no third medal */
} LevelIdentity;

typedef struct {
    uint32_t ticks;
    bool is_clean; /* of deaths, rewinds and hints */
    bool was_slowed;
    const Route *route; /* NULL if it is not known from the first tick */
} Win;

/* Of all that play depends on, and so not of the name, the hint or how the file was saved. It is
 * part of the saved data's format. */
uint64_t level_fingerprint(const Level *level);

/* By content alone. It reads the built-in levels, which takes a few milliseconds. */
LevelIdentity level_identify(const Level *level);

/* Of a built-in level; 0 if it has no route. */
uint32_t level_par(const CatalogEntry *entry);

/* Only such a win has a time that can be compared with others. */
static inline bool win_is_timed(Win win)
{
    return win.is_clean && !win.was_slowed;
}

Medal medal_for(Win win, uint32_t par_ticks);
