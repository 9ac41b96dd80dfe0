/* Finding a server: looks up some endpoints and asks at every address that they give, again and
 * again, until it is stopped. Over UDP it sends queries. On a WebSocket the server answers unasked,
 * in its first packet. */
#pragma once

#include "common/net/transport.h"
#include "common/wire/query.h"

typedef struct Probe Probe;

enum {
    PROBE_MAX_ADDRESSES = 32,
};

typedef struct {
    TransportKind kind;
    int peer;        /* of a WebSocket, which is left open */
    Address address; /* that the answer came from */
    Endpoint name;   /* the endpoint that led to it, or if that leads elsewhere too, the address */
    Micros round_trip;
    ServerInfo info;
} ProbeAnswer;

/* What is known so far. */
typedef struct {
    int lookups_pending;
    int address_count; /* that are being asked at */
    int answer_count;  /* one for each address at most */
    ProbeAnswer answers[PROBE_MAX_ADDRESSES];
} ProbeResults;

/* Either transport may be NULL. They outlive the probe, and their owner passes on what they get. */
typedef struct {
    const Endpoint *endpoints;
    int endpoint_count;
    Transport *udp;
    Transport *websocket;   /* with PROBE_MAX_ADDRESSES peers */
    Micros udp_head_start;  /* if there is any address for it */
    const WebAddress *page; /* or NULL */
} ProbeOptions;

/* NULL without memory. */
Probe *probe_start(Network *network, const ProbeOptions *options);

/* Drops every WebSocket but `kept_peer`, which may be NO_PEER. NULL does nothing. */
void probe_stop(Probe *probe, int kept_peer);

void probe_take_datagram(Probe *probe, Address from, Bytes datagram);
void probe_take_packet(Probe *probe, int peer, Bytes packet);
void probe_lose_peer(Probe *probe, int peer);

void probe_results(const Probe *probe, ProbeResults *results);
