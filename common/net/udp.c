/* The transport of ENet's connections, and of loose datagrams, on one UDP socket. */
#include <stdlib.h>

#include "common/base/util.h"
#include "common/net/filter.h"
#include "common/net/host.h"
#include "common/net/outbox.h"
#include "common/net/sockets.h"
#include "common/wire/query.h"

#define LONGEST_ROUND (10 * MILLISECOND) /* so that a flood leaves time for timers and signals */
#define RESEND_WAIT (10 * MILLISECOND)
#define QUIET_WAIT (250 * MILLISECOND)

enum {
    ENET_READS_PER_SERVICE = 256, /* so a service that read this many may have left more */

    /* ENet scans every slot in each round, so a large host rests between rounds. */
    SLOTS_PER_MILLISECOND_OF_REST = 500,
    LONGEST_REST_MS = 4,

    /* The most that is sent before any of it is acknowledged. Pulses queue behind it on a thin
     * line: for half a second at 64 kbit/s. */
    WINDOW_BYTES = 4096,
    SMALLEST_SHARE_OF_WINDOW = 64,

    /* Silence is the owner's to judge. ENet's limits only free the slots of peers coming
     * or going. */
    PING_INTERVAL_MS = 5000,
    TRANSIT_TIMEOUT_MS = 3000,
    CONNECTED_TIMEOUT_MS = 30000,
};

typedef struct Udp Udp;

typedef struct {
    Udp *udp;
    Outbox outbox;    /* reliable packets that the window has no room for */
    size_t in_flight; /* bytes that ENet has yet to see acknowledged */
    bool is_open;     /* the owner knows of it */
    bool is_overflowing;
} Slot;

struct Udp {
    Transport base;
    ENetHost *host;
    uv_poll_t poll;
    Timer *timer;
    bool is_polling, is_resting, in_round, is_closing;
    bool has_newcomers;
    bool has_output;      /* or may have */
    bool has_waiting;     /* some slot may have packets in its outbox, or be overflowing */
    size_t in_flight;     /* of all slots */
    Micros transit_until; /* some peer may be coming or going */
    Micros close_by;
    Slot slots[];
};

/* ENet's intercept callback has no argument for its owner. */
static _Thread_local Udp *intercepting;

static void note_transit(Udp *udp)
{
    udp->has_output = true;
    udp->transit_until = system_now() + 3 * MILLISECOND * TRANSIT_TIMEOUT_MS;
}

/* Returns whether the owner knew of it. */
static bool close_slot(Slot *slot)
{
    bool was_open = slot->is_open;
    slot->is_open = slot->is_overflowing = false;
    outbox_clear(&slot->outbox);
    return was_open;
}

/* One that is only waiting to be heard saying goodbye gives way to a newcomer. */
static void make_room(ENetHost *host)
{
    if (host_find_peer(host, ENET_PEER_STATE_DISCONNECTED))
        return;
    ENetPeer *leaver = host_find_peer(host, ENET_PEER_STATE_DISCONNECTING);
    if (leaver || (leaver = host_find_peer(host, ENET_PEER_STATE_DISCONNECT_LATER)))
        enet_peer_reset(leaver);
}

static bool is_for_enet(Udp *udp, Address from, Bytes datagram)
{
    const ENetPeer *peer = host_recipient(udp->host, datagram);
    uint16_t last_reliable = peer && peer->channels
                                 ? peer->channels[CHANNEL_RELIABLE].incomingReliableSequenceNumber
                                 : 0;
    uint32_t cookie;
    FilterVerdict verdict = filter_inspect(datagram, last_reliable, &cookie);
    if (verdict == FILTER_DROP)
        transport_report_datagram(&udp->base, from, datagram);
    if (verdict != FILTER_CONNECT)
        return verdict == FILTER_PASS;
    if (!transport_may_connect(&udp->base, from, cookie))
        return false;
    make_room(udp->host);
    udp->has_newcomers = true;
    return true;
}

