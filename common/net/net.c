#include "common/net/net.h"

#include <stdlib.h>

#include "common/net/express.h"
#include "common/net/filter.h"
#include "common/net/host.h"
#include "common/wire/query.h"

enum {
    ENET_READS_PER_SERVICE = 256, /* so a service that read this many may have left more */
    MAX_SERVICES_PER_ROUND = 16,
    MAX_QUEUED_BYTES = 4 * LARGE_MESSAGE_LIMIT,
    QUEUED_PACKET_OVERHEAD = 128,

    /* ENet scans every slot for each service, so a crowd is served in batches. */
    CROWD_SIZE = 64,
    CROWDED_WAIT_MS = 4,
    RESEND_WAIT_MS = 10,
    QUIET_WAIT_MS = 250,

    /* Silence is the owner's to judge. ENet's limits only free the slots of peers coming
     * or going. */
    PING_INTERVAL_MS = 5000,
    TRANSIT_TIMEOUT_MS = 3000,
    CONNECTED_TIMEOUT_MS = 30000,
};

typedef struct {
    Net *net;
    size_t queued_bytes; /* reliable, and not yet acknowledged */
    bool is_open;        /* the owner knows of it */
    bool is_overflowing;
} Slot;

struct Net {
    ENetHost *host;
    Express *express;
    Slot *slots;
    size_t slot_count;
    NetHandlers handlers;
    NetTotals totals;
    uv_poll_t poll;
    uv_timer_t timer;
    int open_handles;
    bool is_polling, in_round, is_closing;
    bool has_newcomers, has_overflow;
    bool enet_has_output; /* or may have */
    size_t queued_bytes;
    Micros transit_until; /* some peer may be coming or going */
    Micros close_by;
};

/* ENet's intercept callback has no argument for its owner. */
static _Thread_local Net *intercepting;

Micros net_now(void)
{
    return (Micros)(uv_hrtime() / 1000);
}

static void note_transit(Net *net)
{
    net->enet_has_output = true;
    net->transit_until = net_now() + 3 * MILLISECOND * TRANSIT_TIMEOUT_MS;
}

static bool passes(Net *net, const ENetPeer *peer, Address from, Bytes datagram)
{
    const NetHandlers *handlers = &net->handlers;
    uint16_t last_reliable = peer && peer->channels
                                 ? peer->channels[CHANNEL_RELIABLE].incomingReliableSequenceNumber
                                 : 0;

    uint32_t cookie;
    FilterVerdict verdict = filter_inspect(datagram, last_reliable, &cookie);
    if (verdict != FILTER_CONNECT)
        return verdict == FILTER_PASS;
    if (!handlers->may_connect || !handlers->may_connect(handlers->context, from, cookie))
        return false;
    host_offer_slot(net->host, net->slot_count);
    net->has_newcomers = true;
    return true;
}

static void report_packet(Net *net, int peer, Channel channel, Bytes packet)
{
    if (net->slots[peer].is_open && net->handlers.received)
        net->handlers.received(net->handlers.context, peer, channel, packet);
}

static int ENET_CALLBACK intercept(ENetHost *host, ENetEvent *event)
{
    (void)event;
    enum {
        LEAVE_TO_ENET,
        HANDLED
    };
    Net *net = intercepting;
    Address from = from_enet(host->receivedAddress);
    Bytes datagram = {host->receivedData, host->receivedDataLength};
    if (query_has_prefix(datagram)) {
        if (net->handlers.query)
            net->handlers.query(net->handlers.context, from, datagram);
        return HANDLED;
    }
    const ENetPeer *peer = host_recipient(host, datagram);
    Bytes pulse;
    if (peer && express_unwrap(peer, &host->receivedAddress, datagram, &pulse)) {
        report_packet(net, peer->incomingPeerID, CHANNEL_PULSE, pulse);
        return HANDLED;
    }
    if (!passes(net, peer, from, datagram)) {
        net->totals.datagrams_dropped++;
        return HANDLED;
    }
    return LEAVE_TO_ENET;
}

static void report_disconnect(Net *net, int peer)
{
    bool was_open = net->slots[peer].is_open;
    net->slots[peer].is_open = false;
    if (was_open && net->handlers.disconnected)
        net->handlers.disconnected(net->handlers.context, peer);
}

static void report_connect(Net *net, ENetPeer *peer)
{
    peer_limit_patience(peer, CONNECTED_TIMEOUT_MS);
    enet_peer_ping_interval(peer, PING_INTERVAL_MS);
    /* The throttle would drop pulses whenever the round trip grows. */
    peer->packetThrottleDeceleration = 0;
    net->slots[peer->incomingPeerID].is_open = true;
    if (net->handlers.connected)
        net->handlers.connected(net->handlers.context, peer->incomingPeerID,
                                from_enet(peer->address));
}

