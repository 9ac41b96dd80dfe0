#include "client/editor/notes.h"
#include "tests/support/grid.h"
#include "tests/support/test.h"

/* With the row in which the gate may reach the ceiling, and the one with its plate. */
#define SESAME(gate, plate)                                                                        \
    "####################\n"                                                                       \
    "#...*......." gate "......#\n"                                                                \
    "#..........." gate "......#\n"                                                                \
    "#.L...o.....A....l.#\n"                                                                       \
    "####################\n"                                                                       \
    "#.U....." plate "........u.#\n"                                                               \
    "####################\n"

static Proof proof;

static void finish(const Level *level)
{
    proof_set_level(&proof, level);
    while (proof_is_busy(&proof))
        proof_run(&proof, SOLVER_SLICE);
}

static bool wins(const Level *level, const Route *route)
{
    World world;
    world_start(level, &world);
    for (uint32_t tick = 0; tick < route->ticks; tick++)
        world_step(level, &world, route->keys[tick]);
    return world.outcome == OUTCOME_WON;
}

static int forget(void **state)
{
    (void)state;
    proof_close(&proof);
    proof = (Proof){0};
    return 0;
}

static void a_shortcut_is_shown_and_goes_when_it_is_mended(void **state)
{
    (void)state;
    static Level without;
    finish(grid(SESAME(".", "1")));
    assert_int_equal(proof.state, PROOF_WON);
    assert_true(wins(&proof.level, &proof.route));
    assert_int_equal(proof.shortcut_count, 2);
    assert_int_equal(proof.shortcuts[0].piece.kind, PIECE_GATE_GROUP);
    piece_disable(&proof.level, proof.shortcuts[0].piece, &without);
    assert_true(wins(&without, &proof.shortcuts[0].route));

    finish(grid(SESAME("A", "1")));
    assert_int_equal(proof.state, PROOF_WON);
    assert_true(wins(&proof.level, &proof.route));
    assert_int_equal(proof.shortcut_count + proof.unsettled_count, 0);
}

static void without_a_way_it_says_how_far_each_got(void **state)
{
    (void)state;
    CellNotes notes;
    finish(grid(SESAME("A", "1")));
    finish(grid(SESAME("A", ".")));
    assert_int_equal(proof.state, PROOF_NO_WAY);
    notes_gather(&notes, &(Slips){0}, &proof);
    assert_int_equal(notes.count, SPIRIT_COUNT);
    assert_false(proof.furthest[LUMEN].is_home);
    assert_in_range(notes.items[LUMEN].cell.x, 9, 11);
    assert_true(proof.furthest[UMBRA].is_home);
}

static void the_authors_win_counts_only_if_it_wins(void **state)
{
    (void)state;
    const Level *level = grid(SESAME("A", "1"));
    Route route = {0};
    route_append(&route, (Keys[SPIRIT_COUNT]){0, KEY_RIGHT}, 150);
    proof_set_level(&proof, level);
    proof_offer(&proof, &route);
    finish(level);
    assert_false(proof.is_authors);

    forget(NULL);
    route_append(&route, (Keys[SPIRIT_COUNT]){KEY_RIGHT, 0}, 600);
    proof_set_level(&proof, level);
    proof_offer(&proof, &route);
    finish(level);
    assert_true(proof.state == PROOF_WON && proof.is_authors);
    assert_in_range(proof.route.ticks, 151, route.ticks - 1);
    route_free(&route);
}

static void a_new_name_needs_no_new_search(void **state)
{
    (void)state;
    finish(grid(SESAME("A", "1")));
    proof_set_level(&proof, grid("name: Other\n" SESAME("A", "1")));
    assert_false(proof_is_busy(&proof));
    assert_string_equal(proof.level.name[LANGUAGE_EN], "Other");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_shortcut_is_shown_and_goes_when_it_is_mended, forget),
        cmocka_unit_test_teardown(without_a_way_it_says_how_far_each_got, forget),
        cmocka_unit_test_teardown(the_authors_win_counts_only_if_it_wins, forget),
        cmocka_unit_test_teardown(a_new_name_needs_no_new_search, forget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
