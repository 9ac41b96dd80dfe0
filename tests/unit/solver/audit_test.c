/* The pieces of a level, and which of them it can be won without. */
#include "common/base/util.h"
#include "common/solver/audit.h"
#include "tests/support/grid.h"
#include "tests/support/test.h"

static void pieces_are_listed_once_and_disabled_alone(void **state)
{
    (void)state;
    const Level *level = grid("LUlu*.A.A.\n"
                              "11.1ao..B.\n");
    static const char *const expected[] = {
        "LUlu*.#.#......o..B.", "LUlu*.A.A....1ao..B.", "LUlu*.A.A.11..ao..B.",
        "LUlu*.A.A.11.1.o..B.", "LUlu*.A.A.11.1a*..B.", "LUlu*.A.A.11.1ao..#.",
    };
    static Level changed;
    Piece piece;
    int cursor = 0;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(piece_next(level, &cursor, &piece));
        piece_disable(level, piece, &changed);
        assert_string_equal(changed.glyphs, expected[i]);
    }
    assert_int_equal(changed.gate_count, 2);
    assert_false(piece_next(level, &cursor, &piece));
}

static void only_a_groups_last_plate_shuts_it(void **state)
{
    (void)state;
    const Level *level = grid("LUlu*AB\n"
                              "1a.22.o\n");
    static const int expected[] = {0, 1, -1, -1, 1, -1};
    Piece piece;
    int cursor = 0;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(piece_next(level, &cursor, &piece));
        assert_int_equal(piece_shuts_group(level, piece), expected[i]);
    }
}

static void a_door_still_hangs_without_the_last_hourglass(void **state)
{
    (void)state;
    const Level *level = grid("######\n"
                              "lu....\n"
                              "......\n"
                              "LU*hh.\n");
    static Level changed;
    Piece piece;
    int cursor = 0;
    assert_true(piece_next(level, &cursor, &piece));
    piece_disable(level, piece, &changed);
    assert_string_equal(changed.glyphs, "######lu..........LU*...");
    assert_true(level_hangs_at(&changed, 0, 1));
    assert_false(piece_next(level, &cursor, &piece));
}

static bool wins_without(const Level *level, const Finding *finding)
{
    static Level changed;
    piece_disable(level, finding->piece, &changed);
    World world;
    world_start(&changed, &world);
    for (uint32_t tick = 0; tick < finding->route.ticks; tick++)
        world_step(&changed, &world, finding->route.keys[tick]);
    return world.outcome == OUTCOME_WON;
}

static void each_spare_piece_comes_with_a_route_that_does_without_it(void **state)
{
    (void)state;
    const Level *level = grid("##################\n"
                              "#..l..#......u...#\n"
                              "#.....#..........#\n"
                              "#....*#..........#\n"
                              "#.....#..........#\n"
                              "#.....#...A....###\n"
                              "#hL...#U1.A...k#h#\n"
                              "##################\n");
    static const struct {
        PieceKind kind;
        bool spare;
    } expected[] = {{PIECE_GATE_GROUP, true},
                    {PIECE_HOURGLASS, false},
                    {PIECE_PLATE, true},
                    {PIECE_SHADE, true},
                    {PIECE_HOURGLASS, true}};
    Audit *audit = audit_create(level, (SolverOptions){SOLVER_DECIDE, AUDIT_DEFAULT_STATES});
    size_t count = 0;
    for (AuditStatus status; (status = audit_run(audit, SOLVER_SLICE)) != AUDIT_FINISHED;) {
        if (status != AUDIT_FOUND)
            continue;
        const Finding *finding = audit_finding(audit);
        assert_true(count < COUNT_OF(expected));
        assert_int_equal(finding->piece.kind, expected[count].kind);
        assert_int_equal(solver_found_no_way(finding->verdict), !expected[count].spare);
        assert_int_equal(wins_without(level, finding), expected[count++].spare);
    }
    assert_int_equal(count, COUNT_OF(expected));
    audit_destroy(audit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_are_listed_once_and_disabled_alone),
        cmocka_unit_test(only_a_groups_last_plate_shuts_it),
        cmocka_unit_test(a_door_still_hangs_without_the_last_hourglass),
        cmocka_unit_test(each_spare_piece_comes_with_a_route_that_does_without_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
