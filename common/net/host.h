/* An ENet host set up for this game, and its socket. For the transport of udp.h alone. */
#pragma once

#include <enet/enet.h>

#include "common/net/transport.h"

/* Either way the caller destroys `*opened`, which may be NULL. */
NetError host_open(ENetHost **opened, int slots, const TransportOptions *options, ENetHost *beside);

/* No slot is in use, not even by a peer that is coming or going. */
bool host_is_vacant(const ENetHost *host);

/* Replaces a vacant host by one with the same socket. Returns the old one if that fails. */
ENetHost *host_resize(ENetHost *host, int slots);

/* ENet goes by the wall clock. This undoes any step that it has made, for every host. */
void host_steady_clock(void);

/* ENet stops reading at an empty datagram, just as when there are no more. */
bool host_may_have_stopped_short(const ENetHost *host);

/* NULL if no slot is free. */
ENetPeer *host_connect(ENetHost *host, const Destination *destination);

/* The peer that a datagram says it is for, or NULL. */
const ENetPeer *host_recipient(const ENetHost *host, Bytes datagram);

/* The first peer in that state, or NULL. */
ENetPeer *host_find_peer(ENetHost *host, ENetPeerState state);

/* A half-open connection gives no event, and ENet would hold its slot for half a minute. */
void host_hurry_newcomers(ENetHost *host, uint32_t milliseconds);

bool host_send_datagram(ENetHost *host, Address to, Bytes datagram, int hops);
int host_receive_buffer(const ENetHost *host);

/* Empties ENet's counters, which are only 32 bits wide, into `totals`. */
void host_take_totals(ENetHost *host, NetTotals *totals);

static inline void peer_limit_patience(ENetPeer *peer, uint32_t milliseconds)
{
    enet_peer_timeout(peer, 0, milliseconds, milliseconds);
}

static inline Address from_enet(ENetAddress address)
{
    return (Address){.ip = ENET_NET_TO_HOST_32(address.host), .port = address.port};
}

static inline ENetAddress to_enet(Address address)
{
    return (ENetAddress){.host = ENET_HOST_TO_NET_32(address.ip), .port = address.port};
}
