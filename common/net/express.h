/* A short way for pulses, which are nearly all of the traffic. ENet allocates three times for each
 * packet in and out, and makes a system call for each datagram. A pulse needs none of its queues,
 * so it is wrapped and unwrapped here, in ENet's own format, and sent in batches. */
#pragma once

#include <enet/enet.h>
#include <stdbool.h>

#include "common/net/net.h"

typedef struct Express Express;

/* Sends on `socket` and counts in `totals`. NULL without memory; to be given to `free`. */
Express *express_create(ENetSocket socket, int max_peers, NetTotals *totals);

/* False, and the packet must go through ENet, if it is large or the peer is coming or going. */
bool express_queue(Express *express, ENetPeer *peer, Bytes packet);
void express_flush(Express *express);

/* Whether the datagram is one pulse from this peer and nothing else, with nothing in ENet's queue
 * ahead of it. Any other is for the filter to judge. */
bool express_unwrap(const ENetPeer *peer, const ENetAddress *from, Bytes datagram, Bytes *packet);
