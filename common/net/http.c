#include "common/net/http.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/util.h"
#include "common/net/http_fields.h"
#include "common/net/listener.h"
#include "common/net/web_engine.h"

#define REQUEST_TIME (5 * SECOND)
#define READING_TIME (30 * SECOND) /* for each piece of a file */

enum {
    HEAD_SIZE = 1024,
    TAGS_SIZE = 256,
};

typedef struct {
    WebUser user;
    Http *http; /* NULL for a free place */
    Address address;
    int siblings; /* other callers from its address */
    Micros since, deadline;
    int file;
    size_t sent, size;
} Caller;

struct Http {
    HttpOptions options;
    Address trusted_proxy;
    WebEngine *engine;
    Listener *listener;
    Timer *timer;
    Caller callers[HTTP_MAX_CALLERS];
};

/* A home has a whole network of IPv6 addresses. */
static bool are_from_one_place(const Caller *a, const Caller *b)
{
    return a->address.ip == b->address.ip &&
           memcmp(a->address.ipv6, b->address.ipv6, IPV6_SIZE / 2) == 0;
}

static void count_siblings(Caller *caller, int change)
{
    Caller *all = caller->http->callers;
    for (Caller *other = all; other < all + HTTP_MAX_CALLERS; other++) {
        if (other->http && other != caller && are_from_one_place(caller, other)) {
            other->siblings += change;
            caller->siblings += change;
        }
    }
}

static void forget(WebUser *user)
{
    Caller *caller = (Caller *)user;
    count_siblings(caller, -1);
    caller->http = NULL;
}

static void throw_out(Caller *caller)
{
    web_user_abort(&caller->user);
    forget(&caller->user);
}

static void give_time(Caller *caller, Micros time)
{
    caller->deadline = system_now() + time;
    timer_set_by(caller->http->timer, caller->deadline);
}

static void throw_out_late(void *context)
{
    Http *http = context;
    Micros now = system_now();
    for (Caller *caller = http->callers; caller < http->callers + HTTP_MAX_CALLERS; caller++) {
        if (caller->http && caller->deadline <= now)
            throw_out(caller);
        else if (caller->http)
            timer_set_by(http->timer, caller->deadline);
    }
}

/* Empty if it is missing or too long. */
static const char *read_field(Caller *caller, enum lws_token_indexes name, char *text, int size)
{
    return lws_hdr_copy(caller->user.socket, text, size, name) > 0 ? text : "";
}

static bool write_head(struct lws *socket, const PageAnswer *page)
{
    const char *const fields[][2] = {
        {"content-encoding:", page->is_gzip ? "gzip" : NULL},
        {"vary:", page->tag ? "accept-encoding" : NULL},
        {"etag:", page->tag},
        {"cache-control:", "no-cache"},
        {"content-security-policy:", page->policy},
        {"x-content-type-options:", "nosniff"},
        {"allow:", "GET, HEAD"},
        {"connection:", "close"},
    };
    uint8_t buffer[LWS_PRE + HEAD_SIZE];
    uint8_t *start = buffer + LWS_PRE, *at = start, *end = buffer + sizeof buffer;
    int failed = lws_add_http_common_headers(socket, page->status,
                                             page->type ? page->type : "text/plain; charset=utf-8",
                                             page->size, &at, end);
    for (size_t i = 0; i < COUNT_OF(fields) && !failed; i++)
        if (fields[i][1])
            failed = lws_add_http_header_by_name(socket, (const uint8_t *)fields[i][0],
                                                 (const uint8_t *)fields[i][1],
                                                 (int)strlen(fields[i][1]), &at, end);
    return !failed && lws_finalize_write_http_header(socket, start, &at, end) == 0;
}

static PageAnswer find_page(Caller *caller, const char *path)
{
    const Pages *pages = &caller->http->options.pages;
    if (!pages->find)
        return (PageAnswer){.status = PAGE_NOT_FOUND, .text = "Not Found\n"};
    char encodings[TAGS_SIZE], tags[TAGS_SIZE];
    PageRequest request = {path,
                           http_accepts_gzip(read_field(caller, WSI_TOKEN_HTTP_ACCEPT_ENCODING,
                                                        encodings, sizeof encodings)),
                           read_field(caller, WSI_TOKEN_HTTP_IF_NONE_MATCH, tags, sizeof tags)};
    return pages->find(pages->context, &request);
}

/* Like the next, returns whether the connection is still needed. */
static bool respond(Caller *caller, const char *path)
{
    struct lws *socket = caller->user.socket;
    bool is_get = lws_hdr_total_length(socket, WSI_TOKEN_GET_URI) > 0;
    bool is_head = lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI) > 0;
    PageAnswer page = is_get || is_head
                          ? find_page(caller, path)
                          : (PageAnswer){.status = PAGE_BAD_METHOD, .text = "Method Not Allowed\n"};
    if (page.text)
        page.size = strnlen(page.text, WEB_LARGEST_WRITE);
    web_user_limit_unsent(&caller->user, 2 * WEB_LARGEST_WRITE);
    if (!write_head(socket, &page) || is_head || page.status == PAGE_UNCHANGED)
        return false;
    if (page.text) {
        uint8_t buffer[LWS_PRE + WEB_LARGEST_WRITE];
        memcpy(buffer + LWS_PRE, page.text, page.size);
        lws_write(socket, buffer + LWS_PRE, page.size, LWS_WRITE_HTTP_FINAL);
        return false;
    }
    caller->file = page.file;
    caller->size = page.size;
    lws_set_timeout(socket, NO_PENDING_TIMEOUT, 0);
    give_time(caller, READING_TIME);
    lws_callback_on_writable(socket);
    return true;
}

