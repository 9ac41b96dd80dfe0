/* Small levels that each need one thing of the solver. A route is judged by playing it. */
#include <string.h>

#include "common/base/util.h"
#include "common/solver/solver.h"
#include "tests/support/grid.h"
#include "tests/support/test.h"

enum {
    AMPLE = 100000, /* states */
};

typedef struct {
    int ticks, least_shield;
    int ticks_together;
    int turns;
    bool pushed[SPIRIT_COUNT];
    Keys used[SPIRIT_COUNT];
} Win;

static Win win(const char *text)
{
    const Level *level = grid(text);
    World world;
    world_start(level, &world);
    Solver *solver = solver_create(level, NULL, (SolverOptions){SOLVER_POLISH, AMPLE});
    SolverResult result = *solver_finish(solver);
    assert_int_equal(result.verdict, SOLVER_WON);
    Route route = result.route;

    Win seen = {.ticks = (int)route.ticks, .least_shield = SHIELD_FULL};
    for (uint32_t tick = 0; tick < route.ticks; tick++) {
        const Keys *keys = route.keys[tick];
        seen.turns += (world_step(level, &world, keys) & event_bit(EVENT_TURN_OVER)) != 0;
        seen.pushed[LUMEN] |= world.spirits[LUMEN].pushing;
        seen.pushed[UMBRA] |= world.spirits[UMBRA].pushing;
        seen.least_shield = min_i32(seen.least_shield, world_least_shield(&world));
        seen.ticks_together += keys[LUMEN] && keys[UMBRA];
        seen.used[LUMEN] |= keys[LUMEN];
        seen.used[UMBRA] |= keys[UMBRA];
    }
    assert_int_equal(world.outcome, OUTCOME_WON);
    assert_int_equal(world.tick, route.ticks);
    assert_int_equal(result.least_shield, seen.least_shield);
    solver_destroy(solver);
    return seen;
}

/* The result's route and plan are gone. */
static SolverResult decide(const Level *level, int states)
{
    Solver *solver = solver_create(level, NULL, (SolverOptions){SOLVER_DECIDE, states});
    SolverResult result = *solver_finish(solver);
    solver_destroy(solver);
    return result;
}

static void two_plain_walks_are_made_side_by_side(void **state)
{
    (void)state;
    Win seen = win("##############\n"
                   "#.....*......#\n"
                   "#............#\n"
                   "#.L........l.#\n"
                   "##############\n"
                   "#............#\n"
                   "#.u........U.#\n"
                   "##############\n");
    assert_int_equal(seen.used[LUMEN], KEY_RIGHT);
    assert_int_equal(seen.used[UMBRA], KEY_LEFT);
    /* 266 px to the edge of a door, at 190 px/s. */
    assert_in_range(seen.ticks, 84, 92);
    assert_in_range(seen.ticks_together, 80, 92);
}

#define LEDGE                                                                                      \
    "############\n"                                                                               \
    "#......*...#\n"                                                                               \
    "#..........#\n"                                                                               \
    "#.........l#\n"                                                                               \
    "#.......####\n"                                                                               \
    "#.......####\n"

static void a_lamp_is_pushed_to_a_wall_and_climbed(void **state)
{
    (void)state;
    Win seen = win(LEDGE "#L.o....####\n"
                         "############\n"
                         "#Uu#########\n");
    assert_true(seen.used[LUMEN] & KEY_JUMP);
}

static void the_flood_fill_sees_what_no_jump_can_do(void **state)
{
    (void)state;
    static const char *const texts[] = {
        LEDGE "#L......####\n############\n#Uu#########\n",
        LEDGE "#o.L....####\n############\n#Uu#########\n", /* a lamp cannot be pulled */
        "#*A....#\n#LA1..l#\n########\n#Uu#####\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        SolverResult result = decide(grid(texts[i]), AMPLE);
        assert_int_equal(result.verdict, SOLVER_CUT_OFF);
        assert_true(result.spirits[LUMEN].cut_off);
        assert_false(result.spirits[UMBRA].cut_off);
        assert_int_equal(result.spirits[UMBRA].distance, 0);
    }
}

static void one_holds_a_plate_while_the_other_passes(void **state)
{
    (void)state;
    win("##############\n"
        "#...*....*...#\n"
        "#.....A......#\n"
        "#.L...A..b..l#\n"
        "##############\n"
        "#.......B....#\n"
        "#.U.a...B...u#\n"
        "##############\n");
}

