/* The server inside the game, with its one room, and the ways into it. A build can leave all of
 * this folder out but absent.c. */
#pragma once

#include "common/net/network.h"
#include "common/wire/invite.h"
#include "common/wire/reach.h"

typedef struct Hosting Hosting;

enum {
    HOSTING_DEFAULT_PORTS = -1,
};

typedef struct {
    uint32_t bind_ip;
    int port;          /* 0 is any free one; HOSTING_DEFAULT_PORTS tries each of those in turn */
    bool for_internet; /* asks the router to forward the port */
    const char *name;  /* in LAN lists */
    void (*wake)(void *context); /* optional; on the network's thread, when the view changes */
    void *context;
} HostingOptions;

bool hosting_is_possible(void);

/* Before network_start. */
NetError hosting_start(Hosting **started, Network *network, const HostingOptions *options);

/* Tells any guest that the host left, removes the port mapping, and frees it all on the network's
 * thread. NULL does nothing. */
void hosting_stop(Hosting *hosting);

/* Where the host's own runner makes the room, and the password that keeps others from doing so. */
Endpoint hosting_endpoint(const Hosting *hosting);
const char *hosting_password(const Hosting *hosting);

/* Gives the invite the addresses that lead here, and says who can use them. */
Reach hosting_describe(Hosting *hosting, Invite *invite);
