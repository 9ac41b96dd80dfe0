/* Playing alone, and what becomes of the best run. */
#include "client/play/campaign.h"
#include "client/play/race.h"
#include "client/screens/level.h"
#include "client/screens/same_screen.h"
#include "client/screens/title.h"
#include "common/sim/snapshot.h"
#include "tests/unit/client/driver.h"

#define FIRST CHAPTER_LIGHT_AND_SHADOW "/01"

static const LevelScreen *level_of(const App *app)
{
    return (const LevelScreen *)app_base(app);
}

static int32_t place_of(const App *app, SpiritId spirit)
{
    return level_of(app)->view.play.current.spirits[spirit].at.x;
}

static App *open_title(void **state)
{
    driver_resize(*state, 400, 720);
    title_open(*state);
    driver_settle(*state);
    return *state;
}

static void hold(App *app, SDL_Scancode key, int ticks)
{
    driver_key(key, true);
    driver_tick(app, ticks);
    driver_key(key, false);
    driver_tick(app, 20);
    driver_settle(app);
}

static void one_player_wins_with_one_set_of_keys_and_the_switch(void **state)
{
    App *app = open_title(state);
    driver_click(app, "title.alone", 0);
    driver_click(app, "title.play", 0);
    int32_t umbra = place_of(app, UMBRA);
    hold(app, SDL_SCANCODE_D, 8 * TICKS_PER_SECOND);
    assert_int_equal(place_of(app, UMBRA), umbra);
    driver_press(app, SDL_SCANCODE_TAB);
    hold(app, SDL_SCANCODE_D, 8 * TICKS_PER_SECOND);
    assert_true(store_level(app->store, FIRST).won);
    assert_true(driver_shows(app, "win.again", 0) && !driver_shows(app, "win.swapped", 0));
}

static void a_finger_switches_spirit_and_the_pause_brings_back_two_players(void **state)
{
    App *app = *state;
    app->settings.alone = true;
    open_title(state);
    driver_tap(app, "title.play", 0);
    driver_tap(app, "keys.switch", 0);
    assert_int_equal(level_of(app)->view.play.own, UMBRA);
    driver_tap(app, "play.pause", 0);
    driver_tap(app, "pause.two", 0);
    int32_t lumen = place_of(app, LUMEN), umbra = place_of(app, UMBRA);
    hold(app, SDL_SCANCODE_RIGHT, 10);
    assert_true(place_of(app, LUMEN) > lumen && place_of(app, UMBRA) == umbra);
}

static void win_the_first_level(App *app)
{
    driver_click(app, "title.play", 0);
    driver_key(SDL_SCANCODE_D, true);
    hold(app, SDL_SCANCODE_RIGHT, 8 * TICKS_PER_SECOND);
    driver_key(SDL_SCANCODE_D, false);
    driver_tick(app, TICKS_PER_SECOND);
    assert_int_equal(store_level(app->store, FIRST).medal, MEDAL_PAR);
}

static void swapped_spirits_answer_to_each_others_keys(void **state)
{
    App *app = open_title(state);
    win_the_first_level(app);
    driver_click(app, "win.swapped", 0);
    int32_t lumen = place_of(app, LUMEN), umbra = place_of(app, UMBRA);
    hold(app, SDL_SCANCODE_D, 10);
    assert_true(place_of(app, LUMEN) > lumen && place_of(app, UMBRA) == umbra);
    assert_true(store_was_taught(app->store, "race"));
}

static void the_best_run_can_be_watched_on_another_day(void **state)
{
    win_the_first_level(open_title(state));
    driver_restart(state);
    App *app = open_title(state);
    driver_click(app, "title.chapter", 0);
    driver_click(app, "level", 0);
    driver_click(app, "run.watch", 0);
    driver_tick(app, 10 * TICKS_PER_SECOND);
    const World *world = &level_of(app)->view.play.current;
    assert_int_equal(world->outcome, OUTCOME_WON);
    assert_int_equal(world->tick, store_level(app->store, FIRST).best_ticks);

    driver_press(app, SDL_SCANCODE_ESCAPE);
    driver_click(app, "run.race", 0);
    assert_string_equal(SDL_GetWindowTitle(app->window), "Parting Ways - Darkroom");
    assert_int_equal(app->depth, 2);
    assert_string_equal(app->ui.flaw, "");
}

static void ghosts_keep_to_the_tick_on_show_through_any_jump(void **state)
{
    App *app = open_title(state);
    win_the_first_level(app);
    CatalogEntry entry;
    Level level;
    Race race = {0};
    assert_true(catalog_find(FIRST, &entry) && campaign_load(&entry, &level));
    assert_false(race_follow(&race, 0));
    assert_true(race_begin(&race, app->store, &level));
    Route run;
    assert_true(store_best_run(app->store, FIRST, &run));
    static const uint32_t ticks[] = {0, 1, 2, 200, 199, 5000, 30};
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        World world;
        world_start(&level, &world);
        while (world.tick < ticks[i] && world.outcome == OUTCOME_PLAYING)
            world_step(&level, &world, run.keys[world.tick]);
        assert_true(race_follow(&race, ticks[i]));
        assert_int_equal(world_checksum(&level, &race.current), world_checksum(&level, &world));
    }
    route_free(&run);
    race_end(&race);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(one_player_wins_with_one_set_of_keys_and_the_switch),
        DRIVER_TEST(a_finger_switches_spirit_and_the_pause_brings_back_two_players),
        DRIVER_TEST(swapped_spirits_answer_to_each_others_keys),
        DRIVER_TEST(the_best_run_can_be_watched_on_another_day),
        DRIVER_TEST(ghosts_keep_to_the_tick_on_show_through_any_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
