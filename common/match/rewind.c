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

void rewinder_turn(Rewinder *rewinder, const History *history, bool is_held, Micros now)
{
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
