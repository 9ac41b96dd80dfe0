/* When the player's next tick is due. The pace follows the room's clock by running a few
 * percent faster or slower. Far ahead, it stands still; behind, it never skips, and the room
 * waits instead. */
#pragma once

#include "common/match/timeline.h"

typedef struct {
    Micros played;     /* the game's time, which is a little past the last tick played */
    Micros room_epoch; /* when the room's clock read 0, by this machine's */
    Micros starts_at;
    Micros advanced_at;
    bool yielding;      /* standing still until the room's clock has caught up */
    Micros ran, waited; /* totals, without pauses and countdowns */
} Pace;

/* Goes on from `tick` at `starts_at`, or later if the room's clock is not there yet. */
void pace_start(Pace *pace, uint32_t tick, Micros room_epoch, Micros starts_at);

/* Takes one more measurement of the room's epoch. */
void pace_steer(Pace *pace, Micros room_epoch);

/* Lets time pass, and returns whether the tick after `tick` is due. */
bool pace_advance(Pace *pace, uint32_t tick, bool may_play, Micros now);

/* How far ahead of the room's clock the player is. */
static inline Micros pace_lead(const Pace *pace, Micros now)
{
    return pace->played - (now - pace->room_epoch);
}
