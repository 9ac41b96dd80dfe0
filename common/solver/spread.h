/* The rules by which the flood fill spreads. For reach.c, which starts and runs it. */
#pragma once

#include "common/solver/reach.h"
#include "common/solver/shelter.h"

enum {
    WAYS_UP = 2,
};

#define WHOLE_LEEWAY ((Leeway){STEPS_ACROSS, STEPS_UPRIGHT})

struct Flood {
    const Level *level;
    Spots spots;
    Place *queue; /* a ring */
    int queue_start, queue_count;

    /* When the queue is empty, a round over all spots finds what has become possible from afar. */
    int unchecked;      /* in this round */
    bool must_respread; /* likewise */
    bool has_grown;     /* anything, since the last round began */
    bool has_opened;    /* a gate or a way to turn, likewise */

    Shelter *shelter;
    Effort *effort; /* of the present call */
    bool can_turn[WAYS_UP];
    uint64_t barred_gates;
    bool is_whole; /* it goes on when both have reached their doors */
    unsigned cut_off;
};

/* Each notes that something is possible, and queues the spots that this concerns. A `group` may be
 * -1, for none. */
void spread_press(Flood *flood, int group);
void spread_add_spirit(Flood *flood, SpiritId id, Place place, int lift, int range, Leeway leeway);
void spread_add_passing(Flood *flood, Place place, uint32_t blocks);
void spread_add_resting(Flood *flood, Place place, uint32_t blocks);

/* To its neighbours, from a spot that has been taken off the queue. */
void spread_from(Flood *flood, Place place);

/* A spot's part of a round: the light, which blocks far away may have changed. */
void spread_from_afar(Flood *flood, Place place);
