#include "common/net/host.h"

#ifdef __linux__
#include <asm/socket.h>
#include <linux/filter.h>
#endif

#include "common/base/util.h"
#include "common/net/filter.h"
#include "common/net/sockets.h"
#include "common/wire/link.h"

enum {
    MAX_WAITING_BYTES = 2 * LARGE_MESSAGE_LIMIT,
    PEERS_OF_A_SERVER = 64,
    CLOCK_SLACK_MS = 50, /* well above the grain of any system's clock */
};

#ifdef __linux__
/* Each empty or oversized datagram ends ENet's reading and costs a scan of all its slots, so the
 * system is told to throw those away. It counts their header too. */
static void refuse_odd_sizes(ENetSocket socket)
{
    enum {
        UDP_HEADER = 8
    };
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_LEN, 0),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, UDP_HEADER, 0, 2),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, UDP_HEADER + NET_MTU, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, UINT32_MAX),
        BPF_STMT(BPF_RET | BPF_K, 0),
    };
    struct sock_fprog program = {COUNT_OF(steps), steps};
    setsockopt(socket, SOL_SOCKET, SO_ATTACH_FILTER, &program, sizeof program);
}

bool host_may_have_stopped_short(const ENetHost *host)
{
    (void)host;
    return false;
}
#else
bool host_may_have_stopped_short(const ENetHost *host)
{
    enet_uint32 ready = ENET_SOCKET_WAIT_RECEIVE;
    return enet_socket_wait(host->socket, &ready, 0) == 0 && ready & ENET_SOCKET_WAIT_RECEIVE;
}
#endif

static void share_port(ENetHost *host, ENetHost *beside, bool shares)
{
    if (!beside)
        return;
    enet_socket_set_option(host->socket, ENET_SOCKOPT_REUSEADDR, shares);
    enet_socket_set_option(beside->socket, ENET_SOCKOPT_REUSEADDR, shares);
}

/* A step of its own, because ENet's clean-up after a failed one loses the reason. A port is shared
 * only for this moment, so that no other program can have a part of it. */
static NetError bind_host(ENetHost *host, Address own, ENetHost *beside)
{
    ENetAddress address = to_enet(own);
    share_port(host, beside, true);
    bool is_bound = enet_socket_bind(host->socket, &address) == 0 &&
                    enet_socket_get_address(host->socket, &host->address) == 0;
    NetError error = is_bound ? NET_OK : net_last_socket_error();
    share_port(host, beside, false);
    return error;
}

static ENetHost *create_host(int slots)
{
    ENetHost *host = enet_host_create(NULL, (size_t)slots, CHANNEL_COUNT, 0, 0);
    if (!host)
        return NULL;
    host->mtu = NET_MTU;
    for (int peer = 0; peer < slots; peer++)
        enet_peer_reset(&host->peers[peer]);
    host->maximumPacketSize = LINK_MAX_PACKET;
    host->maximumWaitingData = MAX_WAITING_BYTES;
    return host;
}

NetError host_open(ENetHost **opened, int slots, const TransportOptions *options, ENetHost *beside)
{
    ENetHost *host = *opened = create_host(slots);
    if (!host)
        return net_last_socket_error();
    if (options->max_peers >= PEERS_OF_A_SERVER) {
#ifdef __linux__
        refuse_odd_sizes(host->socket);
#endif
        enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, NET_WANTED_BUFFER);
        enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, NET_WANTED_BUFFER);
    }
    return bind_host(host, options->bind, beside);
}

bool host_is_vacant(const ENetHost *host)
{
    for (const ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++)
        if (peer->state != ENET_PEER_STATE_DISCONNECTED)
            return false;
    return true;
}

ENetHost *host_resize(ENetHost *host, int slots)
{
    ENetHost *resized = create_host(slots);
    if (!resized)
        return host;
    ENetSocket unbound = resized->socket;
    resized->socket = host->socket;
    resized->address = host->address;
    resized->intercept = host->intercept;
    host->socket = unbound;
    enet_host_destroy(host);
    return resized;
}

void host_steady_clock(void)
{
    uint32_t steady = (uint32_t)(system_now() / MILLISECOND);
    if (enet_time_get() - steady + CLOCK_SLACK_MS > 2 * CLOCK_SLACK_MS)
        enet_time_set(steady);
}

ENetPeer *host_connect(ENetHost *host, const Destination *destination)
{
    ENetPeer *free_peer = host_find_peer(host, ENET_PEER_STATE_DISCONNECTED);
    if (!free_peer)
        return NULL;
    host->mtu = destination->minds_thin_lines ? NARROW_MTU : NET_MTU;
    enet_peer_reset(free_peer);
    ENetAddress address = to_enet(destination->address);
    return enet_host_connect(host, &address, CHANNEL_COUNT, destination->cookie);
}

const ENetPeer *host_recipient(const ENetHost *host, Bytes datagram)
{
    int peer = filter_peer(datagram);
    return peer != FILTER_NO_PEER && (size_t)peer < host->peerCount ? &host->peers[peer] : NULL;
}

ENetPeer *host_find_peer(ENetHost *host, ENetPeerState state)
{
    for (ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++)
        if (peer->state == state)
            return peer;
    return NULL;
}

void host_hurry_newcomers(ENetHost *host, uint32_t milliseconds)
{
    for (ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++)
        if (peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT)
            peer_limit_patience(peer, milliseconds);
}

static int read_option(const ENetHost *host, int level, int name)
{
    int value = 0;
    socklen_t size = sizeof value;
    getsockopt(host->socket, level, name, (char *)&value, &size);
    return value;
}

static bool set_hops(ENetHost *host, int hops)
{
    return setsockopt(host->socket, IPPROTO_IP, IP_TTL, (const char *)&hops, sizeof hops) == 0;
}

bool host_send_datagram(ENetHost *host, Address to, Bytes datagram, int hops)
{
    int usual = hops == USUAL_HOPS ? 0 : read_option(host, IPPROTO_IP, IP_TTL);
    if (hops != USUAL_HOPS && !set_hops(host, hops))
        return false;
    ENetAddress address = to_enet(to);
    ENetBuffer buffer = {.data = (void *)datagram.data, .dataLength = datagram.size};
    bool has_gone = enet_socket_send(host->socket, &address, &buffer, 1) > 0;
    if (hops != USUAL_HOPS)
        set_hops(host, usual);
    return has_gone;
}

int host_receive_buffer(const ENetHost *host)
{
    return read_option(host, SOL_SOCKET, SO_RCVBUF);
}

void host_take_totals(ENetHost *host, NetTotals *totals)
{
    totals->bytes_received += host->totalReceivedData;
    totals->bytes_sent += host->totalSentData;
    totals->datagrams_received += host->totalReceivedPackets;
    totals->datagrams_sent += host->totalSentPackets;
    host->totalReceivedData = host->totalSentData = 0;
    host->totalReceivedPackets = host->totalSentPackets = 0;
}
