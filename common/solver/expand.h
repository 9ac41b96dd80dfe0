/* Does one task: plays its moves, and offers the frontier the states that they lead to. */
#pragma once

#include "common/solver/repertoire.h"
#include "common/solver/steering.h"

enum {
    MAX_UPHEAVALS = 8,
};

typedef enum {
    EXPANSION_BETWEEN, /* two candidates */
    EXPANSION_ALONG,   /* a walk or a wait, to its next stop */
    EXPANSION_STEERING,
    EXPANSION_SETTLING, /* a play, until it comes to rest */
} ExpansionStage;

typedef struct {
    Frontier *frontier;
    Forecasts *forecasts;
    Outset from;

    Shelves shelves;
    bool predictable;
    Footing spared;
    Repertoire repertoire;
    int next;
    uint64_t upheavals[MAX_UPHEAVALS]; /* the changes of the things that moves have made so far */
    int upheaval_count;

    ExpansionStage stage, stage_after_settling;
    Candidate candidate;
    Play walk, play;
    Steering steering;
    Forecast forecast;
    int known_stops, stops_on_ground;
    bool handed_over; /* the rest of the walk could also be made from a state on the way */
} Expansion;

/* Its first three members are set, all but the likeness in `from`. */
void expansion_start(Expansion *expansion, Effort *effort);

/* True once it has finished. */
bool expansion_run(Expansion *expansion, Effort *effort);
