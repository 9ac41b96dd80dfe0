/* Stands, and the torches that come from them. */
#include "common/sim/light.h"
#include "tests/unit/sim/game.h"

static const char gallery[] = "################################\n"
                              "#..............................#\n"
                              "#..............................#\n"
                              "#L.t..s..g...............U..l.u#\n"
                              "################################\n";

static int burning(const Game *game)
{
    Light lights[MAX_LIGHTS];
    return world_lights(game->level, &game->world, lights) - game->level->block_count;
}

static const Torch *carried(const Game *game)
{
    assert_int_not_equal(game->world.carried_torch, NO_TORCH);
    return &game->world.torches[game->world.carried_torch];
}

static Events use(Game *game, SpiritId id)
{
    Events events = (id == LUMEN ? lumen : umbra)(game, 1, KEY_USE);
    return events | idle(game, 1);
}

/* Fetches a torch from the stand in column 3, and plants it. */
static void plant_in(Game *game, int column)
{
    walk_to(game, LUMEN, 3);
    walk_to(game, LUMEN, column);
    assert_happened(use(game, LUMEN), EVENT_TORCH_PLANT);
}

static void a_stand_gives_no_light_and_nothing_to_umbra(void **state)
{
    (void)state;
    Game game = immortal_game(gallery);
    assert_int_equal(walk_to(&game, UMBRA, 3) | use(&game, UMBRA), 0);
    assert_int_equal(light_at(game.level, &game.world, cell_centre(3, 3)), 0);
}

static void a_crystal_is_not_light_and_not_solid(void **state)
{
    (void)state;
    Game game = immortal_game("#L+.U.lu#");
    walk_to(&game, LUMEN, 3);
    assert_int_equal(light_at(game.level, &game.world, cell_centre(2, 0)), 0);
}

static void better_stands_upgrade_the_same_torch_to_5_7_and_9_cells(void **state)
{
    (void)state;
    Game game = immortal_game(gallery);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(walk_to(&game, LUMEN, 3 + 3 * i),
                         event_bit(i == 0 ? EVENT_TORCH_TAKE : EVENT_TORCH_UPGRADE));
        assert_int_equal(game.world.carried_torch, 0);
        assert_int_equal(burning(&game), 1);

        Point at = carried(&game)->flame;
        at.x += (5 + 2 * i) * CELL;
        for (int thirds = 3; thirds >= 0; thirds--, at.x += CELL)
            assert_int_equal(light_at(game.level, &game.world, at), LIGHT_FULL / 3 * thirds);
    }
}

static void a_lesser_stand_renews_a_torch_and_does_not_shrink_it(void **state)
{
    (void)state;
    Game game = immortal_game(gallery);
    walk_to(&game, LUMEN, 9);
    walk_to(&game, LUMEN, 8);
    idle(&game, 600);
    assert_happened(walk_to(&game, LUMEN, 3), EVENT_TORCH_TAKE);
    assert_int_equal(carried(&game)->kind, TORCH_GOLD);
    assert_int_equal(carried(&game)->ticks_left, 20 * 60);
}

static void a_torch_keeps_lumen_alive_and_dissolves_umbra(void **state)
{
    (void)state;
    Game game = mortal_game("#Lt..........U.lu#");
    walk_to(&game, LUMEN, 5);
    idle(&game, 60);
    assert_int_equal(game.world.outcome, OUTCOME_PLAYING);
    lumen(&game, 60, KEY_RIGHT);
    assert_int_equal(game.world.outcome, OUTCOME_DISSOLVED);
    assert_int_equal(game.world.victim, UMBRA);
}

static void torches_add_and_cast_shadows(void **state)
{
    (void)state;
    Game game = immortal_game("##############\n"
                              "#..#.........#\n"
                              "#..#.........#\n"
                              "##L#tU.....lu#\n"
                              "##...........#\n"
                              "##############\n");
    game.world.torches[0] = (Torch){cell_centre(4, 1), 100, TORCH_WOOD};
    assert_false(is_lit(game.level, &game.world, cell_centre(2, 1)));
    assert_false(is_lit(game.level, &game.world, cell_centre(11, 1)));
    game.world.torches[1] = game.world.torches[0];
    assert_true(is_lit(game.level, &game.world, cell_centre(11, 1)));
}

static void the_flame_follows_above_her_head(void **state)
{
    (void)state;
    Game game = immortal_game(gallery);
    walk_to(&game, LUMEN, 3);
    lumen(&game, 17, KEY_RIGHT);
    Box body = spirit_box(&game.world.spirits[LUMEN]);
    assert_int_equal(carried(&game)->flame.x, box_centre(body).x);
    assert_in_range(body.top - carried(&game)->flame.y, 1, CELL / 2);
}

static void the_flame_is_never_inside_a_ceiling_or_a_closing_gate(void **state)
{
    (void)state;
    Game game = immortal_game("###########\n"
                              "#....A.####\n"
                              "#LtUa..l.u#\n"
                              "###########\n");
    walk_to(&game, UMBRA, 4);
    walk_to(&game, LUMEN, 5);
    assert_true(carried(&game)->flame.y < 2 * CELL);
    for (int tick = 0; tick < 120; tick++) {
        both(&game, 1, tick < 30 ? NO_KEYS : KEY_RIGHT | (tick % 2 ? KEY_JUMP : 0), KEY_LEFT);
        Point flame = carried(&game)->flame;
        assert_false(cell_is_solid(game.level, &game.world, cell_of(flame.x), cell_of(flame.y)));
        assert_true(game.world.spirits[LUMEN].lit);
    }
}

