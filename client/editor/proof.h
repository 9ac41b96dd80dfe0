/* Whether a level can be won, and whether without one of its pieces, worked out in slices while it
 * is being drawn. The last route that won is tried first, so most changes need no search. */
#pragma once

#include "common/solver/audit.h"

enum {
    PROOF_MAX_SHORTCUTS = 16,
};

typedef enum {
    PROOF_LOOKING,
    PROOF_WON,
    PROOF_NO_WAY,
    PROOF_GAVE_UP,
} ProofState;

typedef struct {
    Piece piece;
    Route route; /* in the level that piece_disable makes */
} Shortcut;

typedef struct {
    Cell cell;
    bool is_home; /* she can get to her door */
} Furthest;

/* Starts as all zeros. */
typedef struct {
    ProofState state;
    Route route; /* wins while the state is PROOF_WON, and did when it last was */
    bool is_authors;
    Furthest furthest[SPIRIT_COUNT]; /* without a win */
    Shortcut shortcuts[PROOF_MAX_SHORTCUTS];
    int shortcut_count;
    int unsettled_count; /* of pieces that the search gave up on */

    Level level;
    World replay;
    bool is_replaying;
    Solver *solver;
    Audit *audit;
} Proof;

void proof_close(Proof *proof);

/* Begins again, unless the level plays just as the last one did. It does no searching. */
void proof_set_level(Proof *proof, const Level *level);

/* Copies a route of the author's, which counts once it has been seen to win. */
void proof_offer(Proof *proof, const Route *route);

static inline bool proof_is_busy(const Proof *proof)
{
    return (proof->state == PROOF_LOOKING && proof->level.width > 0) || proof->audit;
}

/* Does about so much work (effort.h). True if there is something new to say. */
bool proof_run(Proof *proof, int effort);
