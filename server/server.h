/* A hub on a UDP port: the thin shell that a dedicated server and a hosting client both run. */
#pragma once

#include "common/net/net.h"
#include "server/hub.h"

typedef struct Server Server;

typedef struct {
    Address bind;
    HubOptions hub;
    void *context;
    void (*report)(void *context, const HubEvent *event); /* optional */
    void (*ticked)(void *context, Micros late);           /* optional; at each update of the hub */
} ServerOptions;

/* Returns 0 or a libuv error, such as UV_EADDRINUSE. */
int server_start(Server **started, uv_loop_t *loop, const ServerOptions *options);

/* Tells every player why, and frees the server. The loop must run on for up to a second. */
void server_stop(Server *server, Refusal refusal);

Hub *server_hub(Server *server);
Net *server_net(Server *server);
