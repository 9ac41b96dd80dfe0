/* The page's own event loop as a Network, with the browser's WebSockets for a transport. */
#include <emscripten.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/platform/browser.h"
#include "client/platform/platform.h"
#include "common/net/backend.h"
#include "common/os/system.h"
#include "common/wire/link.h"

enum {
    HTTPS_PORT = 443,
    MESSAGE_SIZE = 1 + LINK_MAX_PACKET, /* its channel comes first */
    STALE_BYTES = 2048,                 /* waiting to be sent, behind which a pulse is no use */
};

static const Micros STALL = SECOND / 2, CATCHING_UP = SECOND / 20;

// clang-format off
EM_JS(void, js_wake_in, (double milliseconds), { Module.page.wakeIn(milliseconds); })
EM_JS(void, js_open_socket, (Socket *socket, const char *url, const char *protocol), {
    Module.page.sockets.open(socket, UTF8ToString(url), UTF8ToString(protocol));
})
EM_JS(void, js_send, (Socket *socket, const uint8_t *bytes, size_t size), {
    Module.page.sockets.send(socket, HEAPU8.subarray(bytes, bytes + size));
})
EM_JS(size_t, js_backlog, (const Socket *socket), { return Module.page.sockets.backlog(socket); })
EM_JS(void, js_close_socket, (Socket *socket), { Module.page.sockets.close(socket); })
// clang-format on

typedef struct PageTimer {
    Timer base;
    struct PageTimer *next;
    bool is_due; /* in this round; one that is set during it waits for the next */
} PageTimer;

typedef struct PageTransport PageTransport;

struct Socket {
    PageTransport *transport; /* NULL while it is free */
};

struct PageTransport {
    Transport base;
    bool reporting, closed; /* a handler that closes it leaves the freeing to its caller */
    int socket_count;
    Socket sockets[];
};

static PageTimer *timers; /* of every network: a page has one loop */

static void wake_for_timers(void)
{
    const Timer *first = NULL;
    for (const PageTimer *timer = timers; timer; timer = timer->next)
        if (timer->base.is_set && (!first || timer->base.due < first->due))
            first = &timer->base;
    if (first)
        js_wake_in((double)(first->due - system_now()) / MILLISECOND);
}

EMSCRIPTEN_KEEPALIVE void browser_fire_timers(void)
{
    static Micros last_round, held_until;
    Micros now = system_now();
    /* What came while the page was busy is still queued, and a timer would take it for silence. */
    if (now - last_round > STALL && held_until < last_round)
        held_until = now + CATCHING_UP;
    last_round = now;
    if (now < held_until) {
        js_wake_in((double)(held_until - now) / MILLISECOND);
        return;
    }
    for (PageTimer *timer = timers; timer; timer = timer->next)
        timer->is_due = timer->base.is_set && timer->base.due <= now;
    /* Each may close any other, so the search starts again after it. */
    for (PageTimer *timer = timers; timer;) {
        if (timer->is_due) {
            timer->is_due = false;
            timer_fire(&timer->base);
            timer = timers;
        } else {
            timer = timer->next;
        }
    }
    wake_for_timers();
}

static Timer *open_timer(Network *network)
{
    (void)network;
    PageTimer *timer = calloc(1, sizeof *timer);
    if (!timer)
        return NULL;
    timer->next = timers;
    timers = timer;
    return &timer->base;
}

static void set_timer(Timer *timer)
{
    ((PageTimer *)timer)->is_due = false;
    wake_for_timers();
}

static void close_timer(Timer *timer)
{
    PageTimer **link = &timers;
    while (&(*link)->base != timer)
        link = &(*link)->next;
    *link = (*link)->next;
    free(timer);
}

/* Returns the socket's peer. */
static int begin_report(Socket *socket)
{
    socket->transport->reporting = true;
    return (int)(socket - socket->transport->sockets);
}

static void end_report(PageTransport *transport)
{
    transport_report_serviced(&transport->base);
    transport->reporting = false;
    if (transport->closed)
        free(transport);
}

EMSCRIPTEN_KEEPALIVE void browser_socket_opened(Socket *socket)
{
    PageTransport *transport = socket->transport;
    transport_report_connected(&transport->base, begin_report(socket), (Address){0});
    end_report(transport);
}

EMSCRIPTEN_KEEPALIVE void browser_socket_received(Socket *socket, const uint8_t *message,
                                                  size_t size)
{
    PageTransport *transport = socket->transport;
    if (size < 2 || size > MESSAGE_SIZE || message[0] >= CHANNEL_COUNT)
        return;
    transport->base.totals.bytes_received += size;
    transport->base.totals.datagrams_received++;
    transport_report_packet(&transport->base, begin_report(socket), (Channel)message[0],
                            (Bytes){message + 1, size - 1});
    end_report(transport);
}

