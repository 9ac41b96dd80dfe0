#include "client/play/session.h"

#include <math.h>

static const double LONGEST_STEP = 0.15;

void session_pass_time(Session *session, double seconds)
{
    session->now += llround(fmin(seconds, LONGEST_STEP) * SECOND);
}

bool session_tick_is_due(const Session *session)
{
    const Match *match = &session->match;
    return match->world.outcome == OUTCOME_PLAYING &&
           match->world.tick < match_clock(match, session->now);
}

Events session_tick(Session *session, const Keys keys[SPIRIT_COUNT])
{
    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++)
        match_add_keys(&session->match, spirit, keys[spirit]);
    return match_advance(&session->match, session->now);
}

Events session_tick_route(Session *session, const Route *route)
{
    static const Keys none[SPIRIT_COUNT] = {0};
    uint32_t tick = session->match.world.tick;
    return session_tick(session, tick < route->ticks ? route->keys[tick] : none);
}

float session_fraction(const Session *session)
{
    const Match *match = &session->match;
    Micros into = session->now - match->epoch - duration_of(match->world.tick);
    return fminf(fmaxf((float)into * TICKS_PER_SECOND / SECOND, 0), 1);
}
