#include "common/base/random.h"
#include "common/load/load.h"
#include "common/match/match.h"
#include "common/match/rewind.h"
#include "common/sim/snapshot.h"
#include "tests/support/grid.h"
#include "tests/support/test.h"

static const Keys none[SPIRIT_COUNT] = {0};

/* Lumen's light ends some way to her right, and both can stand where they start. */
static const char corridor[] = "####################\n"
                               "#.*................#\n"
                               "#.L...............l#\n"
                               "####################\n"
                               "#.U...............u#\n"
                               "####################\n";

typedef struct {
    Match match;
    Micros now;
} Game;

static void play(Game *game, Keys lumen, Keys umbra, int ticks)
{
    Match *match = &game->match;
    for (int i = 0; i < ticks && match_world(match)->outcome == OUTCOME_PLAYING; i++) {
        uint32_t tick = match_world(match)->tick;
        while (match_clock(match, game->now) <= tick)
            game->now += 4 * MILLISECOND;
        assert_true(match_add_keys(match, LUMEN, lumen) && match_add_keys(match, UMBRA, umbra));
        match_advance(match, game->now);
        assert_int_equal(match_world(match)->tick, tick + 1);
    }
}

static void recover(Game *game)
{
    assert_false(match_recover(&game->match, game->now));
    game->now += SECOND;
    assert_true(match_recover(&game->match, game->now));
}

static World replay(const Level *level, const Route *route, uint32_t ticks)
{
    World world;
    world_start(level, &world);
    for (uint32_t tick = 0; tick < ticks; tick++)
        world_step(level, &world, route->keys[tick]);
    return world;
}

static void assert_same(const Level *level, const World *a, const World *b)
{
    assert_int_equal(world_checksum(level, a), world_checksum(level, b));
}

static bool can_stand(const Level *level, World world)
{
    bool unharmed = true;
    for (int i = 0; i < 3 * TICKS_PER_SECOND && world.outcome == OUTCOME_PLAYING; i++) {
        World before = world;
        world_step(level, &world, none);
        for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
            unharmed &= world.spirits[id].shield >= before.spirits[id].shield;
    }
    return unharmed && !world_has_death(&world);
}

/* The specification's rule, tried at every tick. */
static uint32_t last_refuge(const Level *level, const Route *route, uint32_t death)
{
    uint32_t tick = death > TICKS_PER_SECOND ? death - TICKS_PER_SECOND : 0;
    while (tick > 0 && !can_stand(level, replay(level, route, tick)))
        tick--;
    return tick;
}

static void play_at_random(Game *game, Random *random, Route *kept)
{
    Keys keys[] = {(Keys)random_between(random, 0, KEYS_ALL),
                   (Keys)random_between(random, 0, KEYS_ALL)};
    play(game, keys[LUMEN], keys[UMBRA], random_between(random, 1, 60));
    assert_true(route_append(kept, keys, match_world(&game->match)->tick - kept->ticks));
}

static void the_world_is_always_the_one_that_the_remaining_keys_reach(void **state)
{
    (void)state;
    static const char *const ids[] = {"light-and-shadow/02", "light-and-shadow/07",
                                      "light-and-shadow/18", "night-mine/04", "night-mine/06"};
    static Level level;
    Random random = {7};
    int deaths = 0, rewinds = 0;
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        Diagnostics report;
        Game game = {0};
        Route kept = {0};
        Match *match = &game.match;
        assert_true(load_level(&level, NULL, ids[i], &report));
        match_begin(match, &level, 0);
        for (int turn = 0; turn < 300 && match_world(match)->outcome != OUTCOME_WON; turn++) {
            if (random_chance(&random, 6)) {
                int32_t alive = (int32_t)kept.ticks - world_has_death(match_world(match));
                kept.ticks = (uint32_t)random_between(&random, alive * 2 / 3, alive);
                rewinds += match_rewind(match, kept.ticks, game.now);
            } else if (world_has_death(match_world(match))) {
                kept.ticks = last_refuge(&level, &kept, kept.ticks);
                recover(&game);
                deaths++;
            } else {
                play_at_random(&game, &random, &kept);
            }
            World expected = replay(&level, &kept, kept.ticks);
            assert_same(&level, match_world(match), &expected);
            assert_int_equal(match->history.keys.ticks, kept.ticks);
        }
        assert_memory_equal(match->history.keys.keys, kept.keys, kept.ticks * sizeof *kept.keys);
        route_free(&kept);
        match_free(match);
    }
    assert_true(deaths > 20 && rewinds > 20);
}

static void a_death_costs_a_second_or_with_the_setting_everything(void **state)
{
    (void)state;
    Game game = {0};
    Match *match = &game.match;
    match_begin(match, grid(corridor), 0);
    play(&game, 0, 0, 600);
    play(&game, KEY_RIGHT, 0, 600);
    uint32_t death = match_world(match)->tick;
    recover(&game);
    assert_int_equal(match->attempt.began_at, death - TICKS_PER_SECOND);
    assert_true(match->attempt.is_aided && match->attempt.number == 2 &&
                match->attempt.deaths == 1);
    assert_int_equal(match_clock(match, game.now + MATCH_BREATHER), match->attempt.began_at);

    match->restarts_after_death = true;
    play(&game, KEY_RIGHT, 0, 600);
    recover(&game);
    assert_true(match->attempt.began_at == 0 && !match->attempt.is_aided &&
                match->attempt.deaths == 2);
    match_free(match);
}

