/* The shade: a lamp to bodies, and a wall to light. */
#include "common/sim/light.h"
#include "common/sim/snapshot.h"
#include "tests/unit/sim/game.h"

static bool lit_at(const Game *game, Point at)
{
    return is_lit(game->level, &game->world, at);
}

/* Pushed by both, dropped down a hole onto another, and onto a plate. */
static void it_moves_exactly_as_a_pushable_lamp_does(void **state)
{
    (void)state;
    char text[] = "################\n"
                  "#.L.o..o...o.U.#\n"
                  "######.###.#####\n"
                  "#l...#o###a#A.u#\n"
                  "################\n";
    World worlds[2];
    Events events[2];
    for (int shaded = 0; shaded < 2; shaded++) {
        for (char *glyph = text; shaded && *glyph; glyph++)
            *glyph = *glyph == 'o' ? 'k' : *glyph;
        Game game = immortal_game(text);
        events[shaded] = both(&game, 150, KEY_RIGHT, KEY_LEFT);
        worlds[shaded] = game.world;
    }
    assert_happened(events[1], EVENT_LAMP_LAND);
    assert_happened(events[1], EVENT_GATE_OPEN);
    assert_int_equal(block_box(&worlds[1].bodies[0]).bottom, worlds[1].bodies[3].at.y);
    for (int i = 0; i < 4; i++)
        assert_memory_equal(&worlds[0].bodies[i].at, &worlds[1].bodies[i].at, sizeof(Point));
    for (int id = 0; id < SPIRIT_COUNT; id++)
        assert_memory_equal(&worlds[0].spirits[id].at, &worlds[1].spirits[id].at, sizeof(Point));
}

static void it_pushes_nothing_else(void **state)
{
    (void)state;
    Game game = immortal_game("#lU.k.o...Lu#\n");
    int32_t lamp = game.world.bodies[1].at.x;
    umbra(&game, 120, KEY_RIGHT);
    assert_int_equal(block_box(&game.world.bodies[0]).right, lamp);
    assert_int_equal(game.world.bodies[1].at.x, lamp);
}

static void it_is_a_step_to_a_ledge_three_cells_up(void **state)
{
    (void)state;
    Game game = immortal_game("#........#\n"
                              "#......u.#\n"
                              "#.....####\n"
                              "#.....####\n"
                              "#LlU.k####\n");
    for (int jump = 0; jump < 2; jump++) {
        umbra(&game, 45, KEY_RIGHT | KEY_JUMP);
        umbra(&game, 1, KEY_RIGHT);
    }
    assert_int_equal(spirit_box(&game.world.spirits[UMBRA]).bottom, 2 * CELL);
}

static void it_gives_no_light(void **state)
{
    (void)state;
    Game game = immortal_game("#lL.k.Uu#\n");
    Light lights[MAX_LIGHTS];
    assert_int_equal(world_lights(game.level, &game.world, lights), 0);
    assert_int_equal(light_at(game.level, &game.world, cell_centre(3, 0)), 0);
    assert_false(game.world.spirits[LUMEN].lit);
}

static void it_stops_light_two_pixels_beyond_its_box(void **state)
{
    (void)state;
    Game game = immortal_game("#.......#\n"
                              "#...k...#\n"
                              "#lL...Uu#\n");
    Box box = block_box(&game.world.bodies[0]);
    for (int32_t off = 2 * PIXEL - 1; off <= 2 * PIXEL + 1; off += 2) {
        const Point lines[][2] = {{{CELL, box.top - off}, {7 * CELL, box.top - off}},
                                  {{CELL, box.bottom + off}, {7 * CELL, box.bottom + off}},
                                  {{box.left - off, 1}, {box.left - off, 3 * CELL - 1}},
                                  {{box.right + off, 1}, {box.right + off, 3 * CELL - 1}}};
        for (int i = 0; i < 4; i++)
            assert_int_equal(light_passes(game.level, &game.world, lines[i][0], lines[i][1]),
                             off > 2 * PIXEL);
    }
}

