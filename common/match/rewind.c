#include "common/match/rewind.h"

/* Two seconds back after one, seven after two, and ten minutes after twelve. */
static int64_t ticks_back(Micros held)
{
    enum {
        LONGEST_MS = 100000
    };
    int64_t ms = held < LONGEST_MS * MILLISECOND ? held / MILLISECOND : LONGEST_MS;
    int64_t back_ms = ms * 5 / 4 + ms * ms / 2000 + ms * ms * ms * 3 / 10000000;
    return back_ms * TICKS_PER_SECOND / 1000;
}

RewindCall rewinder_key(Rewinder *rewinder, bool is_down, bool can_undo_restart)
{
    if (is_down == rewinder->key_is_down)
        return REWIND_NOTHING;
    bool was_held = rewinder->is_held;
    rewinder->key_is_down = is_down;
    rewinder->is_held = is_down && !can_undo_restart;
    if (is_down)
        return can_undo_restart ? REWIND_UNDO_RESTART : REWIND_HOLD;
    return was_held ? REWIND_RELEASE : REWIND_NOTHING;
}

void rewinder_turn(Rewinder *rewinder, const History *history, bool partner_holds, Micros now)
{
    bool is_held = rewinder->is_held || partner_holds;
    if (is_held && !rewinder->is_running) {
        rewinder->from = rewinder->is_on ? rewinder->tick : history->world.tick;
        rewinder->since = now;
        rewinder->is_on = true;
    }
    rewinder->is_running = is_held;
    if (!is_held)
        return;
    int64_t tick = rewinder->from - ticks_back(now - rewinder->since);
    rewinder->tick = tick > history->origin.tick ? (uint32_t)tick : history->origin.tick;
}
