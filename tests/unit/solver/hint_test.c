/* Hints are judged by following them, as a pair would. */
#include <string.h>

#include "common/base/random.h"
#include "common/base/util.h"
#include "common/load/load.h"
#include "common/solver/hint.h"
#include "common/solver/progress.h"
#include "tests/support/grid.h"
#include "tests/support/test.h"

enum {
    MOST_STEPS = 20,
    ROUTE_STRIDE = 131, /* ticks */
    ROUTE_STATES = 300,
};

static Level level;
static History history;

static int free_history(void **state)
{
    (void)state;
    history_free(&history);
    return 0;
}

static void begin(const char *id)
{
    Diagnostics report;
    assert_true(load_level(&level, NULL, id, &report));
    history_begin(&history, &level, NULL);
}

static void begin_grid(const char *text)
{
    level = *grid(text);
    history_begin(&history, &level, NULL);
}

static void hold(int ticks, Keys lumen, Keys umbra)
{
    for (int tick = 0; tick < ticks; tick++)
        history_step(&history, (Keys[SPIRIT_COUNT]){lumen, umbra});
}

static void play(const Route *route, uint32_t ticks)
{
    for (uint32_t tick = 0; tick < ticks; tick++)
        history_step(&history, route->keys[tick]);
}

static Route route_of(const char *argument)
{
    Route route;
    Diagnostics report;
    assert_true(load_route(&route, argument, &report));
    return route;
}

static Adviser *ask_in_slices(int effort)
{
    Adviser *adviser = adviser_create(&history);
    while (!adviser_run(adviser, effort))
        assert_int_equal(adviser_hint(adviser)->verdict, HINT_THINKING);
    return adviser;
}

static Adviser *ask(void)
{
    return ask_in_slices(SOLVER_SLICE);
}

static bool wins(World world, const Route *route)
{
    for (uint32_t tick = 0; tick < route->ticks; tick++)
        world_step(&level, &world, route->keys[tick]);
    return world.outcome == OUTCOME_WON;
}

/* The keys must bring the spirit to the marker. */
static void take_step(const Hint *hint)
{
    const Step *step = &hint->step;
    Box marker = box_at((Point){step->cell.x * CELL, step->cell.y * CELL}, CELL, CELL);
    bool arrived = false;
    for (uint32_t tick = 0; tick < step->keys.ticks; tick++) {
        history_step(&history, step->keys.keys[tick]);
        const Spirit *spirit = &history.world.spirits[step->spirit];
        arrived |= boxes_overlap(spirit_box(spirit), marker) ||
                   (step->deed == DEED_ENTER_DOOR && spirit->in_door);
    }
    assert_true(arrived);
    assert_true(wins(hint->world, &hint->solution));
}

/* Only the first hint may be a dead end. Returns the number of steps. */
static int follow_hints(const char *name)
{
    int steps = 0;
    for (bool first = true; history.world.outcome != OUTCOME_WON; first = false) {
        Adviser *adviser = ask();
        const Hint *hint = adviser_hint(adviser);
        if (first && hint->verdict == HINT_DEAD_END)
            history_go_back(&history, hint->rewind_to);
        else if (hint->verdict != HINT_FOUND || ++steps > MOST_STEPS)
            fail_msg("%s: verdict %d after %d steps", name, hint->verdict, steps);
        else
            take_step(hint);
        adviser_destroy(adviser);
    }
    return steps;
}

static void hints_alone_win_the_campaign(void **state)
{
    (void)state;
    CatalogEntry entry;
    for (int i = 0; catalog_at(CHAPTER_LIGHT_AND_SHADOW, i, &entry); i++) {
        begin(entry.id);
        follow_hints(entry.id);
    }
}

static Keys random_keys(Random *random)
{
    return (Keys)random_between(random, 0, KEY_LEFT | KEY_RIGHT | KEY_JUMP);
}

/* It may end in mid-air, or about to dissolve. */
static void wander(Random *random)
{
    for (int stretch = 0; stretch < 10; stretch++) {
        uint32_t from = history.world.tick;
        Keys lumen = random_keys(random), umbra = random_keys(random);
        hold(random_between(random, 5, 45), lumen, umbra);
        if (history.world.outcome != OUTCOME_PLAYING)
            history_go_back(&history, from);
    }
}

static void hints_alone_win_after_wandering_off(void **state)
{
    (void)state;
    Random random = {17};
    CatalogEntry entry;
    for (int i = 0; catalog_at(CHAPTER_LIGHT_AND_SHADOW, i, &entry); i++) {
        begin(entry.id);
        Route route = route_of(entry.id);
        play(&route, (uint32_t)random_between(&random, 0, (int32_t)route.ticks - 1));
        route_free(&route);
        wander(&random);
        follow_hints(entry.id);
    }
}

