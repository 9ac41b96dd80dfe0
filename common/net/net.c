#include "common/net/net.h"

#include <enet/enet.h>
#include <errno.h>
#include <stdlib.h>

#include "common/net/express.h"
#include "common/net/filter.h"
#include "common/wire/link.h"
#include "common/wire/query.h"

enum {
    ENET_READS_PER_SERVICE = 256, /* so a service that read this many may have left more */
    MAX_SERVICES_PER_ROUND = 16,
    MAX_QUEUED_BYTES = 4 * LARGE_MESSAGE_LIMIT,
    MAX_WAITING_BYTES = 2 * LARGE_MESSAGE_LIMIT,
    QUEUED_PACKET_OVERHEAD = 128,

    /* ENet scans every slot for each service, so a crowd is served in batches. */
    CROWD_SIZE = 64,
    CROWDED_WAIT_MS = 4,
    RESEND_WAIT_MS = 10,
    QUIET_WAIT_MS = 250,

    /* Silence is the owner's to judge. ENet's limits only free the slots of peers coming or going.
     */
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

static Address from_enet(ENetAddress address)
{
    return (Address){ENET_NET_TO_HOST_32(address.host), address.port};
}

static ENetAddress to_enet(Address address)
{
    return (ENetAddress){.host = ENET_HOST_TO_NET_32(address.ip), .port = address.port};
}

static void limit_patience(ENetPeer *peer, uint32_t milliseconds)
{
    enet_peer_timeout(peer, 0, milliseconds, milliseconds);
}

static void note_transit(Net *net)
{
    net->enet_has_output = true;
    net->transit_until = net_now() + 3 * MILLISECOND * TRANSIT_TIMEOUT_MS;
}

/* ENet scans `peerCount` slots three times a round, and gives a newcomer the lowest free one. So
 * that count is kept to the slots in use, and a large server with few players is as cheap as a
 * small one. */
static void offer_slot(Net *net)
{
    net->host->peerCount += net->host->peerCount < net->slot_count;
}

static void withdraw_free_slots(Net *net)
{
    ENetHost *host = net->host;
    while (host->peerCount > 0 &&
           host->peers[host->peerCount - 1].state == ENET_PEER_STATE_DISCONNECTED)
        host->peerCount--;
}

static bool passes(Net *net, Address from, Bytes datagram)
{
    const NetHandlers *handlers = &net->handlers;
    int peer = filter_peer(datagram);
    uint16_t last_reliable = 0;
    if (peer != FILTER_NO_PEER && (size_t)peer < net->host->peerCount &&
        net->host->peers[peer].channels)
        last_reliable =
            net->host->peers[peer].channels[CHANNEL_RELIABLE].incomingReliableSequenceNumber;

    uint32_t cookie;
    FilterVerdict verdict = filter_inspect(datagram, last_reliable, &cookie);
    if (verdict != FILTER_CONNECT)
        return verdict == FILTER_PASS;
    if (!handlers->may_connect || !handlers->may_connect(handlers->context, from, cookie))
        return false;
    offer_slot(net);
    net->has_newcomers = true;
    return true;
}

static void report_packet(Net *net, int peer, Channel channel, Bytes packet)
{
    if (net->slots[peer].is_open && net->handlers.received)
        net->handlers.received(net->handlers.context, peer, channel, packet);
}

static bool take_pulse(Net *net, Bytes datagram)
{
    int peer = filter_peer(datagram);
    Bytes packet;
    if (peer == FILTER_NO_PEER || (size_t)peer >= net->host->peerCount ||
        !express_unwrap(&net->host->peers[peer], &net->host->receivedAddress, datagram, &packet))
        return false;
    report_packet(net, peer, CHANNEL_PULSE, packet);
    return true;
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
    if (take_pulse(net, datagram))
        return HANDLED;
    if (!passes(net, from, datagram)) {
        net->totals.datagrams_dropped++;
        return HANDLED;
    }
    net->enet_has_output = true;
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
    limit_patience(peer, CONNECTED_TIMEOUT_MS);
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

/* A half-open connection gives no event, and ENet would hold its slot for half a minute. */
static void hurry_newcomers(Net *net)
{
    net->has_newcomers = false;
    note_transit(net);
    for (ENetPeer *peer = net->host->peers; peer < net->host->peers + net->host->peerCount; peer++)
        if (peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT)
            limit_patience(peer, TRANSIT_TIMEOUT_MS);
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
        /* It stops reading there, and at the error of one oversized datagram or unreachable peer.
         */
        bool stopped_early = result < 0 || (result > 0 && event.type != ENET_EVENT_TYPE_RECEIVE);
        may_have_more =
            stopped_early || net->host->totalReceivedPackets - before >= ENET_READS_PER_SERVICE;
        if (net->has_newcomers)
            hurry_newcomers(net);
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

static bool has_leavers(const Net *net)
{
    for (size_t peer = 0; peer < net->host->peerCount; peer++)
        if (net->host->peers[peer].state == ENET_PEER_STATE_DISCONNECT_LATER)
            return true;
    return false;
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

static void wait_for_work(Net *net)
{
    if (net->is_closing && (net_now() >= net->close_by || !has_leavers(net))) {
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
        uv_timer_start(&net->timer, on_timer, CROWDED_WAIT_MS, 0);
    else if (net->queued_bytes > 0 || net->has_overflow || net->is_closing)
        uv_timer_start(&net->timer, on_timer, RESEND_WAIT_MS, 0);
    else if (net->host->connectedPeers > 0 || net_now() < net->transit_until)
        uv_timer_start(&net->timer, on_timer, QUIET_WAIT_MS, 0);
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
    withdraw_free_slots(net);
    read_socket(net);
    if (net->handlers.serviced)
        net->handlers.serviced(net->handlers.context);
    net->in_round = false;
    net_flush(net);
}

static int last_socket_error(void)
{
#ifdef _WIN32
    return uv_translate_sys_error(WSAGetLastError());
#else
    return uv_translate_sys_error(errno);
#endif
}

/* Binding is a step of its own, because ENet's clean-up after a failed one loses the reason. */
static int open_host(Net *net, Address bind, int max_peers)
{
    ENetHost *host = net->host = enet_host_create(NULL, (size_t)max_peers, CHANNEL_COUNT, 0, 0);
    if (!host)
        return last_socket_error();
    ENetAddress address = to_enet(bind);
    if (enet_socket_bind(host->socket, &address) < 0 ||
        enet_socket_get_address(host->socket, &host->address) < 0)
        return last_socket_error();

    if (!(net->express = express_create(host->socket, max_peers, &net->totals)))
        return UV_ENOMEM;
    host->mtu = NET_MTU;
    for (int peer = 0; peer < max_peers; peer++)
        host->peers[peer].mtu = NET_MTU;
    host->maximumPacketSize = LINK_MAX_PACKET;
    host->maximumWaitingData = MAX_WAITING_BYTES;
    host->intercept = intercept;
    if (max_peers >= CROWD_SIZE) {
        enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, NET_WANTED_BUFFER);
        enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, NET_WANTED_BUFFER);
    }
    return 0;
}

int net_open(Net **opened, uv_loop_t *loop, Address bind, int max_peers,
             const NetHandlers *handlers)
{
    *opened = NULL;
    if (enet_initialize() != 0)
        return UV_ENETDOWN;
    Net *net = calloc(1, sizeof *net);
    Slot *slots = calloc((size_t)max_peers, sizeof *slots);
    int error = net && slots ? open_host(net, bind, max_peers) : UV_ENOMEM;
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
    /* ENet's own counters are 32 bits wide, so they are emptied into these. */
    ENetHost *host = net->host;
    net->totals.bytes_received += host->totalReceivedData;
    net->totals.bytes_sent += host->totalSentData;
    net->totals.datagrams_received += host->totalReceivedPackets;
    net->totals.datagrams_sent += host->totalSentPackets;
    host->totalReceivedData = host->totalSentData = 0;
    host->totalReceivedPackets = host->totalSentPackets = 0;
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
    offer_slot(net);
    ENetPeer *peer = enet_host_connect(net->host, &address, CHANNEL_COUNT, cookie);
    if (!peer)
        return -1;
    limit_patience(peer, TRANSIT_TIMEOUT_MS);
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
    limit_patience(&net->host->peers[peer], TRANSIT_TIMEOUT_MS);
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