static void a_gate_is_shut_under_a_jump(void **state)
{
    (void)state;
    /* The door is 4 cells up, and the hatch is a step only if it shuts while she is above it. */
    Win seen = win("#..*...#\n"
                   "#......#\n"
                   "#.....l#\n"
                   "#....###\n"
                   "#....###\n"
                   "#AAAA###\n"
                   "*..L.###\n"
                   "########\n"
                   "#U.a..u#\n"
                   "########\n");
    assert_true(seen.used[LUMEN] & KEY_JUMP);
}

static void a_torch_is_planted_and_blown_out(void **state)
{
    (void)state;
    /* Lumen cannot miss the stand, and with a gold torch at her door she would light Umbra's. */
    Win seen = win("torch-seconds: 600\n"
                   "##############\n"
                   "*Lg...l.u....#\n"
                   "############.#\n"
                   "#U...........#\n"
                   "##############\n");
    assert_true(seen.used[LUMEN] & KEY_USE);
    assert_true(seen.used[UMBRA] & KEY_USE);
}

static void it_waits_for_a_lurker_to_press_a_plate(void **state)
{
    (void)state;
    Win seen = win("##############\n"
                   "#*.L.A..l..*##\n"
                   "##############\n"
                   "#m..........1#\n"
                   "##############\n"
                   "#Uu###########\n");
    assert_true(seen.ticks > 5 * TICKS_PER_SECOND); /* 10 cells at 60 px/s */
}

static void it_jumps_over_a_lurker(void **state)
{
    (void)state;
    Win seen = win("#*Ll##########\n"
                   "##############\n"
                   "#............#\n"
                   "#............#\n"
                   "#............#\n"
                   "#U....m.....u#\n"
                   "##############\n");
    assert_true(seen.used[UMBRA] & KEY_JUMP);
}

static const char dark_hall[] = "######################\n"
                                "#*.L................l#\n"
                                "######################\n"
                                "#U..................u#\n";

/* Too wide for any jump, but not by so much that the flood fill sees it. */
static const char wide_pit[] = "#.....*......#\n"
                               "#............#\n"
                               "#L..........l#\n"
                               "####.....#####\n"
                               "####.....#####\n"
                               "####.....#####\n"
                               "##############\n"
                               "#U..........u#\n";

static void it_tells_trying_everything_from_giving_up(void **state)
{
    (void)state;
    assert_int_equal(decide(grid(wide_pit), AMPLE).verdict, SOLVER_TRIED_EVERY_MOVE);
    SolverResult result = decide(grid(dark_hall), AMPLE);
    assert_int_equal(result.verdict, SOLVER_CUT_OFF);
    assert_in_range(result.spirits[LUMEN].nearest.x, 7, 8); /* the light ends 220 px out */
    assert_int_equal(result.spirits[LUMEN].distance, 20 - result.spirits[LUMEN].nearest.x);

    result = decide(grid(wide_pit), 50);
    assert_int_equal(result.verdict, SOLVER_OUT_OF_STATES);
    assert_int_equal(result.states, 50);

    Solver *solver = solver_create(grid(wide_pit), NULL, (SolverOptions){SOLVER_DECIDE, AMPLE});
    solver_stop(solver);
    while (!solver_run(solver, 1))
        continue;
    assert_int_equal(solver_result(solver)->verdict, SOLVER_STOPPED);
    solver_destroy(solver);
}

static void umbra_pushes_a_shade_up_to_a_lamp(void **state)
{
    (void)state;
    Win seen = win("################\n"
                   "#U.k......u..*L#\n"
                   "##############l#\n");
    assert_true(seen.pushed[UMBRA]);
}

static void a_shade_is_umbras_step(void **state)
{
    (void)state;
    Win seen = win("##########\n"
                   "#........#\n"
                   "#.......u#\n"
                   "#......###\n"
                   "#......###\n"
                   "#U.k...###\n"
                   "##########\n"
                   "#*Ll######\n");
    assert_true(seen.pushed[UMBRA] && seen.used[UMBRA] & KEY_JUMP);
}

static void a_lamp_and_a_shade_share_a_corridor(void **state)
{
    (void)state;
    Win seen = win("############################\n"
                   "#U.k.Lo............u..l....#\n"
                   "############################\n");
    assert_true(seen.pushed[LUMEN] && seen.pushed[UMBRA]);
}

