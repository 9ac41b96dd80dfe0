/* Where light reaches, and what it does to shields. */
#include "common/sim/light.h"
#include "tests/unit/sim/game.h"

static Point beside_lamp(const Game *game, int32_t dx, int32_t dy)
{
    Point centre = lamp_light(&game->world.bodies[0]).centre;
    return (Point){centre.x + dx, centre.y + dy};
}

static bool lit(const Game *game, Point at)
{
    return is_lit(game->level, &game->world, at);
}

static int32_t strength(const Game *game, Point at)
{
    return light_at(game->level, &game->world, at);
}

static const char one_lamp[] = "################\n"
                               "#*.............#\n"
                               "#..............#\n"
                               "#..............#\n"
                               "#..............#\n"
                               "#..............#\n"
                               "#..............#\n"
                               "#L.l........u.U#\n"
                               "################\n";

static void a_lamp_fades_linearly_over_400_pixels(void **state)
{
    (void)state;
    Game game = immortal_game(one_lamp);
    assert_int_equal(beside_lamp(&game, 0, 0).x, (32 + 16) * PIXEL);
    assert_int_equal(beside_lamp(&game, 0, 0).y, (64 - 15) * PIXEL);
    for (int away = 0; away <= 400; away += 50)
        assert_int_equal(strength(&game, beside_lamp(&game, away * PIXEL, 0)),
                         LIGHT_FULL / 400 * (400 - away));
    assert_int_equal(strength(&game, beside_lamp(&game, 410 * PIXEL, 0)), 0);
    assert_int_equal(strength(&game, beside_lamp(&game, 160 * PIXEL, 120 * PIXEL)), LIGHT_FULL / 2);
}

static void one_lamp_lights_to_exactly_220_pixels(void **state)
{
    (void)state;
    Game game = immortal_game(one_lamp);
    assert_true(lit(&game, beside_lamp(&game, 220 * PIXEL, 0)));
    assert_false(lit(&game, beside_lamp(&game, 220 * PIXEL + 1, 0)));
    assert_true(lit(&game, beside_lamp(&game, 176 * PIXEL, 132 * PIXEL)));
    assert_false(lit(&game, beside_lamp(&game, 176 * PIXEL, 132 * PIXEL + 1)));
}

static void two_faint_lamps_add_up(void **state)
{
    (void)state;
    /* 304 px from each gives 0.24, and 320 px gives 0.2. */
    Game game = immortal_game("#######################\n"
                              "#*..................*.#\n"
                              "#LlUu.................#\n"
                              "#######################\n");
    Point between = beside_lamp(&game, 304 * PIXEL, 0);
    assert_int_equal(strength(&game, between), LIGHT_FULL / 100 * 48);
    assert_true(lit(&game, between));

    game = immortal_game("#######################\n"
                         "#*...................*#\n"
                         "#LlUu.................#\n"
                         "#######################\n");
    assert_false(lit(&game, beside_lamp(&game, 320 * PIXEL, 0)));

    game = immortal_game("#######################\n"
                         "#*.................#*.#\n"
                         "#LlUu.................#\n"
                         "#######################\n");
    assert_int_equal(strength(&game, between), LIGHT_FULL / 100 * 24);
    assert_false(lit(&game, between));
}

static void walls_and_closed_gates_cast_shadows(void **state)
{
    (void)state;
    Game game = immortal_game("#########\n"
                              "#..#*.A.#\n"
                              "#########\n"
                              "#L1.lU.u#\n"
                              "#########\n");
    assert_true(lit(&game, cell_centre(5, 1)));
    assert_false(lit(&game, cell_centre(2, 1)));
    assert_false(lit(&game, cell_centre(7, 1)));
    lumen_until(&game, KEY_RIGHT, EVENT_GATE_OPEN);
    assert_true(lit(&game, cell_centre(7, 1)));
}

static void lamps_and_spirits_cast_none(void **state)
{
    (void)state;
    Game game = immortal_game("##########\n"
                              "#*oLU..lu#\n"
                              "##########\n");
    assert_int_equal(strength(&game, beside_lamp(&game, 160 * PIXEL, 0)),
                     LIGHT_FULL / 400 * (240 + 272));
}

