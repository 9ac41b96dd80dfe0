/* Two simulated players on a built-in level's route, and what that route gives offline. */
#pragma once

#include "common/load/load.h"
#include "tests/support/netsim/netsim.h"
#include "tests/support/test.h"

typedef struct {
    NetSim *sim;
    SimClient *host, *guest;
    Route route;
    char offline[VERDICT_TEXT_SIZE];
} RouteGame;

static inline void game_load(RouteGame *game, const char *id)
{
    static Level level;
    Diagnostics report;
    assert_true(load_level(&level, NULL, id, &report));
    assert_true(load_route(&game->route, id, &report));
    World world;
    world_start(&level, &world);
    for (uint32_t tick = 0; tick < game->route.ticks; tick++)
        world_step(&level, &world, game->route.keys[tick]);
    assert_int_equal(world.outcome, OUTCOME_WON);
    world_verdict_text(&level, &world, game->offline);
}

static inline void game_start(RouteGame *game, NetSim *sim, const char *id, Conditions conditions)
{
    game_load(game, id);
    game->sim = sim;
    game->host = netsim_host(sim, conditions);
    game->guest = netsim_join(sim, game->host, conditions);
    game->host->route = game->guest->route = &game->route;
    netsim_pick(game->host, id);
}

static inline void game_run_to_tick(RouteGame *game, uint32_t tick)
{
    Micros end = game->sim->now + 120 * SECOND;
    while (game->guest->session->prediction.history.world.tick < tick) {
        assert_true(game->sim->now < end);
        netsim_step(game->sim);
    }
}

/* Both are told the offline result, at the first attempt, and no key was changed on the way. */
static inline void game_expect_win(RouteGame *game)
{
    SimClient *players[] = {game->host, game->guest};
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        Verdict verdict;
        assert_true(netsim_await_verdict(game->sim, players[i], 900 * SECOND, &verdict));
        assert_string_equal(verdict.text, game->offline);
        assert_int_equal(players[i]->session->attempt, 1);
    }
    assert_true(game->sim->keys_checked >= 2 * (uint64_t)game->host->session->verdict.tick);
    assert_int_equal(game->sim->keys_wrong, 0);
    game->host->route = game->guest->route = NULL;
    route_free(&game->route);
}
