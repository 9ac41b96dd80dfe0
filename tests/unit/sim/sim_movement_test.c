/* Running and jumping, figure by figure. */
#include "common/base/util.h"
#include "tests/unit/sim/game.h"

static const char hall[] = "####################\n"
                           "#..................#\n"
                           "#..................#\n"
                           "#..................#\n"
                           "#..................#\n"
                           "#l.L............U.u#\n"
                           "####################\n";

static const char ledge[] = "##############\n"
                            "#............#\n"
                            "#............#\n"
                            "#............#\n"
                            "#.L..........#\n"
                            "####.........#\n"
                            "#............#\n"
                            "#............#\n"
                            "#............#\n"
                            "#ul.U........#\n"
                            "##############\n";

static int pixels(int32_t length)
{
    return (length + PIXEL / 2) / PIXEL;
}

static int32_t feet(const Game *game)
{
    return spirit_box(&game->world.spirits[LUMEN]).bottom;
}

static void spirits_start_centred_on_the_floor_of_their_cells(void **state)
{
    (void)state;
    Game game = immortal_game(hall);
    Box box = spirit_box(&game.world.spirits[LUMEN]);
    assert_int_equal(box.left, (3 * 32 + 6) * 7200);
    assert_int_equal(box.right, (3 * 32 + 26) * 7200);
    assert_int_equal(box.top, (6 * 32 - 26) * 7200);
    assert_int_equal(box.bottom, 6 * 32 * 7200);
    assert_int_equal(idle(&game, 10), 0);
    assert_int_equal(feet(&game), box.bottom);
}

static void a_run_covers_190_pixels_a_second(void **state)
{
    (void)state;
    Game game = immortal_game(hall);
    both(&game, 10, KEY_RIGHT, KEY_LEFT);
    World before = game.world;
    both(&game, 60, KEY_RIGHT, KEY_LEFT);
    assert_int_equal(game.world.spirits[LUMEN].at.x - before.spirits[LUMEN].at.x, 190 * PIXEL);
    assert_int_equal(before.spirits[UMBRA].at.x - game.world.spirits[UMBRA].at.x, 190 * PIXEL);
}

/* In pixels a second, a second, over one tick of these keys. */
static int acceleration(Game *game, Keys keys)
{
    int32_t before = game->world.spirits[LUMEN].speed_x;
    lumen(game, 1, keys);
    return (game->world.spirits[LUMEN].speed_x - before) * 60 * 60 / PIXEL;
}

static void acceleration_differs_on_the_ground_in_the_air_and_braking(void **state)
{
    (void)state;
    Game game = immortal_game(hall);
    assert_int_equal(acceleration(&game, KEY_RIGHT), 2200);
    lumen(&game, 10, KEY_RIGHT);
    assert_int_equal(acceleration(&game, KEY_RIGHT), 0);
    assert_int_equal(acceleration(&game, NO_KEYS), -2600);
    assert_int_equal(acceleration(&game, KEY_LEFT | KEY_RIGHT), -2600);
    assert_int_equal(acceleration(&game, KEY_LEFT), -2200);
    idle(&game, 5);
    assert_int_equal(acceleration(&game, NO_KEYS), 0);

    lumen(&game, 1, KEY_JUMP);
    assert_int_equal(acceleration(&game, KEY_JUMP | KEY_LEFT), -1200);
    lumen(&game, 5, KEY_JUMP | KEY_LEFT);
    assert_int_equal(acceleration(&game, KEY_JUMP), 2600);
}

static void a_fall_speeds_up_to_780_pixels_a_second(void **state)
{
    (void)state;
    Game game = immortal_game("#####\n"
                              "#L.U#\n"
                              "#...#\n"
                              "#...#\n"
                              "#...#\n"
                              "#...#\n"
                              "#...#\n"
                              "#...#\n"
                              "#...#\n"
                              "#...#\n"
                              "#...#\n"
                              "#.lu#\n"
                              "#####\n");
    int32_t start = feet(&game);
    idle(&game, 24);
    assert_int_equal(feet(&game) - start, 120 * PIXEL); /* half of 1,500 times 0.4 squared */
    idle(&game, 8);
    for (int tick = 0; tick < 3; tick++) {
        int32_t before = feet(&game);
        idle(&game, 1);
        assert_int_equal(feet(&game) - before, 780 * PIXEL / 60);
    }
}

