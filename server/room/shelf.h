/* The levels that rooms play. Each built-in one is parsed once and shared, which keeps it in the
 * cache however many rooms play it. Any other belongs to the room whose host sent it. */
#pragma once

#include "common/wire/request.h"

typedef struct RoomLevel {
    struct RoomLevel *next; /* on the shelf */
    bool is_shared;
    char id[LEVEL_ID_SIZE];
    size_t size;
    Level level;
    uint8_t file[];
} RoomLevel;

/* Starts as all zeros. */
typedef struct {
    RoomLevel *first;
} Shelf;

/* NULL if the file does not parse. */
RoomLevel *shelf_take(Shelf *shelf, const Pick *pick);

/* NULL does nothing. */
void shelf_give_back(RoomLevel *level);

/* Once every level has been given back. */
void shelf_clear(Shelf *shelf);
