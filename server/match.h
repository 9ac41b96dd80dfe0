/* The attempts at one level: the authoritative world, both players' keys and the 60 Hz clock. Rooms
 * and same-screen play both run on it.
 *
 * Tick `t` is played once both players' keys for it are in and the clock has passed it. Same-screen
 * play passes a time of its own, which stands still in a pause and runs slower at a lower speed. */
#pragma once

#include "common/sim/timeline.h"
#include "common/sim/world.h"

enum {
    MATCH_INPUT_WINDOW = 64, /* how many ticks past the world keys are taken for */
};

/* Starts as all zeros. */
typedef struct {
    const Level *level; /* the caller keeps it alive */
    uint32_t attempt;   /* from 1, and never the same twice */
    uint32_t deaths;    /* on this level */
    Micros epoch;       /* when the clock read tick 0 */
    Micros ended_at;
    InputLog inputs[SPIRIT_COUNT];
    World world;
} Match;

/* Each of these starts a new attempt, whose first tick begins at `start`. */
void match_begin(Match *match, const Level *level, Micros start);
void match_restart(Match *match, Micros start);

/* How many ticks the clock has passed. */
int64_t match_clock(const Match *match, Micros now);

/* Makes the clock read `tick` at the moment `when`. */
void match_set_clock(Match *match, int64_t tick, Micros when);

/* Takes the spirit's keys for its next tick. False, taking nothing, past the window. */
bool match_add_keys(Match *match, SpiritId spirit, Keys keys);

/* Plays every tick that can be played, and returns what happened in them. */
Events match_advance(Match *match, Micros now);

/* Whether a death, or a win, has been on show for long enough. */
bool match_restart_is_due(const Match *match, Micros now);
bool match_next_level_is_due(const Match *match, Micros now);