EMSCRIPTEN_KEEPALIVE void browser_socket_closed(Socket *socket)
{
    PageTransport *transport = socket->transport;
    int peer = begin_report(socket);
    socket->transport = NULL;
    transport_report_disconnected(&transport->base, peer);
    end_report(transport);
}

static Socket *socket_of(const Transport *transport, int peer)
{
    return &((PageTransport *)transport)->sockets[peer];
}

/* The line is beside a server's page. Of a server that is only named, that is this very page if it
 * came from there, and otherwise as secure as this one, for a browser allows no less. */
static WebAddress page_at(const Destination *destination)
{
    WebAddress own = {0};
    if (destination->page)
        return *destination->page;
    if (browser_page_is_at(destination->name, &own))
        return own;
    return (WebAddress){own.is_secure || destination->name->port == HTTPS_PORT, *destination->name,
                        "/"};
}

static int connect_to(Transport *base, const Destination *destination)
{
    PageTransport *transport = (PageTransport *)base;
    int peer = 0;
    while (peer < transport->socket_count && transport->sockets[peer].transport)
        peer++;
    if (peer == transport->socket_count)
        return NO_PEER;
    char folder[WEB_ADDRESS_TEXT_SIZE], url[WEB_ADDRESS_TEXT_SIZE + sizeof WEBSOCKET_PATH];
    WebAddress page = page_at(destination);
    web_address_format(&page, folder);
    snprintf(url, sizeof url, "ws%s%s", folder + strlen("http"), WEBSOCKET_PATH);
    transport->sockets[peer].transport = transport;
    js_open_socket(&transport->sockets[peer], url, WEBSOCKET_PROTOCOL);
    return peer;
}

static size_t backlog(const Transport *transport, int peer)
{
    return js_backlog(socket_of(transport, peer));
}

static void send_packet(Transport *transport, int peer, Channel channel, Bytes packet)
{
    if (channel == CHANNEL_PULSE && backlog(transport, peer) > STALE_BYTES)
        return;
    uint8_t message[MESSAGE_SIZE] = {(uint8_t)channel};
    memcpy(message + 1, packet.data, packet.size);
    js_send(socket_of(transport, peer), message, 1 + packet.size);
    transport->totals.bytes_sent += 1 + packet.size;
    transport->totals.datagrams_sent++;
}

/* The browser still sends what is queued. */
static void hang_up(Transport *transport, int peer)
{
    js_close_socket(socket_of(transport, peer));
    socket_of(transport, peer)->transport = NULL;
}

static void close_transport(Transport *base, Micros linger)
{
    (void)linger;
    PageTransport *transport = (PageTransport *)base;
    for (int peer = 0; peer < transport->socket_count; peer++)
        hang_up(base, peer);
    transport->closed = true;
    if (!transport->reporting)
        free(transport);
}

static NetError open_transport(Transport **opened, Network *network,
                               const TransportOptions *options)
{
    static const TransportOps ops = {.close = close_transport,
                                     .connect = connect_to,
                                     .send = send_packet,
                                     .backlog = backlog,
                                     .hang_up = hang_up,
                                     .drop = hang_up};
    (void)network;
    if (options->kind != TRANSPORT_WEBSOCKET || options->handlers.may_connect)
        return NET_UNSUPPORTED;
    PageTransport *transport =
        calloc(1, sizeof *transport + (size_t)options->max_peers * sizeof(Socket));
    if (!transport)
        return NET_NO_MEMORY;
    transport->base = (Transport){.ops = &ops, .handlers = options->handlers};
    transport->socket_count = options->max_peers;
    *opened = &transport->base;
    return NET_OK;
}

static Micros now(const Network *network)
{
    (void)network;
    return system_now();
}

static bool is_finished(Network *network)
{
    for (const PageTimer *timer = timers; timer; timer = timer->next)
        if (timer->base.network == network)
            return false;
    return true;
}

static void destroy(Network *network)
{
    free(network);
}

NetError platform_open_network(Network **opened)
{
    static const NetworkOps ops = {.now = now,
                                   .is_finished = is_finished,
                                   .destroy = destroy,
                                   .timer_open = open_timer,
                                   .timer_set = set_timer,
                                   .timer_close = close_timer,
                                   .transport_open = open_transport};
    *opened = malloc(sizeof **opened);
    if (!*opened)
        return NET_NO_MEMORY;
    (*opened)->ops = &ops;
    return NET_OK;
}
