/* What holds for every level that comes with the game. */
#include <string.h>

#include "common/level/build.h"
#include "common/level/parse.h"
#include "common/load/load.h"
#include "common/solver/moves.h"
#include "common/solver/reach.h"

#include "tests/support/test.h"
#include "tools/level/design.h"

enum {
    FLOOD_STRIDE = 13, /* ticks */
};

static Level level;
static Diagnostics report;

static void for_each_level(void (*check)(const CatalogEntry *entry, Sheet *sheet))
{
    static const char *const chapters[] = {CHAPTER_LIGHT_AND_SHADOW, CHAPTER_NIGHT_MINE};
    assert_int_equal(catalog_count(CHAPTER_LIGHT_AND_SHADOW), 18);
    assert_int_equal(catalog_count(CHAPTER_NIGHT_MINE), 6);
    for (size_t chapter = 0; chapter < COUNT_OF(chapters); chapter++) {
        CatalogEntry entry;
        for (int i = 0; catalog_at(chapters[chapter], i, &entry); i++) {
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
        const Line *value = sheet_take(sheet, keys[i]);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(none_has_a_warning),
        cmocka_unit_test(each_has_a_name_and_a_hint_in_three_languages),
        cmocka_unit_test(each_route_wins_with_shield_to_spare),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
