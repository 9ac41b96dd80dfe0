/* One attempt as a client sees it: the last world that the server confirmed, and from there a guess
 * at the whole world, with its own keys applied at once and the partner's last known keys repeated.
 *
 * The guess is replayed whenever the partner's real keys turn out to differ. What that moves is
 * faded in, no event is announced twice, and a death or a win waits for the server's word. The
 * partner herself is drawn a little in the past (partner.h), where there is less to correct. */
#pragma once

#include "client/online/partner.h"
#include "common/sim/bodies.h"
#include "common/wire/notice.h"

#define CORRECTION_FADE_TIME (100 * MILLISECOND)

/* A correction's size is the most that it moves anything, in units along an axis. */
typedef struct {
    uint32_t count; /* of those of a pixel or more */
    int64_t sum;
    int32_t largest;
} Corrections;

typedef struct {
    uint32_t rollbacks, replayed_ticks;
    Corrections guessed, drawn; /* to the guess, and to the picture */
    uint32_t own_corrections;   /* those that moved the player's own spirit */
    uint32_t mismatches;        /* checksums that disagreed */
} PredictionStats;

typedef struct {
    const Level *level;
    SpiritId own;
    InputLog inputs[SPIRIT_COUNT];
    bool is_lost;            /* the history cannot go on until the server sends its world */
    History history;         /* of the confirmed world */
    World previous, current; /* the guess before and after the latest tick */

    EventTally confirmed_events, current_events, announced_events;
    uint32_t announced_tick[EVENT_COUNT];
    bool verdict_announced;

    bool is_watched; /* until it is first shown, the partner is kept in the present at no cost */
    Partner partner;
    Point offsets[MAX_MOVERS]; /* where things were shown, less where they are */
    Micros corrected_at;
    PredictionStats stats; /* over every attempt */
} Prediction;

/* `prediction` is all zeros or was used before. The level must outlive the attempt. */
void prediction_start(Prediction *prediction, const Level *level, SpiritId own);

/* For an attempt that goes on from some earlier world, which the server will send. */
void prediction_reset(Prediction *prediction, SpiritId own);

static inline void prediction_free(Prediction *prediction)
{
    history_free(&prediction->history);
}

/* How many ticks the player has played. They go on being counted while a guessed end
 * holds still. */
static inline uint32_t prediction_tick(const Prediction *prediction)
{
    return prediction->inputs[prediction->own].count;
}

/* False at the limit of prediction, and once the server has ended the attempt. */
bool prediction_can_play(const Prediction *prediction);
void prediction_play(Prediction *prediction, Keys keys, Micros now);

/* Takes the partner's keys and the confirmation. Sets `is_lost` if the checksum disagrees. */
void prediction_confirm(Prediction *prediction, const ServerPulse *pulse, Micros now);

/* Takes the server's whole world. False if it does not fit the level. */
bool prediction_adopt(Prediction *prediction, const WorldNotice *notice, Micros now);

/* What has happened since the last call. */
Events prediction_take_events(Prediction *prediction);

/* The two worlds to draw between. They are for the eye only, and must not be stepped. */
void prediction_show(Prediction *prediction, Micros now, World *previous, World *current);
