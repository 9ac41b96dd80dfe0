#include <string.h>

#include "common/base/random.h"
#include "common/flip/corridor.h"
#include "tests/support/test.h"
#include "tests/unit/flip/oracle.h"

enum {
    MAX_STATES = 512,
};

/* Every state that play can reach, beside the oracle's after the same actions. */
typedef struct {
    FlipCourse course;
    FlipState states[MAX_STATES];
    Oracle oracles[MAX_STATES];
    int count;
} Reachable;

static const char *const ACTION_NAMES[FLIP_ACTION_COUNT] = {
    [FLIP_NO_ACTION] = "dance",
    [FLIP_ADVANCE] = "advance",
    [FLIP_FLIP_ADVANCE] = "flip-advance",
    [FLIP_RESTART] = "restart",
};

static bool same(FlipState a, FlipState b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static bool is_reachable(const Reachable *all, FlipState state)
{
    for (int i = 0; i < all->count; i++)
        if (same(all->states[i], state))
            return true;
    return false;
}

static int explore(void **fixture)
{
    static Reachable all;
    assert_true(flip_course_load(&all.course));
    all.states[0] = flip_start();
    all.oracles[0] = oracle_start();
    all.count = 1;
    for (int i = 0; i < all.count; i++) {
        for (FlipAction action = 0; action < FLIP_ACTION_COUNT; action++) {
            FlipState next = flip_reduce(&all.course, all.states[i], action, NULL);
            if (is_reachable(&all, next))
                continue;
            assert_true(all.count < MAX_STATES);
            all.states[all.count] = next;
            all.oracles[all.count++] = oracle_act(all.oracles[i], ACTION_NAMES[action]);
        }
    }
    *fixture = &all;
    return 0;
}

static void assert_agrees(FlipState state, Oracle oracle)
{
    static const char *const phases[] = {"playing", "deadlocked", "complete"};
    assert_string_equal(phases[state.phase], oracle.phase);
    assert_int_equal(state.level + 1, oracle.level);
    assert_int_equal(state.column + 1, oracle.column);
    assert_string_equal(flip_side(&state) == FLIP_FLOOR ? "floor" : "ceiling", oracle.side);
    assert_string_equal(flip_side(&state) == FLIP_FLOOR ? "down" : "up", oracle.gravity);
    assert_int_equal(flip_score(&state), oracle.score);
    assert_int_equal(state.failure_count, oracle.failure_count);
    for (int column = 0; column <= state.column; column++)
        assert_int_equal(state.path[column] == FLIP_FLOOR ? 'f' : 'c', oracle.path[column]);
}

static void the_oracle_agrees_on_every_action_in_every_state(void **fixture)
{
    const Reachable *all = *fixture;
    for (int i = 0; i < all->count; i++)
        for (FlipAction action = 0; action < FLIP_ACTION_COUNT; action++)
            assert_agrees(flip_reduce(&all->course, all->states[i], action, NULL),
                          oracle_act(all->oracles[i], ACTION_NAMES[action]));
}

/* A level of n obstacles has n clean states, n(n+1)/2 with one failure and n(n-1)/2 deadlocks. The
 * run ends clean, or with a failure in one of the last level's six columns. */
static void the_search_found_as_many_states_as_the_rules_allow(void **fixture)
{
    const Reachable *all = *fixture;
    static const int obstacles[FLIP_LEVELS] = {4, 4, 5, 5, 6};
    int expected = 1 + 6;
    for (int level = 0; level < FLIP_LEVELS; level++) {
        assert_int_equal(all->course.corridors[level].columns, obstacles[level] + 1);
        expected += obstacles[level] + obstacles[level] * obstacles[level];
    }
    assert_int_equal(all->count, expected);
}

static FlipAction blocked_action(const FlipCourse *course, const FlipState *state)
{
    int obstacle = course->corridors[state->level].obstacles[state->column + 1];
    return obstacle == (int)flip_side(state) ? FLIP_ADVANCE : FLIP_FLIP_ADVANCE;
}

static void a_failure_is_only_recorded_and_only_once(void **fixture)
{
    const Reachable *all = *fixture;
    for (const FlipState *state = all->states; state < all->states + all->count; state++) {
        if (state->phase != FLIP_PLAYING)
            continue;
        FlipAction action = blocked_action(&all->course, state);
        FlipResult result;
        FlipState after = flip_reduce(&all->course, *state, action, &result);
        assert_int_equal(after.level, state->level);
        assert_int_equal(after.column, state->column);
        assert_int_equal(flip_score(&after), flip_score(state));
        assert_memory_equal(after.path, state->path, sizeof after.path);

        bool first = state->failure_count == 0;
        bool known = !first && state->failures[0].column == state->column;
        assert_int_equal(result, first ? FLIP_BUMPED : known ? FLIP_BUMPED_AGAIN : FLIP_STUCK);
        assert_int_equal(after.failure_count, first || known ? 1 : 2);
        assert_int_equal(after.phase, first || known ? FLIP_PLAYING : FLIP_DEADLOCKED);
        assert_true(same(flip_reduce(&all->course, after, action, NULL), after));
    }
}

static void only_restart_leaves_an_ended_run(void **fixture)
{
    const Reachable *all = *fixture;
    for (const FlipState *state = all->states; state < all->states + all->count; state++) {
        assert_true(same(flip_reduce(&all->course, *state, FLIP_RESTART, NULL), all->states[0]));
        assert_int_equal(state->phase == FLIP_COMPLETE, flip_score(state) == 1000);
        if (state->phase == FLIP_PLAYING)
            continue;
        assert_true(same(flip_reduce(&all->course, *state, FLIP_ADVANCE, NULL), *state));
        assert_true(same(flip_reduce(&all->course, *state, FLIP_FLIP_ADVANCE, NULL), *state));
    }
}

static FlipAction read_action(const char *text)
{
    return flip_read_action(text, strlen(text));
}

static void case_and_space_do_not_matter(void **fixture)
{
    (void)fixture;
    assert_int_equal(read_action("advance"), FLIP_ADVANCE);
    assert_int_equal(read_action(" \tAdVANCE\r\n"), FLIP_ADVANCE);
    assert_int_equal(read_action("\u3000advance\u00A0"), FLIP_ADVANCE);
    assert_int_equal(read_action("flip-advance"), FLIP_FLIP_ADVANCE);
    assert_int_equal(read_action("flip+advance"), FLIP_FLIP_ADVANCE);
    assert_int_equal(read_action("  Flip + Advance "), FLIP_FLIP_ADVANCE);
    assert_int_equal(flip_read_action("advanced", 7), FLIP_ADVANCE);
}

static void what_is_no_action_changes_nothing(void **fixture)
{
    const Reachable *all = *fixture;
    const FlipAction actions[] = {
        read_action(""),
        read_action("  "),
        read_action("flip"),
        read_action("flip+"),
        read_action("flipadvance"),
        read_action("advance advance"),
        read_action("ad vance"),
        read_action("restart"),
        read_action("advance\xFF"),
        flip_read_action("advance\0", 8),
        flip_read_action(NULL, 7),
        FLIP_ACTION_COUNT,
    };
    for (const FlipState *state = all->states; state < all->states + all->count; state++) {
        for (size_t i = 0; i < COUNT_OF(actions); i++) {
            FlipResult result;
            assert_true(same(flip_reduce(&all->course, *state, actions[i], &result), *state));
            assert_int_equal(result, FLIP_IGNORED);
        }
    }
}

static void a_state_is_valid_exactly_when_it_can_be_reached(void **fixture)
{
    const Reachable *all = *fixture;
    Random random = {1};
    for (int i = 0; i < all->count; i++) {
        assert_true(flip_state_is_valid(&all->course, &all->states[i]));
        for (int trial = 0; trial < 200; trial++) {
            FlipState state = all->states[i];
            do {
                int32_t value = random_between(&random, 0, random_chance(&random, 80) ? 6 : 255);
                ((uint8_t *)&state)[random_next(&random) % sizeof state] = (uint8_t)value;
            } while (random_chance(&random, 50));
            assert_int_equal(flip_state_is_valid(&all->course, &state), is_reachable(all, state));
        }
    }
}

static void a_course_out_of_bounds_is_not_valid(void **fixture)
{
    const Reachable *all = *fixture;
    assert_true(flip_course_is_valid(&all->course));
    const Corridor broken[] = {
        {0, {0}}, {1, {0}}, {FLIP_MAX_COLUMNS + 1, {0}}, {3, {0, 2}}, {3, {1}}, {3, {0, 0, 0, 1}},
    };
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        FlipCourse course = all->course;
        course.corridors[i % FLIP_LEVELS] = broken[i];
        assert_false(flip_course_is_valid(&course));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oracle_agrees_on_every_action_in_every_state),
        cmocka_unit_test(the_search_found_as_many_states_as_the_rules_allow),
        cmocka_unit_test(a_failure_is_only_recorded_and_only_once),
        cmocka_unit_test(only_restart_leaves_an_ended_run),
        cmocka_unit_test(case_and_space_do_not_matter),
        cmocka_unit_test(what_is_no_action_changes_nothing),
        cmocka_unit_test(a_state_is_valid_exactly_when_it_can_be_reached),
        cmocka_unit_test(a_course_out_of_bounds_is_not_valid),
    };
    return cmocka_run_group_tests(tests, explore, NULL);
}
