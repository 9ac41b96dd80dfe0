/* Levels made to cost a server as much as they can: as many lurkers as allowed, in the dark, within
 * reach of as many lights as allowed. */
#pragma once

#include "common/sim/world.h"

typedef enum {
    CROWD_WALLED,  /* in a box of walls, ringed by fixed lamps */
    CROWD_GATED,   /* in a box of gates, while Umbra opens and shuts others */
    CROWD_STACKED, /* between piles of pushable lamps */
    CROWD_SHADED,  /* behind shades */
    CROWD_TORCHES, /* under Lumen, who plants every torch */
    CROWD_FAINT,   /* in sight of lamps that are just too far away */
    CROWD_TURNING, /* in a room that is turned over and over */
    CROWD_COUNT,
} Crowd;

const char *crowd_name(Crowd crowd);
void crowd_level(Crowd crowd, Level *level);

/* Lumen runs to and fro with a torch, Umbra hops on a plate, and neither ever dissolves. */
void crowd_keys(Crowd crowd, uint32_t tick, Keys keys[SPIRIT_COUNT]);

/* At the size limit: floors with gaps, as many blocks and lurkers as there may be, a torch and an
 * hourglass. */
void crowd_largest_level(Level *level);
