/* Taking saved data from one game to another. */
#include "tests/unit/store/checks.h"

static void exported_files_carry_progress_and_settings_over(void **fixture)
{
    (void)fixture;
    Store *there = store_open("there"), *here = store_open(HERE);
    Settings settings = *store_settings(there);
    settings.game_speed = 70;
    store_save_settings(there, &settings);
    store_record_win(there, "a", 100);
    store_record_win(there, "b", 300);
    store_record_win(here, "b", 200);

    assert_int_equal(store_import(here, store_export(there, SAVED_PROGRESS)), IMPORT_PROGRESS);
    assert_int_equal(store_import(here, store_export(there, SAVED_SETTINGS)), IMPORT_SETTINGS);
    assert_int_equal(saved_ticks("a"), 100);
    assert_int_equal(saved_ticks("b"), 200);
    assert_int_equal(saved_settings().game_speed, 70);
    store_close(here);
    store_close(there);
}

static void a_file_is_known_by_what_it_holds_and_a_bad_one_changes_nothing(void **fixture)
{
    static const struct {
        const char *text;
        Import result;
    } files[] = {
        {"format: 1\nbest-ticks a: 5\n", IMPORT_DAMAGED},
        {"format: 2\nbest-ticks a: 5\nend\n", IMPORT_TOO_NEW},
        {"Dear diary\n", IMPORT_UNKNOWN},
        {"", IMPORT_UNKNOWN},
        {"\xEF\xBB\xBF"
         "format: 1\r\nbest-ticks a: 7\r\nend\r\n",
         IMPORT_PROGRESS},
    };
    (void)fixture;
    Store *store = store_open(HERE);
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        write_text("settings (1).txt", files[i].text);
        Import result = store_import(store, "settings (1).txt");
        assert_int_equal(result, files[i].result);
        assert_int_equal(saved_ticks("a"), result == IMPORT_PROGRESS ? 7 : 0);
    }
    assert_int_equal(store_import(store, "missing"), IMPORT_UNKNOWN);
    assert_int_equal(store_import(store, HERE), IMPORT_UNKNOWN);
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(exported_files_carry_progress_and_settings_over),
        IN_SCRATCH(a_file_is_known_by_what_it_holds_and_a_bad_one_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
