/* The rewind key while it is held: the tick on show runs backwards, faster and faster. Nothing
 * changes until it is let go. */
#pragma once

#include "common/base/clock.h"
#include "common/match/history.h"

/* Starts as all zeros. */
typedef struct {
    bool key_is_down;
    bool is_held;    /* by this player; a press that undid a restart holds nothing */
    bool is_on;      /* `tick` is on show in place of the present */
    bool is_running; /* else it stands there */
    Micros since;
    uint32_t from, tick;
} Rewinder;

typedef enum {
    REWIND_NOTHING,
    REWIND_UNDO_RESTART,
    REWIND_HOLD,    /* play is to stand still */
    REWIND_RELEASE, /* and to go on from `tick` */
} RewindCall;

/* What the key's state calls for. */
RewindCall rewinder_key(Rewinder *rewinder, bool is_down, bool can_undo_restart);

/* Runs it while either player holds it, from the history's end or from where it last stood. */
void rewinder_turn(Rewinder *rewinder, const History *history, bool partner_holds, Micros now);

/* Back to the present. A key that is still held counts as pressed anew. */
static inline void rewinder_stop(Rewinder *rewinder)
{
    *rewinder = (Rewinder){.key_is_down = rewinder->key_is_down && !rewinder->is_held};
}
