#include "server/dedicated/http.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_CALLERS = 16,
    MAX_REQUEST_BYTES = 4096,
    CALL_TIME_MS = 5000,
};

typedef struct Caller Caller;

struct Http {
    uv_tcp_t listener;
    HttpHandler *handler;
    void *context;
    Caller *callers[MAX_CALLERS]; /* the oldest first */
    int caller_count;
};

struct Caller {
    Http *http; /* NULL once hung up on */
    uv_tcp_t socket;
    uv_timer_t deadline;
    uv_write_t write;
    int open_handles;
    size_t length;
    char request[MAX_REQUEST_BYTES + 1];
    Draft head, body;
};

static void on_caller_closed(uv_handle_t *handle)
{
    Caller *caller = handle->data;
    if (--caller->open_handles == 0)
        free(caller);
}

static void hang_up(Caller *caller)
{
    Http *http = caller->http;
    if (!http)
        return;
    int kept = 0;
    for (int i = 0; i < http->caller_count; i++)
        if (http->callers[i] != caller)
            http->callers[kept++] = http->callers[i];
    http->caller_count = kept;
    caller->http = NULL;
    uv_close((uv_handle_t *)&caller->socket, on_caller_closed);
    uv_close((uv_handle_t *)&caller->deadline, on_caller_closed);
}

static const char *reason_for(HttpStatus status)
{
    switch (status) {
    case HTTP_OK: return "OK";
    case HTTP_BAD_REQUEST: return "Bad Request";
    case HTTP_NOT_FOUND: return "Not Found";
    case HTTP_BAD_METHOD: return "Method Not Allowed";
    case HTTP_TOO_LARGE: return "Request Header Fields Too Large";
    case HTTP_UNAVAILABLE: break;
    }
    return "Service Unavailable";
}

static bool has_method(const Caller *caller, const char *method)
{
    size_t length = strlen(method);
    return strncmp(caller->request, method, length) == 0 && caller->request[length] == ' ';
}

static HttpStatus handle_request(Caller *caller)
{
    char *space = caller->request + strcspn(caller->request, " \r\n");
    if (strncmp(space, " /", 2) != 0)
        return HTTP_BAD_REQUEST;
    if (!has_method(caller, "GET") && !has_method(caller, "HEAD"))
        return HTTP_BAD_METHOD;
    char *path = space + 1;
    path[strcspn(path, "? \r\n")] = '\0';
    return caller->http->handler(caller->http->context, path, &caller->body);
}

static void on_written(uv_write_t *write, int status)
{
    (void)status;
    hang_up(write->handle->data);
}

static void respond(Caller *caller, HttpStatus status)
{
    if (caller->body.length == 0)
        draft_add(&caller->body, "%s\n", reason_for(status));
    draft_add(&caller->head,
              "HTTP/1.1 %d %s\r\n"
              "Content-Type: text/plain; version=0.0.4; charset=utf-8\r\n"
              "Content-Length: %d\r\n"
              "Allow: GET, HEAD\r\n"
              "Connection: close\r\n\r\n",
              (int)status, reason_for(status), (int)caller->body.length);
    uv_buf_t parts[] = {uv_buf_init(caller->head.text, (unsigned)caller->head.length),
                        uv_buf_init(caller->body.text, (unsigned)caller->body.length)};
    uv_stream_t *stream = (uv_stream_t *)&caller->socket;
    uv_read_stop(stream);
    if (uv_write(&caller->write, stream, parts, has_method(caller, "HEAD") ? 1 : 2, on_written) < 0)
        hang_up(caller);
}

static void offer_space(uv_handle_t *socket, size_t suggested, uv_buf_t *space)
{
    (void)suggested;
    Caller *caller = socket->data;
    *space = uv_buf_init(caller->request + caller->length,
                         (unsigned)(MAX_REQUEST_BYTES - caller->length));
}

static void on_read(uv_stream_t *socket, ssize_t size, const uv_buf_t *space)
{
    (void)space;
    Caller *caller = socket->data;
    if (size < 0) {
        hang_up(caller);
        return;
    }
    caller->length += (size_t)size;
    if (strstr(caller->request, "\n\r\n") || strstr(caller->request, "\n\n"))
        respond(caller, handle_request(caller));
    else if (caller->length == MAX_REQUEST_BYTES)
        respond(caller, HTTP_TOO_LARGE);
}

static void on_deadline(uv_timer_t *deadline)
{
    hang_up(deadline->data);
}

static void on_connection(uv_stream_t *listener, int status)
{
    Http *http = listener->data;
    Caller *caller = status == 0 ? calloc(1, sizeof *caller) : NULL;
    if (!caller)
        return;
    /* The oldest gives way, so that idle connections cannot lock a health probe out. */
    if (http->caller_count == MAX_CALLERS)
        hang_up(http->callers[0]);
    http->callers[http->caller_count++] = caller;
    caller->http = http;
    uv_tcp_init(listener->loop, &caller->socket);
    uv_timer_init(listener->loop, &caller->deadline);
    caller->socket.data = caller->deadline.data = caller;
    caller->open_handles = 2;
    uv_timer_start(&caller->deadline, on_deadline, CALL_TIME_MS, 0);

    uv_stream_t *stream = (uv_stream_t *)&caller->socket;
    if (uv_accept(listener, stream) < 0 || uv_read_start(stream, offer_space, on_read) < 0)
        hang_up(caller);
}

int http_open(Http **opened, uv_loop_t *loop, Address bind, HttpHandler *handler, void *context)
{
    Http *http = *opened = malloc(sizeof *http);
    if (!http)
        return UV_ENOMEM;
    *http = (Http){.handler = handler, .context = context};
    uv_tcp_init(loop, &http->listener);
    http->listener.data = http;

    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(bind.port), .sin_addr.s_addr = htonl(bind.ip)};
    int error = uv_tcp_bind(&http->listener, (const struct sockaddr *)&address, 0);
    if (!error)
        error = uv_listen((uv_stream_t *)&http->listener, 4 * MAX_CALLERS, on_connection);
    if (error) {
        http_close(http);
        *opened = NULL;
    }
    return error;
}

static void on_listener_closed(uv_handle_t *listener)
{
    free(listener->data);
}

void http_close(Http *http)
{
    while (http->caller_count > 0)
        hang_up(http->callers[0]);
    uv_close((uv_handle_t *)&http->listener, on_listener_closed);
}
