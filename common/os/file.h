/* Whole files, by UTF-8 path on every platform. Errors are libuv's: 0, or a code for uv_strerror.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *bytes; /* followed by a zero that `size` does not count; the caller frees it */
    size_t size;
} FileContents;

/* Reads at most `limit` + 1 bytes, so a huge file shows as one past the limit and costs no more. */
int file_read(const char *path, size_t limit, FileContents *contents);

/* Writes beside `path`, syncs and renames, so that a crash or a full disk leaves the old file. */
int file_replace(const char *path, const void *bytes, size_t size);
