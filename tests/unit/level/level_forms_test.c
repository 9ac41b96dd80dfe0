/* Every way of writing a level that must read as the same level, and what the header means. */
#include <string.h>

#include "common/level/build.h"
#include "common/level/parse.h"
#include "tests/support/grid.h"
#include "tests/support/test.h"

#define ROWS "#########\n#L.o...l#\n#U.1A*.u#\n#########\n"

static const char glyphs[] = "##########L.o...l##U.1A*.u##########";

static Level level;
static Diagnostics report;

static void assert_same_bytes(const void *bytes, size_t size, int warnings)
{
    if (!level_parse(&level, "file", bytes, size, &report))
        fail_msg("%d:%d: %s", report.error.line, report.error.column, report.error.message);
    assert_int_equal(level.width, 9);
    assert_int_equal(level.height, 4);
    assert_string_equal(level.glyphs, glyphs);
    assert_int_equal(report.warning_count, warnings);
}

static void assert_same(const char *text, const char *name, int warnings)
{
    assert_same_bytes(text, strlen(text), warnings);
    assert_string_equal(level.name[LANGUAGE_EN], name);
}

static void a_bare_grid_is_named_after_its_file(void **state)
{
    (void)state;
    assert_same(ROWS, "file", 0);
    assert_string_equal(level.hint[LANGUAGE_EN], "");
    assert_false(level.dark);
    assert_int_equal(level.torch_seconds, 20);
}

static void line_ends_and_white_space_do_not_matter(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "\uFEFFname: N\n#########\n#L.o...l#\n#U.1A*.u#\n#########\n",
        "name: N\r\n#########\r\n#L.o...l#\r\n#U.1A*.u#\r\n#########\r\n",
        "name: N\r#########\r#L.o...l#\r#U.1A*.u#\r#########\r",
        "name: N\n#########\n#L.o...l#\n#U.1A*.u#\n#########",
        "\n\nname: N\n\n#########\n \n#L.o...l#\n\t\n#U.1A*.u#\n\n#########\n\n\n",
        "name: N \t\n######### \n#L.o...l#\t\n#U.1A*.u#\u3000\n#########\u00A0\n",
        "\tname: N\n\t#########\n    #L.o...l#\n\u3000#U.1A*.u#\n  #########\n",
        "; ##\nname: N\n#########\n ; b\n#L.o...l#\n#U.1A*.u#\n#########\n；三\n",
        "name: N\n#########\n#L o   l#\n#U\u00A01A*\u3000u#\n#########\n",
        "name: N\n#########\n#L.o.\u200B..l#\n#U.1A*.u#\n#########\n\x1A",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_same(texts[i], "N", 0);
}

static void utf16_reads_in_either_order_with_or_without_its_mark(void **state)
{
    (void)state;
    static const uint_least16_t text[] = u"\uFEFFname: 灯\U0001F56F\r\n" ROWS;
    for (size_t big = 0; big <= 1; big++) {
        uint8_t bytes[sizeof text];
        for (size_t i = 0; i < COUNT_OF(text); i++) {
            bytes[2 * i + big] = (uint8_t)text[i];
            bytes[2 * i + 1 - big] = (uint8_t)(text[i] >> 8);
        }
        for (size_t skipped = 0; skipped <= 2; skipped += 2) {
            assert_same_bytes(bytes + skipped, sizeof bytes - 2 - skipped, 0);
            assert_string_equal(level.name[LANGUAGE_EN], "灯\U0001F56F");
        }
    }
}

static void input_methods_and_autocorrection_are_undone(void **state)
{
    (void)state;
    assert_same("＃＃＃＃＃＃＃＃＃\n＃Ｌ．ｏ。。。ｌ＃\n＃Ｕ。１Ａ＊．ｕ＃\n#########\n", "file",
                0);
    assert_same("#########\n#L.o…l#\n#U.1A*.u#\n#########\n", "file", 0);
    assert_same("name: Wait… （好）。\n" ROWS, "Wait… （好）。", 0);
}

