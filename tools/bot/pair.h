/* Two bots in a room of their own, who play the campaign's routes one after another, for ever. */
#pragma once

#include "common/level/catalog.h"
#include "tools/bot/pilot.h"

typedef struct {
    CatalogEntry entry;
    Route route;
} RoutedLevel;

/* What all pairs have in common. It must outlive them. */
typedef struct {
    Network *network;
    Endpoint server;
    const char *password;
    bool websocket_only;
    RoutedLevel *levels;
    int level_count;
} PairPlan;

enum {
    TALLY_MAX_MS = 1000,
};

/* How often each number of milliseconds was seen; the last also stands for more. */
typedef struct {
    uint64_t counts[TALLY_MAX_MS + 1];
} Delays;

/* What pairs have seen, added up. */
typedef struct {
    uint64_t ticks_confirmed, wins, deaths;
    uint64_t mismatches, reconnections;
    Micros ran, waited;
    NetTotals traffic;
    Delays round_trips;
    Delays confirmations; /* how far the confirmed world is behind the player's own */
} Tally;

typedef struct {
    Pilot pilot;           /* without a runner until it has been opened */
    RunnerFigures tallied; /* when they were last added to a tally */
} PairPlayer;

typedef struct {
    const PairPlan *plan;
    int first_level;
    PairPlayer players[SEAT_COUNT];
} Pair;

typedef enum {
    PAIR_GATHERING,
    PAIR_PLAYING,
    PAIR_FAILED,
} PairStatus;

void pair_open(Pair *pair, const PairPlan *plan, int first_level);

/* Call it once a tick. `ending` is set when the pair has failed, and must then be closed. */
PairStatus pair_play(Pair *pair, Tally *tally, Ending *ending);

/* The player loses its line, and comes back on a new one. */
void pair_cut_line(Pair *pair, SeatId seat);

/* Without a goodbye the server holds both seats, as it does after a crash. */
void pair_close(Pair *pair, bool with_goodbye);

/* The least number of milliseconds that `percent` of the delays were within. */
int delays_percentile(const Delays *delays, int percent);
