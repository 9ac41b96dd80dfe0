/* Lamps as bodies: pushed, dropped, stacked and stood on. */
#include "tests/unit/sim/game.h"

static Box lamp(const Game *game, int index)
{
    return block_box(&game->world.bodies[index]);
}

static Box body(const Game *game, SpiritId id)
{
    return spirit_box(&game->world.spirits[id]);
}

static const char corridor[] = "##################\n"
                               "#l.L....o.....U.u#\n"
                               "##################\n";

static void a_lamp_is_30_pixels_square_and_starts_centred_on_its_floor(void **state)
{
    (void)state;
    Game game = immortal_game(corridor);
    Box expected = {(8 * 32 + 1) * PIXEL, 34 * PIXEL, (8 * 32 + 31) * PIXEL, 64 * PIXEL};
    Box box = lamp(&game, 0);
    assert_memory_equal(&box, &expected, sizeof box);
}

static void either_spirit_pushes_from_either_side_at_60_percent(void **state)
{
    (void)state;
    static const char mirrored[] = "#u.U....o.....L.l#";
    for (int trial = 0; trial < 4; trial++) {
        SpiritId id = trial % 2 ? UMBRA : LUMEN;
        bool from_left = trial < 2;
        Game game = immortal_game(from_left == (id == LUMEN) ? corridor : mirrored);
        Keys keys[SPIRIT_COUNT] = {0};
        keys[id] = from_left ? KEY_RIGHT : KEY_LEFT;
        both(&game, 70, keys[LUMEN], keys[UMBRA]);
        int32_t before = lamp(&game, 0).left;
        both(&game, 30, keys[LUMEN], keys[UMBRA]);
        assert_int_equal(lamp(&game, 0).left - before, (from_left ? 57 : -57) * PIXEL);
        assert_true(game.world.spirits[id].pushing);
    }
}

static void a_runner_slows_within_three_pixels_of_it(void **state)
{
    (void)state;
    for (int32_t farther = 0; farther <= 1; farther++) {
        Game game = immortal_game(corridor);
        lumen(&game, 10, KEY_RIGHT);
        int32_t start = body(&game, LUMEN).right;
        game.world.bodies[0].at.x = start + 3 * PIXEL + farther;
        lumen(&game, 1, KEY_RIGHT);
        assert_int_equal(body(&game, LUMEN).right - start,
                         farther ? 3 * PIXEL + 1 : 114 * PIXEL / 60);
    }
}

static void it_cannot_be_pulled(void **state)
{
    (void)state;
    Game game = immortal_game(corridor);
    lumen(&game, 70, KEY_RIGHT);
    idle(&game, 5);
    int32_t left = lamp(&game, 0).left, start = body(&game, LUMEN).left;
    lumen(&game, 30, KEY_LEFT | KEY_USE);
    assert_int_equal(lamp(&game, 0).left, left);
    assert_true(start - body(&game, LUMEN).left > 114 * PIXEL / 2);
}

static void it_stops_against_a_spirit_a_wall_and_another_lamp(void **state)
{
    (void)state;
    Game game = immortal_game(corridor);
    lumen(&game, 300, KEY_RIGHT);
    assert_int_equal(lamp(&game, 0).right, (14 * 32 + 6) * PIXEL);
    assert_int_equal(body(&game, UMBRA).left, (14 * 32 + 6) * PIXEL);
    assert_false(game.world.spirits[LUMEN].pushing);

    game = immortal_game("#ulULo..#");
    lumen(&game, 100, KEY_RIGHT);
    assert_int_equal(lamp(&game, 0).right, 8 * CELL);

    game = immortal_game("#ulULo.o...#");
    lumen(&game, 100, KEY_RIGHT);
    assert_int_equal(lamp(&game, 0).right, 7 * CELL + PIXEL);
    assert_int_equal(lamp(&game, 1).left, 7 * CELL + PIXEL);
}

