/* Rewind and help on one screen, by the keys that a player presses. */
#include "client/screens/level.h"
#include "client/screens/same_screen.h"
#include "client/screens/title.h"
#include "common/sim/snapshot.h"
#include "tests/unit/client/driver.h"

#define FIRST CHAPTER_LIGHT_AND_SHADOW "/01"
#define STEPPING_STONE CHAPTER_LIGHT_AND_SHADOW "/04"
#define WELL CHAPTER_LIGHT_AND_SHADOW "/07"

enum {
    MOST_TURNS = 100000, /* a search takes real time, of which a turn has only a little */
};

#define AWAIT(app, condition)                                                                      \
    for (int turns = 0; driver_tick(app, 1), !(condition);)                                        \
    assert_true(++turns < MOST_TURNS)

static LevelScreen *play(App *app, const char *id)
{
    title_open(app);
    same_screen_open(app, id, NULL);
    driver_settle(app);
    return (LevelScreen *)app_top(app);
}

static void assert_is_world(const LevelScreen *screen, const World *world)
{
    const Level *level = &screen->source->level->level;
    assert_int_equal(world_checksum(level, &screen->source->view.current),
                     world_checksum(level, world));
}

static void hold(App *app, SDL_Scancode key, int ticks)
{
    driver_key(key, true);
    driver_tick(app, ticks);
    driver_key(key, false);
    driver_tick(app, 1);
}

static void lose_the_lamp(App *app)
{
    driver_key(SDL_SCANCODE_LEFT, true);
    hold(app, SDL_SCANCODE_A, 4 * TICKS_PER_SECOND);
    driver_key(SDL_SCANCODE_LEFT, false);
}

static void ask(App *app, const Guide *guide)
{
    uint32_t answers = guide->answers;
    driver_press(app, SDL_SCANCODE_H);
    AWAIT(app, guide->answers != answers);
    driver_settle(app);
}

static void type_keys(App *app, const Route *route)
{
    static const Keys none[SPIRIT_COUNT] = {0};
    const Keys *held = none;
    for (uint32_t tick = 0; tick < route->ticks; tick++) {
        driver_change_keys(held, route->keys[tick]);
        held = route->keys[tick];
        driver_tick(app, 1);
    }
    driver_change_keys(held, none);
}

static void holding_rewind_brings_back_the_very_world_that_was(void **state)
{
    App *app = *state;
    LevelScreen *level = play(app, WELL);
    const PlayView *view = &level->source->view;
    World seen[2 * TICKS_PER_SECOND] = {view->current};
    driver_key(SDL_SCANCODE_RIGHT, true);
    driver_key(SDL_SCANCODE_D, true);
    while (view->current.tick + 1 < COUNT_OF(seen)) {
        driver_tick(app, 1);
        seen[view->current.tick] = view->current;
    }
    driver_key(SDL_SCANCODE_RIGHT, false);
    driver_key(SDL_SCANCODE_D, false);
    hold(app, SDL_SCANCODE_BACKSPACE, TICKS_PER_SECOND / 2);

    uint32_t tick = view->current.tick;
    assert_int_equal(view->status, PLAY_RESUMING);
    assert_in_range(tick, 1, COUNT_OF(seen) - TICKS_PER_SECOND / 3);
    assert_is_world(level, &seen[tick]);
    assert_true(view->attempt.is_aided);
    driver_tick(app, TICKS_PER_SECOND + 5);
    assert_in_range(view->current.tick, tick + 1, tick + 10);
}

static void a_stray_restart_is_taken_back_and_the_game_says_how_once(void **state)
{
    App *app = *state;
    LevelScreen *level = play(app, WELL);
    const PlayView *view = &level->source->view;
    for (int round = 0; round < 2; round++) {
        driver_tick(app, 8 * TICKS_PER_SECOND);
        World before = view->current;
        driver_press(app, SDL_SCANCODE_R);
        driver_tick(app, TICKS_PER_SECOND);
        assert_int_equal(level->help.lesson, round == 0 ? LESSON_UNDO : LESSON_NONE);
        hold(app, SDL_SCANCODE_BACKSPACE, 3);
        assert_is_world(level, &before);
    }
}

static void a_death_goes_back_a_little_unless_the_setting_says_to_restart(void **state)
{
    App *app = *state;
    LevelScreen *level = play(app, CHAPTER_LIGHT_AND_SHADOW "/02");
    const Attempt *attempt = &level->source->view.attempt;
    for (uint32_t deaths = 1; deaths <= 2; deaths++) {
        app->settings.restart_after_death = deaths == 2;
        driver_tick(app, 3 * TICKS_PER_SECOND);
        driver_key(SDL_SCANCODE_RIGHT, true);
        driver_key(SDL_SCANCODE_D, true);
        uint32_t number = attempt->number;
        AWAIT(app, attempt->number != number);
        driver_key(SDL_SCANCODE_RIGHT, false);
        driver_key(SDL_SCANCODE_D, false);
        assert_int_equal(attempt->deaths, deaths);
        assert_int_equal(attempt->began_at >= 2 * TICKS_PER_SECOND, deaths == 1);
        assert_true(deaths == 2 || level->help.lesson == LESSON_REWIND);
    }
}

