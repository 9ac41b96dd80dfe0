/* What holds for every level that comes with the game. */
#include <limits.h>
#include <string.h>

#include "common/level/build.h"
#include "common/level/parse.h"
#include "common/load/load.h"
#include "common/solver/moves.h"
#include "common/solver/reach.h"
#include "common/solver/solver.h"

#include "common/design/design.h"
#include "tests/support/test.h"

enum {
    FLOOD_STRIDE = 13,       /* ticks */
    FIRST_LATER_CHAPTER = 2, /* those before it are older than some of the standards */
    TEACHING_LEVELS = 2,
    LONG_HOLD = 10 * TICKS_PER_SECOND,
};

static Level level;
static Diagnostics report;

typedef void Check(const CatalogEntry *entry, Sheet *sheet);

/* The first `most` levels of each chapter from `first_chapter` on. */
static void for_levels(int first_chapter, int most, Check *check)
{
    for (int chapter = first_chapter; catalog_chapter(chapter); chapter++) {
        CatalogEntry entry;
        for (int i = 0; i < most && catalog_at(catalog_chapter(chapter), i, &entry); i++) {
            Sheet sheet;
            if (!sheet_read(&sheet, glyph_alphabet, entry.level->bytes, entry.level->size,
                            &report) ||
                !level_from_sheet(&level, entry.id, &sheet, &report))
                fail_msg("%s: %s", entry.id, report.error.message);
            check(&entry, &sheet);
            sheet_free(&sheet);
        }
    }
}

static void for_each_level(Check *check)
{
    for_levels(0, INT_MAX, check);
}

static void each_chapter_is_whole(void **state)
{
    (void)state;
    assert_int_equal(catalog_count(CHAPTER_LIGHT_AND_SHADOW), 18);
    assert_int_equal(catalog_count(CHAPTER_NIGHT_MINE), 6);
    assert_int_equal(catalog_count(CHAPTER_SHADOW_PLAY), 12);
    assert_int_equal(catalog_count(CHAPTER_HOURGLASS), 12);
}

static void check_design(const CatalogEntry *entry, Sheet *sheet)
{
    design_check(&level, sheet, &report);
    if (report.warning_count > 0)
        fail_msg("%s:%d: %s", entry->id, report.warnings[0].line, report.warnings[0].message);
}

static void none_has_a_warning(void **state)
{
    (void)state;
    for_each_level(check_design);
}

static void check_texts(const CatalogEntry *entry, Sheet *sheet)
{
    static const char *const keys[] = {"name", "name.zh-hans", "name.zh-hant",
                                       "hint", "hint.zh-hans", "hint.zh-hant"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const TextLine *value = sheet_take(sheet, keys[i]);
        if (!value || value->text[0] == '\0')
            fail_msg("%s has no %s", entry->id, keys[i]);
    }
}

static void each_has_a_name_and_a_hint_in_three_languages(void **state)
{
    (void)state;
    for_each_level(check_texts);
}

static bool is_cut_off(const World *world)
{
    Flood *flood = flood_create(&level);
    Effort effort = effort_for(&level, INT32_MAX);
    flood_start(flood, world, &effort);
    assert_true(flood_run(flood, &effort));
    bool cut_off = flood_cut_off(flood) != 0;
    flood_destroy(flood);
    return cut_off;
}

static void check_route(const CatalogEntry *entry, Sheet *sheet)
{
    (void)sheet;
    Route route;
    assert_true(load_route(&route, entry->id, &report));
    World world;
    world_start(&level, &world);
    while (world.tick < route.ticks && world.outcome == OUTCOME_PLAYING) {
        /* A winning route is the oracle for the flood fill, which must never lose hope on it. */
        if (world.tick % FLOOD_STRIDE == 0 && is_cut_off(&world))
            fail_msg("%s: the flood fill gives up at tick %u", entry->id, (unsigned)world.tick);
        world_step(&level, &world, route.keys[world.tick]);
        if (world_least_shield(&world) * 100 < SHIELD_FULL * 15)
            fail_msg("%s: a shield is under 15%% at tick %u", entry->id, (unsigned)world.tick);
    }
    if (world.outcome != OUTCOME_WON)
        fail_msg("%s: its route does not win", entry->id);
    route_free(&route);
}

static void each_route_wins_with_shield_to_spare(void **state)
{
    (void)state;
    for_each_level(check_route);
}

static void check_idea_and_look(const CatalogEntry *entry, Sheet *sheet)
{
    (void)sheet;
    if (entry->level->bytes[0] != ';')
        fail_msg("%s does not begin with a comment that states its idea", entry->id);
    const char *look = look_name(level.look);
    if (strncmp(entry->id, look, strlen(look)) != 0)
        fail_msg("%s has the look of %s", entry->id, look);
}

static void each_later_level_states_its_idea_and_looks_like_its_chapter(void **state)
{
    (void)state;
    for_levels(FIRST_LATER_CHAPTER, INT_MAX, check_idea_and_look);
}

/* Dissolving does not count: it is seen at once, and play goes on from before it. */
static bool holding_strands(SpiritId id, Keys key)
{
    Keys keys[SPIRIT_COUNT] = {0};
    keys[id] = key;
    World world;
    world_start(&level, &world);
    while (world.tick < LONG_HOLD && world.outcome == OUTCOME_PLAYING)
        world_step(&level, &world, keys);
    if (world.outcome != OUTCOME_PLAYING)
        return false;
    Solver *solver =
        solver_create(&level, &world, (SolverOptions){SOLVER_DECIDE, SOLVER_DEFAULT_STATES});
    assert_non_null(solver);
    bool stranded = solver_finish(solver)->verdict != SOLVER_WON;
    solver_destroy(solver);
    return stranded;
}

static void check_held_keys(const CatalogEntry *entry, Sheet *sheet)
{
    (void)sheet;
    static const Keys keys[] = {KEY_LEFT, KEY_RIGHT, KEY_JUMP, KEY_USE};
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        for (size_t i = 0; i < COUNT_OF(keys); i++)
            if (holding_strands(id, keys[i]))
                fail_msg("%s: spirit %d spoils it by holding key %d", entry->id, id, keys[i]);
}

static void one_held_key_spoils_no_teaching_level(void **state)
{
    (void)state;
    for_levels(FIRST_LATER_CHAPTER, TEACHING_LEVELS, check_held_keys);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_chapter_is_whole),
        cmocka_unit_test(none_has_a_warning),
        cmocka_unit_test(each_has_a_name_and_a_hint_in_three_languages),
        cmocka_unit_test(each_route_wins_with_shield_to_spare),
        cmocka_unit_test(each_later_level_states_its_idea_and_looks_like_its_chapter),
        cmocka_unit_test(one_held_key_spoils_no_teaching_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
