/* The solver's vocabulary. A move gives each spirit a gait, and is played on the real simulation
 * until both are safe and everything has come to rest. */
#pragma once

#include "common/match/route.h"
#include "common/sim/world.h"

enum {
    BRINK_TICKS = 14, /* a brink that is farther off is left to a move that starts nearer */
};

typedef enum {
    GAIT_STAND,
    GAIT_USE,
    GAIT_WALK,
    GAIT_FOLLOW, /* walks only while it is safe just ahead, to keep up with a moving light */

    GAIT_JUMP,
    GAIT_RUNNING_JUMP,
    GAIT_CLIMB,
    GAIT_DOUBLE_BACK, /* off a ledge or into danger, and back the other way */

    GAIT_HALF_JUMP,
    GAIT_LATE_JUMP,
    GAIT_HOP,
    GAIT_LOW_JUMP,
    GAIT_SHORT_RUNNING_JUMP,
    GAIT_LEDGE_JUMP,
    GAIT_LAST_MOMENT_JUMP,
    GAIT_LEDGE_HOP,
    GAIT_JUMP_AROUND, /* out from under an overhang and back onto it */
    GAIT_LEDGE_JUMP_AROUND,
    GAIT_LATE_DOUBLE_BACK,
    GAIT_JUMP_UP,

    GAIT_DART_AND_BLOW, /* at a torch that is in sight only from within its light */
    GAIT_JUMP_AND_BLOW,
    GAIT_COUNT,

    GAIT_FIRST_COMMON = GAIT_JUMP, /* from here on, each has a length of its own */
    GAIT_FIRST_RARE = GAIT_HALF_JUMP,
    GAIT_FIRST_BLOWING = GAIT_DART_AND_BLOW,
} Gait;

typedef struct {
    uint8_t gaits[SPIRIT_COUNT];
    int8_t directions[SPIRIT_COUNT]; /* -1 or 1 */
    uint8_t delays[SPIRIT_COUNT];    /* ticks before each sets off */
    uint16_t ticks;                  /* how long standing, walking and following go on */
} Move;

/* A move under way. A copy can be given fewer `move.ticks`, down to `tick`, and finished apart. */
typedef struct {
    World world;
    Move move;
    int tick;
    int least_shield;
    Events events;
    struct {
        int launch; /* the tick from which its gait is timed, or -1 before that is known */
        bool done;
        bool hurt; /* has been unsafe */
        int8_t heading;
    } actors[SPIRIT_COUNT];
    Route *record; /* NULL, or where the keys go */
} Play;

static inline SpiritId partner_of(SpiritId id)
{
    return id == LUMEN ? UMBRA : LUMEN;
}

/* Whether it runs to where the ground or the safety ends before anything else. */
bool gait_seeks_brink(Gait gait);

Move move_alone(SpiritId id, Gait gait, int direction, int ticks);

void play_start(Play *play, const World *world, Move move);

/* False once the level has ended or the move has turned out to be pointless. */
bool play_tick(const Level *level, Play *play);

/* Plays the rest of the move. True if the level is won, or both spirits are safe and at rest. */
bool play_finish(const Level *level, Play *play);
