#include <string.h>

#include "common/flip/corridor.h"
#include "tests/support/test.h"

#define HEADER "game: gravity-flip\n"

static void reads_a_corridor_however_it_was_saved(void **fixture)
{
    (void)fixture;
    static const char *const files[] = {
        HEADER "..xx.\n.x..x\n",
        "\xEF\xBB\xBFGame: Gravity-Flip\r\n\r\n; ceiling, then floor\r\n  ..xx. \r\n  .x..x",
    };
    const Corridor expected = {5, {0, FLIP_FLOOR, FLIP_CEILING, FLIP_CEILING, FLIP_FLOOR}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Corridor corridor;
        Diagnostics report;
        assert_true(
            corridor_parse(&corridor, (const uint8_t *)files[i], strlen(files[i]), &report));
        assert_memory_equal(&corridor, &expected, sizeof corridor);
        assert_int_equal(report.warning_count, 0);
    }
}

static void refuses_with_line_and_column(void **fixture)
{
    (void)fixture;
    static const struct {
        const char *file;
        int line, column;
        const char *says;
    } cases[] = {
        {HEADER "..x..\n.x..x\n", 2, 4, "no obstacle"},
        {HEADER "\n  ..xx.\n  .xx.x\n", 4, 5, "two obstacles"},
        {HEADER ".x.\nx.x\n", 3, 1, "first column"},
        {HEADER ".\n.\n", 2, 2, "no obstacle"},
        {HEADER "..x\n", 2, 1, "floor"},
        {HEADER "..x\n.x.\n...\n", 4, 1, "two rows"},
        {HEADER "..x.\n.x.o\n", 3, 4, "unknown character"},
        {HEADER "..x.\n.x.\n", 3, 4, "wide"},
        {HEADER ".............\n.xxxxxxxxxxxx\n", 2, 13, "limit"},
        {HEADER, 1, 1, "no grid"},
        {"..x\n.x.\n", 1, 1, "game: gravity-flip"},
        {"game: chess\n..x\n.x.\n", 1, 7, "not a corridor"},
        {"", 1, 1, "empty"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Corridor corridor;
        Diagnostics report;
        assert_false(corridor_parse(&corridor, (const uint8_t *)cases[i].file,
                                    strlen(cases[i].file), &report));
        assert_non_null(strstr(report.error.message, cases[i].says));
        assert_int_equal(report.error.line, cases[i].line);
        assert_int_equal(report.error.column, cases[i].column);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_a_corridor_however_it_was_saved),
        cmocka_unit_test(refuses_with_line_and_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