static void dispatch(Net *net, const ENetEvent *event)
{
    int peer = event->peer->incomingPeerID;
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        report_connect(net, event->peer);
    } else if (event->type == ENET_EVENT_TYPE_DISCONNECT) {
        report_disconnect(net, peer);
    } else {
        Bytes packet = {event->packet->data, event->packet->dataLength};
        report_packet(net, peer, (Channel)event->channelID, packet);
        enet_packet_destroy(event->packet);
    }
}

static void drop_overflowing(Net *net)
{
    net->has_overflow = false;
    for (size_t peer = 0; peer < net->slot_count; peer++) {
        if (!net->slots[peer].is_overflowing)
            continue;
        net->slots[peer].is_overflowing = false;
        enet_peer_reset(&net->host->peers[peer]);
        report_disconnect(net, (int)peer);
    }
}

static void read_socket(Net *net)
{
    bool may_have_more = true;
    for (int i = 0; i < MAX_SERVICES_PER_ROUND && may_have_more; i++) {
        uint32_t before = net->host->totalReceivedPackets;
        /* Otherwise every arrival has ENet send all peers their unchanged bandwidth limits. */
        net->host->recalculateBandwidthLimits = 0;
        intercepting = net;
        /* With no event to report a connect in, ENet would drop the packets right behind it. */
        ENetEvent event;
        int result = enet_host_service(net->host, &event, 0);
        /* It stops reading there, and at the error of one oversized datagram or
         * unreachable peer. */
        bool stopped_early = result < 0 || (result > 0 && event.type != ENET_EVENT_TYPE_RECEIVE);
        /* A service that runs to its end has sent its own acknowledgements. */
        net->enet_has_output |= stopped_early;
        may_have_more =
            stopped_early || net->host->totalReceivedPackets - before >= ENET_READS_PER_SERVICE;
        if (net->has_newcomers) {
            net->has_newcomers = false;
            note_transit(net);
            host_hurry_newcomers(net->host, TRANSIT_TIMEOUT_MS);
        }
        if (result > 0)
            dispatch(net, &event);
        while (enet_host_check_events(net->host, &event) > 0)
            dispatch(net, &event);
    }
}

static void on_handle_closed(uv_handle_t *handle)
{
    Net *net = handle->data;
    if (--net->open_handles > 0)
        return;
    enet_host_destroy(net->host);
    enet_deinitialize();
    free(net->express);
    free(net->slots);
    free(net);
}

static void serve(Net *net);

static void on_readable(uv_poll_t *poll, int status, int events)
{
    (void)events;
    Net *net = poll->data;
    /* libuv stops a poll that reports an error. */
    net->is_polling = status == 0;
    serve(net);
}

static void on_timer(uv_timer_t *timer)
{
    serve(timer->data);
}

static void serve_within(Net *net, uint64_t milliseconds)
{
    if (!uv_is_active((uv_handle_t *)&net->timer) ||
        uv_timer_get_due_in(&net->timer) > milliseconds)
        uv_timer_start(&net->timer, on_timer, milliseconds, 0);
}

static void wait_for_work(Net *net)
{
    if (net->is_closing && (net_now() >= net->close_by || !host_has_leavers(net->host))) {
        uv_close((uv_handle_t *)&net->poll, on_handle_closed);
        uv_close((uv_handle_t *)&net->timer, on_handle_closed);
        return;
    }
    bool is_crowded = net->host->connectedPeers >= CROWD_SIZE;
    if (net->is_polling == is_crowded) {
        net->is_polling = !is_crowded;
        if (net->is_polling)
            uv_poll_start(&net->poll, UV_READABLE, on_readable);
        else
            uv_poll_stop(&net->poll);
    }
    if (is_crowded)
        serve_within(net, CROWDED_WAIT_MS);
    else if (net->queued_bytes > 0 || net->has_overflow || net->is_closing)
        serve_within(net, RESEND_WAIT_MS);
    else if (net->host->connectedPeers > 0 || net_now() < net->transit_until)
        serve_within(net, QUIET_WAIT_MS);
    else
        uv_timer_stop(&net->timer);
}

void net_flush(Net *net)
{
    if (net->in_round)
        return;
    express_flush(net->express);
    if (net->enet_has_output)
        enet_host_flush(net->host);
    net->enet_has_output = false;
    wait_for_work(net);
}

static void serve(Net *net)
{
    net->in_round = true;
    if (net->has_overflow)
        drop_overflowing(net);
    host_withdraw_free_slots(net->host);
    read_socket(net);
    if (net->handlers.serviced)
        net->handlers.serviced(net->handlers.context);
    net->in_round = false;
    net_flush(net);
}