static int ticks_until_it_burns_out(const char *text, Keys after_the_stand)
{
    Game game = immortal_game(text);
    lumen_until(&game, KEY_RIGHT, EVENT_TORCH_TAKE);
    while (game.world.at_stand)
        lumen(&game, 1, KEY_RIGHT);
    int ticks = 1 + lumen_until(&game, after_the_stand, EVENT_TORCH_BURNT_OUT);
    assert_int_equal(burning(&game), 0);
    assert_int_equal(game.world.carried_torch, NO_TORCH);
    assert_false(game.world.spirits[LUMEN].lit);
    return ticks;
}

static void it_burns_for_the_levels_time_carried_or_planted(void **state)
{
    (void)state;
    assert_int_equal(ticks_until_it_burns_out("#Lt..U.lu#", NO_KEYS), 20 * 60);
    assert_int_equal(ticks_until_it_burns_out("torch-seconds: 7\n#Lt..U.lu#", NO_KEYS), 7 * 60);
    assert_int_equal(ticks_until_it_burns_out("torch-seconds: 7\n#Lt..U.lu#", KEY_USE), 7 * 60);
    assert_int_equal(TORCH_GUTTER_TICKS, 3 * 60);
}

static void a_planted_torch_stays_and_can_be_picked_up_from_beside_it(void **state)
{
    (void)state;
    Game game = immortal_game("#L.t........U.lu#");
    plant_in(&game, 5);
    Point flame = game.world.torches[0].flame;
    walk_to(&game, LUMEN, 7);
    assert_int_equal(game.world.torches[0].flame.x, flame.x);
    assert_int_equal(use(&game, LUMEN), 0);

    walk_to(&game, LUMEN, 5);
    int32_t ticks_left = game.world.torches[0].ticks_left;
    assert_int_equal(lumen(&game, 10, KEY_USE), event_bit(EVENT_TORCH_TAKE));
    assert_int_equal(carried(&game)->ticks_left, ticks_left - 10);
    assert_int_equal(burning(&game), 1);
}

static void it_cannot_be_planted_in_the_air(void **state)
{
    (void)state;
    Game game = immortal_game(gallery);
    walk_to(&game, LUMEN, 4);
    lumen(&game, 5, KEY_JUMP);
    assert_int_equal(use(&game, LUMEN), 0);
}

static void umbra_blows_out_the_nearest_planted_torch_and_never_a_carried_one(void **state)
{
    (void)state;
    Game game = immortal_game("#L.t..............U.lu#");
    plant_in(&game, 5);
    plant_in(&game, 9);
    plant_in(&game, 7);
    walk_to(&game, LUMEN, 3);
    walk_to(&game, LUMEN, 12);
    const int order[] = {1, 2, 0};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(umbra(&game, 5, KEY_USE), event_bit(EVENT_TORCH_BLOWN_OUT));
        assert_int_equal(game.world.torches[order[i]].kind, TORCH_NONE);
        assert_int_equal(burning(&game), 3 - i);
        idle(&game, 1);
    }
    assert_int_equal(use(&game, UMBRA), 0);
}

static void umbra_cannot_blow_out_a_torch_that_is_out_of_sight(void **state)
{
    (void)state;
    Game game = immortal_game("#L.t...A.U.1.lu#");
    plant_in(&game, 5);
    assert_int_equal(use(&game, UMBRA), 0);
    walk_to(&game, UMBRA, 11);
    assert_int_equal(use(&game, UMBRA), event_bit(EVENT_TORCH_BLOWN_OUT));
}

static void a_stand_never_runs_out_but_a_ninth_torch_is_refused(void **state)
{
    (void)state;
    Game game = immortal_game("#L.t......U.lu#");
    for (int i = 0; i < 8; i++)
        plant_in(&game, 5);
    assert_int_equal(burning(&game), 8);
    assert_int_equal(walk_to(&game, LUMEN, 3), event_bit(EVENT_TORCH_REFUSED));
    assert_int_equal(idle(&game, 10), 0);
    assert_int_equal(game.world.carried_torch, NO_TORCH);

    assert_happened(use(&game, UMBRA), EVENT_TORCH_TAKE);
    assert_int_equal(burning(&game), 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stand_gives_no_light_and_nothing_to_umbra),
        cmocka_unit_test(a_crystal_is_not_light_and_not_solid),
        cmocka_unit_test(better_stands_upgrade_the_same_torch_to_5_7_and_9_cells),
        cmocka_unit_test(a_lesser_stand_renews_a_torch_and_does_not_shrink_it),
        cmocka_unit_test(a_torch_keeps_lumen_alive_and_dissolves_umbra),
        cmocka_unit_test(torches_add_and_cast_shadows),
        cmocka_unit_test(the_flame_follows_above_her_head),
        cmocka_unit_test(the_flame_is_never_inside_a_ceiling_or_a_closing_gate),
        cmocka_unit_test(it_burns_for_the_levels_time_carried_or_planted),
        cmocka_unit_test(a_planted_torch_stays_and_can_be_picked_up_from_beside_it),
        cmocka_unit_test(it_cannot_be_planted_in_the_air),
        cmocka_unit_test(umbra_blows_out_the_nearest_planted_torch_and_never_a_carried_one),
        cmocka_unit_test(umbra_cannot_blow_out_a_torch_that_is_out_of_sight),
        cmocka_unit_test(a_stand_never_runs_out_but_a_ninth_torch_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
