#include "tests/support/scratch.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/os/file.h"

enum {
    PATH_SIZE = 1024,
};

int enter_scratch(void **fixture)
{
    static char folder[PATH_SIZE];
    const char *temporary = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/darkroom-XXXXXX", temporary ? temporary : "/tmp");
    *fixture = mkdtemp(folder);
    return *fixture ? chdir(folder) : -1;
}

static int remove_tree(const char *path)
{
    if (remove(path) == 0)
        return 0;
    DIR *folder = opendir(path);
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        char inner[PATH_SIZE];
        snprintf(inner, sizeof inner, "%s/%s", path, entry->d_name);
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_tree(inner);
    }
    if (folder)
        closedir(folder);
    return remove(path);
}

int leave_scratch(void **fixture)
{
    return chdir("/") || remove_tree(*fixture);
}

void write_text(const char *path, const char *text)
{
    assert_int_equal(file_replace(path, text, strlen(text)), 0);
}

const char *text_of(const char *path)
{
    static char text[4096];
    FileContents contents;
    assert_int_equal(file_read(path, sizeof text - 2, &contents), 0);
    memcpy(text, contents.bytes, contents.size + 1);
    free(contents.bytes);
    return text;
}

int count_files(void)
{
    int count = 0;
    DIR *folder = opendir(".");
    for (struct dirent *entry; folder && (entry = readdir(folder));)
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    if (folder)
        closedir(folder);
    return count;
}
