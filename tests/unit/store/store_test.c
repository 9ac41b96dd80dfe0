#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/store/store.h"
#include "common/base/embedded.h"
#include "common/base/util.h"
#include "common/os/file.h"
#include "tests/support/test.h"

/* Each test runs in an empty folder of its own. */
#define HERE "."

extern const EmbeddedFolder format_1;

static int enter_scratch(void **fixture)
{
    static char folder[STORE_PATH_SIZE];
    const char *temporary = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/darkroom-XXXXXX", temporary ? temporary : "/tmp");
    *fixture = mkdtemp(folder);
    return *fixture ? chdir(folder) : -1;
}

static int remove_tree(const char *path)
{
    DIR *folder = opendir(path);
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        char inner[STORE_PATH_SIZE];
        snprintf(inner, sizeof inner, "%s/%s", path, entry->d_name);
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_tree(inner);
    }
    if (folder)
        closedir(folder);
    return remove(path);
}

static int leave_scratch(void **fixture)
{
    return chdir("/") || remove_tree(*fixture);
}

static void write_text(const char *path, const char *text)
{
    assert_int_equal(file_replace(path, text, strlen(text)), 0);
}

/* Valid until the next call. */
static const char *text_of(const char *path)
{
    static char text[4096];
    FileContents contents;
    assert_int_equal(file_read(path, sizeof text - 2, &contents), 0);
    memcpy(text, contents.bytes, contents.size + 1);
    free(contents.bytes);
    return text;
}

static void assert_quiet(Store *store)
{
    StoreNotice notice;
    assert_false(store_take_notice(store, &notice));
}

static void assert_one_notice(Store *store, StoreProblem problem, const char *path)
{
    StoreNotice notice;
    assert_true(store_take_notice(store, &notice));
    assert_int_equal(notice.problem, problem);
    assert_string_equal(notice.path, path);
    assert_quiet(store);
}

/* What a copy of the game started now would find; 0 for a level not won. */
static uint32_t saved_ticks(const char *id)
{
    Store *store = store_open(HERE);
    LevelRecord record = store_level(store, id);
    assert_quiet(store);
    store_close(store);
    return record.won ? record.best_ticks : 0;
}

static Settings saved_settings(void)
{
    Store *store = store_open(HERE);
    Settings settings = *store_settings(store);
    assert_quiet(store);
    store_close(store);
    return settings;
}