/* A false dead end comes of a move that the solver lacks just there, so a short search shows it. */
static void check_along_route(const char *id)
{
    begin(id);
    Route route = route_of(id);
    for (uint32_t tick = 0; tick < route.ticks; tick++) {
        if (tick % ROUTE_STRIDE == 0) {
            Solver *solver =
                solver_create(&level, &history.world, (SolverOptions){SOLVER_DECIDE, ROUTE_STATES});
            if (solver_found_no_way(solver_finish(solver)->verdict))
                fail_msg("%s: no way at tick %u", id, (unsigned)tick);
            solver_destroy(solver);
        }
        history_step(&history, route.keys[tick]);
    }
    route_free(&route);
}

static void no_point_of_a_shipped_route_is_a_dead_end(void **state)
{
    (void)state;
    CatalogEntry entry;
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++)
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, &entry); i++)
            check_along_route(entry.id);
}

static bool can_win_from(uint32_t tick)
{
    World world = history_world_at(&history, tick);
    Solver *solver = solver_create(&level, &world, (SolverOptions){SOLVER_DECIDE, 200000});
    bool won = wins(world, &solver_finish(solver)->route);
    solver_destroy(solver);
    return won;
}

static void expect_dead_end(uint32_t earliest, uint32_t latest)
{
    Adviser *adviser = ask();
    const Hint *hint = adviser_hint(adviser);
    assert_int_equal(hint->verdict, HINT_DEAD_END);
    assert_in_range(hint->last_chance, earliest, latest);
    assert_true(hint->rewind_to < hint->last_chance);
    assert_true(can_win_from(hint->last_chance));
    history_go_back(&history, hint->rewind_to);
    hold(TICKS_PER_SECOND, 0, 0);
    assert_true(can_win_from(history.world.tick));
    adviser_destroy(adviser);
}

static void a_lamp_down_the_well_too_early_is_a_dead_end(void **state)
{
    (void)state;
    begin("light-and-shadow/07");
    hold(165, KEY_RIGHT, 0);
    hold(60, 0, 0);
    /* She reaches the lamp after 71 px, and it tips after 255 px more at 114 px/s. */
    expect_dead_end(135, 165);
}

static void holding_left_for_four_seconds_is_a_dead_end(void **state)
{
    (void)state;
    static const char *const ids[] = {"light-and-shadow/03", "light-and-shadow/04",
                                      "light-and-shadow/10", "light-and-shadow/12"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        begin(ids[i]);
        hold(4 * TICKS_PER_SECOND, KEY_LEFT, 0);
        expect_dead_end(TICKS_PER_SECOND / 2, 4 * TICKS_PER_SECOND - 1);
    }
}

/* Lumen's plate lies behind her, and the floor ends in a dark shaft. */
static const char ledge[] = "###############\n"
                            "#..*..........#\n"
                            "#.A...........#\n"
                            "#.A...........#\n"
                            "#lA.1..L......#\n"
                            "#########...###\n"
                            "#U.....u#...###\n"
                            "#########...###\n"
                            "#########...###\n"
                            "#########...###\n";

/* Pushing on from here would melt Umbra in her corner. */
static void a_jump_over_a_lamp_is_not_called_a_push(void **state)
{
    (void)state;
    begin("light-and-shadow/02");
    hold(60, 0, KEY_RIGHT);
    hold(200, KEY_RIGHT, 0);
    hold(30, 0, 0);
    Adviser *adviser = ask();
    assert_int_equal(adviser_hint(adviser)->verdict, HINT_FOUND);
    const Step *step = &adviser_hint(adviser)->step;
    assert_false(step->deed == DEED_PUSH_LAMP && !step->together);
    adviser_destroy(adviser);
}

static void a_death_goes_back_to_before_it_was_certain(void **state)
{
    (void)state;
    begin_grid(ledge);
    hold(24, KEY_RIGHT, 0);
    hold(200, 0, 0);
    assert_int_equal(history.world.outcome, OUTCOME_DISSOLVED);
    expect_dead_end(20, history.world.tick - 10);
}

static void a_spirit_in_mid_air_is_steered_back(void **state)
{
    (void)state;
    begin_grid(ledge);
    hold(14, KEY_RIGHT, 0);
    hold(14, KEY_RIGHT | KEY_JUMP, 0);
    hold(200, 0, 0);
    assert_int_equal(history.world.outcome, OUTCOME_DISSOLVED);
    history_go_back(&history, 28);
    Adviser *adviser = ask();
    assert_int_equal(adviser_hint(adviser)->verdict, HINT_FOUND);
    adviser_destroy(adviser);
    follow_hints("ledge");
}

static void ten_minutes_at_a_dead_end_are_seen_through(void **state)
{
    (void)state;
    begin_grid("###############\n"
               "#......*......#\n"
               "#.l...L.......#\n"
               "#########.....#\n"
               "#U.u#####..*..#\n"
               "#########.....#\n"
               "#########.....#\n");
    hold(60, KEY_RIGHT, 0);
    Random random = {3};
    while (history.world.tick < 10 * 60 * TICKS_PER_SECOND)
        hold(20, random_chance(&random, 50) ? KEY_LEFT : KEY_RIGHT, random_keys(&random));
    expect_dead_end(25, 60);
}