static void no_sliver_gets_past_one_in_a_hole(void **state)
{
    (void)state;
    Game game = immortal_game("#L.***.l#\n"
                              "#.......#\n"
                              "####k####\n"
                              "#U.....u#\n");
    for (int32_t x = 4 * CELL; x <= 4 * CELL + 2 * PIXEL; x += PIXEL) {
        game.world.bodies[3].at.x = x;
        for (Point at = {CELL, 3 * CELL + PIXEL}; at.x < 8 * CELL; at.x += PIXEL / 4)
            assert_int_equal(light_at(game.level, &game.world, at), 0);
    }
}

static void it_stops_a_torch_too_and_wakes_a_lurker(void **state)
{
    (void)state;
    Game game = immortal_game("#....k....#\n"
                              "#....k....#\n"
                              "#....A....#\n"
                              "#.........#\n"
                              "#lLt1..m..#\n"
                              "###########\n"
                              "#U.......u#\n");
    lumen_until(&game, KEY_RIGHT, EVENT_GATE_OPEN);
    assert_true(first_lurker(&game)->frozen);
    lumen_until(&game, NO_KEYS, EVENT_LURKER_WAKE);
    idle(&game, 30);
    assert_false(lit_at(&game, cell_centre(7, 4)));
    assert_true(game.world.spirits[LUMEN].lit);
}

static void behind_one_umbra_walks_right_up_to_a_lamp(void **state)
{
    (void)state;
    Game game = mortal_game("#................#\n"
                            "#uUk.........o.Ll#\n");
    umbra(&game, 200, KEY_RIGHT);
    assert_int_equal(block_box(&game.world.bodies[0]).right, game.world.bodies[1].at.x);
    assert_int_equal(game.world.spirits[UMBRA].shield, SHIELD_FULL);
}

static void her_cover_ends_short_of_a_hanging_lamp(void **state)
{
    (void)state;
    enum {
        ROW = 15
    };
    static const int short_by[] = {[3] = 43, [4] = 56, [5] = 70};
    for (int up = 3; up <= 5; up++) {
        char text[] = "#............#\n"
                      "#............#\n"
                      "#............#\n"
                      "#............#\n"
                      "#............#\n"
                      "#uUk.......Ll#\n";
        text[(5 - up) * ROW + 9] = '*';
        Game game = immortal_game(text);
        const Spirit *spirit = &game.world.spirits[UMBRA];
        while (!spirit->lit && game.world.tick < PATIENCE)
            umbra(&game, 1, KEY_RIGHT);
        int32_t gap = cell_centre(9, 0).x - box_centre(spirit_box(spirit)).x;
        assert_in_range(gap, (short_by[up] - 3) * PIXEL, (short_by[up] + 1) * PIXEL);
    }
}

static void a_snapshot_holds_it(void **state)
{
    (void)state;
    Game game = immortal_game("#lU.k.....Lu#\n");
    umbra(&game, 40, KEY_RIGHT);
    Snapshot snapshot;
    World world;
    snapshot_take(game.level, &game.world, &snapshot);
    assert_true(snapshot_restore(game.level, &world, &snapshot));
    assert_true(world.bodies[0].at.x > 5 * CELL);
    assert_int_equal(world.bodies[0].at.x, game.world.bodies[0].at.x);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_moves_exactly_as_a_pushable_lamp_does),
        cmocka_unit_test(it_pushes_nothing_else),
        cmocka_unit_test(it_is_a_step_to_a_ledge_three_cells_up),
        cmocka_unit_test(it_gives_no_light),
        cmocka_unit_test(it_stops_light_two_pixels_beyond_its_box),
        cmocka_unit_test(no_sliver_gets_past_one_in_a_hole),
        cmocka_unit_test(it_stops_a_torch_too_and_wakes_a_lurker),
        cmocka_unit_test(behind_one_umbra_walks_right_up_to_a_lamp),
        cmocka_unit_test(her_cover_ends_short_of_a_hanging_lamp),
        cmocka_unit_test(a_snapshot_holds_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
