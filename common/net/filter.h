/* A look over every datagram before ENet sees it. ENet reserves memory for whatever a fragment
 * declares and queues tiny or far-off packets uncounted, so only the few shapes that this game's
 * connections use are let through. */
#pragma once

#include <stdbool.h>

#include "common/wire/protocol.h"

enum {
    NET_MTU = 1200,
    NARROW_MTU = 576, /* which every path carries, and at which the largest packet is two halves */
    FILTER_RELIABLE_WINDOW = 256, /* how far ahead of its turn a reliable packet may come */
    FILTER_NO_PEER = -1,
};

typedef enum {
    FILTER_DROP,
    FILTER_PASS,
    FILTER_CONNECT, /* asks for a new connection */
} FilterVerdict;

/* The slot that a datagram says it is for. */
int filter_peer(Bytes datagram);

/* `last_reliable` is the number of the last reliable packet that this peer has delivered. */
FilterVerdict filter_inspect(Bytes datagram, uint16_t last_reliable, uint32_t *cookie);
