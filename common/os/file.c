#include "common/os/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <uv.h>
#ifndef _WIN32
#include <sys/file.h>
#endif

#define DRAFT_ENDING ".darkroom-draft"

enum {
    USUAL_MODE = 0666,
    PRIVATE_MODE = 0600,
    PERMISSIONS = 0777,
    LOCK_TRIES = 400,
    LOCK_PAUSE_MS = 5,
};

/* Ends a blocking request and passes on its result. */
static int finish(uv_fs_t *request, int result)
{
    uv_fs_req_cleanup(request);
    return result;
}

int file_status(const char *path, FileStatus *status)
{
    uv_fs_t request;
    int error = uv_fs_stat(NULL, &request, path, NULL);
    if (!error) {
        const uv_stat_t *found = &request.statbuf;
        uint64_t type = found->st_mode & S_IFMT;
        *status = (FileStatus){type == S_IFREG   ? FILE_ORDINARY
                               : type == S_IFDIR ? FILE_FOLDER
                                                 : FILE_SPECIAL,
                               found->st_size,
                               found->st_mtim.tv_sec * SECOND + found->st_mtim.tv_nsec / 1000};
    }
    return finish(&request, error);
}

static int read_up_to(uv_file file, size_t capacity, FileContents *contents)
{
    while (contents->size < capacity) {
        uv_fs_t request;
        uv_buf_t rest = uv_buf_init((char *)contents->bytes + contents->size,
                                    (unsigned)(capacity - contents->size));
        int got = finish(&request, uv_fs_read(NULL, &request, file, &rest, 1, -1, NULL));
        if (got < 0)
            return got;
        if (got == 0)
            break;
        contents->size += (size_t)got;
    }
    contents->bytes[contents->size] = 0;
    return 0;
}

int file_read(const char *path, size_t limit, FileContents *contents)
{
    *contents = (FileContents){0};
    uv_fs_t request;
    uv_file file = finish(&request, uv_fs_open(NULL, &request, path, UV_FS_O_RDONLY, 0, NULL));
    if (file < 0)
        return file;

    contents->bytes = malloc(limit + 2);
    int error = contents->bytes ? read_up_to(file, limit + 1, contents) : UV_ENOMEM;
    finish(&request, uv_fs_close(NULL, &request, file, NULL));
    if (error) {
        free(contents->bytes);
        *contents = (FileContents){0};
    }
    return error;
}

static int write_all(uv_file file, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        uv_fs_t request;
        uv_buf_t rest = uv_buf_init((char *)bytes + done, (unsigned)(size - done));
        int written = finish(&request, uv_fs_write(NULL, &request, file, &rest, 1, -1, NULL));
        if (written <= 0)
            return written < 0 ? written : UV_EIO;
        done += (size_t)written;
    }
    return 0;
}

/* Passes on `error`, or else that of closing, where some file systems first report a full disk. */
static int close_after(uv_file file, int error)
{
    uv_fs_t request;
    int close_error = finish(&request, uv_fs_close(NULL, &request, file, NULL));
    return error ? error : close_error;
}

static int write_in_place(const char *path, const void *bytes, size_t size)
{
    uv_fs_t request;
    int flags = UV_FS_O_WRONLY | UV_FS_O_CREAT;
    uv_file file = finish(&request, uv_fs_open(NULL, &request, path, flags, USUAL_MODE, NULL));
    return file < 0 ? file : close_after(file, write_all(file, bytes, size));
}

static int write_new(const char *path, int mode, const void *bytes, size_t size)
{
    uv_fs_t request;
    int flags = UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL;
    uv_file file = finish(&request, uv_fs_open(NULL, &request, path, flags, mode, NULL));
    if (file < 0)
        return file;
    int error = write_all(file, bytes, size);
    if (!error)
        error = finish(&request, uv_fs_fsync(NULL, &request, file, NULL));
    return close_after(file, error);
}

static int write_and_rename(const char *path, int mode, const void *bytes, size_t size)
{
    size_t capacity = strlen(path) + sizeof DRAFT_ENDING;
    char *draft = malloc(capacity);
    if (!draft)
        return UV_ENOMEM;
    snprintf(draft, capacity, "%s" DRAFT_ENDING, path);

    file_delete(draft); /* left by a crash */
    int error = write_new(draft, mode, bytes, size);
    uv_fs_t request;
    if (!error)
        error = finish(&request, uv_fs_rename(NULL, &request, draft, path, NULL));
    if (error)
        file_delete(draft);
    free(draft);
    return error;
}

/* The type and permissions of what is at `path`, by uv_fs_stat or uv_fs_lstat; 0 for nothing. */
static int mode_of(const char *path, int (*look)(uv_loop_t *, uv_fs_t *, const char *, uv_fs_cb))
{
    uv_fs_t request;
    int error = look(NULL, &request, path, NULL);
    return finish(&request, error ? 0 : (int)request.statbuf.st_mode);
}

int file_replace(const char *path, const void *bytes, size_t size)
{
    int own_mode = mode_of(path, uv_fs_lstat);
    if (own_mode == 0)
        return write_and_rename(path, USUAL_MODE, bytes, size);
    if ((own_mode & S_IFMT) == S_IFREG)
        return write_and_rename(path, own_mode & PERMISSIONS, bytes, size);

    /* A pipe, a device or a link to nothing has no contents to lose. */
    int mode = mode_of(path, uv_fs_stat);
    if ((mode & S_IFMT) != S_IFREG)
        return write_in_place(path, bytes, size);

    uv_fs_t request;
    int error = uv_fs_realpath(NULL, &request, path, NULL);
    if (!error)
        error = write_and_rename(request.ptr, mode & PERMISSIONS, bytes, size);
    return finish(&request, error);
}

int file_copy(const char *path, const char *copy)
{
    uv_fs_t request;
    return finish(&request, uv_fs_copyfile(NULL, &request, path, copy, UV_FS_COPYFILE_EXCL, NULL));
}

int file_move(const char *path, const char *to)
{
    uv_fs_t request;
    return finish(&request, uv_fs_rename(NULL, &request, path, to, NULL));
}

static int try_lock(const char *path)
{
    uv_fs_t request;
    int flags = UV_FS_O_RDWR | UV_FS_O_CREAT;
#ifdef _WIN32
    return finish(&request,
                  uv_fs_open(NULL, &request, path, flags | UV_FS_O_EXLOCK, PRIVATE_MODE, NULL));
#else
    int lock = finish(&request, uv_fs_open(NULL, &request, path, flags, PRIVATE_MODE, NULL));
    /* On a file system that has no locks, saving without one beats never saving. */
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return lock;
    file_unlock(lock);
    return UV_EBUSY;
#endif
}

int file_lock(const char *path)
{
    int lock = try_lock(path);
    for (int tries = 1; lock == UV_EBUSY && tries < LOCK_TRIES; tries++) {
        uv_sleep(LOCK_PAUSE_MS);
        lock = try_lock(path);
    }
    return lock;
}

void file_unlock(int lock)
{
    uv_fs_t request;
    finish(&request, uv_fs_close(NULL, &request, lock, NULL));
}

void file_delete(const char *path)
{
    uv_fs_t request;
    finish(&request, uv_fs_unlink(NULL, &request, path, NULL));
}

void file_make_private(const char *path)
{
    uv_fs_t request;
    finish(&request, uv_fs_chmod(NULL, &request, path, PRIVATE_MODE, NULL));
}
