/* A world and how it came about: every tick's keys, and a copy of the world every few seconds. So
 * any earlier world can be had again, exactly, at a cost that does not grow with the history. */
#pragma once

#include "common/match/route.h"
#include "common/sim/world.h"

enum {
    HISTORY_MARK_TICKS = 256, /* between copies, and so the most that is replayed for one world */
};

/* Starts as all zeros. */
typedef struct {
    /* On reaching this length, or for 0 ROUTE_MAX_TICKS, it forgets its older half. Without memory
     * it forgets everything; the world goes on either way. */
    uint32_t most_ticks;

    const Level *level; /* the caller keeps it alive */
    World world;
    World origin; /* the earliest that it knows */
    Route keys;   /* from there on */
    World *marks; /* at each HISTORY_MARK_TICKS after the origin */
    uint32_t mark_capacity;
} History;

/* Forgets everything, and goes on from `world` or, if that is NULL, from the level's start. */
void history_begin(History *history, const Level *level, const World *world);
void history_free(History *history);

/* Makes `copy`, which is all zeros or was used before, the same. */
void history_copy(History *copy, const History *history);

/* Plays one tick, unless the world has ended. */
Events history_step(History *history, const Keys keys[SPIRIT_COUNT]);

/* For these, a tick that it does not hold stands for the nearest one that it does. */
World history_world_at(const History *history, uint32_t tick);
void history_go_back(History *history, uint32_t tick);

/* Steps one of its earlier worlds as it was played. */
Events history_replay_tick(const History *history, World *world);

/* Makes `world` the present. If `past`, the keys just before it, leads there from a world that the
 * history holds, all that came before is kept. Otherwise the history begins there. */
void history_lead_to(History *history, const World *world, const Route *past);

/* Has a history that began late reach back to tick 0, if `past`, the keys from there, fits it. */
void history_complete(History *history, const Route *past);

/* The last tick, no later than `latest`, from which both spirits could stand still for three
 * seconds with nothing touching their shields; or else the origin's. Past two seconds back it
 * takes longer and longer strides, to bound its cost, and may miss a brief chance. */
uint32_t history_last_refuge(const History *history, uint32_t latest);
