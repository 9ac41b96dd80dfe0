#include "common/solver/overlap.h"

#include <stdlib.h>
#include <string.h>

enum {
    EFFORT_TICKS = 4000000, /* after playing this many, the remaining moves stay where they are */
    STARTS_TO_TRY = 6,
};

/* The ticks that one move takes up. */
typedef struct {
    uint32_t start, length;
    bool moves[SPIRIT_COUNT];
} Stretch;

typedef struct {
    const Level *level;
    const World *start;
    Route keys, draft; /* of the same length */
    int needed_shield, least_shield;
    int effort;
} Schedule;

/* Keeps the draft, up to its win, if it has one. */
static bool try_draft(Schedule *schedule)
{
    World world = *schedule->start;
    int least = SHIELD_FULL;
    uint32_t ticks = 0;
    while (ticks < schedule->draft.ticks && world.outcome == OUTCOME_PLAYING) {
        world_step(schedule->level, &world, schedule->draft.keys[ticks++]);
        least = min_i32(least, world_least_shield(&world));
    }
    schedule->effort += (int)ticks;
    if (world.outcome != OUTCOME_WON || least < schedule->needed_shield)
        return false;
    Route kept = schedule->draft;
    schedule->draft = schedule->keys;
    schedule->keys = kept;
    schedule->keys.ticks = schedule->draft.ticks = ticks;
    schedule->least_shield = least;
    return true;
}

static bool try_starting_at(Schedule *schedule, Stretch *stretch, uint32_t start)
{
    Route *draft = &schedule->draft;
    memcpy(draft->keys, schedule->keys.keys, draft->ticks * sizeof *draft->keys);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        for (uint32_t i = 0; stretch->moves[id] && i < stretch->length; i++) {
            if (stretch->start + i == draft->ticks)
                break;
            draft->keys[start + i][id] = draft->keys[stretch->start + i][id];
            draft->keys[stretch->start + i][id] = 0;
        }
    }
    if (!try_draft(schedule))
        return false;
    stretch->start = start;
    return true;
}

static uint32_t later(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static void bring_forward(Schedule *schedule, Stretch *stretch, const uint32_t free_from[])
{
    uint32_t earliest = 0;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        earliest = later(earliest, stretch->moves[id] ? free_from[id] : 0);
    if (earliest >= stretch->start || try_starting_at(schedule, stretch, earliest))
        return;

    /* It depends on something that the partner does: at the latest, on all of it. */
    uint32_t both_free = later(free_from[LUMEN], free_from[UMBRA]);
    if (both_free > earliest && both_free < stretch->start)
        try_starting_at(schedule, stretch, both_free);
    for (int i = 0; i < STARTS_TO_TRY && earliest + 1 < stretch->start; i++) {
        uint32_t middle = (earliest + stretch->start) / 2;
        if (!try_starting_at(schedule, stretch, middle))
            earliest = middle;
    }
}

static bool record(Schedule *schedule, const Plan *plan, Stretch stretches[])
{
    World world = *schedule->start;
    for (int i = 0; i < plan->count; i++) {
        Play play;
        play_start(&play, &world, plan->moves[i]);
        play.record = &schedule->keys;
        stretches[i].start = schedule->keys.ticks;
        if (!play_finish(schedule->level, &play))
            return false;
        stretches[i].length = (uint32_t)play.tick;
        for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
            stretches[i].moves[id] = plan->moves[i].gaits[id] != GAIT_STAND;
        schedule->least_shield = min_i32(schedule->least_shield, play.least_shield);
        world = play.world;
    }
    return route_append(&schedule->draft, (Keys[SPIRIT_COUNT]){0}, schedule->keys.ticks);
}

bool overlap_moves(const Level *level, const World *start, const Plan *plan, Route *route,
                   int *least_shield)
{
    Schedule schedule = {level, start, .needed_shield = *least_shield, .least_shield = SHIELD_FULL};
    Stretch *stretches = calloc((size_t)plan->count + 1, sizeof *stretches);
    bool done = stretches && record(&schedule, plan, stretches);

    uint32_t free_from[SPIRIT_COUNT] = {0};
    for (int i = 0; done && i < plan->count && schedule.effort < EFFORT_TICKS; i++) {
        Stretch *stretch = &stretches[i];
        if (stretch->start >= schedule.keys.ticks)
            break;
        bring_forward(&schedule, stretch, free_from);
        for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
            free_from[id] = stretch->moves[id] ? stretch->start + stretch->length : free_from[id];
    }
    for (uint32_t tick = 0; done && tick < schedule.keys.ticks; tick++)
        done = route_append(route, schedule.keys.keys[tick], 1);

    *least_shield = schedule.least_shield;
    free(stretches);
    route_free(&schedule.keys);
    route_free(&schedule.draft);
    return done;
}
