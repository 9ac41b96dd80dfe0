#include "client/play/race.h"

bool race_begin(Race *race, const Store *store, const Level *level)
{
    race_end(race);
    Route route;
    if (!store_best_run(store, level_identify(level).id, &route))
        return false;
    history_begin(&race->run, level, NULL);
    race->previous = race->current = race->run.world;
    for (uint32_t tick = 0; tick < route.ticks; tick++)
        history_step(&race->run, route.keys[tick]);
    route_free(&route);
    return true;
}

void race_end(Race *race)
{
    history_free(&race->run);
    *race = (Race){0};
}

bool race_follow(Race *race, uint32_t tick)
{
    if (!race->run.level)
        return false;
    if (tick < race->current.tick || tick > race->run.world.tick)
        race->previous = race->current = history_world_at(&race->run, tick);
    while (race->current.tick < tick && race->current.tick < race->run.world.tick) {
        race->previous = race->current;
        history_replay_tick(&race->run, &race->current);
    }
    return true;
}
