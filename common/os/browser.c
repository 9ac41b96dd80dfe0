/* error.h, file.h, folder.h and system.h for a browser, which has no libuv. Its files are in the
 * page's own memory, so no write is ever half done and there is nobody to take turns with. The
 * page keeps a copy of each for the next visit. */
#include <dirent.h>
#include <emscripten.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "common/os/file.h"
#include "common/os/folder.h"
#include "common/os/system.h"

const int OS_NO_SUCH_FILE = -ENOENT, OS_NOT_A_FOLDER = -ENOTDIR, OS_IS_A_FOLDER = -EISDIR,
          OS_ALREADY_THERE = -EEXIST, OS_TOO_LARGE = -EFBIG, OS_NAME_TOO_LONG = -ENAMETOOLONG,
          OS_NO_MEMORY = -ENOMEM, OS_ADDRESS_IN_USE = -EADDRINUSE;

// clang-format off
EM_JS(bool, js_keep_file, (const char *path), { return Module.keepFile(UTF8ToString(path)); })
// clang-format on

const char *os_error_text(int error)
{
    return strerror(-error);
}

static Micros micros_of(struct timespec time)
{
    return time.tv_sec * SECOND + time.tv_nsec / 1000;
}

int file_status(const char *path, FileStatus *status)
{
    struct stat found;
    if (stat(path, &found) != 0)
        return -errno;
    *status = (FileStatus){S_ISREG(found.st_mode)   ? FILE_ORDINARY
                           : S_ISDIR(found.st_mode) ? FILE_FOLDER
                                                    : FILE_SPECIAL,
                           (uint64_t)found.st_size, micros_of(found.st_mtim)};
    return 0;
}

int file_read(const char *path, size_t limit, FileContents *contents)
{
    *contents = (FileContents){0};
    FileStatus status = {0};
    int error = file_status(path, &status);
    if (error || status.type == FILE_FOLDER)
        return error ? error : OS_IS_A_FOLDER;
    FILE *file = fopen(path, "rb");
    if (!file)
        return -errno;
    size_t size = status.size > limit ? limit + 1 : (size_t)status.size;
    contents->bytes = calloc(size + 1, 1);
    if (contents->bytes)
        contents->size = fread(contents->bytes, 1, size, file);
    fclose(file);
    return contents->bytes ? 0 : OS_NO_MEMORY;
}

static int write_file(const char *path, const char *mode, const void *bytes, size_t size)
{
    FILE *file = fopen(path, mode);
    if (!file)
        return -errno;
    int error = fwrite(bytes, 1, size, file) == size ? 0 : -errno;
    if (fclose(file) != 0 && !error)
        error = -errno;
    return error || js_keep_file(path) ? error : -ENOSPC;
}

int file_replace(const char *path, const void *bytes, size_t size)
{
    return write_file(path, "wb", bytes, size);
}

int file_copy(const char *path, const char *copy)
{
    FileContents contents;
    int error = file_read(path, SIZE_MAX, &contents);
    if (!error)
        error = write_file(copy, "wbx", contents.bytes, contents.size);
    free(contents.bytes);
    return error;
}

int file_move(const char *path, const char *to)
{
    if (rename(path, to) != 0)
        return -errno;
    /* The old copy goes first, or nothing could be moved once the page's storage is full. */
    js_keep_file(path);
    if (js_keep_file(to))
        return 0;
    rename(to, path);
    js_keep_file(path);
    return -ENOSPC;
}

int file_lock(const char *path)
{
    (void)path;
    return 0;
}

void file_unlock(int lock)
{
    (void)lock;
}

void file_delete(const char *path)
{
    remove(path);
    js_keep_file(path);
}

void file_make_private(const char *path)
{
    chmod(path, 0600);
}

int folder_make(const char *folder)
{
    return mkdir(folder, 0700) == 0 ? 0 : -errno;
}

int folder_locate(char *folder)
{
    return folder_join(folder, "", "darkroom");
}

int folder_list(const char *folder, void (*visit)(const char *name, void *context), void *context)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return -errno;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(entry->d_name, context);
    closedir(listing);
    return 0;
}

Micros system_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return micros_of(now);
}

bool system_errors_are_read(void)
{
    return false;
}
