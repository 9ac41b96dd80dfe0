/* Medals, best times and best runs, and the levels that they count for. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/util.h"
#include "common/level/parse.h"
#include "tests/unit/store/checks.h"

#define GRID "#######\n#LU.lu#\n#######\n"

static const LevelIdentity WITH_PAR = {"a/01", true, 600};

static LevelIdentity identify(const char *text)
{
    Level level;
    Diagnostics report;
    assert_true(level_parse(&level, "01", (const uint8_t *)text, strlen(text), &report));
    return level_identify(&level);
}

static void a_win_earns_its_medal_and_only_a_clean_one_at_full_speed_a_time(void **fixture)
{
    (void)fixture;
    static const struct {
        Win win;
        Medal earned, kept;
        uint32_t best;
    } evening[] = {
        {{100, .is_clean = false}, MEDAL_WON, MEDAL_WON, 0},
        {{100, .is_clean = true, .was_slowed = true}, MEDAL_CLEAN, MEDAL_CLEAN, 0},
        {{601, .is_clean = true}, MEDAL_CLEAN, MEDAL_CLEAN, 601},
        {{600, .is_clean = true}, MEDAL_PAR, MEDAL_PAR, 600},
        {{700, .is_clean = true}, MEDAL_CLEAN, MEDAL_PAR, 600},
        {{50, .is_clean = false}, MEDAL_WON, MEDAL_PAR, 600},
    };
    for (size_t i = 0; i < COUNT_OF(evening); i++) {
        Store *store = store_open(HERE);
        Award award = store_record_result(store, &WITH_PAR, evening[i].win);
        assert_int_equal(award.before.won, i > 0);
        assert_int_equal(award.before.medal, i > 0 ? evening[i - 1].kept : MEDAL_NONE);
        assert_int_equal(award.medal, evening[i].earned);
        assert_int_equal(award.after.medal, evening[i].kept);
        assert_int_equal(award.after.best_ticks, evening[i].best);
        assert_quiet(store);
        store_close(store);
    }
}

static void a_level_is_known_by_its_content_and_not_its_name(void **fixture)
{
    (void)fixture;
    CatalogEntry entry;
    assert_true(catalog_find(CHAPTER_NIGHT_MINE "/02", &entry));
    char text[LEVEL_MAX_BYTES];
    snprintf(text, sizeof text, "; my copy\r\n%s", (const char *)entry.level->bytes);
    assert_string_equal(identify(text).id, entry.id);
    *strrchr(text, '.') = '#';
    assert_false(identify(text).is_built_in);
    assert_int_equal(identify(text).par_ticks, 0);

    /* From `printf '7 3 0 20\n########LU.lu########' | b2sum -l 128`. Saved records depend on it.
     */
    assert_string_equal(identify(GRID).id, "own/a39b5c3ee9d7e9f0");
    assert_string_equal(identify("name: Parting Ways\n" GRID).id, identify(GRID).id);
    assert_string_not_equal(identify("dark: yes\n" GRID).id, identify(GRID).id);
}

static void every_par_leaves_room_beyond_the_route(void **fixture)
{
    (void)fixture;
    CatalogEntry entry;
    for (int chapter = 0; catalog_chapter(chapter); chapter++) {
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, &entry); i++) {
            Route route;
            Diagnostics report;
            assert_true(route_parse(&route, entry.route->bytes, entry.route->size, &report));
            LevelIdentity identity = identify((const char *)entry.level->bytes);
            assert_string_equal(identity.id, entry.id);
            assert_in_range(identity.par_ticks, route.ticks * 3 / 2 + 180,
                            route.ticks * 3 / 2 + 240);
            route_free(&route);
        }
    }
}

/* The length of the run that is kept afterwards, or 0. */
static uint32_t run(Store *store, uint32_t ticks, bool is_clean)
{
    Route route = {0}, kept;
    assert_true(route_append(&route, (Keys[]){KEY_RIGHT, KEY_JUMP}, ticks));
    store_record_result(store, &WITH_PAR, (Win){ticks, is_clean, .route = &route});
    route_free(&route);
    if (store_best_run(store, WITH_PAR.id, &kept))
        assert_int_equal(kept.keys[kept.ticks - 1][UMBRA], KEY_JUMP);
    ticks = kept.ticks;
    route_free(&kept);
    return ticks;
}

static void the_best_clean_run_is_kept_also_beside_an_older_better_time(void **fixture)
{
    (void)fixture;
    write_text("progress.txt", "format: 1\nbest-ticks a/01: 412\nend\n");
    Store *store = store_open(HERE);
    assert_int_equal(store_level(store, "a/01").medal, MEDAL_WON);
    assert_int_equal(run(store, 300, false), 0);
    assert_int_equal(run(store, 500, true), 500);
    assert_int_equal(run(store, 501, true), 500);
    assert_int_equal(run(store, 499, true), 499);
    assert_int_equal(saved_ticks("a/01"), 412);
    assert_quiet(store);

    assert_int_equal(unlink("runs/a/01.route") | mkfifo("runs/a/01.route", 0600), 0);
    assert_int_equal(run(store, 400, true), 0);
    assert_one_notice(store, STORE_NOT_SAVED, "./runs/a/01.route");
    store_close(store);
}

static void two_copies_keep_the_better_medal_and_every_lesson(void **fixture)
{
    (void)fixture;
    Store *one = store_open(HERE), *two = store_open(HERE);
    store_mark_taught(one, "rewind");
    store_record_result(one, &WITH_PAR, (Win){500, .is_clean = true});
    store_record_result(two, &WITH_PAR, (Win){700, .is_clean = true});
    store_close(one);
    store_close(two);
    Store *store = store_open(HERE);
    assert_int_equal(store_level(store, WITH_PAR.id).medal, MEDAL_PAR);
    assert_true(store_was_taught(store, "rewind"));
    assert_false(store_was_taught(store, "hint"));
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_win_earns_its_medal_and_only_a_clean_one_at_full_speed_a_time),
        cmocka_unit_test(a_level_is_known_by_its_content_and_not_its_name),
        cmocka_unit_test(every_par_leaves_room_beyond_the_route),
        IN_SCRATCH(the_best_clean_run_is_kept_also_beside_an_older_better_time),
        IN_SCRATCH(two_copies_keep_the_better_medal_and_every_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