static void light_does_not_slip_between_walls_that_touch_at_a_corner(void **state)
{
    (void)state;
    Game game = immortal_game("###########\n"
                              "#.#.#.L.l.#\n"
                              "##.#.#U.u.#\n"
                              "###########\n");
    const Point ends[][2] = {{cell_centre(1, 1), cell_centre(2, 2)},
                             {cell_centre(3, 1), cell_centre(2, 2)}};
    for (int i = 0; i < 2; i++) {
        for (int32_t off = -1; off <= 1; off++) {
            Point a = ends[i][0], b = {ends[i][1].x + off, ends[i][1].y};
            assert_false(line_of_sight(game.level, &game.world, a, b));
            assert_false(line_of_sight(game.level, &game.world, b, a));
        }
    }
}

static void light_grazes_the_corner_of_one_wall(void **state)
{
    (void)state;
    Game game = immortal_game("########\n"
                              "#.#.L.l#\n"
                              "#...U.u#\n"
                              "########\n");
    Point from = cell_centre(1, 1), to = cell_centre(2, 2);
    assert_true(line_of_sight(game.level, &game.world, from, to));
    assert_false(line_of_sight(game.level, &game.world, from, (Point){to.x + 1, to.y}));
}

static void assert_dissolves_on_the_17th_tick(const char *text, SpiritId victim)
{
    Game game = mortal_game(text);
    assert_int_equal(idle(&game, 16), 0);
    assert_int_equal(game.world.outcome, OUTCOME_PLAYING);
    assert_int_equal(idle(&game, 1), spirit_event_bit(EVENT_DISSOLVE, victim));
    assert_int_equal(game.world.outcome, OUTCOME_DISSOLVED);
    assert_int_equal(game.world.victim, victim);
    assert_int_equal(game.world.spirits[!victim].shield, SHIELD_FULL);

    assert_int_equal(both(&game, 5, KEY_JUMP, KEY_JUMP), 0);
    assert_int_equal(game.world.tick, 17);
}

static void lumen_dissolves_in_the_dark_on_the_17th_tick(void **state)
{
    (void)state;
    assert_dissolves_on_the_17th_tick("#L.U..l.u#", LUMEN);
}

static void umbra_dissolves_in_the_light_on_the_17th_tick(void **state)
{
    (void)state;
    assert_dissolves_on_the_17th_tick("#L*U..l.u#", UMBRA);
}

static void a_shield_refills_in_a_quarter_of_a_second(void **state)
{
    (void)state;
    Game game = mortal_game(one_lamp);
    Spirit *spirit = &game.world.spirits[UMBRA];
    spirit->shield = 0;
    idle(&game, 14);
    assert_int_equal(spirit->shield, SHIELD_FULL * 14 / 15);
    idle(&game, 1);
    assert_int_equal(spirit->shield, SHIELD_FULL);
    idle(&game, 1);
    assert_int_equal(spirit->shield, SHIELD_FULL);
}

static void a_death_pauses_for_055_seconds_and_a_win_for_about_one(void **state)
{
    (void)state;
    assert_int_equal(RESTART_TICKS, 55 * 60 / 100);
    assert_in_range(NEXT_LEVEL_TICKS, 45, 75);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lamp_fades_linearly_over_400_pixels),
        cmocka_unit_test(one_lamp_lights_to_exactly_220_pixels),
        cmocka_unit_test(two_faint_lamps_add_up),
        cmocka_unit_test(walls_and_closed_gates_cast_shadows),
        cmocka_unit_test(lamps_and_spirits_cast_none),
        cmocka_unit_test(light_does_not_slip_between_walls_that_touch_at_a_corner),
        cmocka_unit_test(light_grazes_the_corner_of_one_wall),
        cmocka_unit_test(lumen_dissolves_in_the_dark_on_the_17th_tick),
        cmocka_unit_test(umbra_dissolves_in_the_light_on_the_17th_tick),
        cmocka_unit_test(a_shield_refills_in_a_quarter_of_a_second),
        cmocka_unit_test(a_death_pauses_for_055_seconds_and_a_win_for_about_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