static void each_press_tells_more_and_costs_the_clean_medal(void **state)
{
    App *app = *state;
    LevelScreen *level = play(app, WELL);
    const Guide *guide = &level->help.guide;
    ask(app, guide);
    assert_true(guide->state == GUIDE_STEP && !guide_shows_ghosts(guide));
    assert_true(level->source->view.attempt.is_aided);

    ask(app, guide);
    assert_true(guide_shows_ghosts(guide));
    const Step *step = &guide->hint->step;
    AWAIT(app, guide->ghost.tick == guide->hint->world.tick + step->keys.ticks);
    Point end = box_centre(spirit_box(&guide->ghost.spirits[step->spirit]));
    assert_true(cell_of(end.x) == step->cell.x && cell_of(end.y) == step->cell.y);

    ask(app, guide);
    uint32_t tick = level->source->view.current.tick;
    const PlayView *replay = &((LevelScreen *)app_top(app))->source->view;
    assert_true(driver_shows(app, "replay.track", 0));
    AWAIT(app, replay->current.outcome == OUTCOME_WON);
    assert_int_equal(level->source->view.current.tick, tick);
    assert_false(store_level(app->store, WELL).won);
    driver_press(app, SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(app_top(app), level);
}

static void the_ghosts_play_the_step_that_was_named_though_lurkers_walk_on(void **state)
{
    App *app = *state;
    const Guide *guide = &play(app, CHAPTER_NIGHT_MINE "/03")->help.guide;
    ask(app, guide);
    Step named = guide->hint->step;
    uint32_t tick = guide->hint->world.tick;
    driver_tick(app, 40 * TICKS_PER_SECOND);
    ask(app, guide);
    driver_tick(app, 10 * TICKS_PER_SECOND);
    assert_true(guide_shows_ghosts(guide));
    assert_int_equal(guide->hint->world.tick, tick);
    assert_true(guide->hint->step.spirit == named.spirit && guide->hint->step.deed == named.deed);

    hold(app, SDL_SCANCODE_RIGHT, 4);
    driver_tick(app, TICKS_PER_SECOND);
    ask(app, guide);
    assert_true(guide->hint->world.tick > tick);
}

static void doing_as_the_hints_say_wins_and_each_goes_when_it_has_served(void **state)
{
    App *app = *state;
    LevelScreen *level = play(app, FIRST);
    const Guide *guide = &level->help.guide;
    for (int steps = 0; level->source->view.current.outcome != OUTCOME_WON; steps++) {
        assert_true(steps < 20);
        driver_press(app, SDL_SCANCODE_ESCAPE);
        ask(app, guide);
        assert_int_equal(guide->depth, HINT_PLACE);
        Route keys = {0};
        for (uint32_t tick = 0; tick < guide->hint->step.keys.ticks; tick++)
            route_append(&keys, guide->hint->step.keys.keys[tick], 1);
        driver_press(app, SDL_SCANCODE_ESCAPE);
        type_keys(app, &keys);
        route_free(&keys);
        driver_tick(app, 5 * TICKS_PER_SECOND);
        assert_int_equal(guide->state, GUIDE_SILENT);
    }
    assert_false(level->card.win.is_clean);
}

static void a_dead_end_is_told_after_twenty_seconds_and_the_offer_leads_out(void **state)
{
    App *app = *state;
    LevelScreen *level = play(app, STEPPING_STONE);
    const Guide *guide = &level->help.guide;
    lose_the_lamp(app);
    driver_tick(app, 15 * TICKS_PER_SECOND);
    assert_true(guide->state == GUIDE_SILENT && guide->is_searching);
    AWAIT(app, guide->state == GUIDE_DEAD_END);
    assert_true(guide->idle_for >= 20 * SECOND);
    assert_false(level->source->view.attempt.is_aided);

    driver_settle(app);
    driver_click(app, "help.go_back", 1);
    assert_int_equal(level->source->view.attempt.began, BEGAN_BY_REWIND);
    ask(app, guide);
    assert_int_equal(guide->state, GUIDE_STEP);
}

static void with_the_offer_off_a_dead_end_is_told_only_when_asked(void **state)
{
    App *app = *state;
    app->settings.offer_at_dead_end = false;
    const Guide *guide = &play(app, STEPPING_STONE)->help.guide;
    lose_the_lamp(app);
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        driver_tick(app, 1);
        assert_true(guide->state == GUIDE_SILENT && !guide->is_searching);
    }
    ask(app, guide);
    assert_int_equal(guide->state, GUIDE_DEAD_END);
}

