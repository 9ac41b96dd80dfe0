/* Play at one level: the authoritative history, the keys still to be played, the clock, and the
 * rules for a death, a restart and a rewind. Rooms and play on one screen both run on it.
 *
 * Whenever play goes on from anywhere but where it was, that is a new attempt with a number of its
 * own, so keys meant for the old one cannot reach it. Tick `t` is played once both players' keys
 * for it are in and the clock has passed it. */
#pragma once

#include "common/match/history.h"
#include "common/match/timeline.h"

enum {
    MATCH_INPUT_WINDOW = 64, /* how many ticks past the world keys are taken for */
    MATCH_REGRET_TICKS = 5 * TICKS_PER_SECOND, /* for which a restart can be taken back */
    FULL_SPEED = 100,                          /* percent */
    SLOWEST_SPEED = 50,
};

/* From going back to going on: time to see where one is, and to get hold of the keys. */
#define MATCH_BREATHER (1 * SECOND)

/* How an attempt came about. The numbers are the wire's: add only at the end. */
typedef enum {
    BEGAN_WITH_LEVEL,
    BEGAN_BY_RESTART,
    BEGAN_AFTER_DEATH,  /* at the start again */
    BEGAN_BEFORE_DEATH, /* at the last refuge */
    BEGAN_BY_REWIND,
    BEGAN_BY_UNDO, /* of a restart */
    BEGINNING_COUNT,
} Beginning;

typedef enum {
    HINT_NONE,
    HINT_PLACE,    /* who should act next, and where */
    HINT_STEP,     /* ghosts play that one step */
    HINT_SOLUTION, /* all the rest */
} HintDepth;

/* All that the players are told of a match but its world. */
typedef struct {
    uint32_t number;   /* from 1, and never the same twice */
    uint32_t deaths;   /* on this level */
    int began;         /* a Beginning */
    uint32_t began_at; /* the tick */
    bool is_aided;     /* by a second chance or a hint, since tick 0 */
    bool was_slowed;   /* at any tick since then */
    bool can_undo_restart;
    struct {
        uint32_t count; /* rises with each that is asked for */
        int depth;      /* a HintDepth */
        uint32_t tick;  /* that it goes from */
    } hint;
} Attempt;

/* Starts as all zeros. */
typedef struct {
    /* The owner's to set. */
    bool restarts_after_death;
    int slowdown; /* percent taken off the speed; follow a change with match_resume */

    Attempt attempt;
    Micros starts_at; /* when play starts or resumes */
    Micros epoch;     /* when the clock read tick 0 */
    Micros ended_at;
    InputLog inputs[SPIRIT_COUNT];
    History history;
    History regretted;     /* what a restart threw away */
    uint32_t regret_ticks; /* still to be played before that is gone for good */
} Match;

void match_free(Match *match);

/* The caller keeps the level alive. Play starts at once, here and after a restart. */
void match_begin(Match *match, const Level *level, Micros now);

/* A win stands: after one these do nothing, and return false. */
bool match_restart(Match *match, Micros now);
bool match_rewind(Match *match, uint32_t tick, Micros now); /* at most to the origin */
bool match_undo_restart(Match *match, Micros now);          /* false too if it is too late */

void attempt_note_hint(Attempt *attempt, HintDepth depth, uint32_t tick);

/* Once a death has been on show for long enough, goes on after it and returns true. */
bool match_recover(Match *match, Micros now);

/* The clock: how much of the game's time, and how many ticks, it has passed. */
Micros match_time(const Match *match, Micros now);
int64_t match_clock(const Match *match, Micros now);
void match_set_clock(Match *match, int64_t tick, Micros when);

/* Has play go on at `when`, from where the player who got less far stands. */
void match_resume(Match *match, Micros when);

/* Takes the spirit's keys for its next tick. False, taking nothing, past the window. */
bool match_add_keys(Match *match, SpiritId spirit, Keys keys);

/* Plays every tick that can be played, and returns what happened in them. */
Events match_advance(Match *match, Micros now);

static inline const World *match_world(const Match *match)
{
    return &match->history.world;
}

static inline bool world_has_death(const World *world)
{
    return world->outcome != OUTCOME_PLAYING && world->outcome != OUTCOME_WON;
}
