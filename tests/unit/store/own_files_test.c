#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/store/bundle.h"
#include "client/store/own_files.h"
#include "client/store/own_levels.h"
#include "common/level/parse.h"
#include "common/os/file.h"
#include "tests/support/scratch.h"

#define HALL "######\n#.*..#\n#L..l#\n######\n#U..u#\n######\n"

static int enter_home(void **fixture)
{
    return enter_scratch(fixture) || setenv("DARKROOM_HOME", ".", 1);
}

#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, enter_home, leave_scratch)

static LevelSource source_of(const char *text)
{
    return (LevelSource){.bytes = (uint8_t *)text, .size = strlen(text)};
}

static int add(const char *name, const char *text, char *path)
{
    LevelSource source = source_of(text);
    return own_file_add(&source, name, path);
}

static int count_levels(void)
{
    OwnLevels levels;
    assert_int_equal(own_levels_list(&levels), 0);
    int count = levels.count;
    own_levels_free(&levels);
    return count;
}

static void no_name_chooses_a_path_or_upsets_a_system(void **fixture)
{
    (void)fixture;
    static const char *const names[][2] = {
        {"../../.ssh/keys", "ssh keys"},
        {"C:\\Windows\\a", "C Windows a"},
        {"..", "level"},
        {"", "level 2"},
        {"nul", "nul level"},
        {" COM1. ", "COM1 level"},
        {"con.txt", "con txt"},
        {"LPT²", "LPT² level"},
        {"Comet", "Comet"},
        {"~$lock", "lock"},
        {"-rf *?", "rf"},
        {"a\nb\u202Ec", "abc"},
        {"分道 <1>", "分道 1"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char path[PATH_SIZE], wanted[PATH_SIZE];
        assert_int_equal(add(names[i][0], HALL, path), 0);
        snprintf(wanted, sizeof wanted, "./levels/%s.level", names[i][1]);
        assert_string_equal(path, wanted);
    }
    assert_int_equal(count_levels(), COUNT_OF(names));
    assert_int_equal(count_files(), 1);
}

static void nothing_is_written_over(void **fixture)
{
    (void)fixture;
    char path[PATH_SIZE];
    assert_int_equal(mkdir("levels", 0700) | symlink("../lost", "levels/a 3.level"), 0);
    write_text("levels/A.LEVEL", "first");
    write_text("levels/a 2.route", "left behind");
    assert_int_equal(add("a", "second", path), 0);
    assert_string_equal(path, "./levels/a 4.level");

    assert_int_equal(add("b", "third", path), 0);
    assert_int_equal(own_file_rename(path, "a"), 0);
    assert_string_equal(path, "./levels/a 5.level");
    assert_string_equal(text_of("levels/A.LEVEL"), "first");
    assert_string_equal(text_of("levels/a 4.level"), "second");
    assert_string_equal(text_of(path), "third");
}

static void a_deleted_level_comes_back_with_its_route(void **fixture)
{
    (void)fixture;
    const char *former = "./levels/v1.2.level.txt";
    char path[PATH_SIZE];
    assert_int_equal(mkdir("levels", 0700), 0);
    write_text(former, "level");
    write_text("levels/v1.2.route", "route");
    snprintf(path, sizeof path, "%s", former);
    assert_int_equal(own_file_delete(path), 0);
    assert_int_equal(count_levels(), 0);
    assert_int_equal(own_file_restore(path, former), 0);
    assert_string_equal(text_of(former), "level");
    assert_string_equal(text_of("levels/v1.2.route"), "route");

    assert_int_equal(own_file_delete(path), 0);
    write_text(former, "another");
    assert_int_equal(own_file_restore(path, former), 0);
    assert_string_equal(text_of(path), "level");
    assert_string_equal(text_of(former), "another");
}

static void limit_file_size(rlim_t size)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void a_crash_or_a_full_disk_leaves_no_half_level(void **fixture)
{
    (void)fixture;
    char path[PATH_SIZE], first[PATH_SIZE];
    assert_int_equal(add("a", HALL, first), 0);
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        limit_file_size(10);
        _exit(add("b", HALL, path));
    }
    int status;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status));

    signal(SIGXFSZ, SIG_IGN);
    limit_file_size(10);
    int adding = add("a", HALL, path), count = count_levels(), deleting = own_file_delete(first);
    limit_file_size(RLIM_INFINITY);
    assert_int_not_equal(adding, 0);
    assert_int_equal(count, 1);
    assert_int_equal(deleting, 0);
    assert_string_equal(text_of(first), HALL);
}

static LevelIdentity win(Store *store, const char *argument, Route *route)
{
    Level level;
    Diagnostics report;
    assert_true(load_level(&level, NULL, argument, &report));
    assert_true(load_proof(route, &level, argument));
    LevelIdentity identity = level_identify(&level);
    store_record_result(store, &identity, (Win){route->ticks, true, .route = route});
    return identity;
}

static void levels_and_runs_go_to_another_game(void **fixture)
{
    (void)fixture;
    char path[PATH_SIZE];
    assert_int_equal(add("broken", "#?#\n", path) | add("hall", HALL, path), 0);
    write_text("levels/hall.route", "100 R R\n");
    Store *store = store_open(NULL);
    Route runs[2];
    LevelIdentity won[] = {win(store, path, &runs[0]), win(store, "hourglass/02", &runs[1])};
    assert_int_equal(bundle_export(store, BUNDLE_NAME), BUNDLE_WHOLE);
    store_close(store);

    setenv("DARKROOM_HOME", "other", 1);
    store = store_open(NULL);
    assert_int_equal(bundle_import(store, "progress.txt"), BUNDLE_NONE);
    for (int time = 0; time < 2; time++)
        assert_int_equal(bundle_import(store, BUNDLE_NAME), BUNDLE_WHOLE);
    assert_int_equal(count_levels(), 2);
    assert_string_equal(text_of("other/levels/hall.level"), HALL);
    assert_string_equal(text_of("other/levels/broken.level"), "#?#\n");
    for (size_t i = 0; i < COUNT_OF(won); i++) {
        Route run;
        assert_true(store_best_run(store, won[i].id, &run));
        assert_int_equal(run.ticks, runs[i].ticks);
        route_free(&run);
        route_free(&runs[i]);
    }
    assert_int_equal(truncate(BUNDLE_NAME, 200), 0);
    assert_int_equal(bundle_import(store, BUNDLE_NAME), BUNDLE_IN_PART);
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(no_name_chooses_a_path_or_upsets_a_system),
        AT_HOME(nothing_is_written_over),
        AT_HOME(a_deleted_level_comes_back_with_its_route),
        AT_HOME(a_crash_or_a_full_disk_leaves_no_half_level),
        AT_HOME(levels_and_runs_go_to_another_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
