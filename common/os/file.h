/* Whole files, by UTF-8 path on every platform. A result is 0 or an error for uv_strerror. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *bytes; /* followed by a zero that `size` does not count; the caller frees it */
    size_t size;
} FileContents;

/* Reads at most `limit` + 1 bytes, so a huge file shows as one past the limit and costs no more. */
int file_read(const char *path, size_t limit, FileContents *contents);

/* Writes a draft beside `path`, syncs and renames, so that a crash or a full disk leaves the old
 * file. The draft's name is always the same, so the next save clears up after a crash, and programs
 * that share a file must take turns. A link is followed, and a pipe or a device is written to. */
int file_replace(const char *path, const void *bytes, size_t size);

/* For tidying up, where nothing depends on success. */
void file_delete(const char *path);
