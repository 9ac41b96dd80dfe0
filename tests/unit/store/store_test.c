/* What is saved, where, and how it reads back. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/store/own_levels.h"
#include "common/base/embedded.h"
#include "common/base/util.h"
#include "common/os/file.h"
#include "tests/unit/store/checks.h"

extern const EmbeddedFolder format_1;

static void a_first_run_has_defaults_and_writes_nothing(void **fixture)
{
    (void)fixture;
    Store *store = store_open("home");
    assert_int_equal(store_settings(store)->language, LANGUAGE_AUTOMATIC);
    assert_int_equal(store_settings(store)->game_speed, 100);
    assert_false(store_level(store, "light-and-shadow/01").won);
    assert_false(store_record_flip_score(store, 0));
    assert_quiet(store);
    store_close(store);
    assert_int_not_equal(access("home", F_OK), 0);
}

static void the_folder_follows_the_environment(void **fixture)
{
    static const char *const cases[][3] = {
#ifdef __APPLE__
        {"HOME", "user", "user/Library/Application Support/Darkroom/progress.txt"},
#else
        {"HOME", "user", "user/.local/share/darkroom/progress.txt"},
        {"XDG_DATA_HOME", "data", "data/darkroom/progress.txt"},
#endif
        {"DARKROOM_HOME", "暗房/a b", "暗房/a b/progress.txt"},
    };
    setenv("DARKROOM_HOME", "", 1);
    unsetenv("XDG_DATA_HOME");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char path[2 * STORE_PATH_SIZE];
        snprintf(path, sizeof path, "%s/%s", (const char *)*fixture, cases[i][1]);
        setenv(cases[i][0], path, 1);
        Store *store = store_open(NULL);
        store_record_flip_score(store, 200);
        store_close(store);
        assert_int_equal(access(cases[i][2], F_OK), 0);
    }
}

static void files_of_format_1_still_open(void **fixture)
{
    (void)fixture;
    mkdir("private", 0700);
    for (size_t i = 0; i < format_1.count; i++)
        write_text(format_1.files[i].path, (const char *)format_1.files[i].bytes);

    Store *store = store_open(HERE);
    const Settings *settings = store_settings(store);
    assert_int_equal(settings->effects_volume, 35);
    assert_int_equal(settings->ambience_volume, 0);
    assert_int_equal(settings->brightness, 70);
    assert_int_equal(settings->game_speed, 75);
    assert_int_equal(settings->language, LANGUAGE_ZH_HANT);
    assert_true(settings->muted && settings->outline && settings->full_screen);
    assert_true(settings->reduced_flashing && !settings->reduced_motion);
    assert_string_equal(settings->name, "小燈: #1");
    assert_string_equal(settings->server, "play.example.org:28417");
    const int keys[SPIRIT_COUNT][BINDING_COUNT] = {{13, 15, 12, 14}, {4, 7, 44, 22}};
    assert_memory_equal(settings->keys, keys, sizeof keys);

    assert_int_equal(store_level(store, "light-and-shadow/01").best_ticks, 412);
    assert_int_equal(store_level(store, "night-mine/03").best_ticks, 2870);
    assert_int_equal(store_level(store, "my level: 2").best_ticks, 95);
    assert_int_equal(store_flip_best(store), 600);

    Tickets tickets;
    store_tickets(store, &tickets);
    assert_int_equal(tickets.count, 2);
    assert_string_equal(tickets.lines[0], "newer: ticket");
    assert_quiet(store);

    /* The same settings, saved afresh, make the same lines. */
    Store *fresh = store_open("fresh");
    store_save_settings(fresh, settings);
    store_close(fresh);
    const char *original = (const char *)embedded_find(&format_1, "settings.txt")->bytes;
    const char *lines = strstr(original, "effects");
    assert_memory_equal(strstr(text_of("fresh/settings.txt"), "effects"), lines,
                        strlen(lines) - strlen("end\n"));
    store_close(store);
}

static void only_a_better_record_counts(void **fixture)
{
    (void)fixture;
    Store *store = store_open(HERE);
    assert_true(store_record_win(store, "a", 500));
    assert_false(store_record_win(store, "a", 501));
    assert_true(store_record_win(store, "a", 499));
    assert_true(store_record_flip_score(store, 400));
    assert_false(store_record_flip_score(store, 200));
    assert_int_equal(store_flip_best(store), 400);
    assert_int_equal(saved_ticks("a"), 499);
    store_close(store);
}

static void text_cannot_pose_as_another_line(void **fixture)
{
    (void)fixture;
    Store *store = store_open(HERE);
    Settings settings = settings_default();
    snprintf(settings.name, sizeof settings.name, "a\nmuted: yes");
    settings.game_speed = -5;
    store_save_settings(store, &settings);
    store_record_win(store, "a: 1\nbest-ticks b", 7);
    store_close(store);

    assert_false(saved_settings().muted);
    assert_string_equal(saved_settings().name, "amuted: yes");
    assert_int_equal(saved_settings().game_speed, GAME_SPEED_MIN);
    assert_int_equal(saved_ticks("a: 1\nbest-ticks b"), 7);
    assert_int_equal(saved_ticks("a") + saved_ticks("b"), 0);
}

static void what_a_later_release_added_survives(void **fixture)
{
    (void)fixture;
    write_text("settings.txt", "format: 1\n# mine\nhat: tall\nlanguage: fi\nend\n");
    Store *store = store_open(HERE);
    Settings settings = *store_settings(store);
    settings.muted = true;
    store_save_settings(store, &settings);
    assert_quiet(store);
    store_close(store);
    assert_non_null(strstr(text_of("settings.txt"), "# mine\nhat: tall\nlanguage: fi\n"));
    assert_true(saved_settings().muted);
}

