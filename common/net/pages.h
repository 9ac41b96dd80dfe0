/* What a TCP port answers to HTTP's GET and HEAD. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    PAGE_OK = 200,
    PAGE_UNCHANGED = 304,
    PAGE_NOT_FOUND = 404,
    PAGE_BAD_METHOD = 405,
    PAGE_UNAVAILABLE = 503,
} PageStatus;

typedef struct {
    const char *path; /* without its query, and a stranger's word */
    bool takes_gzip;
    const char *known_tags; /* of the copies that the asker has, or empty */
} PageRequest;

/* Its strings need last only until the next request. */
typedef struct {
    PageStatus status;
    const char *type;   /* NULL for plain text */
    const char *tag;    /* an ETag, or NULL */
    const char *policy; /* a Content-Security-Policy, or NULL */
    bool is_gzip;

    /* The body is short text, or else the first `size` bytes of a file that stays open. */
    const char *text;
    int file;
    size_t size;
} PageAnswer;

typedef struct {
    PageAnswer (*find)(void *context, const PageRequest *request); /* NULL finds none */
    void *context;
} Pages;
