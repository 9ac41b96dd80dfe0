/* What is not a level, and the limits: each refusal says where it is and how to mend it. */
#include <string.h>

#include "common/level/parse.h"
#include "tests/support/test.h"

static Level level;
static Diagnostics report;
static char text[LEVEL_MAX_BYTES + 2];

static bool parses(const char *bytes, size_t size)
{
    return level_parse(&level, "file", (const uint8_t *)bytes, size, &report);
}

static void assert_error(int line, int column, const char *words)
{
    if (!strstr(report.error.message, words))
        fail_msg("'%s' lacks '%s'", report.error.message, words);
    assert_non_null(strstr(report.error.message, "; ")); /* before the remedy */
    assert_int_equal(report.error.line, line);
    assert_int_equal(report.error.column, column);
}

static void assert_refused(const char *source, int line, int column, const char *words)
{
    assert_false(parses(source, strlen(source)));
    assert_error(line, column, words);
}

static void the_odd_row_out_is_blamed(void **state)
{
    (void)state;
    assert_refused("#####\n#LUlu#\n######\n", 1, 6, "5 cells wide and the others are 6; add 1");
    assert_refused("; c\n\n######\n  #LUlu..#\n######\n", 4, 9, "remove 2");
    assert_refused("######\r\n#LUlu#\r\n\r\n####\r\n", 4, 5, "add 2");
}

static void a_strange_character_is_pointed_at(void **state)
{
    (void)state;
    assert_refused("######\n#LUluX\n", 2, 6, "`X`");
    assert_refused("######\n ＃Ｌ墙Ulu\n", 2, 4, "`墙`");
    assert_refused("######\n\"…lu?\",\n", 2, 5, "`?`");
    assert_refused("..?...\nLUlu..\n", 1, 3, "`?`");
    assert_refused("######\n#LU\tlu\n", 2, 4, "tab");
    assert_refused("######\n#LU\x07lu\n", 2, 4, "U+0007");
    assert_refused("######\n#LU\xA3\xAElu\n", 2, 4, "UTF-8");
    assert_refused("Room #1 of #2\n######\n#LUlu#\n", 1, 1, "`R`");
}

static void each_start_and_door_appears_once(void **state)
{
    (void)state;
    assert_refused("name: N\n#.Ulu#\n", 2, 1, "Lumen's start is missing");
    assert_refused("#L.lu#\n", 1, 1, "Umbra's start is missing");
    assert_refused("#LU.u#\n", 1, 1, "Lumen's door is missing");
    assert_refused("#LUl.#\n", 1, 1, "Umbra's door is missing");
    assert_refused("#LUlu#\n\n#…L#\n", 3, 3, "Lumen's start `L` appears a second time");
    assert_refused("#LUlu#\n'#U...#'\n", 2, 3, "Umbra's start");
    assert_refused("#LUlul#\n", 1, 6, "Lumen's door");
    assert_refused("#uLUlu#\n", 1, 6, "Umbra's door");
}

static void empty_and_binary_files_are_refused(void **state)
{
    (void)state;
    assert_refused("", 1, 1, "empty");
    assert_refused("\xEF\xBB\xBF \n; nothing\n", 1, 1, "empty");
    assert_refused("name: N\nhint: H\n", 2, 1, "no grid");
    assert_refused("\xA3\xA3\xA3\xA3\n", 1, 1, "UTF-8"); /* two full-width walls in GBK */
    static const char picture[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1";
    assert_false(parses(picture, sizeof picture));
    assert_error(1, 1, "binary");
    static const char damaged[] = "name: a \0b\n#LUlu#\n";
    assert_false(parses(damaged, sizeof damaged - 1));
    assert_error(1, 1, "zero bytes");
    assert_refused("\x1F\x8B\x08\x01\x02\x03", 1, 1, "binary");
}

static void bad_settings_are_refused(void **state)
{
    (void)state;
    assert_refused("dark: maybe\n#LUlu#\n", 1, 7, "`yes` or `no`");
    assert_refused("torch-seconds: 0\n#LUlu#\n", 1, 16, "1 to 3600");
    assert_refused("torch-seconds: 2.5\n#LUlu#\n", 1, 16, "whole number");
    assert_refused("torch-seconds: 99999999999999999999\n#LUlu#\n", 1, 16, "1 to 3600");
    assert_refused("game: gravity-flip\n.x.\n..x\n", 1, 7, "not a level of Light & Shadow");
    assert_refused("format: new\n#LUlu#\n", 1, 9, "`format: 1`");
    assert_refused("format: 2\n#LUlu~#\n", 1, 9, "update Darkroom");
}

/* Air, with the starts and doors in the first row and `count` of `glyph` apart in the third. */
static const char *draw(int width, int height, char glyph, int count)
{
    char *at = text;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            *at++ = (char)(y == 0 && x < 4 ? "LUlu"[x] : '.');
        *at++ = '\n';
    }
    *at = '\0';
    for (int i = 0; i < count; i++)
        text[(2 + i / 64 * 2) * (width + 1) + i % 64 * 2] = glyph;
    return text;
}

static void assert_accepted(const char *source)
{
    assert_true(parses(source, strlen(source)));
}

static void each_limit_is_exact(void **state)
{
    (void)state;
    assert_accepted(draw(128, 72, '.', 0));
    assert_int_equal(level.width * level.height, 128 * 72);
    assert_refused(draw(129, 72, '.', 0), 1, 129, "limit is 128");
    assert_refused(draw(128, 73, '.', 0), 73, 1, "more than 72 rows");
    assert_accepted(draw(128, 6, 'o', 32));
    assert_refused(draw(128, 6, '*', 33), 3, 65, "32 lamps");
    assert_refused(draw(128, 6, 'k', 33), 3, 65, "32 lamps and shades");
    assert_accepted(draw(128, 6, 'm', 32));
    assert_refused(draw(128, 6, 'm', 33), 3, 65, "32 lurkers");
    assert_accepted(draw(128, 6, 'D', 64));
    assert_true(level.group_gates[3] == UINT64_MAX);
    assert_refused(draw(128, 6, 'D', 65), 5, 1, "64 gates");

    size_t length = strlen(draw(128, 72, '.', 0));
    memset(text + length, ';', sizeof text - length);
    assert_true(parses(text, 65536));
    assert_false(parses(text, 65537));
    assert_error(1, 1, "64 KiB");
}

static void one_gate_may_fill_the_grid(void **state)
{
    (void)state;
    draw(128, 72, '.', 0);
    for (char *air = text; (air = strchr(air, '.'));)
        *air = 'B';
    assert_accepted(text);
    assert_int_equal(level.gate_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_odd_row_out_is_blamed),
        cmocka_unit_test(a_strange_character_is_pointed_at),
        cmocka_unit_test(each_start_and_door_appears_once),
        cmocka_unit_test(empty_and_binary_files_are_refused),
        cmocka_unit_test(bad_settings_are_refused),
        cmocka_unit_test(each_limit_is_exact),
        cmocka_unit_test(one_gate_may_fill_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
