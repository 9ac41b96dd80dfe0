/* Small levels that each need one thing of the solver. A route is judged by playing it. */
#include <string.h>

#include "common/solver/solver.h"
#include "tests/support/grid.h"
#include "tests/support/test.h"
#include "tools/level/pieces.h"

static const SolverLimits ample = {.states = 100000};

typedef struct {
    int ticks, least_shield;
    int ticks_together;
    Keys used[SPIRIT_COUNT];
} Win;

static Win win(const char *text)
{
    const Level *level = grid(text);
    World world;
    world_start(level, &world);
    Route route = {0};
    SolverResult result = solver_find_route(level, &world, &ample, &route);
    assert_int_equal(result.verdict, SOLVER_WON);

    Win seen = {.ticks = (int)route.ticks, .least_shield = SHIELD_FULL};
    for (uint32_t tick = 0; tick < route.ticks; tick++) {
        const Keys *keys = route.keys[tick];
        world_step(level, &world, keys);
        seen.least_shield = min_i32(seen.least_shield, world_least_shield(&world));
        seen.ticks_together += keys[LUMEN] && keys[UMBRA];
        seen.used[LUMEN] |= keys[LUMEN];
        seen.used[UMBRA] |= keys[UMBRA];
    }
    assert_int_equal(world.outcome, OUTCOME_WON);
    assert_int_equal(world.tick, route.ticks);
    assert_int_equal(result.least_shield, seen.least_shield);
    route_free(&route);
    return seen;
}

static SolverResult decide(const Level *level, SolverLimits limits)
{
    World world;
    world_start(level, &world);
    return solver_decide(level, &world, &limits);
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
        SolverResult result = decide(grid(texts[i]), ample);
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

static bool stop_at_once(void *context, int states)
{
    (void)context;
    return states < 0;
}

static void it_tells_trying_everything_from_giving_up(void **state)
{
    (void)state;
    SolverResult result = decide(grid(dark_hall), ample);
    assert_int_equal(result.verdict, SOLVER_TRIED_EVERY_MOVE);
    assert_in_range(result.spirits[LUMEN].nearest.x, 7, 8); /* the light ends 220 px out */
    assert_int_equal(result.spirits[LUMEN].distance, 20 - result.spirits[LUMEN].nearest.x);

    result = decide(grid(dark_hall), (SolverLimits){.states = 50});
    assert_int_equal(result.verdict, SOLVER_OUT_OF_STATES);
    assert_int_equal(result.states, 50);

    result = decide(grid(dark_hall), (SolverLimits){1000, stop_at_once, NULL});
    assert_int_equal(result.verdict, SOLVER_STOPPED);
}

static void pieces_are_listed_once_and_disabled_alone(void **state)
{
    (void)state;
    const Level *level = grid("LUlu*.A.A.\n"
                              "11.1ao..B.\n");
    static const char *const expected[] = {
        "LUlu*.#.#......o..B.", "LUlu*.A.A....1ao..B.", "LUlu*.A.A.11..ao..B.",
        "LUlu*.A.A.11.1.o..B.", "LUlu*.A.A.11.1a*..B.", "LUlu*.A.A.11.1ao..#.",
    };
    static Level changed;
    Piece piece;
    int cursor = 0;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(piece_next(level, &cursor, &piece));
        piece_disable(level, piece, &changed);
        assert_string_equal(changed.glyphs, expected[i]);
    }
    assert_int_equal(changed.gate_count, 2);
    assert_false(piece_next(level, &cursor, &piece));
}

static void only_a_groups_last_plate_shuts_it(void **state)
{
    (void)state;
    const Level *level = grid("LUlu*AB\n"
                              "1a.22.o\n");
    static const int expected[] = {0, 1, -1, -1, 1, -1};
    Piece piece;
    int cursor = 0;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(piece_next(level, &cursor, &piece));
        assert_int_equal(piece_shuts_group(level, piece), expected[i]);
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
        cmocka_unit_test(pieces_are_listed_once_and_disabled_alone),
        cmocka_unit_test(only_a_groups_last_plate_shuts_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
