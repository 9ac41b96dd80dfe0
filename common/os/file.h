/* Whole files, by UTF-8 path on every platform. A result is 0 or an error. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/clock.h"
#include "common/os/error.h"

typedef struct {
    uint8_t *bytes; /* followed by a zero that `size` does not count; the caller frees it */
    size_t size;
} FileContents;

typedef enum {
    FILE_ORDINARY,
    FILE_FOLDER,
    FILE_SPECIAL, /* a pipe, a socket or a device, which can keep a reader waiting for ever */
} FileType;

typedef struct {
    FileType type;
    uint64_t size;
    Micros changed; /* by the wall clock, so only good for seeing that it differs */
} FileStatus;

/* Of what a link leads to. */
int file_status(const char *path, FileStatus *status);

/* Reads at most `limit` + 1 bytes, so a huge file shows as one past the limit and costs no more. */
int file_read(const char *path, size_t limit, FileContents *contents);

/* Writes a draft beside `path`, syncs and renames, so that a crash or a full disk leaves the old
 * file. The draft's name is always the same, so the next save clears up after a crash, and programs
 * that share a file must take turns. A link is followed, and a pipe or a device is written to. */
int file_replace(const char *path, const void *bytes, size_t size);

/* OS_ALREADY_THERE rather than write over anything. */
int file_copy(const char *path, const char *copy);

/* Within one disk. It writes over a file at `to`, so the caller has made sure that there is none.
 */
int file_move(const char *path, const char *to);

/* A lock that ends with its process, or an error after two seconds of waiting for another's. */
int file_lock(const char *path);
void file_unlock(int lock);

/* For tidying up and for a second guard, where nothing depends on success. */
void file_delete(const char *path);
void file_make_private(const char *path);
