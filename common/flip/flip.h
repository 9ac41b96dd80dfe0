/* The rules of Gravity Flip: one pure function from a state and an action to the next state.
 *
 * A course and a state are small plain values. Levels and columns count from 0 here, and from 1
 * wherever people read them. What follows from the fields (side, gravity, score) is not stored. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    FLIP_LEVELS = 5,
    FLIP_MIN_COLUMNS = 2, /* with the safe first one */
    FLIP_MAX_COLUMNS = 12,
    FLIP_LEVEL_POINTS = 200,
    FLIP_MAX_FAILURES = 2, /* the last of which deadlocks the run */
};

/* Gravity always pulls toward the runner's side. */
typedef enum {
    FLIP_FLOOR,
    FLIP_CEILING,
} FlipSide;

typedef enum {
    FLIP_NO_ACTION, /* whatever was not understood */
    FLIP_ADVANCE,
    FLIP_FLIP_ADVANCE,
    FLIP_RESTART,
    FLIP_ACTION_COUNT,
} FlipAction;

typedef enum {
    FLIP_PLAYING,
    FLIP_DEADLOCKED,
    FLIP_COMPLETE,
} FlipPhase;

typedef struct {
    uint8_t columns;
    uint8_t obstacles[FLIP_MAX_COLUMNS]; /* a FlipSide each; 0 in the first and past the last */
} Corridor;

typedef struct {
    Corridor corridors[FLIP_LEVELS];
} FlipCourse;

typedef struct {
    uint8_t column; /* where the runner stood */
    uint8_t action; /* a FlipAction */
} FlipFailure;

/* Entries past `column` and `failure_count` are 0. */
typedef struct {
    uint8_t phase; /* a FlipPhase */
    uint8_t level;
    uint8_t column;
    uint8_t path[FLIP_MAX_COLUMNS]; /* the FlipSide taken in each column so far */
    uint8_t failure_count;          /* in this level */
    FlipFailure failures[FLIP_MAX_FAILURES];
} FlipState;

/* What an action did, for words, sound and animation. */
typedef enum {
    FLIP_IGNORED,
    FLIP_MOVED,
    FLIP_CLEARED, /* a level, and the next one has begun */
    FLIP_FINISHED,
    FLIP_BUMPED,
    FLIP_BUMPED_AGAIN, /* a known failure: the state is as it was */
    FLIP_STUCK,        /* a second failure: the run is deadlocked */
    FLIP_RESTARTED,
} FlipResult;

FlipState flip_start(void);

/* The reducer. The course and the state must be valid; any number will do for `action`.
 * `result` may be NULL. */
FlipState flip_reduce(const FlipCourse *course, FlipState state, FlipAction action,
                      FlipResult *result);

/* The move that `text` names, whatever its case and the space around it: FLIP_ADVANCE,
 * FLIP_FLIP_ADVANCE or FLIP_NO_ACTION. NULL stands for a value that is not text. */
FlipAction flip_read_action(const char *text, size_t length);

/* For values from a stranger. A valid state is one that play on that valid course can reach. */
bool flip_course_is_valid(const FlipCourse *course);
bool flip_state_is_valid(const FlipCourse *course, const FlipState *state);

bool flip_states_equal(const FlipState *a, const FlipState *b);

static inline FlipSide flip_side(const FlipState *state)
{
    return (FlipSide)state->path[state->column];
}

static inline int flip_score(const FlipState *state)
{
    return (state->level + (state->phase == FLIP_COMPLETE)) * FLIP_LEVEL_POINTS;
}
