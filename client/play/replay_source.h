/* A recording, which can be paused, slowed and wound to any tick. */
#pragma once

#include "client/play/source.h"

/* Starts as all zeros, and must not be moved. */
typedef struct {
    WorldSource source;
    LevelInPlay level;
    History history; /* all of it */
    int speed;       /* percent; the owner may change it */
    bool is_paused;
    Micros time; /* of the game; before the history's origin, it has yet to start */
    Events events;
} ReplaySource;

/* Plays `route` from `start` or, if that is NULL, from the level's start, after `delay`. It takes
 * the place of any recording before. */
void replay_source_begin(ReplaySource *replay, const char *id, const Level *level,
                         const World *start, const Route *route, Micros delay);
void replay_source_close(ReplaySource *replay);

void replay_source_seek(ReplaySource *replay, uint32_t tick);

/* How long ago it came to its end; negative until it has. */
Micros replay_source_time_past_end(const ReplaySource *replay);
