/* A level in play, and the few verbs that the tests of its rules are written in. */
#pragma once

#include "common/sim/world.h"
#include "tests/support/test.h"

enum {
    NO_KEYS = 0,
    PATIENCE = 20 * TICKS_PER_SECOND, /* how long a test waits for something to happen */
};

typedef struct {
    const Level *level;
    World world;
    bool mortal; /* if not, shields are topped up, so that light does not matter */
} Game;

/* Each of these starts the level that `text` describes, and ends the game before it. */
Game immortal_game(const char *text);
Game mortal_game(const char *text);

/* Each of these holds keys for some ticks, and returns everything that happened. */
Events both(Game *game, int ticks, Keys lumen_keys, Keys umbra_keys);
Events lumen(Game *game, int ticks, Keys keys);
Events umbra(Game *game, int ticks, Keys keys);
Events idle(Game *game, int ticks);

/* Holds Lumen's keys up to the tick on which `event` happens, and returns how many that took. */
int lumen_until(Game *game, Keys keys, Event event);

/* Runs a spirit into the middle of a column, give or take a few pixels, and stops it there. */
Events walk_to(Game *game, SpiritId id, int column);

static inline Body *first_lurker(Game *game)
{
    return &game->world.bodies[game->level->block_count];
}

Point cell_centre(int x, int y);

#define assert_happened(events, event) assert_true((events)&event_bit(event))
#define assert_not_happened(events, event) assert_false((events)&event_bit(event))