static int ENET_CALLBACK intercept(ENetHost *host, ENetEvent *event)
{
    (void)event;
    enum {
        LEAVE_TO_ENET,
        HANDLED
    };
    Udp *udp = intercepting;
    Bytes datagram = {host->receivedData, host->receivedDataLength};
    if (is_for_enet(udp, from_enet(host->receivedAddress), datagram))
        return LEAVE_TO_ENET;
    udp->base.totals.datagrams_dropped += !query_has_prefix(datagram);
    return HANDLED;
}

static void dispatch(Udp *udp, const ENetEvent *event)
{
    int peer = event->peer->incomingPeerID;
    Slot *slot = &udp->slots[peer];
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        peer_limit_patience(event->peer, CONNECTED_TIMEOUT_MS);
        enet_peer_ping_interval(event->peer, PING_INTERVAL_MS);
        /* The throttle would drop pulses whenever the round trip grows. */
        enet_peer_throttle_configure(event->peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        note_transit(udp);
        slot->is_open = true;
        transport_report_connected(&udp->base, peer, from_enet(event->peer->address));
    } else if (event->type == ENET_EVENT_TYPE_DISCONNECT) {
        if (close_slot(slot))
            transport_report_disconnected(&udp->base, peer);
    } else {
        if (slot->is_open)
            transport_report_packet(&udp->base, peer, (Channel)event->channelID,
                                    (Bytes){event->packet->data, event->packet->dataLength});
        enet_packet_destroy(event->packet);
    }
}

/* Returns whether the socket may hold more. */
static bool read_socket(Udp *udp)
{
    uint32_t before = udp->host->totalReceivedPackets;
    intercepting = udp;
    /* With no event to report a connect in, ENet would drop the packets right behind it. */
    ENetEvent event;
    int result = enet_host_service(udp->host, &event, 0);
    /* It stops reading there, and at the error of one oversized datagram or unreachable peer. */
    bool stopped_early = result < 0 || (result > 0 && event.type != ENET_EVENT_TYPE_RECEIVE);
    bool may_hold_more = stopped_early ||
                         udp->host->totalReceivedPackets - before >= ENET_READS_PER_SERVICE ||
                         host_may_have_stopped_short(udp->host);
    /* A service that runs to its end has sent its own acknowledgements. */
    udp->has_output |= stopped_early;
    if (udp->has_newcomers) {
        udp->has_newcomers = false;
        note_transit(udp);
        host_hurry_newcomers(udp->host, TRANSIT_TIMEOUT_MS);
    }
    if (result > 0)
        dispatch(udp, &event);
    while (enet_host_check_events(udp->host, &event) > 0)
        dispatch(udp, &event);
    /* An error that lasts must not keep the round going. */
    return may_hold_more && (result >= 0 || udp->host->totalReceivedPackets != before);
}

static size_t share_of_window(size_t size)
{
    return size > SMALLEST_SHARE_OF_WINDOW ? size : SMALLEST_SHARE_OF_WINDOW;
}

static void ENET_CALLBACK on_packet_freed(ENetPacket *packet)
{
    Slot *slot = packet->userData;
    slot->in_flight -= share_of_window(packet->dataLength);
    slot->udp->in_flight -= share_of_window(packet->dataLength);
}