static void a_fixed_lamp_hangs_and_is_solid(void **state)
{
    (void)state;
    Game game = immortal_game("#########\n"
                              "#L......#\n"
                              "#*.U*.lu#\n"
                              "#.####..#\n"
                              "#########\n");
    umbra(&game, 60, KEY_RIGHT);
    assert_int_equal(lamp(&game, 0).bottom, 3 * CELL);
    assert_int_equal(body(&game, LUMEN).bottom, lamp(&game, 0).top);
    assert_int_equal(lamp(&game, 1).left, 4 * CELL + PIXEL);
    assert_int_equal(body(&game, UMBRA).right, lamp(&game, 1).left);
}

static void it_drops_through_a_hole_one_cell_wide_and_stacks(void **state)
{
    (void)state;
    /* Wherever the push begins, no stride carries it over the hole. */
    for (int32_t shift = 0; shift < 4 * PIXEL; shift += PIXEL / 8) {
        Game game = immortal_game("##########\n"
                                  "#L.o.....#\n"
                                  "#####.####\n"
                                  "#........#\n"
                                  "#Uul.o...#\n"
                                  "##########\n");
        game.world.bodies[0].at.x += shift;
        while (lamp(&game, 0).bottom == 2 * CELL && game.world.tick < PATIENCE)
            lumen(&game, 1, KEY_RIGHT);
        assert_happened(idle(&game, 60), EVENT_LAMP_LAND);
        assert_int_equal(lamp(&game, 0).bottom, 5 * CELL - 30 * PIXEL);
        assert_int_equal(idle(&game, 60), 0);
    }
}

static void it_rests_harmlessly_on_a_head(void **state)
{
    (void)state;
    Game game = mortal_game("##########\n"
                            "#.o...#..#\n"
                            "#.....#..#\n"
                            "#.L..l#Uu#\n"
                            "##########\n");
    idle(&game, 60);
    assert_int_equal(lamp(&game, 0).bottom, body(&game, LUMEN).top);
    assert_int_equal(body(&game, LUMEN).bottom, 4 * CELL);
    assert_int_equal(game.world.outcome, OUTCOME_PLAYING);
    lumen(&game, 60, KEY_RIGHT);
    assert_int_equal(lamp(&game, 0).bottom, 4 * CELL);
    assert_int_equal(lamp(&game, 0).left, 2 * CELL + PIXEL);
}

static void what_stands_on_it_is_not_carried_along(void **state)
{
    (void)state;
    Game game = immortal_game("###########\n"
                              "#..U......#\n"
                              "#..o......#\n"
                              "#L.o....lu#\n"
                              "###########\n");
    idle(&game, 20);
    assert_int_equal(body(&game, UMBRA).bottom, 4 * CELL - 60 * PIXEL);
    lumen(&game, 20, KEY_RIGHT);
    assert_true(lamp(&game, 1).left > 3 * CELL + 5 * PIXEL);
    assert_int_equal(lamp(&game, 0).left, 3 * CELL + PIXEL);
    assert_int_equal(body(&game, UMBRA).left, 3 * CELL + 6 * PIXEL);
}

static void it_rests_on_a_gate_until_that_opens(void **state)
{
    (void)state;
    Game game = immortal_game("#########\n"
                              "#L.1..o.#\n"
                              "######A##\n"
                              "#Uul....#\n"
                              "#########\n");
    idle(&game, 30);
    assert_int_equal(lamp(&game, 0).bottom, 2 * CELL);
    walk_to(&game, LUMEN, 3);
    idle(&game, 30);
    assert_int_equal(lamp(&game, 0).bottom, 4 * CELL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lamp_is_30_pixels_square_and_starts_centred_on_its_floor),
        cmocka_unit_test(either_spirit_pushes_from_either_side_at_60_percent),
        cmocka_unit_test(a_runner_slows_within_three_pixels_of_it),
        cmocka_unit_test(it_cannot_be_pulled),
        cmocka_unit_test(it_stops_against_a_spirit_a_wall_and_another_lamp),
        cmocka_unit_test(a_fixed_lamp_hangs_and_is_solid),
        cmocka_unit_test(it_drops_through_a_hole_one_cell_wide_and_stacks),
        cmocka_unit_test(it_rests_harmlessly_on_a_head),
        cmocka_unit_test(what_stands_on_it_is_not_carried_along),
        cmocka_unit_test(it_rests_on_a_gate_until_that_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
