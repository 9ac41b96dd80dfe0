#include "client/play/local_match.h"

#include <math.h>

static const double LONGEST_STEP = 0.15;

void local_match_pass_time(LocalMatch *local, double seconds)
{
    local->now += llround(fmin(seconds, LONGEST_STEP) * SECOND);
}

bool local_match_tick_is_due(const LocalMatch *local)
{
    const Match *match = &local->match;
    return match->history.world.outcome == OUTCOME_PLAYING &&
           match->history.world.tick < match_clock(match, local->now);
}

Events local_match_tick(LocalMatch *local, const Keys keys[SPIRIT_COUNT])
{
    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++)
        match_add_keys(&local->match, spirit, keys[spirit]);
    return match_advance(&local->match, local->now);
}

Events local_match_tick_route(LocalMatch *local, const Route *route)
{
    static const Keys none[SPIRIT_COUNT] = {0};
    uint32_t tick = local->match.history.world.tick;
    return local_match_tick(local, tick < route->ticks ? route->keys[tick] : none);
}

float local_match_fraction(const LocalMatch *local)
{
    const Match *match = &local->match;
    Micros into = local->now - match->epoch - duration_of(match->history.world.tick);
    return fminf(fmaxf((float)into * TICKS_PER_SECOND / SECOND, 0), 1);
}
