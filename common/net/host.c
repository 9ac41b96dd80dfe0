#include "common/net/host.h"

#include <errno.h>

#include "common/net/filter.h"
#include "common/wire/link.h"

enum {
    MAX_WAITING_BYTES = 2 * LARGE_MESSAGE_LIMIT,
    PEERS_FOR_LARGE_BUFFERS = 64,
};

static int last_socket_error(void)
{
#ifdef _WIN32
    return uv_translate_sys_error(WSAGetLastError());
#else
    return uv_translate_sys_error(errno);
#endif
}

/* Binding is a step of its own, because ENet's clean-up after a failed one loses the reason. */
int host_open(ENetHost **opened, Address bind, int max_peers)
{
    ENetHost *host = *opened = enet_host_create(NULL, (size_t)max_peers, CHANNEL_COUNT, 0, 0);
    if (!host)
        return last_socket_error();
    ENetAddress address = to_enet(bind);
    if (enet_socket_bind(host->socket, &address) < 0 ||
        enet_socket_get_address(host->socket, &host->address) < 0)
        return last_socket_error();

    host->mtu = NET_MTU;
    for (int peer = 0; peer < max_peers; peer++)
        host->peers[peer].mtu = NET_MTU;
    host->maximumPacketSize = LINK_MAX_PACKET;
    host->maximumWaitingData = MAX_WAITING_BYTES;
    if (max_peers >= PEERS_FOR_LARGE_BUFFERS) {
        enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, NET_WANTED_BUFFER);
        enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, NET_WANTED_BUFFER);
    }
    return 0;
}

void host_offer_slot(ENetHost *host, size_t slot_count)
{
    host->peerCount += host->peerCount < slot_count;
}

void host_withdraw_free_slots(ENetHost *host)
{
    while (host->peerCount > 0 &&
           host->peers[host->peerCount - 1].state == ENET_PEER_STATE_DISCONNECTED)
        host->peerCount--;
}

const ENetPeer *host_recipient(const ENetHost *host, Bytes datagram)
{
    int peer = filter_peer(datagram);
    return peer != FILTER_NO_PEER && (size_t)peer < host->peerCount ? &host->peers[peer] : NULL;
}

void host_hurry_newcomers(ENetHost *host, uint32_t milliseconds)
{
    for (ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++)
        if (peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT)
            peer_limit_patience(peer, milliseconds);
}

bool host_has_leavers(const ENetHost *host)
{
    for (size_t peer = 0; peer < host->peerCount; peer++)
        if (host->peers[peer].state == ENET_PEER_STATE_DISCONNECT_LATER)
            return true;
    return false;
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