static void the_room_is_turned_for_doors_on_the_ceiling(void **state)
{
    (void)state;
    Win seen = win("############\n"
                   "#.l...#...u#\n"
                   "#.....#....#\n"
                   "#...*.#....#\n"
                   "#.....#....#\n"
                   "#.....#....#\n"
                   "#.L...#.Uh.#\n"
                   "############\n");
    assert_int_equal(seen.turns, 1);
}

/* Straight up is a shaft with no way out. The doors hang beside it, out of a jump's reach. */
static const char two_shafts[] = "#############\n"
                                 "#.#########.#\n"
                                 "#.#########.#\n"
                                 "#*#########.#\n"
                                 "#.#########.#\n"
                                 "#.#########.#\n"
                                 "#.#########.#\n"
                                 "#..l..#..u..#\n"
                                 "#.....#.....#\n"
                                 "#....*#.....#\n"
                                 "#.....#.....#\n"
                                 "#.....#.....#\n"
                                 "#.#########.#\n"
                                 "#.#########.#\n"
                                 "#L#########U#\n"
                                 "#*#########h#\n"
                                 "#############\n";

static void both_steer_as_the_room_turns(void **state)
{
    (void)state;
    Win seen = win(two_shafts);
    assert_int_equal(seen.turns, 1);
}

#define HIGH_DOORS                                                                                 \
    "###########\n"                                                                                \
    "#.l..#...u#\n"                                                                                \
    "#....#....#\n"                                                                                \
    "#...*#....#\n"

static void a_glass_in_mid_air_is_turned_from_a_jump(void **state)
{
    (void)state;
    Win seen = win(HIGH_DOORS "#....#..h.#\n"
                              "#....#....#\n"
                              "#.L..#U...#\n");
    assert_true(seen.turns == 1 && seen.used[UMBRA] & KEY_JUMP);
}

static void a_glass_out_of_reach_turns_nothing(void **state)
{
    (void)state;
    const Level *level = grid(HIGH_DOORS "#....#..h.#\n"
                                         "#....#....#\n"
                                         "#....#....#\n"
                                         "#....#....#\n"
                                         "#.L..#U...#\n");
    assert_int_equal(decide(level, AMPLE).verdict, SOLVER_CUT_OFF);
}

/* The shade is needed on the plate, beyond a pit that it cannot pass on the floor. */
static const char pit[] = "##############\n"
                          "#........h...#\n"
                          "#............#\n"
                          "#............#\n"
                          "#............#\n"
                          "#Uh.k...aa...#\n"
                          "#####..#####A#\n"
                          "#####..#####u#\n"
                          "##############\n"
                          "#*Ll##########\n";

static void a_block_crosses_a_gap_on_the_ceiling(void **state)
{
    (void)state;
    Win seen = win(pit);
    assert_true(seen.turns >= 2 && seen.pushed[UMBRA]);
}

static void one_turns_again_and_again_to_fly_the_other_over(void **state)
{
    (void)state;
    /* Umbra's glass is in a slot. Above and below Lumen's hall lie shafts with no way out. */
    Win seen = win("###...........#######\n"
                   "###...........#######\n"
                   "###...........#######\n"
                   "###...........#######\n"
                   "###...........#######\n"
                   "###...........#######\n"
                   "###...........#######\n"
                   "###...........#######\n"
                   "###...........#######\n"
                   "###...........#######\n"
                   "#.*...........*.#####\n"
                   "#.L...........l.#Uhu#\n"
                   "###...........#######\n"
                   "###...........#######\n"
                   "###...........#######\n"
                   "###...........#######\n");
    assert_true(seen.turns >= 2);
}

static void a_lurker_is_tipped_onto_a_plate_at_the_right_moment(void **state)
{
    (void)state;
    /* Only one stretch of its floor lies under the shaft with the plate. */
    Win seen = win("###########11###\n"
                   "###########..###\n"
                   "#m.............#\n"
                   "################\n"
                   "#*LAl##Uhu######\n");
    assert_true(seen.turns >= 1);
    assert_true(seen.ticks > 5 * TICKS_PER_SECOND); /* 10 cells at 60 px/s */
}

