/* Who owns which light circle. Each frame the circles are brought into line with the world as it
 * is, rather than with its events, so no restart or rollback can leak one. */
#pragma once

#include "client/scene/circles.h"
#include "client/scene/stage.h"

typedef struct {
    Vec at;
    float seconds_left;
} Ping;

/* All zeros is ready to start. */
typedef struct {
    CirclePool pool;
    CircleHandle sights[SPIRIT_COUNT], pings[SPIRIT_COUNT];
    CircleHandle lamps[LEVEL_MAX_BLOCKS], torches[MAX_TORCHES];
} Reveal;

/* Clears the pool, then registers the players' circles and the level's. False without memory. */
bool reveal_start(Reveal *reveal, const Stage *stage);
void reveal_free(Reveal *reveal);

/* Whether either spirit makes this spot out without any light. */
bool reveal_is_in_sight(const World *world, Vec at);

void reveal_follow(Reveal *reveal, const Stage *stage, const Ping pings[SPIRIT_COUNT]);
