/* Each warning of `check`: a small change to a sound level brings it, and `allow:` takes
 * it away. */
#include <string.h>

#include "common/design/design.h"
#include "common/level/build.h"
#include "common/level/parse.h"
#include "tests/support/test.h"

enum {
    STRIDE = 21,
};

static const char sound[] = "####################\n"
                            "#..................#\n"
                            "#..................#\n"
                            "#..................#\n"
                            "#.U..............u.#\n"
                            "####################\n"
                            "#..*...............#\n"
                            "#..................#\n"
                            "#..................#\n"
                            "#.L..............l.#\n"
                            "####################\n";

/* Writes over the sound level from a cell on. */
typedef struct {
    int x, y;
    const char *glyphs;
} Edit;

typedef struct {
    const char *warning; /* NULL if there must be none */
    Cell at;
    Edit edits[3];
} Case;

static Diagnostics report;

static void check(const Case *test, const char *allow)
{
    char text[sizeof sound + 64];
    snprintf(text, sizeof text, "%sallow: %s\n", sound, allow);
    for (size_t i = 0; i < COUNT_OF(test->edits) && test->edits[i].glyphs; i++) {
        const Edit *edit = &test->edits[i];
        memcpy(text + edit->y * STRIDE + edit->x, edit->glyphs, strlen(edit->glyphs));
    }
    static Level level;
    Sheet sheet;
    assert_true(sheet_read(&sheet, glyph_alphabet, (uint8_t *)text, strlen(text), &report));
    assert_true(level_from_sheet(&level, "test", &sheet, &report));
    design_check(&level, &sheet, &report);
    sheet_free(&sheet);
}

static const Case slips[] = {
    {"unsafe-start", {2, 9}, {{3, 6, "."}}},
    {"unsafe-start", {2, 4}, {{3, 1, "*"}}},
    {"lurker-at-start", {2, 4}, {{1, 4, "m"}}},
    {"floating-door", {17, 7}, {{17, 9, "."}, {17, 7, "l"}}},
    {"floating-door", {17, 6}, {{17, 9, "."}, {17, 6, "l"}}},
    {"floating-plate", {8, 8}, {{8, 8, "1"}, {12, 9, "A"}}},
    {"gate-without-plate", {12, 8}, {{12, 8, "B"}, {12, 9, "B"}}},
    {"plate-without-gate", {8, 9}, {{8, 9, "cc"}}},
    {"lamp-on-walkway", {9, 9}, {{9, 9, "*"}}},
    {"lamp-below-gap", {12, 7}, {{12, 5, ".."}, {12, 7, "*"}}},
    {"low-ceiling", {10, 5}, {{10, 5, "..."}, {11, 1, "#"}}},
    {"narrow-plate", {12, 9}, {{12, 5, "."}, {12, 9, "1..A"}}},
};

static void each_slip_is_named_where_it_is(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        check(&slips[i], "");
        if (report.warning_count != 1 || !strstr(report.warnings[0].message, slips[i].warning))
            fail_msg("%s: %d warnings", slips[i].warning, report.warning_count);
        assert_int_equal(report.warnings[0].line, slips[i].at.y + 1);
        assert_int_equal(report.warnings[0].column, slips[i].at.x + 1);
    }
}

static void allow_silences_only_what_it_names(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        check(&slips[i], slips[i].warning);
        assert_int_equal(report.warning_count, 0);
    }
    check(&slips[0], "low-ceiling， Unsafe-Start");
    assert_int_equal(report.warning_count, 0);
    check(&slips[0], "low-ceiling narrow-plate");
    assert_int_equal(report.warning_count, 1);
    check(&slips[0], "unsafe-start, anything");
    assert_int_equal(report.warning_count, 1);
    assert_non_null(strstr(report.warnings[0].message, "no warning called `anything`"));
}

static void near_misses_are_sound(void **state)
{
    (void)state;
    static const Case cases[] = {
        {.edits = {{0}}},
        {.edits = {{12, 4, "m"}, {6, 9, "t.s.g"}, {9, 2, "+"}}},
        {.edits = {{9, 9, "o.k"}}},
        {.edits = {{12, 9, "hA...."}, {14, 6, "a..l"}}},
        {.edits = {{9, 8, "*"}}},
        {.edits = {{12, 5, ".."}, {15, 7, "*"}}},
        {.edits = {{10, 5, "..."}}},
        {.edits = {{10, 5, ".."}, {11, 1, "#"}}},
        {.edits = {{12, 5, "."}, {12, 9, "11.A"}}},
        {.edits = {{12, 5, "."}, {11, 9, "#1#.A"}}},
        {.edits = {{12, 5, "."}, {7, 9, "1..A"}}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check(&cases[i], "");
        if (report.warning_count > 0)
            fail_msg("case %d: %s", (int)i, report.warnings[0].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_slip_is_named_where_it_is),
        cmocka_unit_test(allow_silences_only_what_it_names),
        cmocka_unit_test(near_misses_are_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
