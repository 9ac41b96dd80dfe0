#include <stdlib.h>
#include <string.h>

#include "common/level/manuscript.h"
#include "common/level/parse.h"
#include "tests/support/grid.h"
#include "tests/support/test.h"

#define SMALL "######\n#LUlu#\n######\n"
#define TALL "#####\n#L.l#\n#####\n#U.u#\n#####\n"

static Manuscript file(const char *text)
{
    return (Manuscript){(const uint8_t *)text, strlen(text)};
}

static void assert_became(char *written, const char *expected)
{
    assert_non_null(written);
    assert_string_equal(written, expected);
    free(written);
}

static void a_new_grid_leaves_every_other_line_as_it_was(void **state)
{
    (void)state;
    assert_became(manuscript_with_grid(file("; by Ann\n  Name = Mill \nmood: sad\n\n\n######\n"
                                            "; upstairs\n#LUlu#\n######\n\n; the end\ndark: no"),
                                       grid(TALL)),
                  "; by Ann\n  Name = Mill \nmood: sad\n\n\n#####\n; upstairs\n#L.l#\n#####\n"
                  "#U.u#\n#####\n\n; the end\ndark: no\n");
    assert_became(manuscript_with_grid(file(TALL "; below\n"), grid(SMALL)), SMALL "; below\n");
}

static void windows_line_ends_and_a_legacy_comment_stay(void **state)
{
    (void)state;
    assert_became(manuscript_with_grid(file("; \xB9\xE2\r\n\r\nLUlu\r\n"), grid("L.Ulu\n")),
                  "; \xB9\xE2\r\n\r\nL.Ulu\r\n");
}

static void other_forms_become_plain_text(void **state)
{
    (void)state;
    static const uint8_t utf16[] = {0xFF, 0xFE, ';', 0, 0x49, 0x51, '\n', 0,
                                    'L',  0,    'U', 0, 'l',  0,    'u',  0};
    assert_became(manuscript_with_value((Manuscript){utf16, sizeof utf16}, "dark", "yes"),
                  "dark: yes\n;光\nLUlu\n");
    assert_became(manuscript_with_value(file("name: Mill,,,,,\n; mine\n#,#,#,#,#,#\n#,L,U,l,u,#\n"
                                             "#,,,,,#\n#,#,#,#,#,#\n"),
                                        "dark", "yes"),
                  "name: Mill\ndark: yes\n; mine\n######\n#LUlu#\n#....#\n######\n");
    assert_became(
        manuscript_with_grid(file("rows = [\"######\", \"#LUlu#\",\n \"######\"]\n"), grid(TALL)),
        TALL);
}

static void a_value_is_set_where_it_stands_added_to_the_header_or_taken_out(void **state)
{
    (void)state;
    Manuscript twice = file("DARK: no\nname: A\ndark = off\n; end\n\n" SMALL);
    assert_became(manuscript_with_value(twice, "dark", "yes"),
                  "name: A\ndark: yes\n; end\n\n" SMALL);
    assert_became(manuscript_with_value(twice, "dark", ""), "name: A\n; end\n\n" SMALL);
    assert_became(manuscript_with_value(file("name: A\n\n" SMALL), "hint", "B"),
                  "name: A\nhint: B\n\n" SMALL);
    assert_became(manuscript_with_line(file("allow: a\n" SMALL), "allow", "b"),
                  "allow: a\nallow: b\n" SMALL);
}

static void a_text_is_changed_in_the_line_that_its_reader_sees(void **state)
{
    (void)state;
    Manuscript both = file("name: A\nname.zh-Hans: 甲\n" SMALL);
    assert_became(manuscript_with_text(both, "name", LANGUAGE_EN, "B"),
                  "name: B\nname.zh-Hans: 甲\n" SMALL);
    for (Language reader = 0; reader < LANGUAGE_COUNT; reader++) {
        const Manuscript files[] = {both, file(SMALL), file("A title\nname.zh-tw: 乙\n" SMALL)};
        for (size_t i = 0; i < COUNT_OF(files); i++) {
            char *written = manuscript_with_text(files[i], "name", reader, "New, #1: 新");
            assert_string_equal(grid(written)->name[reader], "New, #1: 新");
            free(written);
        }
    }
}

static void what_is_no_text_is_refused(void **state)
{
    (void)state;
    assert_null(manuscript_with_value((Manuscript){(const uint8_t *)"\1\2\3\0\4", 5}, "a", "b"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_grid_leaves_every_other_line_as_it_was),
        cmocka_unit_test(windows_line_ends_and_a_legacy_comment_stay),
        cmocka_unit_test(other_forms_become_plain_text),
        cmocka_unit_test(a_value_is_set_where_it_stands_added_to_the_header_or_taken_out),
        cmocka_unit_test(a_text_is_changed_in_the_line_that_its_reader_sees),
        cmocka_unit_test(what_is_no_text_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
