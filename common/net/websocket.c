/* The transport of WebSockets, for both ends. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/net/http.h"
#include "common/net/outbox.h"
#include "common/net/sockets.h"
#include "common/net/web_engine.h"
#include "common/wire/link.h"

#define LEAVING_TIME (3 * SECOND)

enum {
    MAX_MESSAGE = 1 + LINK_MAX_PACKET,
    UNSENT_BYTES = 1024, /* what the system holds can no longer give way to a newer pulse */
    HTTPS_PORT = 443,
};

typedef struct WebSockets WebSockets;

typedef enum {
    PEER_CONNECTING,
    PEER_OPEN,
    PEER_OVERFLOWING, /* the owner has yet to be told that it is gone */
    PEER_LEAVING,     /* the owner has hung up */
} PeerState;

typedef struct {
    WebUser user;
    WebSockets *owner;
    int number;
    Address address;
    PeerState state;
    Micros leave_by;
    Outbox reliable;
    Outbox pulse; /* only the newest, which says all that those before it did */
    size_t received;
    uint8_t message[MAX_MESSAGE];
} Peer;

struct WebSockets {
    Transport base;
    Network *network;
    Http *http;   /* if it listens */
    Timer *timer; /* for whatever cannot be done from within a call */
    bool is_closing;
    Micros close_by;
    int capacity, count;
    Peer *peers[];
};

static void free_peer(Peer *peer)
{
    WebSockets *owner = peer->owner;
    if (peer->user.socket)
        web_user_abort(&peer->user);
    outbox_clear(&peer->reliable);
    outbox_clear(&peer->pulse);
    owner->peers[peer->number] = NULL;
    free(peer);
    if (--owner->count == 0 && owner->is_closing)
        timer_set(owner->timer, system_now());
}

static void lose_peer(WebUser *user)
{
    Peer *peer = (Peer *)user;
    Transport *transport = &peer->owner->base;
    int number = peer->number;
    bool is_news = peer->state != PEER_LEAVING;
    free_peer(peer);
    if (!is_news)
        return;
    transport_report_disconnected(transport, number);
    transport_report_serviced(transport);
}

static void tidy_up(void *context)
{
    WebSockets *sockets = context;
    Micros now = system_now();
    for (int number = 0; number < sockets->capacity; number++) {
        Peer *peer = sockets->peers[number];
        if (!peer || peer->state < PEER_OVERFLOWING)
            continue;
        if (peer->leave_by <= now || (sockets->is_closing && sockets->close_by <= now))
            lose_peer(&peer->user);
        else
            timer_set_by(sockets->timer, peer->leave_by);
    }
    if (sockets->is_closing && sockets->count > 0) {
        timer_set_by(sockets->timer, sockets->close_by);
    } else if (sockets->is_closing) {
        timer_close(sockets->timer);
        free(sockets);
    }
}

/* False if the peer has sent what no game does. The peer may be gone afterwards. */
static bool take_piece(Peer *peer, const void *piece, size_t size)
{
    struct lws *socket = peer->user.socket;
    Transport *transport = &peer->owner->base;
    size_t room = MAX_MESSAGE - peer->received;
    if (!lws_frame_is_binary(socket) || size > room ||
        lws_remaining_packet_payload(socket) > room - size)
        return false;
    if (size > 0)
        memcpy(peer->message + peer->received, piece, size);
    peer->received += size;
    if (!lws_is_final_fragment(socket))
        return true;

    size_t whole = peer->received;
    peer->received = 0;
    if (whole < 1 + LINK_MIN_PACKET || peer->message[0] >= CHANNEL_COUNT)
        return false;
    transport->totals.bytes_received += whole;
    transport->totals.datagrams_received++;
    if (peer->state != PEER_OPEN)
        return true;
    uint8_t message[MAX_MESSAGE];
    memcpy(message, peer->message, whole);
    transport_report_packet(transport, peer->number, (Channel)message[0],
                            (Bytes){message + 1, whole - 1});
    transport_report_serviced(transport);
    return true;
}

