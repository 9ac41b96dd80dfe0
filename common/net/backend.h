/* What a kind of network, or of transport, has to provide. Each of its structs starts with the one
 * of the same name here. The functions are those of network.h and transport.h. */
#pragma once

#include "common/net/interfaces.h"
#include "common/net/lookup.h"
#include "common/net/transport.h"

typedef struct {
    Micros (*now)(const Network *network);
    bool (*is_finished)(Network *network);
    void (*destroy)(Network *network);

    /* Allocates a timer, whose base is then filled in. When it is due, call timer_fire. */
    Timer *(*timer_open)(Network *network);
    void (*timer_set)(Timer *timer); /* for its `due`, or for never unless it `is_set` */
    void (*timer_close)(Timer *timer);

    NetError (*transport_open)(Transport **opened, Network *network,
                               const TransportOptions *options);

    /* Fills in the result, now or on another thread, and then calls lookup_drop. NULL where
     * transports find names by themselves. */
    void (*look_up)(Network *network, Lookup *lookup);
    void (*read_interfaces)(const Network *network, Interfaces *interfaces); /* optional */

    /* For a network with a thread of its own. Without them a bell is a timer. */
    NetError (*start)(Network *network);
    void (*lock)(Network *network);
    void (*unlock)(Network *network);
    Bell *(*bell_open)(Network *network);
    void (*bell_ring)(Bell *bell);
    void (*bell_close)(Bell *bell);
} NetworkOps;

struct Network {
    const NetworkOps *ops;
};

struct Timer {
    Network *network;
    NetCallback *fire;
    void *context;
    bool is_set;
    Micros due;
};

struct Bell {
    Network *network;
    NetCallback *answer;
    void *context;
    Timer *timer; /* without a thread */
};

void timer_fire(Timer *timer);

typedef struct {
    void (*close)(Transport *transport, Micros linger);
    int (*connect)(Transport *transport, const Destination *destination);
    void (*send)(Transport *transport, int peer, Channel channel, Bytes packet);
    size_t (*backlog)(const Transport *transport, int peer);
    void (*hang_up)(Transport *transport, int peer);
    void (*drop)(Transport *transport, int peer);

    /* Optional. */
    void (*flush)(Transport *transport);
    void (*send_datagram)(Transport *transport, Address to, Bytes datagram, int hops);
} TransportOps;

struct Transport {
    const TransportOps *ops;
    TransportHandlers handlers; /* emptied just before `close` */
    Address address;
    int receive_buffer;
    NetTotals totals;
};

/* Each calls its handler, if there is one. */
bool transport_may_connect(Transport *transport, Address from, uint32_t cookie);
void transport_report_connected(Transport *transport, int peer, Address address);
void transport_report_packet(Transport *transport, int peer, Channel channel, Bytes packet);
void transport_report_disconnected(Transport *transport, int peer);
void transport_report_datagram(Transport *transport, Address from, Bytes datagram);
void transport_report_serviced(Transport *transport);