static void a_level_that_cannot_be_won_offers_no_rewind(void **state)
{
    (void)state;
    begin_grid("#*.L..........l#\n"
               "################\n"
               "#U............u#\n");
    hold(30, 0, KEY_RIGHT);
    Adviser *adviser = ask();
    assert_int_equal(adviser_hint(adviser)->verdict, HINT_NO_WAY);
    adviser_destroy(adviser);
}

static void expect_step(SpiritId spirit, Deed deed, int least_x, int most_x, int y)
{
    Adviser *adviser = ask();
    const Hint *hint = adviser_hint(adviser);
    assert_int_equal(hint->verdict, HINT_FOUND);
    assert_int_equal(hint->step.spirit, spirit);
    assert_int_equal(hint->step.deed, deed);
    assert_in_range(hint->step.cell.x, least_x, most_x);
    assert_int_equal(hint->step.cell.y, y);
    take_step(hint);
    adviser_destroy(adviser);
}

static void steps_are_what_a_person_would_say(void **state)
{
    (void)state;
    /* Each step opens the way for the next. */
    begin_grid("###################\n"
               "#...*....*.########\n"
               "#l.3.B...L.o....1##\n"
               "###################\n"
               "#uC.UA.........2###\n"
               "###################\n");
    expect_step(LUMEN, DEED_PUSH_LAMP, 14, 15, 2);
    expect_step(UMBRA, DEED_PRESS_PLATE, 15, 15, 4);
    assert_in_range(follow_hints("steps"), 2, 3);
}

static void the_hint_is_the_same_however_it_is_sliced(void **state)
{
    (void)state;
    for (int ticks = 10; ticks <= 60; ticks += 25) {
        begin_grid(ledge);
        hold(min_i32(ticks, 24), KEY_RIGHT, KEY_JUMP);
        hold(ticks - 24, 0, 0);
        Adviser *coarse = ask_in_slices(INT32_MAX), *fine = ask_in_slices(7);
        const Hint *a = adviser_hint(coarse), *b = adviser_hint(fine);
        assert_int_equal(a->verdict, b->verdict);
        assert_int_equal(a->last_chance, b->last_chance);
        assert_int_equal(a->rewind_to, b->rewind_to);
        assert_int_equal(a->step.keys.ticks, b->step.keys.ticks);
        assert_memory_equal(a->step.keys.keys, b->step.keys.keys,
                            a->step.keys.ticks * sizeof *a->step.keys.keys);
        adviser_destroy(coarse);
        adviser_destroy(fine);
    }
}

static int ticks_of_progress(Progress *progress, int ticks, Keys lumen)
{
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        hold(1, lumen, 0);
        count += progress_note(progress, &level, &history.world);
    }
    return count;
}

static void going_to_and_fro_is_no_progress(void **state)
{
    (void)state;
    begin_grid("#..*......*......*....#\n"
               "#.....................#\n"
               "#1..L...............Al#\n"
               "#######################\n"
               "#U.u###################\n");
    static Progress progress;
    assert_int_equal(ticks_of_progress(&progress, 60, 0), 1);
    assert_true(ticks_of_progress(&progress, 100, KEY_RIGHT) > 0);
    assert_int_equal(ticks_of_progress(&progress, 100, KEY_LEFT), 0);
    assert_int_equal(ticks_of_progress(&progress, 100, KEY_RIGHT | KEY_JUMP), 0);
    assert_true(ticks_of_progress(&progress, 140, KEY_LEFT) > 0);
}

/* With any argument it runs the tests that search the shipped levels, and otherwise the rest. */
int main(int argc, char **argv)
{
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_are_what_a_person_would_say),
        cmocka_unit_test(a_jump_over_a_lamp_is_not_called_a_push),
        cmocka_unit_test(a_death_goes_back_to_before_it_was_certain),
        cmocka_unit_test(a_spirit_in_mid_air_is_steered_back),
        cmocka_unit_test(ten_minutes_at_a_dead_end_are_seen_through),
        cmocka_unit_test(a_level_that_cannot_be_won_offers_no_rewind),
        cmocka_unit_test(the_hint_is_the_same_however_it_is_sliced),
        cmocka_unit_test(going_to_and_fro_is_no_progress),
        cmocka_unit_test(a_lamp_down_the_well_too_early_is_a_dead_end),
    };
    const struct CMUnitTest campaign[] = {
        cmocka_unit_test(holding_left_for_four_seconds_is_a_dead_end),
        cmocka_unit_test(no_point_of_a_shipped_route_is_a_dead_end),
        cmocka_unit_test(hints_alone_win_the_campaign),
        cmocka_unit_test(hints_alone_win_after_wandering_off),
    };
    return argc > 1 ? cmocka_run_group_tests(campaign, NULL, free_history)
                    : cmocka_run_group_tests(tests, NULL, free_history);
}
