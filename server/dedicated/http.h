/* Just enough HTTP for a scraper and a health probe: GET and HEAD, one request a connection. The
 * number of connections, the size of a request and the time to make it are all bounded. */
#pragma once

#include <uv.h>

#include "common/wire/address.h"
#include "server/dedicated/draft.h"

typedef struct Http Http;

typedef enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_NOT_FOUND = 404,
    HTTP_BAD_METHOD = 405,
    HTTP_TOO_LARGE = 431,
    HTTP_UNAVAILABLE = 503,
} HttpStatus;

/* `path` has no query string. The body is plain text. */
typedef HttpStatus HttpHandler(void *context, const char *path, Draft *body);

/* Returns 0 or a libuv error. After an error, as after http_close, the loop must run once more. */
int http_open(Http **opened, uv_loop_t *loop, Address bind, HttpHandler *handler, void *context);
void http_close(Http *http);