static void hand_to_enet(Udp *udp, int peer, Channel channel, Bytes bytes)
{
    Slot *slot = &udp->slots[peer];
    bool reliable = channel == CHANNEL_RELIABLE;
    ENetPacket *packet =
        enet_packet_create(bytes.data, bytes.size,
                           reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (!packet) {
        slot->is_overflowing = udp->has_waiting = true;
        return;
    }
    if (reliable) {
        slot->udp = udp;
        packet->userData = slot;
        packet->freeCallback = on_packet_freed;
        slot->in_flight += share_of_window(bytes.size);
        udp->in_flight += share_of_window(bytes.size);
    }
    udp->has_output = true;
    if (enet_peer_send(&udp->host->peers[peer], (uint8_t)channel, packet) < 0)
        enet_packet_destroy(packet);
}

static void fill_window(Udp *udp, int peer, size_t window)
{
    Slot *slot = &udp->slots[peer];
    for (Parcel *next; (next = slot->outbox.first) && slot->in_flight + next->size <= window;) {
        hand_to_enet(udp, peer, CHANNEL_RELIABLE, (Bytes){next->bytes, next->size});
        outbox_remove_first(&slot->outbox);
    }
    udp->has_waiting |= slot->outbox.first != NULL;
}

static void tend_waiting(Udp *udp)
{
    udp->has_waiting = false;
    for (int peer = 0; peer < (int)udp->host->peerCount; peer++) {
        if (!udp->slots[peer].is_overflowing) {
            fill_window(udp, peer, WINDOW_BYTES);
            continue;
        }
        enet_peer_reset(&udp->host->peers[peer]);
        if (close_slot(&udp->slots[peer]))
            transport_report_disconnected(&udp->base, peer);
    }
}

static void on_closed(uv_handle_t *poll)
{
    Udp *udp = poll->data;
    for (size_t peer = 0; peer < udp->host->peerCount; peer++)
        outbox_clear(&udp->slots[peer].outbox);
    enet_host_destroy(udp->host);
    enet_deinitialize();
    free(udp);
}

static void on_readable(uv_poll_t *poll, int status, int events);

static void wait_for_work(Udp *udp)
{
    Micros now = system_now();
    if (udp->is_closing &&
        (now >= udp->close_by || !host_find_peer(udp->host, ENET_PEER_STATE_DISCONNECT_LATER))) {
        timer_close(udp->timer);
        uv_close((uv_handle_t *)&udp->poll, on_closed);
        return;
    }
    if (udp->is_polling && udp->is_resting)
        uv_poll_stop(&udp->poll);
    else if (!udp->is_polling && !udp->is_resting)
        uv_poll_start(&udp->poll, UV_READABLE, on_readable);
    udp->is_polling = !udp->is_resting;

    if (udp->in_flight > 0 || udp->has_waiting || udp->is_closing)
        timer_set_by(udp->timer, now + RESEND_WAIT);
    else if (udp->host->connectedPeers > 0 || now < udp->transit_until)
        timer_set_by(udp->timer, now + QUIET_WAIT);
    else if (!udp->is_resting)
        timer_clear(udp->timer);
}

/* Sends what is queued, and rests if there has been any traffic since `start`. */
static void finish_round(Udp *udp, Micros start, bool may_rest)
{
    ENetHost *host = udp->host;
    if (udp->has_output)
        enet_host_flush(host);
    udp->has_output = false;
    int rest = min_i32((int)host->peerCount / SLOTS_PER_MILLISECOND_OF_REST, LONGEST_REST_MS);
    udp->is_resting =
        may_rest && rest > 0 && host->totalReceivedPackets + host->totalSentPackets > 0;
    if (udp->is_resting)
        timer_set(udp->timer, start + rest * MILLISECOND);
    host_take_totals(host, &udp->base.totals);
    wait_for_work(udp);
}

static void flush(Transport *transport)
{
    Udp *udp = (Udp *)transport;
    if (udp->in_round || udp->is_resting || !(udp->has_output || udp->has_waiting))
        return;
    host_steady_clock();
    finish_round(udp, system_now(), true);
}

static void serve(Udp *udp)
{
    Micros start = system_now();
    bool may_hold_more;
    udp->in_round = true;
    host_steady_clock();
    do
        may_hold_more = read_socket(udp);
    while (may_hold_more && system_now() - start < LONGEST_ROUND);
    if (udp->has_waiting)
        tend_waiting(udp);
    transport_report_serviced(&udp->base);
    udp->in_round = false;
    finish_round(udp, start, !may_hold_more);
}

static void on_readable(uv_poll_t *poll, int status, int events)
{
    (void)events;
    Udp *udp = poll->data;
    /* libuv stops a poll that reports an error. */
    udp->is_polling = status == 0;
    serve(udp);
}

static void on_timer(void *context)
{
    serve(context);
}

static void close_transport(Transport *transport, Micros linger)
{
    Udp *udp = (Udp *)transport;
    udp->is_closing = udp->has_output = true;
    udp->close_by = system_now() + linger;
    flush(transport);
}

static int connect_to(Transport *transport, const Destination *destination)
{
    Udp *udp = (Udp *)transport;
    if (destination->address.family != FAMILY_IPV4)
        return NO_PEER;
    make_room(udp->host);
    ENetPeer *peer = host_connect(udp->host, destination);
    if (!peer)
        return NO_PEER;
    peer_limit_patience(peer, TRANSIT_TIMEOUT_MS);
    note_transit(udp);
    udp->slots[peer->incomingPeerID].is_open = true;
    return peer->incomingPeerID;
}

static void send_packet(Transport *transport, int peer, Channel channel, Bytes packet)
{
    Udp *udp = (Udp *)transport;
    Slot *slot = &udp->slots[peer];
    if (channel == CHANNEL_PULSE)
        hand_to_enet(udp, peer, channel, packet);
    else if (outbox_add(&slot->outbox, channel, packet))
        fill_window(udp, peer, WINDOW_BYTES);
    else
        slot->is_overflowing = udp->has_waiting = true;
}

static size_t backlog(const Transport *transport, int peer)
{
    const Slot *slot = &((const Udp *)transport)->slots[peer];
    return slot->outbox.bytes + slot->in_flight;
}

static void hang_up(Transport *transport, int peer)
{
    Udp *udp = (Udp *)transport;
    fill_window(udp, peer, SIZE_MAX);
    close_slot(&udp->slots[peer]);
    peer_limit_patience(&udp->host->peers[peer], TRANSIT_TIMEOUT_MS);
    enet_peer_disconnect_later(&udp->host->peers[peer], 0);
    note_transit(udp);
}

static void drop(Transport *transport, int peer)
{
    Udp *udp = (Udp *)transport;
    close_slot(&udp->slots[peer]);
    enet_peer_reset(&udp->host->peers[peer]);
}

static void send_datagram(Transport *transport, Address to, Bytes datagram, int hops)
{
    if (!host_send_datagram(((Udp *)transport)->host, to, datagram, hops))
        return;
    transport->totals.bytes_sent += datagram.size;
    transport->totals.datagrams_sent++;
}

static const TransportOps ops = {
    .close = close_transport,
    .connect = connect_to,
    .send = send_packet,
    .backlog = backlog,
    .hang_up = hang_up,
    .drop = drop,
    .flush = flush,
    .send_datagram = send_datagram,
};

static NetError set_up(Udp *udp, Network *network, const TransportOptions *options)
{
    NetError error =
        host_open(&udp->host, options, options->beside ? ((Udp *)options->beside)->host : NULL);
    if (error)
        return error;
    if (!(udp->timer = timer_open(network, on_timer, udp)))
        return NET_NO_MEMORY;
    return net_error_of(
        uv_poll_init_socket(system_network_loop(network), &udp->poll, udp->host->socket));
}

NetError udp_open(Transport **opened, Network *network, const TransportOptions *options)
{
    if (options->bind.family != FAMILY_IPV4 || enet_initialize() != 0)
        return NET_UNSUPPORTED;
    Udp *udp = calloc(1, sizeof *udp + (size_t)options->max_peers * sizeof *udp->slots);
    NetError error = udp ? set_up(udp, network, options) : NET_NO_MEMORY;
    if (error) {
        timer_close(udp ? udp->timer : NULL);
        enet_host_destroy(udp ? udp->host : NULL);
        enet_deinitialize();
        free(udp);
        return error;
    }
    udp->base = (Transport){.ops = &ops,
                            .handlers = options->handlers,
                            .address = from_enet(udp->host->address),
                            .receive_buffer = host_receive_buffer(udp->host)};
    udp->host->intercept = intercept;
    udp->poll.data = udp;
    wait_for_work(udp);
    *opened = &udp->base;
    return NET_OK;
}
