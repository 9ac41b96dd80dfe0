/* Replacing a file changes its contents and nothing else about what is at its path. */
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "common/os/file.h"
#include "tests/support/scratch.h"

static mode_t mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status.st_mode;
}

static void a_private_file_stays_private(void **fixture)
{
    (void)fixture;
    write_text("file", "the old text");
    assert_int_equal(chmod("file", 0600), 0);
    write_text("file", "new");
    assert_string_equal(text_of("file"), "new");
    assert_int_equal(mode_of("file") & 0777, 0600);
    assert_int_equal(count_files(), 1);
}

static void a_link_is_followed_even_to_nothing(void **fixture)
{
    (void)fixture;
    assert_int_equal(mkdir("folder", 0700) | symlink("../target", "folder/link"), 0);
    write_text("folder/link", "the first text");
    assert_string_equal(text_of("target"), "the first text");
    write_text("folder/link", "second");
    assert_string_equal(text_of("target"), "second");
    assert_true(S_ISLNK(mode_of("folder/link")));
}

static void a_pipe_is_written_to(void **fixture)
{
    (void)fixture;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    if (reader < 0) {
        fail();
        return;
    }
    write_text("pipe", "text");
    char text[8] = "";
    assert_int_equal(read(reader, text, sizeof text - 1), 4);
    assert_string_equal(text, "text");
    assert_true(S_ISFIFO(mode_of("pipe")));
    close(reader);
}

static void what_cannot_be_written_is_left_as_it_was(void **fixture)
{
    (void)fixture;
    assert_int_equal(mkdir("folder", 0700) | symlink("loop", "loop"), 0);
    assert_int_equal(file_replace("folder", "x", 1), UV_EISDIR);
    assert_int_equal(file_replace("loop", "x", 1), UV_ELOOP);
    assert_int_equal(file_replace("missing/file", "x", 1), UV_ENOENT);
    assert_true(S_ISDIR(mode_of("folder")) && S_ISLNK(mode_of("loop")));
    assert_int_equal(count_files(), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_private_file_stays_private),
        IN_SCRATCH(a_link_is_followed_even_to_nothing),
        IN_SCRATCH(a_pipe_is_written_to),
        IN_SCRATCH(what_cannot_be_written_is_left_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