static void a_pair_that_only_thinks_is_offered_a_hint_once_and_told_nothing(void **state)
{
    App *app = *state;
    const LevelHelp *help = &play(app, WELL)->help;
    int offered_ticks = 0;
    for (int tick = 0; tick < 100 * TICKS_PER_SECOND; tick++) {
        driver_tick(app, 1);
        offered_ticks += help->lesson == LESSON_HINT;
        assert_int_equal(help->guide.state, GUIDE_SILENT);
    }
    assert_in_range(offered_ticks, 6 * TICKS_PER_SECOND, 8 * TICKS_PER_SECOND);
}

static void two_at_an_upright_phone_are_told_once_to_turn_it(void **state)
{
    App *app = *state;
    for (int round = 0; round < 2; round++) {
        driver_resize(app, 390, 844);
        title_open(app);
        driver_settle(app);
        app->ui.device = DEVICE_TOUCH;
        const LevelHelp *help = &play(app, FIRST)->help;
        driver_tick(app, TICKS_PER_SECOND);
        assert_int_equal(help->lesson, round == 0 ? LESSON_SIDEWAYS : LESSON_NONE);
        driver_resize(app, 844, 390);
        driver_settle(app);
        driver_tick(app, 1);
        assert_int_equal(help->lesson, LESSON_NONE);
        app = driver_restart(state);
    }
}

static void an_upright_pause_shows_nothing_of_the_bar(void **state)
{
    App *app = *state;
    driver_resize(app, 390, 844);
    app->settings.alone = true;
    const LevelView *view = &play(app, FIRST)->view;
    assert_true(view->tools.y >= view->area.y);
    driver_tap(app, "play.pause", 0);
    assert_true(view->tools.y + view->tools.h <= view->area.y);
}

static void inspect(App *app, bool with_pause)
{
    for (int paused = 0; paused <= with_pause; paused++) {
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            app->lang.language = language;
            ui_redraw_in(&app->ui, 0);
            app_draw(app);
            if (app->ui.flaw_count > 0)
                fail_msg("'%s' does not fit at %.0f", app->ui.flaw, app->ui.window.w);
        }
        if (with_pause)
            driver_press(app, SDL_SCANCODE_ESCAPE);
    }
}

static void every_card_fits_in_every_language(void **state)
{
    static const SDL_Point sizes[] = {{390, 700}, {720, 400}};
    App *app = *state;
    LevelHelp *help = &play(app, WELL)->help;
    ask(app, &help->guide);
    Hint hint = *help->guide.hint;
    help->guide.hint = &hint;
    hint.step.together = true;
    app->settings.offer_at_dead_end = true;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        driver_resize(app, sizes[i].x, sizes[i].y);
        for (help->guide.state = GUIDE_UNSURE; help->guide.state > GUIDE_THINKING;
             help->guide.state--)
            inspect(app, true);
        help->guide.state = GUIDE_STEP;
        help->guide.depth = i == 0 ? HINT_PLACE : HINT_STEP;
        for (hint.step.deed = DEED_GO; hint.step.deed < DEED_ENTER_DOOR; hint.step.deed++)
            inspect(app, false);
        inspect(app, true);
        help->guide.state = GUIDE_SILENT;
        for (help->lesson = LESSON_HINT; help->lesson > LESSON_NONE; help->lesson--) {
            app->ui.device = DEVICE_TOUCH;
            inspect(app, false);
            app->ui.device = DEVICE_KEYBOARD;
            inspect(app, false);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(holding_rewind_brings_back_the_very_world_that_was),
        DRIVER_TEST(a_stray_restart_is_taken_back_and_the_game_says_how_once),
        DRIVER_TEST(a_death_goes_back_a_little_unless_the_setting_says_to_restart),
        DRIVER_TEST(each_press_tells_more_and_costs_the_clean_medal),
        DRIVER_TEST(the_ghosts_play_the_step_that_was_named_though_lurkers_walk_on),
        DRIVER_TEST(doing_as_the_hints_say_wins_and_each_goes_when_it_has_served),
        DRIVER_TEST(a_dead_end_is_told_after_twenty_seconds_and_the_offer_leads_out),
        DRIVER_TEST(with_the_offer_off_a_dead_end_is_told_only_when_asked),
        DRIVER_TEST(a_pair_that_only_thinks_is_offered_a_hint_once_and_told_nothing),
        DRIVER_TEST(two_at_an_upright_phone_are_told_once_to_turn_it),
        DRIVER_TEST(an_upright_pause_shows_nothing_of_the_bar),
        DRIVER_TEST(every_card_fits_in_every_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
