#include <string.h>

#include "client/play/campaign.h"
#include "client/screens/level.h"
#include "client/screens/same_screen.h"
#include "client/screens/title.h"
#include "common/os/file.h"
#include "tests/support/grid.h"
#include "tests/unit/client/driver.h"

#define FIRST CHAPTER_LIGHT_AND_SHADOW "/01"

static App *play(void **state, const char *id)
{
    title_open(*state);
    same_screen_open(*state, id, NULL);
    driver_settle(*state);
    return *state;
}

/* Types a level's route until the bare simulation has won by it, and returns how many ticks that
 * took. Each lasts `slowness` sixtieths of a second. */
static uint32_t type_route(App *app, const char *id, int slowness)
{
    static const Keys none[SPIRIT_COUNT] = {0};
    CatalogEntry entry;
    Level level;
    World world;
    Route route = {0};
    assert_true(catalog_find(id, &entry) && campaign_load(&entry, &level) &&
                campaign_load_route(&entry, &route));
    const Keys *held = none;
    world_start(&level, &world);
    for (uint32_t tick = 0; tick < route.ticks && world.outcome == OUTCOME_PLAYING; tick++) {
        driver_change_keys(held, route.keys[tick]);
        held = route.keys[tick];
        driver_tick(app, slowness);
        world_step(&level, &world, held);
    }
    assert_int_equal(world.outcome, OUTCOME_WON);
    driver_change_keys(held, none);
    route_free(&route);
    return world.tick;
}

static void assert_route_wins(App *app, const char *id)
{
    uint32_t ticks = type_route(app, id, 1);
    LevelRecord record = store_level(app->store, id);
    if (!record.won || record.best_ticks != ticks)
        fail_msg("%s was not won on tick %u", id, (unsigned)ticks);
}

/* Goes on from a win, and stops before the first tick of what follows. */
static void wait_for_next_level(App *app)
{
    driver_settle(app);
    driver_tick(app, 3 * TICKS_PER_SECOND);
    driver_settle(app);
    driver_press(app, SDL_SCANCODE_RETURN);
}

static void every_route_typed_on_the_keyboard_wins_and_leads_to_the_endings(void **state)
{
    App *app = play(state, "");
    CatalogEntry entry;
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++) {
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, &entry); i++) {
            assert_route_wins(app, entry.id);
            wait_for_next_level(app);
        }
        driver_press(app, SDL_SCANCODE_RETURN);
        assert_true(driver_shows(app, "ending.done", 0));
        driver_tick(app, 2 * TICKS_PER_SECOND);
        driver_press(app, SDL_SCANCODE_RETURN);
    }
    assert_true(driver_shows(app, "title.play", 0));
}

static void at_half_speed_a_tick_lasts_twice_as_long(void **state)
{
    App *app = play(state, FIRST);
    app->settings.game_speed = 50;
    driver_tick(app, 1);
    uint32_t ticks = type_route(app, FIRST, 2);
    assert_int_equal(((LevelScreen *)app_base(app))->card.win.ticks, ticks);
    assert_true(store_level(app->store, FIRST).won &&
                store_level(app->store, FIRST).best_ticks == 0);
}

static void r_restarts_and_a_pause_holds_the_clock(void **state)
{
    App *app = play(state, FIRST);
    driver_key(SDL_SCANCODE_RIGHT, true);
    driver_tick(app, 30);
    driver_key(SDL_SCANCODE_RIGHT, false);
    driver_press(app, SDL_SCANCODE_R);
    driver_press(app, SDL_SCANCODE_ESCAPE);
    driver_tick(app, 500);
    driver_click(app, "pause.resume", 0);
    assert_route_wins(app, FIRST);
}

static void a_paused_game_asks_for_no_frames(void **state)
{
    App *app = play(state, FIRST);
    assert_true(app->ui.redraw_at <= app->now);
    driver_press(app, SDL_SCANCODE_ESCAPE);
    driver_tick(app, TICKS_PER_SECOND);
    /* Each frame sharpens the picture by at least a step, however slow the machine. */
    for (int frames = 0; frames < 1000 && !scene_is_sharp(app->scene); frames++)
        app_draw(app);
    ui_redraw_in(&app->ui, 0);
    app_draw(app);
    assert_true(isinf(app->ui.redraw_at));
}

static void hiding_the_window_or_losing_a_controller_pauses(void **state)
{
    App *app = play(state, FIRST);
    driver_window_event(SDL_WINDOWEVENT_MINIMIZED);
    driver_tick(app, 1);
    driver_window_event(SDL_WINDOWEVENT_RESTORED);
    driver_settle(app);
    driver_click(app, "pause.resume", 0);

    SDL_Joystick *pad = driver_plug_pad();
    driver_settle(app);
    assert_false(driver_shows(app, "pause.resume", 0));
    driver_unplug_pad(pad);
    driver_settle(app);
    assert_true(driver_shows(app, "pause.resume", 0));
}

static void save_level(App *app, const char *path, const char *text)
{
    assert_int_equal(file_replace(path, text, strlen(text)), 0);
    driver_tick(app, TICKS_PER_SECOND / 2);
    driver_settle(app);
}

static void a_saved_file_is_reloaded_and_its_errors_are_shown(void **state)
{
    App *app = *state;
    char path[1024];
    SDL_strlcpy(path, driver_path("mine.level"), sizeof path);
    title_open(app);
    const char *first = "name: One\n######\n#L*.l#\n######\n#U..u#\n######\n";
    save_level(app, path, first);
    same_screen_open_source(app, &(LevelSource){.bytes = (uint8_t *)first, strlen(first)}, path,
                            NULL);
    driver_settle(app);
    assert_string_equal(SDL_GetWindowTitle(app->window), "One - Darkroom");

    save_level(app, path, "name: Two\n######\n#L*?l#\n######\n#U..u#\n######\n");
    assert_true(driver_shows(app, "play.to_title", 0));
    assert_string_equal(SDL_GetWindowTitle(app->window), "One - Darkroom");

    save_level(app, path, "name: Two\n######\n#L*.l#\n######\n#U..u#\n######\n");
    assert_false(driver_shows(app, "play.to_title", 0));
    assert_string_equal(SDL_GetWindowTitle(app->window), "Two - Darkroom");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(every_route_typed_on_the_keyboard_wins_and_leads_to_the_endings),
        DRIVER_TEST(at_half_speed_a_tick_lasts_twice_as_long),
        DRIVER_TEST(r_restarts_and_a_pause_holds_the_clock),
        DRIVER_TEST(a_paused_game_asks_for_no_frames),
        DRIVER_TEST(hiding_the_window_or_losing_a_controller_pauses),
        DRIVER_TEST(a_saved_file_is_reloaded_and_its_errors_are_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