static void rows_can_be_pasted_from_source_code(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "'#########',\n'#L.o...l#',\n'#U.1A*.u#',\n'#########'\n",
        "const rows = [\n \"#########\",\n \"#L.o...l#\", // top\n \"#U.1A*.u#\",\n"
        " \"#########\",\n];\n",
        "const char *map =\n\"#########\\n\"\n\"#L.o...l#\\n\"\n\"#U.1A*.u#\\n\"\n"
        "\"#########\\n\";\n",
        "[\"#########\",\n\"#L.o...l#\",\n\"#U.1A*.u#\",\n\"#########\"]\n",
        "rows = [\"#########\",\n\"#L.o...l#\",\n\"#U.1A*.u#\",\n\"#########\"]\n",
        "“#########”，\n‘#L.o...l#’，\n`#U.1A*.u#` +\n“#########”\n",
        "rows = ['#########', '#L.o...l#',\n '#U.1A*.u#','#########']  # two a line\n",
        "「#########」，「#L.o...l#」，「#U.1A*.u#」，「#########」\n",
        "MAP = \"\"\"\n" ROWS "\"\"\"\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_same(texts[i], "file", 0);
}

static void a_fence_is_dropped_and_a_title_names_the_level(void **state)
{
    (void)state;
    assert_same("```text\n" ROWS "```\n", "file", 0);
    assert_same("~~~\n" ROWS "~~~\n", "file", 0);
    assert_same("The old mill\n\n```\n" ROWS "```\n", "The old mill", 0);
    assert_same("# The old mill\n" ROWS, "The old mill", 0);
    assert_same("Lost...\n" ROWS, "Lost...", 0);
    assert_same("磨坊\n" ROWS, "磨坊", 0);
    assert_same("Draft (two)\nname: N\n" ROWS, "N", 0);
    assert_same("Level 3: the mill\n" ROWS, "Level 3: the mill", 0);
    assert_same("One\nand more prose\n" ROWS, "One", 1);
}

static void a_first_row_without_walls_is_not_a_title(void **state)
{
    (void)state;
    assert_int_equal(grid("..*...\nLlUu..\n######\n")->height, 3);
    assert_int_equal(grid("LlUu\n####\n")->height, 2);
    assert_int_equal(grid("'LlUu',\n'####',\n")->height, 2);
    assert_int_equal(grid("Ll…Uu\n#######\n")->height, 2);
}

static void keys_are_read_in_any_case_and_with_any_separator(void **state)
{
    (void)state;
    assert_same("NAME=N\nName.ZH-hans ： 简\nｎａｍｅ.zh_Hant＝繁\nHINT:a: b # c ## d\n"
                "Dark = YES\nTorch Seconds: ７\nformat: 1\nallow: x\nallow: y\n" ROWS,
                "N", 0);
    assert_string_equal(level.name[LANGUAGE_ZH_HANS], "简");
    assert_string_equal(level.name[LANGUAGE_ZH_HANT], "繁");
    assert_string_equal(level.hint[LANGUAGE_EN], "a: b # c ## d");
    assert_true(level.dark);
    assert_int_equal(level.torch_seconds, 7);
}

static void a_missing_language_takes_the_nearest(void **state)
{
    (void)state;
    assert_same("name: N\nname.zh-Hans: 简\nhint.zh-Hant: 繁\n" ROWS, "N", 0);
    assert_string_equal(level.name[LANGUAGE_ZH_HANT], "简");
    assert_string_equal(level.hint[LANGUAGE_ZH_HANS], "繁");
    assert_string_equal(level.hint[LANGUAGE_EN], "繁");
}

static void assert_warns(const char *text, int line, const char *words)
{
    assert_same(text, "N", 1);
    assert_int_equal(report.warnings[0].line, line);
    assert_non_null(strstr(report.warnings[0].message, words));
}

static void doubtful_header_lines_load_with_a_warning(void **state)
{
    (void)state;
    assert_warns("name: N\nmusic: none\n" ROWS, 2, "`music` is unknown");
    assert_warns("name: N\n作者：无\n" ROWS, 2, "`作者` is unknown");
    assert_warns("name: M\nname: N\n" ROWS, 1, "set again");
    assert_warns("name: N\nhint: \xB5\xC6\xB9\xE2\n" ROWS, 2, "UTF-8");         /* GBK */
    assert_warns("name: N\n\nhint\xA1\x47\xBF\x4F\xA5\x5C\n" ROWS, 3, "UTF-8"); /* Big5 */
}

