#include "common/match/history.h"

#include <stdlib.h>
#include <string.h>

#include "common/sim/snapshot.h"

enum {
    MARKS_AT_ONCE = 4,
    REFUGE_TICKS = 3 * TICKS_PER_SECOND,
    EVERY_TICK_TRIED = 2 * TICKS_PER_SECOND,
    WORLDS_AT_ONCE = 24,
};

void history_begin(History *history, const Level *level, const World *world)
{
    history->level = level;
    if (world)
        history->world = *world;
    else
        world_start(level, &history->world);
    history->origin = history->world;
    history->keys.ticks = 0;
}

void history_free(History *history)
{
    route_free(&history->keys);
    free(history->marks);
    *history = (History){.most_ticks = history->most_ticks};
}

static void forget_older_half(History *history)
{
    uint32_t marks = history->keys.ticks / HISTORY_MARK_TICKS, gone = marks / 2;
    if (gone == 0)
        return;
    history->origin = history->marks[gone - 1];
    memmove(history->marks, history->marks + gone, (marks - gone) * sizeof *history->marks);
    Route *keys = &history->keys;
    keys->ticks -= gone * HISTORY_MARK_TICKS;
    memmove(keys->keys, keys->keys + gone * HISTORY_MARK_TICKS, keys->ticks * sizeof *keys->keys);
}

static bool reserve_marks(History *history, uint32_t count)
{
    if (count <= history->mark_capacity)
        return true;
    uint32_t capacity = count + count / 8 + MARKS_AT_ONCE;
    World *grown = realloc(history->marks, capacity * sizeof *grown);
    if (!grown)
        return false;
    history->marks = grown;
    history->mark_capacity = capacity;
    return true;
}

static bool mark_world(History *history)
{
    uint32_t count = history->keys.ticks / HISTORY_MARK_TICKS;
    if (!reserve_marks(history, count))
        return false;
    history->marks[count - 1] = history->world;
    return true;
}

Events history_step(History *history, const Keys keys[SPIRIT_COUNT])
{
    if (history->world.outcome != OUTCOME_PLAYING)
        return 0;
    if (history->keys.ticks >= (history->most_ticks ? history->most_ticks : ROUTE_MAX_TICKS))
        forget_older_half(history);
    Events events = world_step(history->level, &history->world, keys);
    if (!route_append(&history->keys, keys, 1) ||
        (history->keys.ticks % HISTORY_MARK_TICKS == 0 && !mark_world(history)))
        history_begin(history, history->level, &history->world);
    return events;
}

void history_copy(History *copy, const History *history)
{
    uint32_t ticks = history->keys.ticks, marks = ticks / HISTORY_MARK_TICKS;
    history_begin(copy, history->level, &history->origin);
    bool is_whole = reserve_marks(copy, marks);
    for (uint32_t tick = 0; is_whole && tick < ticks; tick++)
        is_whole = route_append(&copy->keys, history->keys.keys[tick], 1);
    for (uint32_t mark = 0; is_whole && mark < marks; mark++)
        copy->marks[mark] = history->marks[mark];
    copy->world = history->world;
    if (!is_whole)
        history_begin(copy, history->level, &history->world);
}

Events history_replay_tick(const History *history, World *world)
{
    return world_step(history->level, world,
                      history->keys.keys[world->tick - history->origin.tick]);
}

World history_world_at(const History *history, uint32_t tick)
{
    if (tick >= history->world.tick)
        return history->world;
    if (tick <= history->origin.tick)
        return history->origin;
    uint32_t marks = (tick - history->origin.tick) / HISTORY_MARK_TICKS;
    World world = marks > 0 ? history->marks[marks - 1] : history->origin;
    while (world.tick < tick)
        history_replay_tick(history, &world);
    return world;
}

void history_go_back(History *history, uint32_t tick)
{
    history->world = history_world_at(history, tick);
    history->keys.ticks = history->world.tick - history->origin.tick;
}

/* Steps to `end` by keys that begin at tick `first`, as far as they go. */
static void follow(History *history, const Route *keys, uint32_t first, uint32_t end)
{
    const World *world = &history->world;
    while (world->outcome == OUTCOME_PLAYING && world->tick < end && world->tick >= first &&
           world->tick - first < keys->ticks)
        history_step(history, keys->keys[world->tick - first]);
}

static bool ends_in(const History *history, const World *world)
{
    return world_checksum(history->level, &history->world) == world_checksum(history->level, world);
}

void history_lead_to(History *history, const World *world, const Route *past)
{
    history_go_back(history, world->tick);
    follow(history, past, world->tick - past->ticks, world->tick);
    if (!ends_in(history, world))
        history_begin(history, history->level, world);
}

void history_complete(History *history, const Route *past)
{
    if (history->origin.tick == 0)
        return;
    History whole = {.most_ticks = history->most_ticks};
    history_begin(&whole, history->level, NULL);
    follow(&whole, past, 0, history->origin.tick);
    follow(&whole, &history->keys, history->origin.tick, history->world.tick);
    if (ends_in(&whole, &history->world)) {
        History partial = *history;
        *history = whole;
        whole = partial;
    }
    history_free(&whole);
}

static bool is_refuge(const Level *level, World world)
{
    static const Keys none[SPIRIT_COUNT] = {0};
    for (int i = 0; i < REFUGE_TICKS && world.outcome == OUTCOME_PLAYING; i++) {
        world_step(level, &world, none);
        if (!spirit_is_safe(&world, LUMEN) || !spirit_is_safe(&world, UMBRA))
            return false;
    }
    return world.outcome == OUTCOME_PLAYING || world.outcome == OUTCOME_WON;
}

/* Tries every tick from `*tick` down to `lowest`, and leaves it at the last one tried. */
static bool try_each(const History *history, uint32_t *tick, uint32_t lowest)
{
    for (uint32_t end = *tick + 1; end > lowest; end = *tick) {
        World worlds[WORLDS_AT_ONCE];
        uint32_t count = end - lowest < WORLDS_AT_ONCE ? end - lowest : WORLDS_AT_ONCE;
        worlds[0] = history_world_at(history, end - count);
        for (uint32_t i = 1; i < count; i++) {
            worlds[i] = worlds[i - 1];
            history_replay_tick(history, &worlds[i]);
        }
        while (count-- > 0) {
            *tick = worlds[count].tick;
            if (is_refuge(history->level, worlds[count]))
                return true;
        }
    }
    return false;
}

static bool try_one(const History *history, uint32_t tick)
{
    return is_refuge(history->level, history_world_at(history, tick));
}

static uint32_t back_from(const History *history, uint32_t tick, uint32_t distance)
{
    return tick - history->origin.tick > distance ? tick - distance : history->origin.tick;
}

uint32_t history_last_refuge(const History *history, uint32_t latest)
{
    uint32_t first = history->origin.tick;
    uint32_t tick = latest < first ? first : latest;
    tick = tick < history->world.tick ? tick : history->world.tick;
    if (try_each(history, &tick, back_from(history, tick, EVERY_TICK_TRIED)))
        return tick;

    uint32_t unsafe, stride = 2;
    do {
        unsafe = tick;
        tick = back_from(history, tick, stride);
        stride += stride / 2;
    } while (tick > first && !try_one(history, tick));
    while (unsafe - tick > 1) {
        uint32_t middle = tick + (unsafe - tick) / 2;
        *(try_one(history, middle) ? &tick : &unsafe) = middle;
    }
    return tick;
}
