#include "common/os/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

/* Ends a blocking request and passes on its result. */
static int finish(uv_fs_t *request, int result)
{
    uv_fs_req_cleanup(request);
    return result;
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

static int write_and_sync(uv_file file, const char *bytes, size_t size)
{
    uv_fs_t request;
    for (size_t done = 0; done < size;) {
        uv_buf_t rest = uv_buf_init((char *)bytes + done, (unsigned)(size - done));
        int written = finish(&request, uv_fs_write(NULL, &request, file, &rest, 1, -1, NULL));
        if (written <= 0)
            return written < 0 ? written : UV_EIO;
        done += (size_t)written;
    }
    return finish(&request, uv_fs_fsync(NULL, &request, file, NULL));
}

static int replace_through(const char *temporary, const char *path, const void *bytes, size_t size)
{
    uv_fs_t request;
    int flags = UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC;
    uv_file file = finish(&request, uv_fs_open(NULL, &request, temporary, flags, 0666, NULL));
    if (file < 0)
        return file;

    int error = write_and_sync(file, bytes, size);
    int close_error = finish(&request, uv_fs_close(NULL, &request, file, NULL));
    if (!error)
        error = close_error;
    if (!error)
        error = finish(&request, uv_fs_rename(NULL, &request, temporary, path, NULL));
    if (error)
        finish(&request, uv_fs_unlink(NULL, &request, temporary, NULL));
    return error;
}

int file_replace(const char *path, const void *bytes, size_t size)
{
    size_t capacity = strlen(path) + sizeof ".4294967295.new";
    char *temporary = malloc(capacity);
    if (!temporary)
        return UV_ENOMEM;
    snprintf(temporary, capacity, "%s.%u.new", path, (unsigned)uv_os_getpid());
    int error = replace_through(temporary, path, bytes, size);
    free(temporary);
    return error;
}