typedef struct {
    int ticks;
    int32_t height, length;
} Arc;

static Arc running_jump(const char *text)
{
    Game game = immortal_game(text);
    lumen(&game, 10, KEY_RIGHT);
    const Spirit *spirit = &game.world.spirits[LUMEN];
    Point start = spirit->at;
    Arc arc = {0};
    do {
        lumen(&game, 1, KEY_RIGHT | KEY_JUMP);
        arc.height = max_i32(arc.height, start.y - spirit->at.y);
    } while (++arc.ticks < PATIENCE && !spirit->grounded);
    arc.length = spirit->at.x - start.x;
    return arc;
}

static void a_full_jump_rises_80_pixels_lasts_40_ticks_and_covers_127(void **state)
{
    (void)state;
    Arc arc = running_jump(hall);
    assert_int_equal(arc.height, 80 * PIXEL);
    assert_int_equal(arc.ticks, 40);
    assert_int_equal(pixels(arc.length), 127);
}

static void under_a_ceiling_three_cells_up_it_lasts_32_ticks_and_covers_101(void **state)
{
    (void)state;
    Arc arc = running_jump("############\n"
                           "#..........#\n"
                           "#..........#\n"
                           "#L......Ulu#\n"
                           "############\n");
    assert_int_equal(arc.height, (3 * 32 - 26) * PIXEL);
    assert_int_equal(arc.ticks, 32);
    assert_int_equal(pixels(arc.length), 101);
}

static void releasing_the_key_on_the_way_up_keeps_45_percent_once(void **state)
{
    (void)state;
    Game game = immortal_game(hall);
    const Spirit *spirit = &game.world.spirits[LUMEN];
    lumen(&game, 2, KEY_JUMP);
    assert_int_equal(-spirit->speed_y, (490 - 2 * 25) * PIXEL_PER_SECOND);
    idle(&game, 1);
    assert_int_equal(-spirit->speed_y, (440 * 45 / 100 - 25) * PIXEL_PER_SECOND);
    idle(&game, 1);
    assert_int_equal(-spirit->speed_y, (440 * 45 / 100 - 50) * PIXEL_PER_SECOND);
}

static void releasing_the_key_on_the_way_down_changes_nothing(void **state)
{
    (void)state;
    Game game = immortal_game(hall);
    lumen(&game, 25, KEY_JUMP);
    assert_int_equal(lumen_until(&game, NO_KEYS, EVENT_LAND), 40 - 25);
}

static void a_jump_works_for_five_ticks_after_leaving_the_ground(void **state)
{
    (void)state;
    for (int late = 1; late <= 7; late++) {
        Game game = immortal_game(ledge);
        while (game.world.spirits[LUMEN].grounded)
            lumen(&game, 1, KEY_RIGHT);
        lumen(&game, late - 1, KEY_RIGHT);
        assert_int_equal(lumen(&game, 1, KEY_JUMP) == event_bit(EVENT_JUMP), late <= 5);
    }
}

static void coyote_time_gives_no_second_jump(void **state)
{
    (void)state;
    Game game = immortal_game(hall);
    assert_happened(lumen(&game, 1, KEY_JUMP), EVENT_JUMP);
    idle(&game, 1);
    assert_not_happened(lumen(&game, 1, KEY_JUMP), EVENT_JUMP);
}

static void a_press_up_to_six_ticks_before_landing_counts(void **state)
{
    (void)state;
    for (int early = 0; early <= 8; early++) {
        Game game = immortal_game(hall);
        lumen(&game, 25, KEY_JUMP);
        idle(&game, 40 - 25 - early - 1);
        bool jumped = lumen(&game, 20, KEY_JUMP) & event_bit(EVENT_JUMP);
        assert_int_equal(jumped, early <= 6);
    }
}

static void holding_the_key_does_not_jump_again(void **state)
{
    (void)state;
    Game game = immortal_game(hall);
    lumen(&game, 1, KEY_JUMP);
    assert_not_happened(lumen(&game, 200, KEY_JUMP), EVENT_JUMP);
}

