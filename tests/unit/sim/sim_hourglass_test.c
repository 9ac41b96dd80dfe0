/* The hourglass: who can turn it, when gravity reverses, and what hangs from a ceiling. */
#include "common/sim/bodies.h"
#include "common/sim/hourglass.h"
#include "common/sim/plates.h"
#include "common/sim/snapshot.h"
#include "tests/unit/sim/game.h"

static const char room[] = "################\n"
                           "#.h.......#....#\n"
                           "#.........#....#\n"
                           "#.....*...#....#\n"
                           "#.........#....#\n"
                           "#.........#....#\n"
                           "#LhU.o.k.l#.m.u#\n"
                           "################\n";

/* Uses the glass that Lumen is at, and waits for everything to land. */
static void turn_over(Game *game)
{
    assert_happened(lumen(game, 1, KEY_USE), EVENT_TURN_BEGIN);
    idle(game, 90);
}

static void either_spirit_turns_it_from_anywhere_in_its_cell(void **state)
{
    (void)state;
    for (SpiritId id = LUMEN; id < SPIRIT_COUNT; id++) {
        for (int32_t overlap = 0; overlap <= 1; overlap++) {
            Game game = immortal_game(room);
            game.world.spirits[id].at.x = 2 * CELL - SPIRIT_WIDTH + overlap;
            Events events = both(&game, 1, KEY_USE, KEY_USE);
            assert_int_equal(events, overlap ? event_bit(EVENT_TURN_BEGIN) : 0);
        }
    }
}

static void it_is_not_solid_and_a_held_key_does_not_turn_it(void **state)
{
    (void)state;
    Game game = immortal_game(room);
    assert_not_happened(lumen(&game, 30, KEY_RIGHT | KEY_USE), EVENT_TURN_BEGIN);
    assert_true(game.world.spirits[LUMEN].at.x > 3 * CELL);
}

static void it_takes_thirty_ticks_whatever_is_pressed_meanwhile(void **state)
{
    (void)state;
    Game game = immortal_game(room);
    walk_to(&game, LUMEN, 2);
    walk_to(&game, UMBRA, 2);
    lumen(&game, 1, KEY_USE);
    for (int tick = 1; tick < 30; tick++)
        assert_int_equal(both(&game, 1, tick % 2 ? 0 : KEY_USE, tick % 2 ? KEY_USE : 0), 0);
    assert_false(game.world.upside_down);
    assert_happened(idle(&game, 1), EVENT_TURN_OVER);
    assert_true(game.world.upside_down);
    assert_not_happened(idle(&game, 90), EVENT_TURN_OVER);
}

static void all_but_fixed_lamps_fall_to_the_ceiling_and_back(void **state)
{
    (void)state;
    Game game = immortal_game(room);
    World start = game.world;
    walk_to(&game, LUMEN, 2);
    turn_over(&game);
    for (int i = 0; i < mover_count(game.level); i++)
        assert_int_equal(mover_place(&game.world, i).y,
                         mover_has_weight(game.level, i) ? CELL : mover_place(&start, i).y);
    assert_true(game.world.spirits[LUMEN].grounded);
    turn_over(&game);
    for (int i = 0; i < mover_count(game.level); i++)
        assert_int_equal(mover_place(&game.world, i).y, mover_place(&start, i).y);
}

static void a_turn_stops_a_jump_and_leaves_nobody_on_the_ground(void **state)
{
    (void)state;
    Game game = immortal_game(room);
    walk_to(&game, LUMEN, 2);
    lumen(&game, 1, KEY_USE);
    idle(&game, 24);
    lumen(&game, 5, KEY_JUMP);
    Events events = both(&game, 1, KEY_JUMP, KEY_JUMP);
    assert_happened(events, EVENT_TURN_OVER);
    assert_false(events & spirit_event_bit(EVENT_JUMP, UMBRA));
    for (int id = 0; id < SPIRIT_COUNT; id++) {
        assert_int_equal(game.world.spirits[id].speed_y, 1500 * PIXEL_PER_SECOND_SQUARED);
        assert_false(game.world.spirits[id].grounded);
    }
}

static void upside_down_left_is_left_and_a_jump_goes_80_pixels_down(void **state)
{
    (void)state;
    Game game = immortal_game(room);
    walk_to(&game, LUMEN, 2);
    turn_over(&game);
    lumen(&game, 20, KEY_LEFT);
    assert_int_equal(game.world.spirits[LUMEN].at.x, CELL);
    lumen(&game, 20, KEY_JUMP);
    assert_int_equal((game.world.spirits[LUMEN].at.y - CELL + PIXEL / 2) / PIXEL, 80);
}

static void there_the_use_key_does_nothing_else(void **state)
{
    (void)state;
    Game game = immortal_game("#.........#\n"
                              "#lLt.h.Uhu#\n");
    walk_to(&game, LUMEN, 4);
    lumen(&game, 1, KEY_USE);
    walk_to(&game, LUMEN, 3);
    walk_to(&game, LUMEN, 5);
    walk_to(&game, UMBRA, 8);
    assert_int_equal(both(&game, 1, KEY_USE, KEY_USE), event_bit(EVENT_TURN_BEGIN));
    idle(&game, 1);
    assert_int_equal(both(&game, 1, KEY_USE, KEY_USE), 0);
}

