/* A level saved from a spreadsheet is the same level. */
#include <string.h>

#include "common/base/random.h"
#include "common/level/parse.h"
#include "tests/support/grid.h"
#include "tests/support/test.h"

#define ROWS "#######\n#L.o.l#\n#U1A.u#\n#######\n"
#define COMMAS "#,#,#,#,#,#,#\n#,L,,o,,l,#\n#,U,1,A,,u,#\n#,#,#,#,#,#,#\n"
#define SEMICOLONS "#;#;#;#;#;#;#\n#;L;;o;;l;#\n#;U;1;A;;u;#\n#;#;#;#;#;#;#\n"
#define TABS "#\t#\t#\t#\t#\t#\t#\n#\tL\t\to\t\tl\t#\n#\tU\t1\tA\t\tu\t#\n#\t#\t#\t#\t#\t#\t#\n"

static Level level;
static Diagnostics report;

static bool parse(const char *text)
{
    return level_parse(&level, "file", (const uint8_t *)text, strlen(text), &report);
}

static void assert_same(const char *table, const char *plain)
{
    if (!parse(table))
        fail_msg("%d:%d: %s\n%s", report.error.line, report.error.column, report.error.message,
                 table);
    const Level *expected = grid(plain);
    assert_string_equal(level.glyphs, expected->glyphs);
    assert_int_equal(level.width, expected->width);
    assert_int_equal(report.warning_count, 0);
    assert_int_equal(level_needs(&level), level_needs(expected) | NEEDS_SPREADSHEETS);
}

typedef struct {
    char separator;
    const char *quote;
    bool empty_air, spaced, blank_rows;
    int left, right; /* empty columns around the grid */
} Style;

static void write_table(char *out, const char *plain, Style style)
{
    for (const char *row = plain; *row; row = strchr(row, '\n') + 1) {
        int width = (int)strcspn(row, "\n");
        for (int blank = style.blank_rows; blank >= 0; blank--) {
            for (int x = -style.left; x < width + style.right; x++) {
                if (x > -style.left)
                    out += sprintf(out, "%c%s", style.separator, style.spaced ? " " : "");
                if (!blank && x >= 0 && x < width && !(style.empty_air && row[x] == '.'))
                    out += sprintf(out, "%s%c%s", style.quote, row[x], style.quote);
            }
            out += sprintf(out, "\r\n");
        }
    }
}

static void any_mix_of_separators_quotes_and_margins_reads_alike(void **state)
{
    (void)state;
    static const char *const quotes[] = {"", "\"", "'"};
    static const char unwalled[] = "...*...\n.......\n.L.lU.u\n.#####.\n";
    Random random = {1};
    for (int trial = 0; trial < 400; trial++) {
        bool walled = trial % 2;
        Style style = {.separator = ",;\t"[random_between(&random, 0, 2)]};
        style.quote = quotes[random_between(&random, 0, 2)];
        style.empty_air = random_chance(&random, 50);
        style.spaced = random_chance(&random, 20);
        style.blank_rows = walled && random_chance(&random, 30);
        style.left = walled ? random_between(&random, 0, 2) : 0;
        style.right = walled ? random_between(&random, 0, 2) : 0;
        char table[1024];
        write_table(table, walled ? ROWS : unwalled, style);
        assert_same(table, walled ? ROWS : unwalled);
    }
}

static void a_header_is_read_from_its_cells(void **state)
{
    (void)state;
    static const char *const tables[] = {
        "name: Mill,,,,,,\n\"hint: Wait, then \"\"go\"\".\",,,,,,\ndark: 1,,,,,,\n,,,,,,\n" COMMAS,
        "name,Mill,,,,,\nhint:,\"Wait, then \"\"go\"\".\",,,,,\ndark,1,,,,,\n" COMMAS,
        "; typed, above, it\nname: Mill\nhint: Wait, then \"go\".\ndark = yes\n\n" COMMAS,
        "sep=;\nMill;;;;;;\n\"; a note\";;;;;;\n; a\nhint;Wait, then "
        "\"go\".;;;;;\ndark;1\n" SEMICOLONS,
        "\uFEFFname\tMill\t\t\nhint: Wait, then \"go\".\t\t\t\n\t\t\t\n" TABS "dark:\tyes\n",
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        assert_same(tables[i], ROWS);
        assert_string_equal(level.name[LANGUAGE_EN], "Mill");
        assert_string_equal(level.hint[LANGUAGE_EN], "Wait, then \"go\".");
        assert_true(level.dark);
    }
}

static void arrays_of_characters_and_full_width_forms_are_tables_too(void **state)
{
    (void)state;
    assert_same("rows = [\n  ['#', 'L', 'U', '#'],\n  ['#', 'l', 'u', '#'],\n]\n", "#LU#\n#lu#\n");
    assert_same("\"L\",\"U\"\n\"l\",\"u\"\n", "LU\nlu\n");
    assert_same("＃，Ｌ，Ｕ，。，＃\n＃，ｌ，ｕ，，＃\n", "#LU.#\n#lu.#\n");
    assert_same("#\tL\tU\n#\tl\tu\t\t*\n", "#LU..\n#lu.*\n");
}

static void a_plain_grid_is_not_taken_for_one(void **state)
{
    (void)state;
    assert_true(parse("; a; b; c; d\nA, B, C\n" ROWS));
    assert_string_equal(level.name[LANGUAGE_EN], "A, B, C");
    assert_int_equal(level_needs(&level), 0);
    assert_true(parse("\"#LU#\", \"#lu#\", \"####\"\n"));
    assert_int_equal(level.width, 4);
    assert_int_equal(level_needs(&level), 0);
}

static void assert_refused(const char *table, int line, int column, const char *words)
{
    assert_false(parse(table));
    assert_int_equal(report.error.line, line);
    assert_int_equal(report.error.column, column);
    assert_non_null(strstr(report.error.message, words));
}

static void a_slip_is_named_by_its_row_and_cell(void **state)
{
    (void)state;
    assert_refused(COMMAS "#,,..,,,,#\n", 5, 3, "more than one character");
    assert_refused(COMMAS "#,,,?,,,#\n", 5, 4, "unknown character");
    assert_refused(COMMAS "#,,,,,#\n", 5, 7, "6 cells wide");
    assert_refused(",#,L,U,#\n,#,l,u,#\n,#,L,#,#\n", 3, 3, "second time");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_mix_of_separators_quotes_and_margins_reads_alike),
        cmocka_unit_test(a_header_is_read_from_its_cells),
        cmocka_unit_test(arrays_of_characters_and_full_width_forms_are_tables_too),
        cmocka_unit_test(a_plain_grid_is_not_taken_for_one),
        cmocka_unit_test(a_slip_is_named_by_its_row_and_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
