/* Plates, gates and doors. */
#include "common/sim/plates.h"
#include "tests/unit/sim/game.h"

static bool is_open(const Game *game, int x, int y)
{
    return !cell_is_solid(game->level, &game->world, x, y);
}

static void a_closed_gate_is_a_wall(void **state)
{
    (void)state;
    Game game = immortal_game("#1.L.A.Ulu#");
    lumen(&game, 60, KEY_RIGHT);
    assert_int_equal(spirit_box(&game.world.spirits[LUMEN]).right, 5 * CELL);
}

static void a_latch_plate_stays_pressed_for_good(void **state)
{
    (void)state;
    Game game = immortal_game("#1.L.A.Ulu#");
    assert_int_equal(walk_to(&game, LUMEN, 1),
                     event_bit(EVENT_PLATE_DOWN) | event_bit(EVENT_GATE_OPEN));
    assert_int_equal(walk_to(&game, LUMEN, 7), 0);
    assert_true(is_open(&game, 5, 0));
}

static void a_hold_plate_lets_go(void **state)
{
    (void)state;
    Game game = immortal_game("#a.L.A.Ulu#");
    walk_to(&game, LUMEN, 1);
    idle(&game, 60);
    assert_true(is_open(&game, 5, 0));
    assert_int_equal(walk_to(&game, LUMEN, 3),
                     event_bit(EVENT_PLATE_UP) | event_bit(EVENT_GATE_CLOSE));
    assert_false(is_open(&game, 5, 0));
}

static void each_plate_opens_its_own_group_alone(void **state)
{
    (void)state;
    for (int group = 0; group < LEVEL_GROUPS; group++) {
        const char plates[] = {(char)('1' + group), (char)('a' + group)};
        for (int kind = 0; kind < 2; kind++) {
            char text[] = "#?.L.A.B.C.D.Ulu#";
            text[1] = plates[kind];
            Game game = immortal_game(text);
            walk_to(&game, LUMEN, 1);
            for (int gate = 0; gate < LEVEL_GROUPS; gate++)
                assert_int_equal(is_open(&game, 5 + 2 * gate, 0), gate == group);
        }
    }
}

static void any_plate_of_the_group_is_enough(void **state)
{
    (void)state;
    Game game = immortal_game("#a.L.A.U.a.lu#");
    walk_to(&game, LUMEN, 1);
    walk_to(&game, UMBRA, 9);
    walk_to(&game, LUMEN, 3);
    assert_true(is_open(&game, 5, 0));
    walk_to(&game, UMBRA, 7);
    assert_false(is_open(&game, 5, 0));
}

static void a_lamp_holds_a_plate_down(void **state)
{
    (void)state;
    Game game = immortal_game("#ulUA..L.o.a#");
    lumen(&game, 100, KEY_RIGHT);
    walk_to(&game, LUMEN, 6);
    assert_true(is_open(&game, 4, 0));
}

static void a_plate_is_the_lowest_ten_pixels_of_its_cell(void **state)
{
    (void)state;
    const struct {
        int32_t left, bottom;
        bool presses;
    } cases[] = {
        {3 * CELL, 3 * CELL - 10 * PIXEL, false},
        {3 * CELL, 3 * CELL - 10 * PIXEL + 1, true},
        {3 * CELL - 20 * PIXEL, 3 * CELL, false},
        {3 * CELL - 20 * PIXEL + 1, 3 * CELL, true},
        {4 * CELL, 3 * CELL, false},
        {4 * CELL - 1, 3 * CELL, true},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Game game = immortal_game("##########\n"
                                  "#........#\n"
                                  "#L.a.AUlu#\n"
                                  "##########\n");
        game.world.spirits[LUMEN].at = (Point){cases[i].left, cases[i].bottom - SPIRIT_HEIGHT};
        assert_int_equal(plate_is_weighed_down(game.level, &game.world, 3, 2), cases[i].presses);
        plates_step(game.level, &game.world);
        assert_int_equal(is_open(&game, 5, 2), cases[i].presses);
    }
}

