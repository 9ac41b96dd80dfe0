#include "common/net/udp.h"

#include <stdlib.h>

#include "common/base/util.h"
#include "common/net/filter.h"
#include "common/wire/query.h"

#define LONGEST_ROUND (10 * MILLISECOND) /* so that a flood leaves time for timers and signals */
#define RESEND_WAIT (10 * MILLISECOND)
#define IDLE_WAIT (5 * SECOND)
#define QUIET_WAIT (250 * MILLISECOND)

enum {
    ENET_READS_PER_SERVICE = 256, /* so a service that read this many may have left more */

    /* Each round costs a wake and scans of every slot, so a large or busy host rests between them.
     */
    SLOTS_PER_MILLISECOND_OF_REST = 500,
    PEERS_PER_MILLISECOND_OF_REST = 50,
    LONGEST_REST_MS = 4,

    /* ENet fills in all its slots at once, so a host with more has just one while nobody calls. */
    MOST_IDLE_SLOTS = 128,

    /* Silence is the owner's to judge. ENet's limits only free the slots of peers coming
     * or going. */
    PING_INTERVAL_MS = 5000,
    TRANSIT_TIMEOUT_MS = 3000,
    CONNECTED_TIMEOUT_MS = 30000,
};

/* ENet's intercept callback has no argument for its owner. */
static _Thread_local Udp *intercepting;

static void note_transit(Udp *udp)
{
    udp->has_output = true;
    udp->transit_until = system_now() + 3 * MILLISECOND * TRANSIT_TIMEOUT_MS;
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
    if (udp->host->peerCount < (size_t)udp->max_peers ||
        !transport_may_connect(&udp->base, from, cookie))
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
        if (udp_close_slot(slot))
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

static void free_udp(Udp *udp)
{
    enet_socket_destroy(udp->spare);
    enet_host_destroy(udp->host);
    enet_deinitialize();
    free(udp);
}

static void on_closed(uv_handle_t *poll)
{
    Udp *udp = poll->data;
    for (size_t peer = 0; peer < udp->host->peerCount; peer++)
        outbox_clear(&udp->slots[peer].outbox);
    free_udp(udp);
}

static int idle_slots(int max_peers)
{
    return max_peers > MOST_IDLE_SLOTS ? 1 : max_peers;
}

static void have_slots(Udp *udp, int slots)
{
    if (udp->host->peerCount == (size_t)slots || !host_is_vacant(udp->host))
        return;
    enet_socket_destroy(udp->spare);
    udp->host = host_resize(udp->host, slots);
    udp->spare = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
}

static void rouse(Udp *udp)
{
    udp->called_at = system_now();
    have_slots(udp, udp->max_peers);
}

static void fall_idle(Udp *udp, Micros now)
{
    int slots = idle_slots(udp->max_peers);
    if (now >= udp->called_at + IDLE_WAIT)
        have_slots(udp, slots);
    if (udp->host->peerCount == (size_t)slots)
        timer_clear(udp->timer);
    else
        timer_set(udp->timer, now + IDLE_WAIT);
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
        fall_idle(udp, now);
}

/* Sends what is queued, and rests if there has been any traffic since `start`. */
static void finish_round(Udp *udp, Micros start, bool may_rest)
{
    ENetHost *host = udp->host;
    if (udp->has_output)
        enet_host_flush(host);
    udp->has_output = false;
    int rest = min_i32(max_i32((int)host->peerCount / SLOTS_PER_MILLISECOND_OF_REST,
                               (int)host->connectedPeers / PEERS_PER_MILLISECOND_OF_REST),
                       LONGEST_REST_MS);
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
        udp_tend_waiting(udp);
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
    rouse(udp);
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
    rouse(udp);
    make_room(udp->host);
    ENetPeer *peer = host_connect(udp->host, destination);
    if (!peer)
        return NO_PEER;
    peer_limit_patience(peer, TRANSIT_TIMEOUT_MS);
    note_transit(udp);
    udp->slots[peer->incomingPeerID].is_open = true;
    return peer->incomingPeerID;
}

static void hang_up(Transport *transport, int peer)
{
    Udp *udp = (Udp *)transport;
    udp_send_all(udp, peer);
    udp_close_slot(&udp->slots[peer]);
    peer_limit_patience(&udp->host->peers[peer], TRANSIT_TIMEOUT_MS);
    enet_peer_disconnect_later(&udp->host->peers[peer], 0);
    note_transit(udp);
}

static void drop(Transport *transport, int peer)
{
    Udp *udp = (Udp *)transport;
    udp_close_slot(&udp->slots[peer]);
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
    .send = udp_send,
    .backlog = udp_backlog,
    .hang_up = hang_up,
    .drop = drop,
    .flush = flush,
    .send_datagram = send_datagram,
};

static NetError set_up(Udp *udp, Network *network, const TransportOptions *options)
{
    udp->max_peers = options->max_peers;
    udp->spare = idle_slots(udp->max_peers) < udp->max_peers
                     ? enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)
                     : ENET_SOCKET_NULL;
    NetError error = host_open(&udp->host, idle_slots(udp->max_peers), options,
                               options->beside ? ((Udp *)options->beside)->host : NULL);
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
    if (!udp) {
        enet_deinitialize();
        return NET_NO_MEMORY;
    }
    NetError error = set_up(udp, network, options);
    if (error) {
        timer_close(udp->timer);
        free_udp(udp);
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