static bool write_first(Peer *peer, Outbox *outbox)
{
    uint8_t buffer[LWS_PRE + MAX_MESSAGE], *message = buffer + LWS_PRE;
    size_t size = 1 + outbox->first->size;
    message[0] = (uint8_t)outbox->first->channel;
    memcpy(message + 1, outbox->first->bytes, size - 1);
    outbox_remove_first(outbox);
    peer->owner->base.totals.bytes_sent += size;
    peer->owner->base.totals.datagrams_sent++;
    return lws_write(peer->user.socket, message, size, LWS_WRITE_BINARY) >= 0;
}

/* Returns whether the connection is to stay. */
static bool write_waiting(Peer *peer)
{
    struct lws *socket = peer->user.socket;
    if (peer->state == PEER_LEAVING && !peer->reliable.first) {
        lws_close_reason(socket, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        return false;
    }
    for (bool is_first = true; peer->reliable.first || peer->pulse.first; is_first = false) {
        if (!is_first && lws_send_pipe_choked(socket))
            break;
        if (!write_first(peer, peer->reliable.first ? &peer->reliable : &peer->pulse))
            return false;
    }
    if (peer->reliable.first || peer->pulse.first || peer->state == PEER_LEAVING)
        lws_callback_on_writable(socket);
    return true;
}

static void open_peer(Peer *peer)
{
    Transport *transport = &peer->owner->base;
    peer->state = PEER_OPEN;
    web_user_limit_unsent(&peer->user, UNSENT_BYTES);
    transport_report_connected(transport, peer->number, peer->address);
    transport_report_serviced(transport);
}

static int hear(WebUser *user, enum lws_callback_reasons reason, void *in, size_t length)
{
    Peer *peer = (Peer *)user;
    switch (reason) {
    case LWS_CALLBACK_CLIENT_ESTABLISHED: open_peer(peer); return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
    case LWS_CALLBACK_CLIENT_WRITEABLE: return write_waiting(peer) ? 0 : -1;
    case LWS_CALLBACK_RECEIVE:
    case LWS_CALLBACK_CLIENT_RECEIVE:
        if (take_piece(peer, in, length))
            return 0;
        peer->owner->base.totals.datagrams_dropped++;
        lose_peer(user);
        return -1;
    default: return -1;
    }
}

/* One that is only waiting to be heard saying goodbye gives way to a newcomer. */
static Peer *add_peer(WebSockets *sockets, Address address)
{
    int number = 0;
    bool is_full = sockets->count == sockets->capacity;
    while (number < sockets->capacity && sockets->peers[number] &&
           !(is_full && sockets->peers[number]->state == PEER_LEAVING))
        number++;
    Peer *peer = number < sockets->capacity ? malloc(sizeof *peer) : NULL;
    if (!peer)
        return NULL;
    if (sockets->peers[number])
        free_peer(sockets->peers[number]);
    *peer = (Peer){.user = {.hear = hear, .ended = lose_peer},
                   .owner = sockets,
                   .number = number,
                   .address = address};
    sockets->count++;
    return sockets->peers[number] = peer;
}

static bool on_upgraded(void *context, WebUser *user, Address from)
{
    WebSockets *sockets = context;
    Peer *peer = transport_may_connect(&sockets->base, from, 0) ? add_peer(sockets, from) : NULL;
    if (!peer)
        return false;
    web_user_hand_over(user, &peer->user);
    open_peer(peer);
    return true;
}

/* A proxy in front of the server goes by the page's name and folder. */
static WebAddress place_of(const Destination *destination)
{
    if (destination->page && destination->page->endpoint.port == destination->address.port)
        return *destination->page;
    return (WebAddress){destination->address.port == HTTPS_PORT, *destination->name, "/"};
}

static int connect_to(Transport *transport, const Destination *destination)
{
    WebSockets *sockets = (WebSockets *)transport;
    WebAddress place = place_of(destination);
    Endpoint numbers = endpoint_of(destination->address);
    char host[ENDPOINT_TEXT_SIZE], path[sizeof place.path + sizeof WEBSOCKET_PATH];
    endpoint_format(&place.endpoint, host);
    snprintf(path, sizeof path, "%s" WEBSOCKET_PATH, place.path);
    struct lws_client_connect_info request = {
        .address = numbers.host,
        .port = numbers.port,
        .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (place.is_secure ? LCCSCF_USE_SSL : 0),
        .host = host,
        .path = path,
        .protocol = WEBSOCKET_PROTOCOL,
        .alpn = "http/1.1"};

    WebEngine *engine = web_engine_hold(sockets->network, place.is_secure);
    if (!engine)
        return NO_PEER;
    Peer *peer = add_peer(sockets, destination->address);
    bool has_begun = peer && web_user_connect(&peer->user, engine, &request);
    if (peer && !has_begun)
        free_peer(peer);
    web_engine_release(engine);
    return has_begun ? peer->number : NO_PEER;
}

static void end_soon(Peer *peer, PeerState state, Micros within)
{
    peer->state = state;
    peer->leave_by = system_now() + within;
    timer_set_by(peer->owner->timer, peer->leave_by);
}

static void send_packet(Transport *transport, int number, Channel channel, Bytes packet)
{
    Peer *peer = ((WebSockets *)transport)->peers[number];
    if (peer->state != PEER_OPEN)
        return;
    bool was_idle = !peer->reliable.first && !peer->pulse.first;
    if (channel == CHANNEL_PULSE)
        outbox_clear(&peer->pulse);
    if (!outbox_add(channel == CHANNEL_PULSE ? &peer->pulse : &peer->reliable, channel, packet))
        end_soon(peer, PEER_OVERFLOWING, 0);
    else if (was_idle)
        lws_callback_on_writable(peer->user.socket);
}

static size_t backlog(const Transport *transport, int number)
{
    return ((const WebSockets *)transport)->peers[number]->reliable.bytes;
}

static void drop(Transport *transport, int number)
{
    free_peer(((WebSockets *)transport)->peers[number]);
}

static void hang_up(Transport *transport, int number)
{
    Peer *peer = ((WebSockets *)transport)->peers[number];
    if (peer->state != PEER_OPEN) {
        free_peer(peer);
        return;
    }
    outbox_clear(&peer->pulse);
    end_soon(peer, PEER_LEAVING, LEAVING_TIME);
    lws_callback_on_writable(peer->user.socket);
}

static void close_transport(Transport *transport, Micros linger)
{
    WebSockets *sockets = (WebSockets *)transport;
    http_close(sockets->http);
    for (int number = 0; number < sockets->capacity; number++)
        if (sockets->peers[number] && sockets->peers[number]->state != PEER_LEAVING)
            free_peer(sockets->peers[number]);
    sockets->is_closing = true;
    sockets->close_by = system_now() + linger;
    timer_set(sockets->timer, system_now());
}

static const TransportOps ops = {
    .close = close_transport,
    .connect = connect_to,
    .send = send_packet,
    .backlog = backlog,
    .hang_up = hang_up,
    .drop = drop,
};

NetError websocket_open(Transport **opened, Network *network, const TransportOptions *options)
{
    WebSockets *sockets = calloc(1, sizeof *sockets + (size_t)options->max_peers * sizeof(Peer *));
    if (!sockets)
        return NET_NO_MEMORY;
    *sockets = (WebSockets){.base = {.ops = &ops, .handlers = options->handlers},
                            .network = network,
                            .capacity = options->max_peers};
    NetError error =
        (sockets->timer = timer_open(network, tidy_up, sockets)) ? NET_OK : NET_NO_MEMORY;
    if (!error && options->handlers.may_connect)
        error = http_open(&sockets->http, network,
                          &(HttpOptions){.bind = options->bind,
                                         .with_ipv6 = true,
                                         .pages = options->pages,
                                         .trusted_proxy = options->trusted_proxy,
                                         .context = sockets,
                                         .upgraded = on_upgraded});
    if (error) {
        timer_close(sockets->timer);
        free(sockets);
        return error;
    }
    if (sockets->http)
        sockets->base.address = http_address(sockets->http);
    *opened = &sockets->base;
    return NET_OK;
}