static void limit_file_size(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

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
    assert_string_equal(strstr(text_of("fresh/settings.txt"), "effects"),
                        strstr(original, "effects"));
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

static void a_file_cut_anywhere_is_set_aside_and_never_misread(void **fixture)
{
    (void)fixture;
    const char *whole = "format: 1\nbest-ticks a: 1234\nend";
    for (size_t size = 0; size < strlen(whole); size++) {
        char cut[64];
        snprintf(cut, sizeof cut, "%.*s", (int)size, whole);
        write_text("progress.txt", cut);
        Store *store = store_open(HERE);
        assert_one_notice(store, STORE_DAMAGED, "./progress.txt.damaged-1");
        store_close(store);
        assert_string_equal(text_of("progress.txt.damaged-1"), cut);
        assert_int_equal(saved_ticks("a"), strstr(cut, "1234\n") ? 1234 : 0);
        remove("progress.txt.damaged-1");
    }
}

static void damage_costs_only_its_own_line(void **fixture)
{
    (void)fixture;
    const char *damaged = "format: 1\nbest-ticks a: 1x\n\x01\xFF\nbest-ticks b: 20\nend\n";
    write_text("progress.txt.damaged-1", "from before");
    write_text("progress.txt", damaged);
    Store *store = store_open(HERE);
    assert_one_notice(store, STORE_DAMAGED, "./progress.txt.damaged-2");
    assert_false(store_level(store, "a").won);
    assert_string_equal(text_of("progress.txt.damaged-1"), "from before");
    assert_string_equal(text_of("progress.txt.damaged-2"), damaged);

    /* Damage while the game runs costs nothing that it had read. */
    write_text("progress.txt", "?");
    store_record_win(store, "c", 30);
    assert_one_notice(store, STORE_DAMAGED, "./progress.txt.damaged-3");
    store_close(store);
    assert_int_equal(saved_ticks("b"), 20);
    assert_int_equal(saved_ticks("c"), 30);
}

static void a_file_that_cannot_be_read_is_reported(void **fixture)
{
    (void)fixture;
    mkdir("progress.txt", 0700);
    Store *store = store_open(HERE);
    store_record_win(store, "a", 5);
    assert_one_notice(store, STORE_UNREADABLE, "./progress.txt");
    store_close(store);
}

static void a_full_disk_loses_nothing(void **fixture)
{
    (void)fixture;
    Store *store = store_open(HERE);
    store_record_win(store, "a", 10);

    signal(SIGXFSZ, SIG_IGN);
    limit_file_size(20);
    store_record_win(store, "b", 20);
    store_record_win(store, "c", 30);
    limit_file_size(RLIM_INFINITY);
    assert_one_notice(store, STORE_NOT_SAVED, "./progress.txt");
    assert_int_equal(saved_ticks("a"), 10);
    assert_int_equal(saved_ticks("b"), 0);

    store_close(store);
    assert_int_equal(saved_ticks("b"), 20);
}

static void a_damaged_file_stays_while_there_is_no_room_for_its_copy(void **fixture)
{
    (void)fixture;
    const char *damaged = "format: 1\nbest-ticks a: 10\nbest-ti";
    write_text("progress.txt", damaged);
    signal(SIGXFSZ, SIG_IGN);
    limit_file_size(30);
    Store *store = store_open(HERE);
    limit_file_size(RLIM_INFINITY);
    assert_one_notice(store, STORE_NOT_SAVED, "./progress.txt");
    assert_true(store_level(store, "a").won);
    assert_string_equal(text_of("progress.txt"), damaged);
    store_close(store);
}

static void die(int signal_number)
{
    _exit(signal_number);
}

static int exit_status_of(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void a_crash_in_the_middle_of_a_save_loses_nothing(void **fixture)
{
    (void)fixture;
    Store *store = store_open(HERE);
    store_record_win(store, "a", 10);
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, die);
        limit_file_size(20);
        store_record_win(store, "b", 20);
        _exit(0);
    }
    assert_int_equal(exit_status_of(child), SIGXFSZ);
    assert_int_equal(saved_ticks("a"), 10);

    store_record_win(store, "c", 30); /* the lock died with its holder */
    assert_int_equal(saved_ticks("c"), 30);
    store_close(store);
}

static void two_copies_keep_each_others_changes(void **fixture)
{
    (void)fixture;
    Store *one = store_open(HERE), *two = store_open(HERE);
    Settings of_one = settings_default(), of_two = settings_default();
    of_one.brightness = 90;
    of_two.outline = true;
    store_save_settings(one, &of_one);
    store_save_settings(two, &of_two);
    store_record_win(one, "a", 10);
    store_record_flip_score(one, 1000);
    store_record_win(two, "a", 99);
    store_record_flip_score(two, 200);
    assert_int_equal(store_flip_best(two), 1000);
    store_close(one);
    store_close(two);
    assert_int_equal(saved_settings().brightness, 90);
    assert_true(saved_settings().outline);
    assert_int_equal(saved_ticks("a"), 10);
}

static void copies_that_save_at_the_same_moment_lose_nothing(void **fixture)
{
    (void)fixture;
    pid_t children[8];
    for (size_t i = 0; i < COUNT_OF(children); i++) {
        if ((children[i] = fork()) != 0)
            continue;
        Store *store = store_open(HERE);
        store_record_win(store, (char[]){(char)('a' + i), '\0'}, 10);
        store_close(store);
        _exit(0);
    }
    for (size_t i = 0; i < COUNT_OF(children); i++)
        assert_int_equal(exit_status_of(children[i]), 0);
    for (size_t i = 0; i < COUNT_OF(children); i++)
        assert_int_equal(saved_ticks((char[]){(char)('a' + i), '\0'}), 10);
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

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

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
        IN_SCRATCH(a_file_cut_anywhere_is_set_aside_and_never_misread),
        IN_SCRATCH(damage_costs_only_its_own_line),
        IN_SCRATCH(a_file_that_cannot_be_read_is_reported),
        IN_SCRATCH(a_full_disk_loses_nothing),
        IN_SCRATCH(a_damaged_file_stays_while_there_is_no_room_for_its_copy),
        IN_SCRATCH(a_crash_in_the_middle_of_a_save_loses_nothing),
        IN_SCRATCH(two_copies_keep_each_others_changes),
        IN_SCRATCH(copies_that_save_at_the_same_moment_lose_nothing),
        IN_SCRATCH(the_last_few_tickets_are_kept_in_private),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
