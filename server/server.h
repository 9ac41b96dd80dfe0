/* A hub on a network: the thin shell that a dedicated server and a hosting client both run. */
#pragma once

#include "common/net/transport.h"
#include "server/hub/hub.h"

typedef struct Server Server;

enum {
    WEB_PORT_AS_UDP = 0,
    WEB_PORT_NONE = -1,
};

typedef struct {
    Address bind;
    int web_port;     /* TCP, for WebSockets */
    bool serves_page; /* there too, if this build has one */
    HubOptions hub;

    /* Optional. */
    const char *page_url; /* where a proxy shows the page */
    const Address *trusted_proxy;
    void *context;
    void (*report)(void *context, const HubEvent *event);
    void (*ticked)(void *context, Micros late);                    /* at each update of the hub */
    void (*datagram)(void *context, Address from, Bytes datagram); /* but for queries */
} ServerOptions;

/* Fails if it cannot have the UDP port. Without the TCP port it goes on. */
NetError server_start(Server **started, Network *network, const ServerOptions *options);

/* Tells every player why, and frees the server. The network must run on for up to a second. */
void server_stop(Server *server, Refusal refusal);

Hub *server_hub(Server *server);

/* The UDP socket, to learn its address and to send loose datagrams from. */
Transport *server_socket(Server *server);

/* The TCP port, or 0 and why there is none. */
uint16_t server_web_port(const Server *server);
NetError server_web_error(const Server *server);

NetTotals server_totals(const Server *server);
