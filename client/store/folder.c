#include "client/store/folder.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <uv.h>
#ifndef _WIN32
#include <sys/file.h>
#endif

#include "client/store/store.h"

#ifdef _WIN32
#define SEPARATORS "/\\"
#else
#define SEPARATORS "/"
#endif

enum {
    LOCK_TRIES = 400,
    LOCK_PAUSE_MS = 5,
    MAX_COPIES_ASIDE = 1000,
};

static int ended(uv_fs_t *request, int result)
{
    uv_fs_req_cleanup(request);
    return result;
}

static int fitted(int length)
{
    return length < STORE_PATH_SIZE ? 0 : UV_ENAMETOOLONG;
}

int folder_join(char *path, const char *folder, const char *name)
{
    return fitted(snprintf(path, STORE_PATH_SIZE, "%s/%s", folder, name));
}

/* An empty variable counts as a missing one. */
static int read_variable(const char *name, char *value)
{
    size_t size = STORE_PATH_SIZE;
    int error = uv_os_getenv(name, value, &size);
    if (error == UV_ENOBUFS)
        return UV_ENAMETOOLONG;
    return error || size > 0 ? error : UV_ENOENT;
}

int folder_locate(char *folder)
{
    int error = read_variable("DARKROOM_HOME", folder);
    if (error != UV_ENOENT)
        return error;

    char base[STORE_PATH_SIZE];
#if defined(_WIN32)
    if (read_variable("APPDATA", base) == 0)
        return folder_join(folder, base, "Darkroom");
    const char *below_home = "AppData/Roaming/Darkroom";
#elif defined(__APPLE__)
    const char *below_home = "Library/Application Support/Darkroom";
#else
    if (read_variable("XDG_DATA_HOME", base) == 0 && base[0] == '/')
        return folder_join(folder, base, "darkroom");
    const char *below_home = ".local/share/darkroom";
#endif
    size_t size = sizeof base;
    error = uv_os_homedir(base, &size);
    return error ? error : folder_join(folder, base, below_home);
}

int folder_make_for(const char *path)
{
    /* Only the last answer matters: a drive or another user's folder on the way may refuse. */
    int error = 0;
    for (size_t at = 0; path[at]; at++) {
        if (at == 0 || !strchr(SEPARATORS, path[at]))
            continue;
        char folder[STORE_PATH_SIZE];
        snprintf(folder, sizeof folder, "%.*s", (int)at, path);
        uv_fs_t request;
        error = ended(&request, uv_fs_mkdir(NULL, &request, folder, 0700, NULL));
    }
    return error == UV_EEXIST ? 0 : error;
}

static int try_lock(const char *path)
{
    uv_fs_t request;
    int flags = UV_FS_O_RDWR | UV_FS_O_CREAT;
#ifdef _WIN32
    return ended(&request, uv_fs_open(NULL, &request, path, flags | UV_FS_O_EXLOCK, 0600, NULL));
#else
    int lock = ended(&request, uv_fs_open(NULL, &request, path, flags, 0600, NULL));
    /* On a file system that has no locks, saving without one beats never saving. */
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return lock;
    folder_unlock(lock);
    return UV_EBUSY;
#endif
}

int folder_lock(const char *path)
{
    int lock = try_lock(path);
    for (int tries = 1; lock == UV_EBUSY && tries < LOCK_TRIES; tries++) {
        uv_sleep(LOCK_PAUSE_MS);
        lock = try_lock(path);
    }
    return lock;
}

void folder_unlock(int lock)
{
    uv_fs_t request;
    ended(&request, uv_fs_close(NULL, &request, lock, NULL));
}

int folder_copy_aside(const char *path, char *copy)
{
    int error = UV_EEXIST;
    for (int number = 1; error == UV_EEXIST && number <= MAX_COPIES_ASIDE; number++) {
        uv_fs_t request;
        error = fitted(snprintf(copy, STORE_PATH_SIZE, "%s.damaged-%d", path, number));
        if (!error)
            error = ended(&request,
                          uv_fs_copyfile(NULL, &request, path, copy, UV_FS_COPYFILE_EXCL, NULL));
    }
    return error;
}

void folder_make_file_private(const char *path)
{
    uv_fs_t request;
    ended(&request, uv_fs_chmod(NULL, &request, path, 0600, NULL));
}