static void names_are_plain_and_cut_between_characters(void **state)
{
    (void)state;
    assert_same("name: a\x1B[2Jb\u202Ec\n" ROWS, "a[2Jbc", 0);

    char text[512] = "name: ";
    size_t length = strlen(text);
    for (int i = 0; i < 40; i++)
        length += (size_t)snprintf(text + length, sizeof text - length, "灯");
    snprintf(text + length, sizeof text - length, "\n" ROWS);
    assert_same_bytes(text, strlen(text), 1);
    assert_int_equal(strlen(level.name[LANGUAGE_EN]), (LEVEL_NAME_SIZE - 1) / 3 * 3);
}

static void glyphs_become_things(void **state)
{
    (void)state;
    level = *grid("AA.A.B*\n"
                  ".A.ABBo\n"
                  "LUlu.Am\n"
                  "tsg+1a#\n");
    assert_int_equal(level.starts[UMBRA].x, 1);
    assert_int_equal(level.doors[LUMEN].x, 2);
    assert_int_equal(level.doors[UMBRA].y, 2);
    assert_int_equal(level.block_count, 2);
    assert_false(block_is_pushable(&level, 0));
    assert_true(block_is_pushable(&level, 1));
    assert_int_equal(level.body_count, 3);
    assert_true(level.has_stands);
    assert_int_equal(level.group_gates[0], 1 | 2 | 8);
    assert_int_equal(level.group_gates[1], 4);
    assert_int_equal(level_tile(&level, 1, 1), TILE_FIRST_GATE);
    assert_int_equal(level_tile(&level, 3, 3), TILE_AIR);

    level.glyphs[2] = 'A';
    assert_true(level_build(&level, &report));
    assert_int_equal(level.gate_count, 3);
    assert_int_equal(level_tile(&level, 3, 1), TILE_FIRST_GATE);
}

static void a_word_that_was_a_title_before_k_and_h_stays_one(void **state)
{
    (void)state;
    assert_same("Blackouts\n" ROWS, "Blackouts", 0);
}

static void a_level_says_what_it_needs_and_how_it_looks(void **state)
{
    (void)state;
    assert_int_equal(level_needs(grid(ROWS)), 0);
    assert_int_equal(level_needs(grid("#LUluk#")), NEEDS_SHADES);
    assert_int_equal(level_needs(grid("#LUluh#")), NEEDS_HOURGLASSES);
    assert_int_equal(grid(ROWS)->look, LOOK_LIGHT_AND_SHADOW);
    assert_int_equal(grid("dark: yes\n" ROWS)->look, LOOK_NIGHT_MINE);
    assert_int_equal(grid("dark: yes\nLook: Shadow-Play\n" ROWS)->look, LOOK_SHADOW_PLAY);
    assert_true(grid("together: yes\n" ROWS)->together);
    /* The first release only warned of these keys, whatever followed them. */
    assert_same("look: spooky\ntogether: with you\n" ROWS, "file", 2);
    assert_false(level.together);
}

static void every_glyph_is_found_again_by_its_role(void **state)
{
    (void)state;
    for (const char *glyph = glyph_alphabet; *glyph; glyph++)
        assert_int_equal(glyph_of(glyph_role(*glyph), glyph_info(*glyph)->which), *glyph);
    assert_int_equal(glyph_role('x'), GLYPH_UNKNOWN);
    assert_int_equal(glyph_of(GLYPH_GATE, LEVEL_GROUPS), '\0');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_grid_is_named_after_its_file),
        cmocka_unit_test(line_ends_and_white_space_do_not_matter),
        cmocka_unit_test(utf16_reads_in_either_order_with_or_without_its_mark),
        cmocka_unit_test(input_methods_and_autocorrection_are_undone),
        cmocka_unit_test(rows_can_be_pasted_from_source_code),
        cmocka_unit_test(a_fence_is_dropped_and_a_title_names_the_level),
        cmocka_unit_test(a_first_row_without_walls_is_not_a_title),
        cmocka_unit_test(keys_are_read_in_any_case_and_with_any_separator),
        cmocka_unit_test(a_missing_language_takes_the_nearest),
        cmocka_unit_test(doubtful_header_lines_load_with_a_warning),
        cmocka_unit_test(names_are_plain_and_cut_between_characters),
        cmocka_unit_test(glyphs_become_things),
        cmocka_unit_test(a_word_that_was_a_title_before_k_and_h_stays_one),
        cmocka_unit_test(a_level_says_what_it_needs_and_how_it_looks),
        cmocka_unit_test(every_glyph_is_found_again_by_its_role),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
