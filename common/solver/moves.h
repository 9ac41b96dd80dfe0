/* The solver's vocabulary. A move gives each spirit a part, and is played on the real simulation
 * until both are safe and everything has come to rest. */
#pragma once

#include "common/match/route.h"
#include "common/solver/effort.h"

enum {
    BRINK_TICKS = 14, /* a brink that is farther off is left to a move that starts nearer */
    SHIELD_TO_SPARE = SHIELD_FULL * 15 / 100,
    NOBODY = SPIRIT_COUNT,
    NEVER = -1,
};

typedef enum {
    GAIT_STAND,
    GAIT_USE,
    GAIT_WALK,
    GAIT_FOLLOW, /* walks only while it is safe just ahead, to keep up with a moving light */
    GAIT_RUN,    /* walks, and hops over what is in the way */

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

/* A way is how a spirit steers through what it did not start from rest: a turn of the room, a
 * partner's doing, or a world in mid-air. They are numbered in these ranges, each to the left and
 * then to the right. */
enum {
    WAY_NONE,
    WAY_FIRST_TURNING = 2,
    WAY_FIRST_RARE_TURNING = WAY_FIRST_TURNING + 2 * 2,
    WAY_FIRST_DODGE = WAY_FIRST_RARE_TURNING + 2 * 9,
    WAY_FIRST_RECOVERY = WAY_FIRST_DODGE + 2 * 3,
    WAY_COUNT = WAY_FIRST_RECOVERY + 2 * 44,
};

/* A second jump, at the first chance after the move has opened or shut a gate. */
typedef enum {
    BOUNCE_NONE,
    BOUNCE_UP,
    BOUNCE_ONWARD,
    BOUNCE_BACK,
    BOUNCE_COUNT,
} Bounce;

typedef struct {
    uint8_t gait;
    int8_t direction; /* -1 or 1 */
    uint8_t delay;    /* ticks before it sets off */
    uint8_t way;      /* takes over from the gait; in a move with a turn, once that begins */
    uint8_t turns;    /* how often it uses an hourglass, each time as soon as it can */
    uint8_t bounce;
} Part;

typedef struct {
    Part parts[SPIRIT_COUNT];
    uint16_t ticks; /* how long a gait without a length of its own goes on */
} Move;

typedef struct {
    Move *moves; /* its owner frees them */
    int count;
} Plan;

typedef enum {
    PLAY_GOING,
    PLAY_DONE, /* the level is won, or both spirits are safe and at rest */
    PLAY_FAILED,
} MoveStatus;

/* A move under way. A copy can be given fewer `move.ticks`, down to `tick`, and finished apart. */
typedef struct {
    World world;
    Move move;
    int tick;
    int least_shield;
    Events events;
    int turn_began; /* the tick from which the ways count; it can lie before the move */
    int turns_left;
    bool awaits_turn;
    int ghost; /* a spirit that nothing harms, to see how the other fares; or NOBODY */
    struct {
        int launch;     /* the tick from which its gait is timed, or NEVER before that is known */
        int hurt_at;    /* the first tick on which it was unsafe, or NEVER */
        int brushed_at; /* or passed an hourglass at which it could not stop */
        int bounced_at;
        bool done;
        bool pushed;
        int8_t heading;
    } actors[SPIRIT_COUNT];
} Play;

static inline SpiritId partner_of(SpiritId id)
{
    return id == LUMEN ? UMBRA : LUMEN;
}

static inline int world_least_shield(const World *world)
{
    int lumen = world->spirits[LUMEN].shield, umbra = world->spirits[UMBRA].shield;
    return lumen < umbra ? lumen : umbra;
}

/* Both spirits are safe on the ground, and nothing falls or is about to. They may be walking. */
bool world_is_calm(const Level *level, const World *world);

/* Calm, with whole shields, and nobody moves or holds a key. */
bool world_is_at_rest(const Level *level, const World *world);

/* Whether it runs to where the ground or the safety ends before anything else. */
bool gait_seeks_brink(Gait gait);

Move move_alone(SpiritId id, Gait gait, int direction, int ticks);

static inline bool move_turns(Move move)
{
    return move.parts[LUMEN].turns || move.parts[UMBRA].turns;
}

static inline bool move_involves(Move move, SpiritId id)
{
    return move.parts[id].gait != GAIT_STAND || move.parts[id].way != WAY_NONE || move_turns(move);
}

void play_start(Play *play, const World *world, Move move);

/* False once the level has ended or the move has turned out to be pointless. */
bool play_tick(const Level *level, Play *play, Effort *effort);

/* Adds the keys of the last tick. False without memory. */
bool play_record(const Play *play, Route *route);

/* Plays a tick unless the move is over. */
MoveStatus play_on(const Level *level, Play *play, Effort *effort);

/* Plays the rest of the move, for as long as the effort lasts. */
MoveStatus play_finish(const Level *level, Play *play, Effort *effort);
