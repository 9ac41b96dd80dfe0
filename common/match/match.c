#include "common/match/match.h"

enum {
    REFUGE_LEAD_TICKS = TICKS_PER_SECOND, /* at least this long before a death */
};

static void stop_regretting(Match *match)
{
    history_free(&match->regretted);
    match->attempt.can_undo_restart = false;
}

void match_free(Match *match)
{
    history_free(&match->history);
    stop_regretting(match);
}

Micros match_time(const Match *match, Micros now)
{
    return (now - match->epoch) * (FULL_SPEED - match->slowdown) / FULL_SPEED;
}

int64_t match_clock(const Match *match, Micros now)
{
    return ticks_in(match_time(match, now));
}

void match_set_clock(Match *match, int64_t tick, Micros when)
{
    int speed = FULL_SPEED - match->slowdown;
    match->epoch = when - (duration_of(tick) * FULL_SPEED + speed - 1) / speed;
}

void match_resume(Match *match, Micros when)
{
    uint32_t lumen = match->inputs[LUMEN].count, umbra = match->inputs[UMBRA].count;
    match->starts_at = when;
    match_set_clock(match, lumen < umbra ? lumen : umbra, when);
}

static void open_attempt(Match *match, Beginning began, Micros when)
{
    match->attempt.number++;
    match->attempt.hint.depth = HINT_NONE;
    match->attempt.began = (int)began;
    match->attempt.began_at = match_world(match)->tick;
    match->inputs[LUMEN].count = match->inputs[UMBRA].count = match->attempt.began_at;
    match_resume(match, when);
}

static void start_over(Match *match, const Level *level, Beginning began, Micros now)
{
    history_begin(&match->history, level, NULL);
    match->attempt.is_aided = match->attempt.was_slowed = false;
    open_attempt(match, began, now);
}

void match_begin(Match *match, const Level *level, Micros now)
{
    match_free(match);
    match->attempt.deaths = 0;
    start_over(match, level, BEGAN_WITH_LEVEL, now);
}

static bool is_won(const Match *match)
{
    return match_world(match)->outcome == OUTCOME_WON;
}

bool match_restart(Match *match, Micros now)
{
    const Level *level = match->history.level;
    if (is_won(match))
        return false;
    /* After two in a row, it is the first that is regretted. */
    if (!match->attempt.can_undo_restart) {
        match->regretted = match->history;
        match->history = (History){.most_ticks = match->history.most_ticks};
    }
    match->attempt.can_undo_restart = true;
    match->regret_ticks = MATCH_REGRET_TICKS;
    start_over(match, level, BEGAN_BY_RESTART, now);
    return true;
}

static void go_back(Match *match, uint32_t tick, Beginning began, Micros now)
{
    history_go_back(&match->history, tick);
    match->attempt.is_aided = true;
    open_attempt(match, began, now + MATCH_BREATHER);
}

bool match_rewind(Match *match, uint32_t tick, Micros now)
{
    const World *world = match_world(match);
    if (is_won(match))
        return false;
    uint32_t last_alive = world->tick - world_has_death(world);
    go_back(match, tick < last_alive ? tick : last_alive, BEGAN_BY_REWIND, now);
    return true;
}

/* The tick to go on from, which is the present one unless that is a death's. */
static uint32_t living_tick(const History *history)
{
    uint32_t tick = history->world.tick;
    if (!world_has_death(&history->world))
        return tick;
    return history_last_refuge(history, tick > REFUGE_LEAD_TICKS ? tick - REFUGE_LEAD_TICKS : 0);
}

bool match_undo_restart(Match *match, Micros now)
{
    if (is_won(match) || !match->attempt.can_undo_restart)
        return false;
    history_free(&match->history);
    match->history = match->regretted;
    match->regretted = (History){0};
    stop_regretting(match);
    go_back(match, living_tick(&match->history), BEGAN_BY_UNDO, now);
    return true;
}

void attempt_note_hint(Attempt *attempt, HintDepth depth, uint32_t tick)
{
    attempt->is_aided = true;
    attempt->hint.count++;
    attempt->hint.depth = (int)depth;
    attempt->hint.tick = tick;
}

bool match_recover(Match *match, Micros now)
{
    if (!world_has_death(match_world(match)) || now - match->ended_at < duration_of(RESTART_TICKS))
        return false;
    if (match->restarts_after_death)
        start_over(match, match->history.level, BEGAN_AFTER_DEATH, now);
    else
        go_back(match, living_tick(&match->history), BEGAN_BEFORE_DEATH, now);
    return true;
}

bool match_add_keys(Match *match, SpiritId spirit, Keys keys)
{
    if (match->inputs[spirit].count >= match_world(match)->tick + MATCH_INPUT_WINDOW)
        return false;
    input_add(&match->inputs[spirit], keys);
    return true;
}

Events match_advance(Match *match, Micros now)
{
    const World *world = match_world(match);
    const InputLog *lumen = &match->inputs[LUMEN], *umbra = &match->inputs[UMBRA];
    int64_t clock = match_clock(match, now);
    Events events = 0;
    while (world->outcome == OUTCOME_PLAYING && world->tick < clock && world->tick < lumen->count &&
           world->tick < umbra->count) {
        Keys keys[SPIRIT_COUNT] = {input_at(lumen, world->tick), input_at(umbra, world->tick)};
        events |= history_step(&match->history, keys);
        match->attempt.was_slowed |= match->slowdown > 0;
        if (match->attempt.can_undo_restart && --match->regret_ticks == 0)
            stop_regretting(match);
        if (world->outcome != OUTCOME_PLAYING) {
            match->ended_at = now;
            match->attempt.deaths += world_has_death(world);
        }
    }
    return events;
}
