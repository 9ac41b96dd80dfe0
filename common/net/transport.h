/* Connections that carry packets on two channels: ENet's on a UDP socket, or WebSockets. With no
 * peers a transport sleeps. */
#pragma once

#include "common/net/network.h"
#include "common/net/pages.h"
#include "common/wire/address.h"
#include "common/wire/protocol.h"
#include "common/wire/web_address.h"

typedef struct Transport Transport;

typedef enum {
    TRANSPORT_UDP,
    TRANSPORT_WEBSOCKET,
} TransportKind;

/* A WebSocket is at this path beside the page. Each binary message is the channel's number, in one
 * byte, and a packet. */
#define WEBSOCKET_PATH "ws"
#define WEBSOCKET_PROTOCOL "darkroom"

enum {
    NO_PEER = -1,
    USUAL_HOPS = 0,
    NET_WANTED_BUFFER = 4 * 1024 * 1024, /* for a server's UDP socket */
};

/* Any of these may be NULL. They may send, hang up and close the transport. */
typedef struct {
    void *context;
    /* Without it nobody can connect. A WebSocket needs no cookie, and has 0. */
    bool (*may_connect)(void *context, Address from, uint32_t cookie);
    void (*connected)(void *context, int peer, Address address);
    void (*received)(void *context, int peer, Channel channel, Bytes packet);
    /* Also when connecting fails, but not after hanging up or dropping. */
    void (*disconnected)(void *context, int peer);
    /* Whatever comes to a UDP socket and is no part of a connection: a query, STUN or junk. */
    void (*datagram)(void *context, Address from, Bytes datagram);
    void (*serviced)(void *context); /* after each round of the above, before sending */
} TransportHandlers;

typedef struct {
    TransportKind kind;
    Address bind;  /* port 0 is any free one; WebSockets listen only if there is a may_connect */
    int max_peers; /* which are numbered from 0 */
    TransportHandlers handlers;

    /* Optional, for UDP: one that has the same port on all addresses, and gives up this address. */
    Transport *beside;

    /* Optional, for WebSockets that listen. */
    Pages pages;
    const Address *trusted_proxy; /* whose word is taken on whom a connection is from */
} TransportOptions;

/* Whom to connect to. */
typedef struct {
    Address address;
    const Endpoint *name;   /* for a WebSocket's request; all that a browser goes by */
    const WebAddress *page; /* that the invite was a link to, or NULL */

    /* For UDP, from the answer to a query. */
    uint32_t cookie;
    bool minds_thin_lines;
} Destination;

/* Of UDP's datagrams or a WebSocket's messages, without the headers below them. */
typedef struct {
    uint64_t bytes_received, bytes_sent;
    uint64_t datagrams_received, datagrams_sent, datagrams_dropped;
} NetTotals;

NetError transport_open(Transport **opened, Network *network, const TransportOptions *options);

/* No handler runs after this. Peers that were hung up on get up to `linger` to hear the rest. NULL
 * does nothing. */
void transport_close(Transport *transport, Micros linger);

/* Returns the peer's number, or NO_PEER. */
int transport_connect(Transport *transport, const Destination *destination);

/* Queues a packet of at most LINK_MAX_PACKET bytes. Pulses may be lost, and may overtake reliable
 * packets. A peer that lets too much pile up is disconnected. */
void transport_send(Transport *transport, int peer, Channel channel, Bytes packet);

/* Sends what was queued outside a handler. */
void transport_flush(Transport *transport);

/* Bytes of reliable packets that are still on their way to the peer. */
size_t transport_backlog(const Transport *transport, int peer);

/* The first disconnects once what is queued has arrived, and the second at once. */
void transport_hang_up(Transport *transport, int peer);
void transport_drop(Transport *transport, int peer);

/* UDP only: sends at once, outside any connection. With `hops` other than USUAL_HOPS, that many
 * routers on it dies. */
void transport_send_datagram(Transport *transport, Address to, Bytes datagram, int hops);

/* Where it is bound. */
Address transport_address(const Transport *transport);

/* In bytes, as the system granted it; 0 if there is no such thing. */
int transport_receive_buffer(const Transport *transport);

NetTotals transport_totals(const Transport *transport);

/* Adds to `sum` what has passed between two readings. */
void net_totals_add(NetTotals *sum, NetTotals later, NetTotals earlier);
