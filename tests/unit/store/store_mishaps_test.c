/* Damage, a full disk, a crash and a second copy of the game lose nothing that was saved. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/util.h"
#include "tests/unit/store/checks.h"

static void limit_file_size(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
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

static void a_pipe_is_reported_and_never_waited_for(void **fixture)
{
    (void)fixture;
    assert_int_equal(mkfifo("progress.txt", 0600) | mkfifo("lock", 0600), 0);
    Store *store = store_open(HERE);
    store_record_win(store, "a", 5);
    assert_one_notice(store, STORE_UNREADABLE, "./progress.txt");
    store_close(store);
}

static void write_progress_with_lines(const char *format, int count)
{
    FILE *file = fopen("progress.txt", "w");
    fputs("format: 1\nbest-ticks a: 10\n", file);
    for (int i = 0; i < count; i++)
        fprintf(file, format, i);
    fputs("end\n", file);
    fclose(file);
}

static void any_number_of_comments_and_unknown_keys_are_kept(void **fixture)
{
    (void)fixture;
    static const char *const lines[] = {"# comment %d\n", "unknown-%d: 1\n", "best-ticks %d: 7\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct stat before, after;
        write_progress_with_lines(lines[i], 50000);
        stat("progress.txt", &before);
        Store *store = store_open(HERE);
        store_record_win(store, "b", 20);
        assert_quiet(store);
        store_close(store);
        stat("progress.txt", &after);
        assert_int_equal(after.st_size - before.st_size, strlen("best-ticks b: 20\n"));
        assert_int_equal(saved_ticks("a") + saved_ticks("b"), 30);
    }
}

static void a_file_past_the_limit_is_reported_and_left_alone(void **fixture)
{
    (void)fixture;
    struct stat before, after;
    write_progress_with_lines("# %1000d\n", 4200);
    stat("progress.txt", &before);
    Store *store = store_open(HERE);
    store_record_win(store, "b", 20);
    assert_one_notice(store, STORE_UNREADABLE, "./progress.txt");
    store_close(store);
    stat("progress.txt", &after);
    assert_int_equal(after.st_size, before.st_size);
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
    assert_int_equal(count_files(), 2); /* the progress and the lock, and no draft */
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_file_cut_anywhere_is_set_aside_and_never_misread),
        IN_SCRATCH(damage_costs_only_its_own_line),
        IN_SCRATCH(a_file_that_cannot_be_read_is_reported),
        IN_SCRATCH(a_pipe_is_reported_and_never_waited_for),
        IN_SCRATCH(any_number_of_comments_and_unknown_keys_are_kept),
        IN_SCRATCH(a_file_past_the_limit_is_reported_and_left_alone),
        IN_SCRATCH(a_full_disk_loses_nothing),
        IN_SCRATCH(a_damaged_file_stays_while_there_is_no_room_for_its_copy),
        IN_SCRATCH(a_crash_in_the_middle_of_a_save_loses_nothing),
        IN_SCRATCH(two_copies_keep_each_others_changes),
        IN_SCRATCH(copies_that_save_at_the_same_moment_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
