/* Lurkers: where they walk, whom they catch, and what light does to them. */
#include "common/base/util.h"
#include "tests/unit/sim/game.h"

/* Checks the ground that the first lurker covers, to within a stride, and that it keeps pacing. */
static void assert_paces(Game *game, int32_t left, int32_t right)
{
    for (int round = 0; round < 2; round++) {
        Box covered = lurker_box(first_lurker(game));
        for (int tick = 0; tick < PATIENCE; tick++) {
            idle(game, 1);
            Box box = lurker_box(first_lurker(game));
            covered.left = min_i32(covered.left, box.left);
            covered.right = max_i32(covered.right, box.right);
            assert_int_equal(box.bottom, covered.bottom);
            assert_false(first_lurker(game)->frozen);
        }
        assert_in_range(covered.left, left, left + 2 * PIXEL);
        assert_in_range(covered.right, right - 2 * PIXEL, right);
    }
}

static void it_turns_at_walls_and_closed_gates(void **state)
{
    (void)state;
    Game game = immortal_game("#.m..A1LUlu#");
    assert_paces(&game, CELL, 5 * CELL);
}

static void it_turns_at_ledges(void **state)
{
    (void)state;
    Game game = immortal_game("#########\n"
                              "#...m...#\n"
                              "#..###..#\n"
                              "#LU...lu#\n"
                              "#########\n");
    assert_paces(&game, 3 * CELL, 6 * CELL);
}

static void it_turns_at_the_edge_of_light(void **state)
{
    (void)state;
    Game game = immortal_game("#.m..........*LUlu#");
    /* Its centre is 7 px below the lamp's, which brings the edge a tenth of a pixel nearer. */
    int32_t edge = cell_centre(13, 0).x - 2198 * PIXEL / 10;
    assert_paces(&game, CELL, edge + LURKER_WIDTH / 2);
}

static void a_lamp_is_never_pushed_into_it(void **state)
{
    (void)state;
    Game game = immortal_game("#ulULo..m...#");
    lumen(&game, 200, KEY_RIGHT);
    assert_int_equal(block_box(&game.world.bodies[0]).right, first_lurker(&game)->at.x);
}

static void it_dissolves_the_spirit_that_it_touches(void **state)
{
    (void)state;
    const char *const levels[] = {"#m..L#Ulu#", "#m..U#Llu#"};
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Game game = immortal_game(levels[id]);
        Box spirit = spirit_box(&game.world.spirits[id]);
        while (!boxes_overlap(lurker_box(first_lurker(&game)), spirit)) {
            assert_int_equal(game.world.outcome, OUTCOME_PLAYING);
            idle(&game, 1);
        }
        assert_int_equal(game.world.outcome, OUTCOME_CAUGHT);
        assert_int_equal(game.world.victim, id);
    }
}

static void light_freezes_it_and_makes_it_harmless_until_dark(void **state)
{
    (void)state;
    Game game = immortal_game("torch-seconds: 6\n#Lt.............m..........U.lu#");
    const Body *lurker = first_lurker(&game);
    lumen_until(&game, KEY_RIGHT, EVENT_LURKER_FREEZE);
    int32_t x = lurker->at.x;
    walk_to(&game, LUMEN, cell_of(x) + 3);
    assert_true(lurker->frozen);
    assert_int_equal(game.world.outcome, OUTCOME_PLAYING);

    lumen_until(&game, NO_KEYS, EVENT_LURKER_WAKE);
    assert_int_equal(lurker->at.x, x);
    assert_int_equal(game.world.carried_torch, NO_TORCH);
    idle(&game, 1);
    assert_int_not_equal(lurker->at.x, x);
}

static void it_presses_plates_awake_or_frozen(void **state)
{
    (void)state;
    Game game = immortal_game("#m.a..#LA.Ulu#");
    lumen_until(&game, NO_KEYS, EVENT_GATE_OPEN);
    lumen_until(&game, NO_KEYS, EVENT_GATE_CLOSE);

    game = immortal_game("#m.aaaa..tL#....A.Ulu#");
    lumen_until(&game, NO_KEYS, EVENT_GATE_OPEN);
    lumen_until(&game, KEY_LEFT, EVENT_LURKER_FREEZE);
    assert_not_happened(idle(&game, 600), EVENT_GATE_CLOSE);
    assert_false(cell_is_solid(game.level, &game.world, 16, 0));
}

static void a_gate_waits_for_it(void **state)
{
    (void)state;
    Game game = immortal_game("#m.AAA..#L.a.Ulu#");
    walk_to(&game, LUMEN, 11);
    while (first_lurker(&game)->at.x < 3 * CELL && game.world.tick < PATIENCE)
        idle(&game, 1);
    lumen_until(&game, KEY_LEFT, EVENT_PLATE_UP);
    lumen_until(&game, NO_KEYS, EVENT_GATE_CLOSE);
    assert_in_range(first_lurker(&game)->at.x, 6 * CELL, 6 * CELL + 2 * PIXEL);
}

static void it_can_be_jumped_over(void **state)
{
    (void)state;
    Game game = immortal_game("############\n"
                              "#..........#\n"
                              "#..........#\n"
                              "#..........#\n"
                              "#U.l......m#\n"
                              "############\n"
                              "#L........u#\n"
                              "############\n");
    idle(&game, 10);
    while (first_lurker(&game)->at.x - game.world.spirits[UMBRA].at.x > 2 * CELL)
        umbra(&game, 1, KEY_RIGHT);
    umbra(&game, 40, KEY_RIGHT | KEY_JUMP);
    assert_true(game.world.spirits[UMBRA].at.x > lurker_box(first_lurker(&game)).right);
    assert_int_equal(game.world.outcome, OUTCOME_PLAYING);
}

static void it_falls_when_its_floor_opens_and_freezes_in_the_light_below(void **state)
{
    (void)state;
    Game game = immortal_game("##############\n"
                              "#m######L1Ulu#\n"
                              "#A############\n"
                              "#.############\n"
                              "#.############\n"
                              "#..*.........#\n"
                              "##############\n");
    lumen_until(&game, KEY_RIGHT, EVENT_GATE_OPEN);
    lumen_until(&game, NO_KEYS, EVENT_LURKER_FREEZE);
    idle(&game, 30);
    assert_int_equal(lurker_box(first_lurker(&game)).bottom, 6 * CELL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_turns_at_walls_and_closed_gates),
        cmocka_unit_test(it_turns_at_ledges),
        cmocka_unit_test(it_turns_at_the_edge_of_light),
        cmocka_unit_test(a_lamp_is_never_pushed_into_it),
        cmocka_unit_test(it_dissolves_the_spirit_that_it_touches),
        cmocka_unit_test(light_freezes_it_and_makes_it_harmless_until_dark),
        cmocka_unit_test(it_presses_plates_awake_or_frozen),
        cmocka_unit_test(a_gate_waits_for_it),
        cmocka_unit_test(it_can_be_jumped_over),
        cmocka_unit_test(it_falls_when_its_floor_opens_and_freezes_in_the_light_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
