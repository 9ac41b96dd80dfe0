/* What a search has met, and what it should try next. */
#pragma once

#include "common/solver/likeness.h"
#include "common/solver/reach.h"
#include "common/solver/table.h"
#include "common/solver/tree.h"

typedef struct {
    int32_t grain;       /* places closer than this count as the same */
    int least_shield;    /* moves that leave less are not made */
    bool keeps_hopeless; /* goes on where the flood fill sees no way to win */
} SearchStyle;

/* How near a spirit has come to its door. */
typedef struct {
    Cell nearest; /* of the cells in which it came to rest */
    int distance; /* from there, in cells; -1 if walls are in the way */
} Approach;

/* A task, with its node unpacked. */
typedef struct {
    const Level *level;
    int32_t grain;
    Task task;
    Node node;
    World world;
    Likeness likeness;
} Outset;

typedef struct {
    const Level *level;
    SearchStyle style;
    int states;
    Approach approaches[SPIRIT_COUNT];
    bool won, out_of_memory;
    uint32_t winner; /* a node */

    Tree tree;
    Table merits; /* of the best state with each view */
    Table tries;  /* of each trait */
    uint16_t distances[SPIRIT_COUNT][LEVEL_MAX_CELLS];
} Frontier;

/* `frontier` is all zeros. */
void frontier_start(Frontier *frontier, const Level *level, SearchStyle style, Effort *effort);
void frontier_free(Frontier *frontier);

static inline bool frontier_is_closed(const Frontier *frontier)
{
    return frontier->won || frontier->out_of_memory || frontier->merits.out_of_memory;
}

void frontier_add_root(Frontier *frontier, const World *world);

typedef enum {
    OFFER_REFUSED,
    OFFER_KNOWN,
    OFFER_NEW,
    OFFER_NEW_GROUND, /* not only a new place for the spirit, but new to her partner too */
} Offer;

/* Each keeps the state in which a move has come to rest, if it is new. */
Offer frontier_offer(Frontier *frontier, const Outset *from, const Play *play,
                     const Likeness *reached, Effort *effort);
void frontier_offer_variant(Frontier *frontier, const Outset *from, const Play *play,
                            const Likeness *reached, Effort *effort);

/* Whether reaching this view from `world`, with so much shield, would be nothing new. */
bool frontier_knows(const Frontier *frontier, const World *world, uint64_t view, int least_shield);

/* A move has done something to the partner's footing, except within `spared`. So it is to be tried
 * with the partner on each place of the rest. */
void frontier_ask_for_variants(Frontier *frontier, const Outset *from, Footing spared);

/* What all such moves from there have spared. */
Footing frontier_spared(const Frontier *frontier, const Outset *from);

typedef enum {
    PICK_NONE_LEFT,
    PICK_PUT_BACK, /* the first task was no longer the best; pick again */
    PICK_TAKEN,
} PickResult;

/* Fills `outset`, all but its likeness. */
PickResult frontier_pick(Frontier *frontier, Outset *outset, Effort *effort);

/* The task is being done, so its traits are less rare and the next for its node is due. */
void frontier_note_try(Frontier *frontier, const Outset *outset, Effort *effort);
