/* A match with no network: the rooms' own rules, on a clock that stands still in a pause. */
#pragma once

#include "client/play/source.h"
#include "common/match/rewind.h"

/* Starts as all zeros, and must not be moved. */
typedef struct {
    WorldSource source;
    LevelInPlay level;
    Match match;
    Rewinder rewinder;
    Micros now, real_now;
    bool is_alone; /* the owner's to set: only `steered` takes keys */
    SpiritId steered;
    bool is_paused;
    bool is_over; /* the players have gone on from a win, and no level follows */
    World previous;
    Events events;
} LocalSource;

/* Begins a level, in place of any other. `id` is the catalog's, or empty. */
void local_source_begin(LocalSource *local, const char *id, const Level *level);
void local_source_close(LocalSource *local);

void local_source_set_speed(LocalSource *local, int percent);
