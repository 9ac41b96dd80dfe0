/* The pool of light circles. */
#include "client/scene/circles.h"
#include "client/scene/mask.h"
#include "tests/support/test.h"

static const Circle SOME_CIRCLE = {1, 2, 30, 40, {5, 6}, 0x123456};

static int set_up(void **state)
{
    CirclePool *pool = test_calloc(1, sizeof *pool);
    *state = pool;
    return circles_reset(pool, true) ? 0 : -1;
}

static int tear_down(void **state)
{
    circles_reset(*state, false);
    test_free(*state);
    return 0;
}

static CircleHandle create(CirclePool *pool)
{
    return circle_create(pool, CIRCLE_SIGHT, SOME_CIRCLE);
}

static void takes_the_first_free_slot_and_reuses_it(void **state)
{
    CircleHandle handles[5];
    for (uint32_t i = 0; i < 5; i++) {
        handles[i] = create(*state);
        assert_int_equal(handles[i].slot, i);
    }
    assert_true(circle_delete(*state, handles[3]));
    assert_true(circle_delete(*state, handles[1]));
    assert_int_equal(create(*state).slot, 1);
    assert_int_equal(create(*state).slot, 3);
    assert_int_equal(create(*state).slot, 5);
}

static void count_warning(void *count, int category, SDL_LogPriority priority, const char *message)
{
    (void)category;
    (void)message;
    *(int *)count += priority == SDL_LOG_PRIORITY_WARN;
}

static void drops_the_201st_and_warns_only_in_a_debug_build(void **state)
{
    int warnings = 0;
    SDL_LogOutputFunction usual;
    void *usual_data;
    SDL_LogGetOutputFunction(&usual, &usual_data);
    SDL_LogSetOutputFunction(count_warning, &warnings);
    CircleHandle handles[201];
    for (int i = 0; i < 201; i++)
        handles[i] = create(*state);
    SDL_LogSetOutputFunction(usual, usual_data);

    for (int i = 0; i < 200; i++)
        assert_non_null(circle_find(*state, handles[i]));
    assert_null(circle_find(*state, handles[200]));
#ifdef NDEBUG
    assert_int_equal(warnings, 0);
#else
    assert_int_equal(warnings, 1);
#endif
}

static void an_update_changes_only_the_fields_that_it_names(void **state)
{
    const Circle other = {11, 12, 13, 14, {15, 16}, 0xabcdef};
    const struct {
        unsigned fields;
        Circle expected;
    } cases[] = {
        {0, {1, 2, 30, 40, {5, 6}, 0x123456}},
        {CIRCLE_X, {11, 2, 30, 40, {5, 6}, 0x123456}},
        {CIRCLE_Y | CIRCLE_W, {1, 12, 30, 14, {5, 6}, 0x123456}},
        {CIRCLE_R, {1, 2, 13, 40, {5, 6}, 0x123456}},
        {CIRCLE_OFFSET, {1, 2, 30, 40, {15, 16}, 0x123456}},
        {CIRCLE_TINT, {1, 2, 30, 40, {5, 6}, 0xabcdef}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        CircleHandle handle = create(*state);
        assert_true(circle_update(*state, handle, cases[i].fields, other));
        assert_memory_equal(circle_find(*state, handle), &cases[i].expected, sizeof other);
    }
}

static void the_tint_defaults_to_white(void **state)
{
    CircleHandle handle = circle_create(*state, CIRCLE_SIGHT, (Circle){.r = 1});
    assert_int_equal(circle_find(*state, handle)->tint, 0xffffff);
}

static void assert_stale(CirclePool *pool, CircleHandle stale)
{
    CircleHandle heir = create(pool);
    assert_int_equal(heir.slot, stale.slot);
    assert_false(circle_update(pool, stale, CIRCLE_X, (Circle){.x = 99}));
    assert_false(circle_delete(pool, stale));
    assert_memory_equal(circle_find(pool, heir), &SOME_CIRCLE, sizeof SOME_CIRCLE);
}

static void a_stale_handle_changes_nothing(void **state)
{
    CircleHandle first = create(*state);
    assert_true(circle_delete(*state, first));
    assert_stale(*state, first);
    assert_false(circle_delete(*state, (CircleHandle){5, 0}));
    assert_false(circle_delete(*state, (CircleHandle){200, 1}));
}

static void a_reset_empties_the_pool_and_makes_every_handle_stale(void **state)
{
    CirclePool *pool = *state;
    CircleHandle first = create(pool);
    assert_true(circles_reset(pool, true));
    assert_int_equal(pool->count, 0);
    assert_stale(pool, first);
}

/* The mask is given nothing to work on, so touching anything would crash. */
static void switched_off_every_entry_point_does_nothing(void **state)
{
    CirclePool *pool = *state;
    CircleHandle earlier = create(pool);
    assert_true(circles_reset(pool, false));
    uint64_t revision = pool->revision;
    assert_null(circle_find(pool, create(pool)));
    assert_null(circle_find(pool, earlier));
    assert_false(circle_update(pool, earlier, CIRCLE_X, SOME_CIRCLE));
    assert_false(circle_delete(pool, earlier));
    assert_false(mask_update(NULL, pool, NULL));
    mask_apply(NULL, pool, NULL, NULL, (SDL_Rect){0, 0, 64, 64});
    assert_null(pool->slots);
    assert_int_equal(pool->count, 0);
    assert_int_equal(pool->revision, revision);
}

static void scenery_never_crowds_out_a_light_or_a_player(void **state)
{
    int scenery = 0;
    while (circle_find(*state, circle_create(*state, CIRCLE_SCENERY, SOME_CIRCLE)))
        scenery++;
    assert_in_range(scenery, 100, 200 - 32 - 8 - 2);
    for (int i = 0; i < 32 + 8; i++)
        assert_non_null(circle_find(*state, circle_create(*state, CIRCLE_LIGHT, SOME_CIRCLE)));
    for (int i = 0; i < 2; i++)
        assert_non_null(circle_find(*state, create(*state)));
}

#define POOL_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        POOL_TEST(takes_the_first_free_slot_and_reuses_it),
        POOL_TEST(drops_the_201st_and_warns_only_in_a_debug_build),
        POOL_TEST(an_update_changes_only_the_fields_that_it_names),
        POOL_TEST(the_tint_defaults_to_white),
        POOL_TEST(a_stale_handle_changes_nothing),
        POOL_TEST(a_reset_empties_the_pool_and_makes_every_handle_stale),
        POOL_TEST(switched_off_every_entry_point_does_nothing),
        POOL_TEST(scenery_never_crowds_out_a_light_or_a_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