/* The last piece is followed by one more turn, which comes once libwebsockets has sent it. */
static bool send_piece(Caller *caller)
{
    size_t left = caller->size - caller->sent;
    if (left == 0)
        return false;
    uint8_t buffer[LWS_PRE + WEB_LARGEST_WRITE];
    uv_buf_t piece = uv_buf_init((char *)buffer + LWS_PRE,
                                 left < WEB_LARGEST_WRITE ? (unsigned)left : WEB_LARGEST_WRITE);
    uv_fs_t request;
    int size = uv_fs_read(NULL, &request, caller->file, &piece, 1, (int64_t)caller->sent, NULL);
    uv_fs_req_cleanup(&request);
    if (size <= 0 ||
        lws_write(caller->user.socket, buffer + LWS_PRE, (size_t)size, LWS_WRITE_HTTP) < 0)
        return false;
    caller->sent += (size_t)size;
    give_time(caller, READING_TIME);
    lws_callback_on_writable(caller->user.socket);
    return true;
}

static bool may_upgrade(Caller *caller, const char *protocol)
{
    char path[sizeof "/" WEBSOCKET_PATH];
    return caller->http->options.upgraded && (protocol[0] == 'w' || protocol[0] == 'W') &&
           strcmp(read_field(caller, WSI_TOKEN_GET_URI, path, sizeof path), "/" WEBSOCKET_PATH) ==
               0;
}

static bool hand_over(Caller *caller)
{
    const Http *http = caller->http;
    Address from = caller->address, forwarded;
    from.port = 0;
    char chain[WEB_MAX_HEADER_BYTES];
    if (http->options.trusted_proxy && address_equal(from, http->trusted_proxy) &&
        http_forwarded_for(read_field(caller, WSI_TOKEN_X_FORWARDED_FOR, chain, sizeof chain),
                           &forwarded))
        from = forwarded;
    if (!http->options.upgraded(http->options.context, &caller->user, from))
        return false;
    forget(&caller->user);
    return true;
}

static int hear(WebUser *user, enum lws_callback_reasons reason, void *in, size_t length)
{
    (void)length;
    Caller *caller = (Caller *)user;
    switch (reason) {
    case LWS_CALLBACK_HTTP: return respond(caller, in) ? 0 : -1;
    case LWS_CALLBACK_HTTP_WRITEABLE: return send_piece(caller) ? 0 : -1;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE: return may_upgrade(caller, in) ? 0 : -1;
    case LWS_CALLBACK_ESTABLISHED: return hand_over(caller) ? 0 : -1;
    default: return -1;
    }
}

/* When all are taken, the oldest from the busiest address gives way, so nobody can lock others
 * out. */
static Caller *find_place(Http *http)
{
    Caller *loser = http->callers;
    for (Caller *caller = http->callers; caller < http->callers + HTTP_MAX_CALLERS; caller++) {
        if (!caller->http)
            return caller;
        if (caller->siblings > loser->siblings ||
            (caller->siblings == loser->siblings && caller->since < loser->since))
            loser = caller;
    }
    throw_out(loser);
    return loser;
}

static void on_accepted(void *context, uv_os_sock_t socket, Address from)
{
    Http *http = context;
    Caller *caller = find_place(http);
    *caller =
        (Caller){.user = {.hear = hear, .ended = forget}, .address = from, .since = system_now()};
    if (!web_user_adopt(&caller->user, http->engine, socket))
        return;
    caller->http = http;
    count_siblings(caller, 1);
    give_time(caller, REQUEST_TIME);
}

NetError http_open(Http **opened, Network *network, const HttpOptions *options)
{
    *opened = NULL;
    Http *http = calloc(1, sizeof *http);
    if (!http)
        return NET_NO_MEMORY;
    http->options = *options;
    if (options->trusted_proxy)
        http->trusted_proxy = *options->trusted_proxy;
    NetError error =
        listener_open(&http->listener, network,
                      &(ListenerOptions){options->bind, options->with_ipv6, http, on_accepted});
    if (!error && !(http->timer = timer_open(network, throw_out_late, http)))
        error = NET_NO_MEMORY;
    if (!error && !(http->engine = web_engine_hold(network, false)))
        error = NET_NO_WEB_LIBRARY;
    if (error)
        http_close(http);
    else
        *opened = http;
    return error;
}

void http_close(Http *http)
{
    if (!http)
        return;
    for (Caller *caller = http->callers; caller < http->callers + HTTP_MAX_CALLERS; caller++)
        if (caller->http)
            throw_out(caller);
    listener_close(http->listener);
    timer_close(http->timer);
    if (http->engine)
        web_engine_release(http->engine);
    free(http);
}

Address http_address(const Http *http)
{
    return listener_address(http->listener);
}