static void a_torch_that_runs_out_is_gone_back_past(void **state)
{
    (void)state;
    static const char text[] = "torch-seconds: 4\n"
                               "####################\n"
                               "#.*................#\n"
                               "#.Lt..............l#\n"
                               "####################\n"
                               "#.U...............u#\n"
                               "####################\n";
    Game game = {0};
    const Level *level = grid(text);
    match_begin(&game.match, level, 0);
    play(&game, 0, 0, 300);
    play(&game, KEY_RIGHT, 0, 90);
    play(&game, 0, 0, 600);
    uint32_t death = match_world(&game.match)->tick;
    uint32_t expected = last_refuge(level, &game.match.history.keys, death);
    assert_true(death - expected > 3 * TICKS_PER_SECOND);
    recover(&game);
    assert_int_equal(game.match.attempt.began_at, expected);
    match_free(&game.match);
}

static void a_restart_can_be_taken_back_for_five_seconds_of_play(void **state)
{
    (void)state;
    Game game = {0};
    Match *match = &game.match;
    const Level *level = grid(corridor);
    match_begin(match, level, 0);
    assert_false(match_undo_restart(match, game.now));
    play(&game, 0, KEY_RIGHT, 70);
    World before = *match_world(match);
    for (int i = 0; i < 2; i++) {
        assert_true(match_restart(match, game.now));
        play(&game, 0, 0, MATCH_REGRET_TICKS - 1);
    }
    assert_true(match_undo_restart(match, game.now));
    assert_same(level, match_world(match), &before);
    assert_true(match_rewind(match, 10, game.now) && match->attempt.began_at == 10);

    match_restart(match, game.now);
    play(&game, 0, 0, MATCH_REGRET_TICKS);
    assert_false(match_undo_restart(match, game.now));
    match_free(match);
}

static void a_win_stands(void **state)
{
    (void)state;
    Game game = {0};
    match_begin(&game.match, grid("######\n#.*..#\n#L..l#\n######\n#U..u#\n######\n"), 0);
    match_restart(&game.match, 0);
    play(&game, KEY_RIGHT, KEY_RIGHT, 100);
    assert_false(match_restart(&game.match, game.now) || match_rewind(&game.match, 0, game.now) ||
                 match_undo_restart(&game.match, game.now) ||
                 match_recover(&game.match, game.now + 9 * SECOND));
    assert_int_equal(match_world(&game.match)->outcome, OUTCOME_WON);
    match_free(&game.match);
}

static void at_half_speed_a_tick_lasts_twice_as_long(void **state)
{
    (void)state;
    Game game = {.match.slowdown = 50};
    match_begin(&game.match, grid(corridor), 0);
    play(&game, 0, 0, TICKS_PER_SECOND);
    assert_int_equal(game.now, 2 * SECOND);
    assert_true(game.match.attempt.was_slowed);
    match_free(&game.match);
}

static void a_full_history_forgets_only_its_older_half(void **state)
{
    (void)state;
    const Level *level = grid(corridor);
    History history = {.most_ticks = 8 * HISTORY_MARK_TICKS};
    Route all = {0};
    Random random = {3};
    history_begin(&history, level, NULL);
    while (all.ticks < 30 * HISTORY_MARK_TICKS) {
        Keys keys[] = {0, (Keys)random_between(&random, 0, KEYS_ALL)};
        assert_true(route_append(&all, keys, 1));
        history_step(&history, keys);
        assert_true(history.keys.ticks <= history.most_ticks);
        assert_true(history.origin.tick == 0 || history.keys.ticks >= history.most_ticks / 2);
    }
    for (uint32_t tick = history.origin.tick; tick <= all.ticks; tick += 97) {
        World had = history_world_at(&history, tick), expected = replay(level, &all, tick);
        assert_same(level, &had, &expected);
    }
    assert_int_equal(history_world_at(&history, 0).tick, history.origin.tick);
    history_free(&history);
    route_free(&all);
}

static void the_held_key_runs_back_faster_and_faster(void **state)
{
    (void)state;
    const History history = {.world.tick = 15 * 60 * TICKS_PER_SECOND};
    Rewinder rewinder = {0};
    uint32_t last_step = 0;
    assert_int_equal(rewinder_key(&rewinder, true, false), REWIND_HOLD);
    rewinder_turn(&rewinder, &history, false, 0);
    for (int second = 1; second <= 12; second++) {
        uint32_t before = rewinder.tick;
        rewinder_turn(&rewinder, &history, false, second * SECOND);
        assert_true(before - rewinder.tick > last_step);
        last_step = before - rewinder.tick;
    }
    assert_true(history.world.tick - rewinder.tick >= 10 * 60 * TICKS_PER_SECOND);
    rewinder_turn(&rewinder, &history, false, 9999999 * SECOND);
    assert_int_equal(rewinder.tick, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_world_is_always_the_one_that_the_remaining_keys_reach),
        cmocka_unit_test(a_death_costs_a_second_or_with_the_setting_everything),
        cmocka_unit_test(a_torch_that_runs_out_is_gone_back_past),
        cmocka_unit_test(a_restart_can_be_taken_back_for_five_seconds_of_play),
        cmocka_unit_test(a_win_stands),
        cmocka_unit_test(at_half_speed_a_tick_lasts_twice_as_long),
        cmocka_unit_test(a_full_history_forgets_only_its_older_half),
        cmocka_unit_test(the_held_key_runs_back_faster_and_faster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