/* Whether a jump to the right, after any length of run, ends on the floor of row 3. */
static bool can_climb(const char *text)
{
    for (int run = 0; run < 60; run++) {
        Game game = immortal_game(text);
        lumen(&game, run, KEY_RIGHT);
        lumen(&game, 80, KEY_RIGHT | KEY_JUMP);
        if (feet(&game) == 4 * CELL)
            return true;
    }
    return false;
}

static void a_step_of_two_cells_can_be_jumped(void **state)
{
    (void)state;
    assert_true(can_climb("#########\n"
                          "#.......#\n"
                          "#.......#\n"
                          "#.......#\n"
                          "#.....###\n"
                          "#ulUL.###\n"
                          "#########\n"));
}

static void a_wall_of_three_cells_cannot(void **state)
{
    (void)state;
    assert_false(can_climb("#########\n"
                           "#.......#\n"
                           "#.......#\n"
                           "#.......#\n"
                           "#.....###\n"
                           "#.....###\n"
                           "#ulUL.###\n"
                           "#########\n"));
}

static void except_from_the_top_of_a_lamp(void **state)
{
    (void)state;
    Game game = immortal_game("#########\n"
                              "#.......#\n"
                              "#.......#\n"
                              "#.......#\n"
                              "#.....###\n"
                              "#.....###\n"
                              "#ulULo###\n"
                              "#########\n");
    lumen(&game, 1, KEY_JUMP);
    lumen_until(&game, KEY_RIGHT | KEY_JUMP, EVENT_LAND);
    assert_int_equal(feet(&game), 7 * CELL - 30 * PIXEL);
    idle(&game, 1);
    lumen(&game, 20, KEY_RIGHT | KEY_JUMP);
    assert_int_equal(feet(&game), 7 * CELL - 110 * PIXEL);
    lumen(&game, 40, KEY_RIGHT);
    assert_int_equal(feet(&game), 4 * CELL);
}

static void outside_the_grid_is_solid(void **state)
{
    (void)state;
    Game game = immortal_game(".L.#.U.\n"
                              ".u.#.l.\n");
    both(&game, 60, KEY_LEFT, KEY_RIGHT);
    assert_int_equal(game.world.spirits[LUMEN].at.x, 0);
    assert_int_equal(spirit_box(&game.world.spirits[UMBRA]).right, 7 * CELL);
    assert_int_equal(feet(&game), 2 * CELL);
    lumen(&game, 6, KEY_JUMP);
    assert_int_equal(game.world.spirits[LUMEN].at.y, 0);
}

static void spirits_pass_through_each_other(void **state)
{
    (void)state;
    Game game = immortal_game(hall);
    both(&game, 100, KEY_RIGHT, KEY_LEFT);
    assert_true(game.world.spirits[LUMEN].at.x > game.world.spirits[UMBRA].at.x + CELL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spirits_start_centred_on_the_floor_of_their_cells),
        cmocka_unit_test(a_run_covers_190_pixels_a_second),
        cmocka_unit_test(acceleration_differs_on_the_ground_in_the_air_and_braking),
        cmocka_unit_test(a_fall_speeds_up_to_780_pixels_a_second),
        cmocka_unit_test(a_full_jump_rises_80_pixels_lasts_40_ticks_and_covers_127),
        cmocka_unit_test(under_a_ceiling_three_cells_up_it_lasts_32_ticks_and_covers_101),
        cmocka_unit_test(releasing_the_key_on_the_way_up_keeps_45_percent_once),
        cmocka_unit_test(releasing_the_key_on_the_way_down_changes_nothing),
        cmocka_unit_test(a_jump_works_for_five_ticks_after_leaving_the_ground),
        cmocka_unit_test(coyote_time_gives_no_second_jump),
        cmocka_unit_test(a_press_up_to_six_ticks_before_landing_counts),
        cmocka_unit_test(holding_the_key_does_not_jump_again),
        cmocka_unit_test(a_step_of_two_cells_can_be_jumped),
        cmocka_unit_test(a_wall_of_three_cells_cannot),
        cmocka_unit_test(except_from_the_top_of_a_lamp),
        cmocka_unit_test(outside_the_grid_is_solid),
        cmocka_unit_test(spirits_pass_through_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
