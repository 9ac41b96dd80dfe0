/* How a route feels to play: how long it is, how much each player does, and what a slip costs. */
#include "common/base/util.h"
#include "common/solver/moves.h"
#include "common/solver/reach.h"
#include "tools/level/commands.h"
#include "tools/level/document.h"

enum {
    LATE_TICKS = TICKS_PER_SECOND / 6,
    AFTERMATH_TICKS = 2 * TICKS_PER_SECOND,
    DIRECTIONS = KEY_LEFT | KEY_RIGHT,
};

typedef struct {
    int least_shield;
    uint32_t moving[SPIRIT_COUNT], both_moving;
    int stops, fatal_stops;
} Measures;

static Keys keys_at(const Route *route, uint32_t tick, SpiritId id)
{
    return tick < route->ticks ? route->keys[tick][id] : 0;
}

/* Whether the spirit now lets go of a direction, for longer than being late would hide. */
static bool stops_now(const Route *route, const World *world, SpiritId id)
{
    Keys held = world->spirits[id].keys & DIRECTIONS;
    for (uint32_t tick = world->tick; tick < world->tick + LATE_TICKS; tick++)
        if (keys_at(route, tick, id) & held)
            return false;
    return held != 0;
}

/* The spirit goes on for `late` ticks and then stands. Its partner keeps to the route until she can
 * safely stand too. */
static bool survives_stop(const Level *level, const Route *route, World world, SpiritId id,
                          int late)
{
    SpiritId partner = partner_of(id);
    Keys held = world.spirits[id].keys;
    bool partner_stands = false;
    for (int tick = 0; tick < AFTERMATH_TICKS && world.outcome == OUTCOME_PLAYING; tick++) {
        partner_stands |= tick >= LATE_TICKS && world.spirits[partner].grounded &&
                          spirit_is_safe(&world, partner);
        held &= (tick < late ? DIRECTIONS : 0) | (keys_at(route, world.tick, id) & KEY_JUMP);
        Keys keys[SPIRIT_COUNT];
        keys[id] = held;
        keys[partner] = partner_stands ? 0 : keys_at(route, world.tick, partner);
        world_step(level, &world, keys);
    }
    return world.outcome == OUTCOME_PLAYING || world.outcome == OUTCOME_WON;
}

static void try_stops(const Document *document, const Route *route, const World *world,
                      Measures *measures)
{
    const Level *level = &document->level;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        if (!stops_now(route, world, id) || !survives_stop(level, route, *world, id, 0))
            continue;
        measures->stops++;
        if (survives_stop(level, route, *world, id, LATE_TICKS))
            continue;
        measures->fatal_stops++;
        Cell cell = spirit_cell(world, id);
        printf("%s:%d:%d: %s's stop at tick %u kills when late\n", document->argument,
               document_line(document, cell), document_column(document, cell), spirit_names[id],
               (unsigned)world->tick);
    }
}

static void play_tick_of(const Level *level, const Route *route, World *world, Measures *measures)
{
    World before = *world;
    world_step(level, world, route->keys[world->tick]);
    measures->least_shield = min_i32(measures->least_shield, world_least_shield(world));
    bool both = true;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        bool moved = distance_squared(before.spirits[id].at, world->spirits[id].at) > 0;
        measures->moving[id] += moved;
        both &= moved;
    }
    measures->both_moving += both;
}

static unsigned percent(uint32_t part, uint32_t whole)
{
    return (unsigned)((100 * part + whole / 2) / whole);
}

static bool measure(const Document *document, const Route *route)
{
    World world;
    world_start(&document->level, &world);
    Measures measures = {.least_shield = SHIELD_FULL};
    while (world.tick < route->ticks && world.outcome == OUTCOME_PLAYING) {
        try_stops(document, route, &world, &measures);
        play_tick_of(&document->level, route, &world, &measures);
    }
    if (world.outcome != OUTCOME_WON) {
        fprintf(stderr, "%s: the route does not win; `" PROGRAM " play` says how it ends\n",
                document->argument);
        return false;
    }
    printf("ticks=%u shield=%d%% lumen=%u%% umbra=%u%% both=%u%% stops=%d fatal=%d\n",
           (unsigned)world.tick, measures.least_shield * 100 / SHIELD_FULL,
           percent(measures.moving[LUMEN], world.tick), percent(measures.moving[UMBRA], world.tick),
           percent(measures.both_moving, world.tick), measures.stops, measures.fatal_stops);
    return true;
}

int command_measure(char **words, int count)
{
    return run_on_level_and_route(words, count, 2, measure);
}