int net_open(Net **opened, uv_loop_t *loop, Address bind, int max_peers,
             const NetHandlers *handlers)
{
    *opened = NULL;
    if (enet_initialize() != 0)
        return UV_ENETDOWN;
    Net *net = calloc(1, sizeof *net);
    Slot *slots = calloc((size_t)max_peers, sizeof *slots);
    int error = net && slots ? host_open(&net->host, bind, max_peers) : UV_ENOMEM;
    if (!error && !(net->express = express_create(net->host->socket, max_peers, &net->totals)))
        error = UV_ENOMEM;
    if (!error)
        error = uv_poll_init_socket(loop, &net->poll, net->host->socket);
    if (error) {
        enet_host_destroy(net ? net->host : NULL);
        enet_deinitialize();
        free(net ? net->express : NULL);
        free(slots);
        free(net);
        return error;
    }

    for (int peer = 0; peer < max_peers; peer++)
        slots[peer].net = net;
    net->host->intercept = intercept;
    net->slots = slots;
    net->slot_count = (size_t)max_peers;
    net->handlers = *handlers;
    uv_timer_init(loop, &net->timer);
    net->poll.data = net->timer.data = net;
    net->open_handles = 2;
    wait_for_work(net);
    *opened = net;
    return 0;
}

void net_close(Net *net, Micros linger)
{
    net->handlers = (NetHandlers){0};
    net->is_closing = true;
    net->close_by = net_now() + linger;
    net_flush(net);
}

Address net_address(const Net *net)
{
    return from_enet(net->host->address);
}

int net_receive_buffer_size(const Net *net)
{
    int size = 0;
    socklen_t length = sizeof size;
    getsockopt(net->host->socket, SOL_SOCKET, SO_RCVBUF, (char *)&size, &length);
    return size;
}

NetTotals net_totals(Net *net)
{
    host_take_totals(net->host, &net->totals);
    return net->totals;
}

void net_totals_add(NetTotals *sum, NetTotals later, NetTotals earlier)
{
    sum->bytes_received += later.bytes_received - earlier.bytes_received;
    sum->bytes_sent += later.bytes_sent - earlier.bytes_sent;
    sum->datagrams_received += later.datagrams_received - earlier.datagrams_received;
    sum->datagrams_sent += later.datagrams_sent - earlier.datagrams_sent;
    sum->datagrams_dropped += later.datagrams_dropped - earlier.datagrams_dropped;
}

int net_connect(Net *net, Address to, uint32_t cookie)
{
    ENetAddress address = to_enet(to);
    host_offer_slot(net->host, net->slot_count);
    ENetPeer *peer = enet_host_connect(net->host, &address, CHANNEL_COUNT, cookie);
    if (!peer)
        return -1;
    peer_limit_patience(peer, TRANSIT_TIMEOUT_MS);
    note_transit(net);
    net->slots[peer->incomingPeerID].is_open = true;
    return peer->incomingPeerID;
}

static void ENET_CALLBACK on_packet_freed(ENetPacket *packet)
{
    Slot *slot = packet->userData;
    slot->queued_bytes -= packet->dataLength + QUEUED_PACKET_OVERHEAD;
    slot->net->queued_bytes -= packet->dataLength + QUEUED_PACKET_OVERHEAD;
}

void net_send(Net *net, int peer, Channel channel, Bytes bytes)
{
    Slot *slot = &net->slots[peer];
    bool reliable = channel == CHANNEL_RELIABLE;
    /* A pulse does not overtake what was sent reliably before it. */
    if (!reliable && slot->queued_bytes == 0 &&
        express_queue(net->express, &net->host->peers[peer], bytes))
        return;
    net->enet_has_output = true;
    uint32_t flags = reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED;
    ENetPacket *packet = slot->queued_bytes < MAX_QUEUED_BYTES
                             ? enet_packet_create(bytes.data, bytes.size, flags)
                             : NULL;
    if (!packet) {
        slot->is_overflowing = net->has_overflow = true;
        return;
    }
    if (reliable) {
        packet->userData = slot;
        packet->freeCallback = on_packet_freed;
        slot->queued_bytes += bytes.size + QUEUED_PACKET_OVERHEAD;
        net->queued_bytes += bytes.size + QUEUED_PACKET_OVERHEAD;
    }
    if (enet_peer_send(&net->host->peers[peer], (uint8_t)channel, packet) < 0)
        enet_packet_destroy(packet);
}

void net_hang_up(Net *net, int peer)
{
    net->slots[peer].is_open = false;
    peer_limit_patience(&net->host->peers[peer], TRANSIT_TIMEOUT_MS);
    enet_peer_disconnect_later(&net->host->peers[peer], 0);
    note_transit(net);
}

void net_send_query(Net *net, Address to, Bytes datagram)
{
    ENetAddress address = to_enet(to);
    ENetBuffer buffer = {.data = (void *)datagram.data, .dataLength = datagram.size};
    if (enet_socket_send(net->host->socket, &address, &buffer, 1) > 0) {
        net->totals.bytes_sent += datagram.size;
        net->totals.datagrams_sent++;
    }
}
