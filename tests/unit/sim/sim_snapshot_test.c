/* Snapshots, checksums and the verdict line. */
#include <string.h>

#include "common/sim/snapshot.h"
#include "tests/unit/sim/game.h"

static const char everything[] = "##################\n"
                                 "#.......*#.......#\n"
                                 "#Lt1.o.A.#.U..m.u#\n"
                                 "####.#l###########\n"
                                 "##################\n";

static Game game_in_progress(void)
{
    Game game = immortal_game(everything);
    lumen(&game, 40, KEY_RIGHT);
    umbra(&game, 3, KEY_JUMP | KEY_LEFT);
    return game;
}

static void assert_refused(const Game *game, const Snapshot *snapshot)
{
    World world = game->world;
    assert_false(snapshot_restore(game->level, &world, snapshot));
    assert_int_equal(world_checksum(game->level, &world),
                     world_checksum(game->level, &game->world));
}

static void a_restored_world_is_the_one_that_was_taken(void **state)
{
    (void)state;
    Game game = game_in_progress();
    Snapshot snapshot;
    snapshot_take(game.level, &game.world, &snapshot);
    World world = {0};
    assert_true(snapshot_restore(game.level, &world, &snapshot));
    assert_int_equal(world.tick, 43);
    assert_int_equal(world.open_gates, 1);
    assert_int_equal(world.torches[world.carried_torch].kind, TORCH_WOOD);
    assert_memory_equal(world.bodies, game.world.bodies, 2 * sizeof(Body));
    assert_int_equal(world_checksum(game.level, &world), world_checksum(game.level, &game.world));
}

static void a_snapshot_of_the_wrong_length_is_refused(void **state)
{
    (void)state;
    Game game = game_in_progress();
    Snapshot snapshot = {0};
    snapshot_take(game.level, &game.world, &snapshot);
    const size_t counts[] = {0, snapshot.count - 1, snapshot.count + 1, SIZE_MAX};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        snapshot.count = counts[i];
        assert_refused(&game, &snapshot);
    }
}

static void every_field_has_a_range(void **state)
{
    (void)state;
    Game game = game_in_progress();
    Snapshot good;
    snapshot_take(game.level, &game.world, &good);
    for (size_t i = 0; i < good.count; i++) {
        Snapshot bad = good;
        bad.fields[i] = INT32_MIN;
        assert_refused(&game, &bad);
        bad.fields[i] = INT32_MAX;
        if (i > 0) /* the tick */
            assert_refused(&game, &bad);
    }
}

static void impossible_worlds_are_refused(void **state)
{
    (void)state;
    Game game = game_in_progress();
    World worlds[] = {game.world, game.world, game.world};
    worlds[0].carried_torch = MAX_TORCHES - 1;
    worlds[1].bodies[game.level->block_count].heading = 0;
    worlds[2].spirits[UMBRA].at.x = game.level->width * CELL - SPIRIT_WIDTH + 1;
    for (size_t i = 0; i < sizeof worlds / sizeof *worlds; i++) {
        Snapshot snapshot;
        snapshot_take(game.level, &worlds[i], &snapshot);
        assert_refused(&game, &snapshot);
    }
}

static void every_field_counts_in_the_checksum(void **state)
{
    (void)state;
    Game game = game_in_progress();
    Snapshot snapshot;
    snapshot_take(game.level, &game.world, &snapshot);
    size_t tried = 0;
    for (size_t i = 0; i < snapshot.count; i++) {
        Snapshot changed = snapshot;
        changed.fields[i] ^= 1;
        World world;
        if (!snapshot_restore(game.level, &world, &changed))
            continue;
        assert_int_not_equal(world_checksum(game.level, &world),
                             world_checksum(game.level, &game.world));
        tried++;
    }
    assert_true(tried > snapshot.count * 3 / 4);
}

static void the_largest_level_fits(void **state)
{
    (void)state;
    enum {
        ROW = LEVEL_MAX_WIDTH + 1
    };
    static char text[ROW * LEVEL_MAX_HEIGHT + 1];
    memset(text, '#', sizeof text - 1);
    for (int y = 0; y < LEVEL_MAX_HEIGHT; y++)
        text[y * ROW + LEVEL_MAX_WIDTH] = '\n';
    memset(&text[1 * ROW + 1], 'o', LEVEL_MAX_BLOCKS);
    memset(&text[3 * ROW + 1], 'm', LEVEL_MAX_LURKERS);
    for (int gate = 0; gate < LEVEL_MAX_GATES; gate++)
        text[5 * ROW + 2 * gate + 1] = 'A';
    for (int i = 0; i < 6; i++)
        text[sizeof text - 2 - 6 + (size_t)i] = "ulUt1L"[i];

    Game game = immortal_game(text);
    lumen(&game, 20, KEY_LEFT);
    Snapshot snapshot;
    snapshot_take(game.level, &game.world, &snapshot);
    assert_true(snapshot.count <= SNAPSHOT_MAX_FIELDS);
    World world;
    assert_true(snapshot_restore(game.level, &world, &snapshot));
    assert_true(world.open_gates == UINT64_MAX);
}

static const char *verdict(const Game *game, char text[VERDICT_TEXT_SIZE])
{
    world_verdict_text(game->level, &game->world, text);
    return text;
}

static void the_verdict_counts_the_ticks_played(void **state)
{
    (void)state;
    char text[VERDICT_TEXT_SIZE];
    Game game = mortal_game("#L.U.lu#");
    idle(&game, 5);
    assert_string_equal(verdict(&game, text), "unfinished tick=5");
    idle(&game, 50);
    assert_string_equal(verdict(&game, text), "dissolved spirit=lumen tick=17");

    game = mortal_game("#L*U.lu#");
    idle(&game, 50);
    assert_string_equal(verdict(&game, text), "dissolved spirit=umbra tick=17");

    /* 10 px to go, of which five ticks of speeding up cover 9.2. */
    game = mortal_game("#Ll.Uu#");
    game.world.spirits[LUMEN].at.x = 2 * CELL;
    game.world.spirits[UMBRA].at.x = 5 * CELL - 26 * PIXEL;
    umbra(&game, 50, KEY_RIGHT);
    static const char won[] = "won tick=6 hash=";
    assert_memory_equal(verdict(&game, text), won, strlen(won));
    assert_int_equal(strspn(text + strlen(won), "0123456789abcdef"), 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restored_world_is_the_one_that_was_taken),
        cmocka_unit_test(a_snapshot_of_the_wrong_length_is_refused),
        cmocka_unit_test(every_field_has_a_range),
        cmocka_unit_test(impossible_worlds_are_refused),
        cmocka_unit_test(every_field_counts_in_the_checksum),
        cmocka_unit_test(the_largest_level_fits),
        cmocka_unit_test(the_verdict_counts_the_ticks_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