static void a_newer_format_is_left_alone(void **fixture)
{
    (void)fixture;
    const char *newer = "format: 2\n{something else entirely}";
    write_text("progress.txt", newer);
    Store *store = store_open(HERE);
    store_record_win(store, "a", 5);
    assert_true(store_level(store, "a").won);
    assert_one_notice(store, STORE_TOO_NEW, "./progress.txt");
    store_close(store);
    assert_string_equal(text_of("progress.txt"), newer);
}

static void a_file_from_an_editor_is_read(void **fixture)
{
    (void)fixture;
    write_text("progress.txt", "\xEF\xBB\xBF"
                               "format:1\r\n\r\n  best-ticks a :\t12 \r\nend");
    assert_int_equal(saved_ticks("a"), 12);

    uint8_t wide[128] = {0xFF, 0xFE};
    size_t size = 2;
    for (const char *at = "format: 1\r\nbest-ticks a: 13\r\nend\r\n"; *at; at++, size += 2)
        wide[size] = (uint8_t)*at;
    assert_int_equal(file_replace("progress.txt", wide, size), 0);
    assert_int_equal(saved_ticks("a"), 13);
}

static void a_number_out_of_range_is_the_nearest_allowed(void **fixture)
{
    (void)fixture;
    write_text("settings.txt", "format: 1\neffects-volume: -5\nbrightness: +70\n"
                               "ambience-volume: 99999999999999999999999\n"
                               "game-speed: -99999999999999999999999\nend\n");
    Settings settings = saved_settings();
    assert_int_equal(settings.effects_volume, 0);
    assert_int_equal(settings.brightness, 70);
    assert_int_equal(settings.ambience_volume, 100);
    assert_int_equal(settings.game_speed, 50);
}

static void every_level_in_the_folder_is_listed_and_nothing_else(void **fixture)
{
    setenv("DARKROOM_HOME", *fixture, 1);
    OwnLevels levels;
    assert_int_equal(own_levels_list(&levels), 0);
    assert_int_equal(levels.count, 0);
    own_levels_free(&levels);

    assert_int_equal(mkdir("levels", 0700) | chdir("levels"), 0);
    char path[PATH_SIZE];
    for (int i = 1; i <= 132; i++) {
        snprintf(path, sizeof path, "%d.level", i);
        write_text(path, "");
    }
    static const char *const others[] = {"B.LEVEL",   "a.level.txt", "._a.level",
                                         ".#a.level", "~$a.level",   "a.level~",
                                         "a.route",   "notes.txt",   "a.level.darkroom-draft"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        write_text(others[i], "");
    assert_int_equal(mkdir("folder.level", 0700) | mkfifo("pipe.level", 0600), 0);
    assert_int_equal(symlink("nowhere", "lost.level") | symlink("1.level", "link.level"), 0);

    assert_int_equal(own_levels_list(&levels), 0);
    assert_int_equal(levels.count, 135);
    for (int i = 0; i < 132; i++)
        assert_int_equal(strtol(levels.names[i], NULL, 10), i + 1);
    assert_string_equal(levels.names[132], "a.level.txt");
    assert_string_equal(levels.names[133], "B.LEVEL");
    own_levels_path(&levels, 134, path);
    assert_int_equal(access(path, R_OK), 0);
    own_levels_free(&levels);
}

static void the_last_few_tickets_are_kept_in_private(void **fixture)
{
    (void)fixture;
    Store *one = store_open(HERE), *two = store_open(HERE);
    char longest[STORE_TICKET_SIZE + 1] = {0};
    memset(longest, 'x', STORE_TICKET_SIZE);
    assert_false(store_add_ticket(one, longest));
    assert_false(store_add_ticket(one, "two\nlines"));
    longest[400] = '\0';
    const char *const added[] = {"a", "b", "c", longest, "e", "b"};
    for (size_t i = 0; i < COUNT_OF(added); i++)
        assert_true(store_add_ticket(i % 2 ? one : two, added[i]));
    store_remove_ticket(one, "e");

    Tickets tickets;
    store_tickets(two, &tickets);
    assert_int_equal(tickets.count, 3);
    assert_string_equal(tickets.lines[0], "b");
    assert_string_equal(tickets.lines[1], longest);
    assert_string_equal(tickets.lines[2], "c");
    struct stat file, folder;
    assert_int_equal(stat("private/tickets.txt", &file) | stat("private", &folder), 0);
    assert_int_equal((file.st_mode | folder.st_mode) & 077, 0);
    store_close(one);
    store_close(two);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_first_run_has_defaults_and_writes_nothing),
        IN_SCRATCH(the_folder_follows_the_environment),
        IN_SCRATCH(files_of_format_1_still_open),
        IN_SCRATCH(only_a_better_record_counts),
        IN_SCRATCH(text_cannot_pose_as_another_line),
        IN_SCRATCH(what_a_later_release_added_survives),
        IN_SCRATCH(a_newer_format_is_left_alone),
        IN_SCRATCH(a_file_from_an_editor_is_read),
        IN_SCRATCH(a_number_out_of_range_is_the_nearest_allowed),
        IN_SCRATCH(every_level_in_the_folder_is_listed_and_nothing_else),
        IN_SCRATCH(the_last_few_tickets_are_kept_in_private),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