static void a_gate_waits_for_its_cells_to_clear_and_its_siblings_do_not(void **state)
{
    (void)state;
    Game game = immortal_game("#############\n"
                              "#.....A..A..#\n"
                              "#a.LU.A..Alu#\n"
                              "#############\n");
    walk_to(&game, LUMEN, 1);
    walk_to(&game, UMBRA, 6);
    walk_to(&game, LUMEN, 3);
    assert_true(is_open(&game, 6, 2));
    assert_true(is_open(&game, 6, 1));
    assert_false(is_open(&game, 9, 2));

    while (game.world.spirits[UMBRA].at.x < 7 * CELL) {
        assert_true(is_open(&game, 6, 2));
        umbra(&game, 1, KEY_RIGHT);
    }
    assert_false(is_open(&game, 6, 2));
}

static void a_gate_waits_for_a_lamp_too(void **state)
{
    (void)state;
    Game game = immortal_game("#a.U.Lo.A..lu#");
    walk_to(&game, UMBRA, 1);
    walk_to(&game, LUMEN, 7);
    walk_to(&game, LUMEN, 5);
    walk_to(&game, UMBRA, 3);
    assert_true(is_open(&game, 8, 0));
}

static void a_door_is_a_zone_24_pixels_wide_and_56_high(void **state)
{
    (void)state;
    /* Lumen's top left corner, in pixels from that of the door's cell, where she just touches. */
    const struct {
        int x, y, inward_x, inward_y;
    } edges[] = {{4 - 20, 0, 1, 0}, {28, 0, -1, 0}, {6, -26 - 26, 0, 1}, {6, 30, 0, -1}};
    for (size_t i = 0; i < sizeof edges / sizeof *edges; i++) {
        for (int inward = 0; inward <= 1; inward++) {
            Game game = immortal_game("#######\n"
                                      "#.....#\n"
                                      "#.....#\n"
                                      "#..l..#\n"
                                      "#.....#\n"
                                      "#L.U.u#\n"
                                      "#######\n");
            Spirit *spirit = &game.world.spirits[LUMEN];
            spirit->at.x = 3 * CELL + edges[i].x * PIXEL + inward * edges[i].inward_x;
            spirit->at.y = 3 * CELL + edges[i].y * PIXEL + inward * edges[i].inward_y;
            /* At the top of an arc, where a tick leaves her where she is. */
            spirit->speed_y = -1500 * PIXEL_PER_SECOND_SQUARED / 2;
            idle(&game, 1);
            assert_int_equal(spirit->in_door, inward);
        }
    }
}

static void both_must_be_in_their_own_doors_at_once(void **state)
{
    (void)state;
    Game game = immortal_game("#l.L.U.u#");
    assert_int_equal(walk_to(&game, LUMEN, 7) | walk_to(&game, UMBRA, 1), 0);
    assert_int_equal(walk_to(&game, LUMEN, 1), spirit_event_bit(EVENT_ENTER_DOOR, LUMEN));
    walk_to(&game, LUMEN, 3);
    assert_int_equal(walk_to(&game, UMBRA, 7), spirit_event_bit(EVENT_ENTER_DOOR, UMBRA));
    assert_int_equal(game.world.outcome, OUTCOME_PLAYING);
    lumen_until(&game, KEY_LEFT, EVENT_WIN);
    assert_int_equal(game.world.outcome, OUTCOME_WON);
}

static void dissolving_comes_before_doors(void **state)
{
    (void)state;
    Game game = mortal_game("#l.L.U.u#");
    idle(&game, 16);
    for (int id = 0; id < SPIRIT_COUNT; id++)
        game.world.spirits[id].at.x = game.level->doors[id].x * CELL;
    assert_not_happened(idle(&game, 1), EVENT_WIN);
    assert_int_equal(game.world.outcome, OUTCOME_DISSOLVED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_closed_gate_is_a_wall),
        cmocka_unit_test(a_latch_plate_stays_pressed_for_good),
        cmocka_unit_test(a_hold_plate_lets_go),
        cmocka_unit_test(each_plate_opens_its_own_group_alone),
        cmocka_unit_test(any_plate_of_the_group_is_enough),
        cmocka_unit_test(a_lamp_holds_a_plate_down),
        cmocka_unit_test(a_plate_is_the_lowest_ten_pixels_of_its_cell),
        cmocka_unit_test(a_gate_waits_for_its_cells_to_clear_and_its_siblings_do_not),
        cmocka_unit_test(a_gate_waits_for_a_lamp_too),
        cmocka_unit_test(a_door_is_a_zone_24_pixels_wide_and_56_high),
        cmocka_unit_test(both_must_be_in_their_own_doors_at_once),
        cmocka_unit_test(dissolving_comes_before_doors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
