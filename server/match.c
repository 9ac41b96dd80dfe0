#include "server/match.h"

void match_begin(Match *match, const Level *level, Micros start)
{
    match->level = level;
    match->deaths = 0;
    match_restart(match, start);
}

void match_restart(Match *match, Micros start)
{
    match->attempt++;
    match->epoch = start;
    match->inputs[LUMEN].count = match->inputs[UMBRA].count = 0;
    world_start(match->level, &match->world);
}

int64_t match_clock(const Match *match, Micros now)
{
    return ticks_in(now - match->epoch);
}

void match_set_clock(Match *match, int64_t tick, Micros when)
{
    match->epoch = when - duration_of(tick);
}

bool match_add_keys(Match *match, SpiritId spirit, Keys keys)
{
    if (match->inputs[spirit].count >= match->world.tick + MATCH_INPUT_WINDOW)
        return false;
    input_add(&match->inputs[spirit], keys);
    return true;
}

Events match_advance(Match *match, Micros now)
{
    World *world = &match->world;
    const InputLog *lumen = &match->inputs[LUMEN], *umbra = &match->inputs[UMBRA];
    int64_t clock = match_clock(match, now);
    Events events = 0;
    while (world->outcome == OUTCOME_PLAYING && world->tick < clock && world->tick < lumen->count &&
           world->tick < umbra->count) {
        Keys keys[SPIRIT_COUNT] = {input_at(lumen, world->tick), input_at(umbra, world->tick)};
        events |= world_step(match->level, world, keys);
        if (world->outcome != OUTCOME_PLAYING) {
            match->ended_at = now;
            match->deaths += world->outcome != OUTCOME_WON;
        }
    }
    return events;
}

bool match_restart_is_due(const Match *match, Micros now)
{
    return match->world.outcome != OUTCOME_PLAYING && match->world.outcome != OUTCOME_WON &&
           now - match->ended_at >= duration_of(RESTART_TICKS);
}

bool match_next_level_is_due(const Match *match, Micros now)
{
    return match->world.outcome == OUTCOME_WON &&
           now - match->ended_at >= duration_of(NEXT_LEVEL_TICKS);
}
