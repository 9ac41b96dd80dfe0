#include <stdlib.h>
#include <string.h>

#include "common/base/random.h"
#include "common/match/route.h"
#include "tests/support/test.h"

static Diagnostics report;

static bool parses(Route *route, const char *text)
{
    return route_parse(route, (const uint8_t *)text, strlen(text), &report);
}

static void assert_formats_as(Route *route, const char *expected)
{
    char *text = route_format(route);
    assert_string_equal(text, expected);
    free(text);
    route_free(route);
}

static void a_line_is_a_stretch_of_ticks(void **state)
{
    (void)state;
    Route route;
    assert_true(parses(&route, "2 R -\n1 LJ D\n"));
    assert_int_equal(route.ticks, 3);
    assert_int_equal(route.keys[1][LUMEN], KEY_RIGHT);
    assert_int_equal(route.keys[1][UMBRA], 0);
    assert_int_equal(route.keys[2][LUMEN], KEY_LEFT | KEY_JUMP);
    assert_int_equal(route.keys[2][UMBRA], KEY_USE);
    route_free(&route);

    assert_true(parses(&route, "; nothing yet\n"));
    assert_formats_as(&route, "");
}

static void every_form_reads_as_the_same_route(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "12 R -\n3 RJ L\n",
        "\xEF\xBB\xBF"
        "12 R -\r\n3 RJ L",
        "; start\r\r  12\tR\t-  ; run\r3 jr l;jump\r",
        "5 R -\n0 L L\n007 R –\n３　ＲＪ　Ｌ\n",
    };
    Route route;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(parses(&route, texts[i]));
        assert_formats_as(&route, texts[0]);
    }
    static const uint8_t utf16[] = {0xFF, 0xFE, '4', 0, ' ', 0, '-', 0, ' ', 0, 'D', 0};
    assert_true(route_parse(&route, utf16, sizeof utf16, &report));
    assert_formats_as(&route, "4 - D\n");
}

static void a_rewind_takes_back_the_keys_after_its_tick(void **state)
{
    (void)state;
    Route route;
    assert_true(
        parses(&route, "30 R -\n40 RJ L\nrewind 25\n5 L -\nＲｅｗｉｎｄ\t27 ; again\n1 - J\n"));
    assert_formats_as(&route, "25 R -\n2 L -\n1 - J\n");
}

static void mistakes_are_pointed_at(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int line, column;
        const char *words;
    } cases[] = {
        {"1 R -\nR L\n", 2, 1, "number of ticks"},
        {"-5 R -\n", 1, 1, "number of ticks"},
        {"1.5 R -\n", 1, 2, "number of ticks"},
        {"\n  30 R\n", 2, 7, "keys are missing"},
        {"30 RX -\n", 1, 5, "not a key"},
        {"30 R J L\n", 1, 8, "without spaces"},
        {"5 R -\nrewind\n", 2, 7, "rewind 25"},
        {"5 R -\nrewind 2 R -\n", 2, 10, "rewind 25"},
        {"5 R -\nrewind 3\nrewind 4\n", 3, 8, "only at tick 3"},
        {"864000 - -\n1 - -\n", 2, 1, "longer than"},
        {"99999999999999999999999 - -\n", 1, 1, "longer than"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Route route;
        assert_false(parses(&route, cases[i].text));
        assert_int_equal(route.ticks, 0);
        assert_non_null(strstr(report.error.message, cases[i].words));
        assert_int_equal(report.error.line, cases[i].line);
        assert_int_equal(report.error.column, cases[i].column);
    }
}

static void any_keys_survive_being_written_and_read(void **state)
{
    (void)state;
    Random random = {1};
    Route written = {0}, read;
    for (int i = 0; i < 2000; i++) {
        Keys keys[] = {(Keys)random_between(&random, 0, KEYS_ALL),
                       (Keys)random_between(&random, 0, KEYS_ALL)};
        assert_true(route_append(&written, keys, (uint32_t)random_between(&random, 1, 12)));
    }
    char *text = route_format(&written);
    assert_true(parses(&read, text));
    assert_int_equal(read.ticks, written.ticks);
    assert_memory_equal(read.keys, written.keys, read.ticks * sizeof *read.keys);
    free(text);
    route_free(&written);
    route_free(&read);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_a_stretch_of_ticks),
        cmocka_unit_test(every_form_reads_as_the_same_route),
        cmocka_unit_test(a_rewind_takes_back_the_keys_after_its_tick),
        cmocka_unit_test(mistakes_are_pointed_at),
        cmocka_unit_test(any_keys_survive_being_written_and_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