static void the_flood_fill_knows_that_glare_stops_umbra(void **state)
{
    (void)state;
    SolverResult result = decide(grid("#.........*..........#\n"
                                      "#....................#\n"
                                      "#U.......L.l........u#\n"),
                                 AMPLE);
    assert_int_equal(result.verdict, SOLVER_CUT_OFF);
    assert_true(result.spirits[UMBRA].cut_off);

    /* A beam through a slit can be run through. */
    win("########Ll*###########\n"
        "##########.###########\n"
        "##########.###########\n"
        "#U..................u#\n");
}

static Solver *solve_in_slices(const char *text, int effort, int *slices)
{
    Solver *solver = solver_create(grid(text), NULL, (SolverOptions){SOLVER_POLISH, AMPLE});
    for (*slices = 1; !solver_run(solver, effort);)
        ++*slices;
    return solver;
}

static void the_answer_is_the_same_however_it_is_sliced(void **state)
{
    (void)state;
    static const char *const texts[] = {pit, two_shafts, dark_hall};
    static const int efforts[] = {1, 97, SOLVER_SLICE};
    for (size_t text = 0; text < COUNT_OF(texts); text++) {
        int slices;
        Solver *whole = solve_in_slices(texts[text], INT32_MAX, &slices);
        assert_int_equal(slices, 1);
        const SolverResult *expected = solver_result(whole);
        for (size_t i = 0; i < COUNT_OF(efforts); i++) {
            Solver *sliced = solve_in_slices(texts[text], efforts[i], &slices);
            const SolverResult *result = solver_result(sliced);
            assert_true(slices > 1);
            assert_int_equal(result->verdict, expected->verdict);
            assert_int_equal(result->states, expected->states);
            assert_int_equal(result->route.ticks, expected->route.ticks);
            assert_memory_equal(result->route.keys, expected->route.keys,
                                expected->route.ticks * sizeof *expected->route.keys);
            solver_destroy(sliced);
        }
        solver_destroy(whole);
    }
}

/* The sanitizers see whether it leaves anything behind. */
static void it_can_be_cancelled_after_any_slice(void **state)
{
    (void)state;
    int slices;
    solver_destroy(solve_in_slices(two_shafts, SOLVER_SLICE / 4, &slices));
    for (int last = 0; last < slices; last += 1 + slices / 50) {
        Solver *solver =
            solver_create(grid(two_shafts), NULL, (SolverOptions){SOLVER_POLISH, AMPLE});
        for (int i = 0; i < last; i++)
            assert_false(solver_run(solver, SOLVER_SLICE / 4));
        assert_int_equal(solver_result(solver)->verdict, SOLVER_SEARCHING);
        solver_destroy(solver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_plain_walks_are_made_side_by_side),
        cmocka_unit_test(a_lamp_is_pushed_to_a_wall_and_climbed),
        cmocka_unit_test(the_flood_fill_sees_what_no_jump_can_do),
        cmocka_unit_test(one_holds_a_plate_while_the_other_passes),
        cmocka_unit_test(a_gate_is_shut_under_a_jump),
        cmocka_unit_test(a_torch_is_planted_and_blown_out),
        cmocka_unit_test(it_waits_for_a_lurker_to_press_a_plate),
        cmocka_unit_test(it_jumps_over_a_lurker),
        cmocka_unit_test(it_tells_trying_everything_from_giving_up),
        cmocka_unit_test(umbra_pushes_a_shade_up_to_a_lamp),
        cmocka_unit_test(a_shade_is_umbras_step),
        cmocka_unit_test(a_lamp_and_a_shade_share_a_corridor),
        cmocka_unit_test(the_room_is_turned_for_doors_on_the_ceiling),
        cmocka_unit_test(both_steer_as_the_room_turns),
        cmocka_unit_test(a_glass_in_mid_air_is_turned_from_a_jump),
        cmocka_unit_test(a_glass_out_of_reach_turns_nothing),
        cmocka_unit_test(a_block_crosses_a_gap_on_the_ceiling),
        cmocka_unit_test(one_turns_again_and_again_to_fly_the_other_over),
        cmocka_unit_test(a_lurker_is_tipped_onto_a_plate_at_the_right_moment),
        cmocka_unit_test(the_flood_fill_knows_that_glare_stops_umbra),
        cmocka_unit_test(the_answer_is_the_same_however_it_is_sliced),
        cmocka_unit_test(it_can_be_cancelled_after_any_slice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
