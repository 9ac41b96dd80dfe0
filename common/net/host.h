/* An ENet host set up for this game, and what has to be done to its insides. For net.c alone. */
#pragma once

#include <enet/enet.h>

#include "common/net/net.h"

/* Returns 0 or a libuv error. Either way the caller destroys `*opened`, which may be NULL. */
int host_open(ENetHost **opened, Address bind, int max_peers);

/* ENet scans its slots several times a round, and gives a newcomer the lowest free one. So it is
 * shown only those in use, and a large server with few players is as cheap as a small one. */
void host_offer_slot(ENetHost *host, size_t slot_count);
void host_withdraw_free_slots(ENetHost *host);

/* The peer that a datagram says it is for, or NULL. */
const ENetPeer *host_recipient(const ENetHost *host, Bytes datagram);

/* A half-open connection gives no event, and ENet would hold its slot for half a minute. */
void host_hurry_newcomers(ENetHost *host, uint32_t milliseconds);
bool host_has_leavers(const ENetHost *host);

/* Empties ENet's counters, which are only 32 bits wide, into `totals`. */
void host_take_totals(ENetHost *host, NetTotals *totals);

static inline void peer_limit_patience(ENetPeer *peer, uint32_t milliseconds)
{
    enet_peer_timeout(peer, 0, milliseconds, milliseconds);
}

static inline Address from_enet(ENetAddress address)
{
    return (Address){ENET_NET_TO_HOST_32(address.host), address.port};
}

static inline ENetAddress to_enet(Address address)
{
    return (ENetAddress){.host = ENET_HOST_TO_NET_32(address.ip), .port = address.port};
}