static void the_flame_is_carried_below_and_a_planted_one_stays(void **state)
{
    (void)state;
    Game game = immortal_game("#.........#\n"
                              "#.........#\n"
                              "#lLt..h.Uu#\n");
    walk_to(&game, LUMEN, 4);
    lumen(&game, 1, KEY_USE);
    Point planted = game.world.torches[0].flame;
    walk_to(&game, LUMEN, 3);
    walk_to(&game, LUMEN, 6);
    turn_over(&game);
    assert_int_equal(game.world.torches[0].flame.y, planted.y);
    assert_int_equal(game.world.torches[1].flame.y, (26 + 8) * PIXEL);
}

static bool pressed_from(Game *game, int x, int y, int32_t top)
{
    game->world.spirits[UMBRA].at = (Point){x * CELL, y * CELL + top};
    return plate_is_weighed_down(game->level, &game->world, x, y);
}

static void a_plate_hangs_with_a_wall_above_and_nothing_solid_below(void **state)
{
    (void)state;
    char text[] = "####A######\n"
                  "#a.aa.a.a.#\n"
                  "#..#..A.*.#\n"
                  "#LlUu....h#\n";
    Game game = immortal_game(text);
    static const struct {
        int x;
        bool hangs;
    } plates[] = {{1, true}, {3, false}, {4, false}, {6, false}, {8, true}};
    for (int i = 0; i < 5; i++) {
        assert_int_equal(pressed_from(&game, plates[i].x, 1, 10 * PIXEL), !plates[i].hangs);
        assert_true(pressed_from(&game, plates[i].x, 1, 10 * PIXEL - 1));
        assert_int_equal(pressed_from(&game, plates[i].x, 1, -4 * PIXEL), plates[i].hangs);
    }
    text[sizeof text - 4] = '.';
    game = immortal_game(text);
    assert_false(pressed_from(&game, 1, 1, -4 * PIXEL));
}

static void a_hanging_door_has_its_zone_mirrored(void **state)
{
    (void)state;
    Game game = immortal_game("#.u......#\n"
                              "#........#\n"
                              "#........#\n"
                              "#..U.hL.l#\n");
    for (int32_t inside = 0; inside <= 1; inside++) {
        /* She hovers for a tick at the top of a jump. */
        game.world.spirits[UMBRA].at = (Point){2 * CELL, (32 + 26) * PIXEL - inside};
        game.world.spirits[UMBRA].speed_y = -750 * PIXEL_PER_SECOND_SQUARED;
        idle(&game, 1);
        assert_int_equal(game.world.spirits[UMBRA].in_door, inside);
    }
}

static void what_is_foreseen_is_where_everything_lands(void **state)
{
    (void)state;
    Game game = immortal_game(room);
    walk_to(&game, LUMEN, 2);
    World landing;
    hourglass_foresee(game.level, &game.world, &landing);
    turn_over(&game);
    for (int i = 0; i < mover_count(game.level); i++)
        assert_int_equal(mover_place(&landing, i).y, mover_place(&game.world, i).y);
    /* The room is lit. */
    assert_int_equal(landing.spirits[LUMEN].shield, SHIELD_FULL);
    assert_int_equal(landing.spirits[UMBRA].shield, 0);
}

static void a_snapshot_holds_a_turn_and_refuses_an_impossible_one(void **state)
{
    (void)state;
    Game game = immortal_game(room);
    walk_to(&game, LUMEN, 2);
    turn_over(&game);
    lumen(&game, 5, KEY_USE);
    Snapshot snapshot;
    World world;
    snapshot_take(game.level, &game.world, &snapshot);
    assert_true(snapshot_restore(game.level, &world, &snapshot));
    assert_true(world.upside_down);
    assert_int_equal(world.turn_ticks, 26);

    snapshot.fields[snapshot.count - 1] = TURN_TICKS + 1;
    assert_false(snapshot_restore(game.level, &world, &snapshot));
    snapshot.fields[snapshot.count - 1] = 0;
    snapshot.fields[snapshot.count - 2] = 2;
    assert_false(snapshot_restore(game.level, &world, &snapshot));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_spirit_turns_it_from_anywhere_in_its_cell),
        cmocka_unit_test(it_is_not_solid_and_a_held_key_does_not_turn_it),
        cmocka_unit_test(it_takes_thirty_ticks_whatever_is_pressed_meanwhile),
        cmocka_unit_test(all_but_fixed_lamps_fall_to_the_ceiling_and_back),
        cmocka_unit_test(a_turn_stops_a_jump_and_leaves_nobody_on_the_ground),
        cmocka_unit_test(upside_down_left_is_left_and_a_jump_goes_80_pixels_down),
        cmocka_unit_test(there_the_use_key_does_nothing_else),
        cmocka_unit_test(the_flame_is_carried_below_and_a_planted_one_stays),
        cmocka_unit_test(a_plate_hangs_with_a_wall_above_and_nothing_solid_below),
        cmocka_unit_test(a_hanging_door_has_its_zone_mirrored),
        cmocka_unit_test(what_is_foreseen_is_where_everything_lands),
        cmocka_unit_test(a_snapshot_holds_a_turn_and_refuses_an_impossible_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
