/* Follows a route file through a room, rewinds included. */
#pragma once

#include "common/match/script.h"
#include "tools/bot/pilot.h"

/* Starts as all zeros but for the script. */
typedef struct {
    Script script;
    Route route; /* from tick 0 to the end of the leg being played */
    int legs_begun;
    uint32_t attempt;                  /* the latest seen */
    uint32_t leg_attempt;              /* in which that leg began */
    uint32_t asked_in;                 /* the attempt in which it last asked for a rewind */
    bool has_died;                     /* on that leg */
    uint32_t confirmed, partner_moved; /* ticks of the latest attempt */
} Follower;

void follower_free(Follower *follower);

/* Call it every frame, after pilot_look. True once the route has come to its verdict. */
bool follower_play(Follower *follower, Pilot *pilot, Verdict *verdict);
