/* The rewind key while it is held: the tick on show runs backwards, faster and faster. Nothing
 * changes until it is let go. */
#pragma once

#include "common/base/clock.h"
#include "common/match/history.h"

/* Starts as all zeros. */
typedef struct {
    bool is_on;
    bool is_running; /* else it stands at `tick` */
    Micros since;
    uint32_t from, tick;
} Rewinder;

/* Runs it for as long as `is_held`, from the history's end or from where it last stood. */
void rewinder_turn(Rewinder *rewinder, const History *history, bool is_held, Micros now);
