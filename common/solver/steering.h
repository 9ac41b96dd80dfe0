/* When the room turns over, or a search starts in mid-air, both spirits have to steer at once. Each
 * one's ways are first rehearsed with the other a ghost, to find the few that end differently.
 * Only those are then played in pairs. */
#pragma once

#include "common/solver/forecast.h"

enum {
    MAX_LANDINGS = 8,
};

typedef struct {
    uint8_t way;
    uint32_t hash; /* of how it ends */
} Landing;

typedef struct {
    Move base;
    int first_way, end_way;
    uint64_t shelves[SPIRIT_COUNT];
    Landing landings[SPIRIT_COUNT][MAX_LANDINGS];
    int counts[SPIRIT_COUNT];
    int spirit; /* the one who is rehearsing, or NOBODY after both have */
    int way;
    int pair;
    uint64_t hash; /* under which the outcome of the present play is kept */
} Steering;

void steering_start(Steering *steering, const Outset *from, Move base);

/* Starts the next play, a rehearsal if it has a ghost. False if there is none. */
bool steering_next(Steering *steering, const Outset *from, const Forecasts *forecasts, Play *play);

/* `reached` is NULL if the play failed. */
void steering_note(Steering *steering, const Outset *from, Forecasts *forecasts, const Play *play,
                   const Likeness *reached);
