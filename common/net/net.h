/* One UDP socket on a libuv loop, carrying ENet connections and connectionless queries.
 * Nothing outside this folder names ENet. A Net belongs to its loop's thread, and with no
 * peers it sleeps. */
#pragma once

#include <uv.h>

#include "common/wire/address.h"
#include "common/wire/protocol.h"

typedef struct Net Net;

/* Any of these may be NULL. They may send, hang up and close the Net. A pulse that was duplicated
 * on the way may be received twice. */
typedef struct {
    void *context;
    bool (*may_connect)(void *context, Address from, uint32_t cookie);
    void (*connected)(void *context, int peer, Address address);
    void (*received)(void *context, int peer, Channel channel, Bytes packet);
    void (*disconnected)(void *context, int peer); /* not after net_hang_up */
    void (*query)(void *context, Address from, Bytes datagram);
    void (*serviced)(void *context); /* after each round of the above, before sending */
} NetHandlers;

typedef struct {
    uint64_t bytes_received, bytes_sent; /* UDP payload */
    uint64_t datagrams_received, datagrams_sent, datagrams_dropped;
} NetTotals;

enum {
    NET_WANTED_BUFFER = 4 * 1024 * 1024, /* for a server's socket */
};

/* The clock that everything on a loop goes by. */
Micros net_now(void);

/* Port 0 is any free one. Returns 0 or a libuv error, such as UV_EADDRINUSE. */
int net_open(Net **opened, uv_loop_t *loop, Address bind, int max_peers,
             const NetHandlers *handlers);

/* No handler runs after this. Peers that were hung up on get up to `linger` to hear the rest, and
 * the loop must run on until then. */
void net_close(Net *net, Micros linger);

Address net_address(const Net *net);
int net_receive_buffer_size(const Net *net);
NetTotals net_totals(Net *net);

/* Adds to `sum` what has passed between two readings. */
void net_totals_add(NetTotals *sum, NetTotals later, NetTotals earlier);

/* Returns the peer's number, or -1. */
int net_connect(Net *net, Address to, uint32_t cookie);

/* Queues a packet. A peer that leaves too much unacknowledged is disconnected. */
void net_send(Net *net, int peer, Channel channel, Bytes bytes);

/* Disconnects once what is queued has arrived. */
void net_hang_up(Net *net, int peer);

/* Sends what was queued outside a handler. */
void net_flush(Net *net);

void net_send_query(Net *net, Address to, Bytes datagram);
