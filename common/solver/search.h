/* One search, with one grain and one demand on the shields. */
#pragma once

#include "common/solver/likeness.h"
#include "common/solver/moves.h"
#include "common/solver/solver.h"

typedef struct {
    int32_t grain;       /* places closer than this count as the same */
    int least_shield;    /* moves that leave less are not made */
    int states;          /* the count in the result at which to give up */
    bool keeps_hopeless; /* goes on where the flood fill sees no way to win */
} SearchStyle;

typedef struct {
    Move *moves; /* the caller frees them */
    int count;
} Plan;

/* Adds to the states and the nearest cells that `result` holds, and sets its verdict. Fills `plan`
 * after a win. */
void search_run(const Level *level, const World *start, SearchStyle style,
                const SolverLimits *limits, SolverResult *result, Plan *plan);

/* The rest is for expand, while it works on one state of a running search. */

typedef struct Search Search;

typedef enum {
    OFFER_REFUSED,
    OFFER_KNOWN,
    OFFER_NEW,
} Offer;

/* Keeps the state in which a move from the current state has come to rest, if it is new. */
Offer search_offer(Search *search, const Play *play, Likeness likeness);

/* Whether a move that ends in such a state would be nothing new. A narrow one leaves less than
 * SHIELD_TO_SPARE. */
bool search_knows(const Search *search, uint64_t likeness, bool narrow);
