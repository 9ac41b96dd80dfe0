/* The player's own levels, as a page of cards needs them. A file is read when its card is first
 * asked for, and again once it has changed. */
#pragma once

#include "client/store/medals.h"
#include "client/store/own_levels.h"
#include "common/load/load.h"

typedef struct {
    char path[PATH_SIZE];
    char name[LEVEL_NAME_SIZE]; /* the file's, without its ending */
    bool is_sound;              /* or else there is only `error` */
    Diagnostic error;
    Level level;
    LevelIdentity identity;
    const char *deadly_slip; /* as deadly_slip_in gives it */
} OwnCard;

/* Starts as all zeros. */
typedef struct {
    OwnLevels files;
    int error;          /* of reading the folder */
    uint64_t signature; /* of the files' names, sizes and times */
    OwnCard **cards;
} OwnCards;

/* Looks at the folder. True if anything has changed, and then no card of before is valid. */
bool own_cards_refresh(OwnCards *cards);
void own_cards_free(OwnCards *cards);

/* NULL without memory. */
const OwnCard *own_cards_get(OwnCards *cards, int index);

/* -1 if it is not among them. */
int own_cards_index_of(const OwnCards *cards, const char *path);

/* The name of a slip of design by which a spirit dies whatever her player does, or NULL. */
const char *deadly_slip_in(const LevelSource *source);
