/* The server inside the game, with its one room, and the ways into it. A build can leave all of
 * this folder out but absent.c. */
#pragma once

#include "client/punch/punch.h"
#include "client/punch/stun_list.h"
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
    bool for_internet; /* asks the router to forward the ports, and failing that `stun` */
    StunList stun;
    const char *name;            /* in LAN lists */
    void (*wake)(void *context); /* optional; on the network's thread, when the view changes */
    void *context;
} HostingOptions;

typedef struct {
    Reach reach;
    HostState call; /* of the latest reply */
    bool has_page;
    WebAddress page,
        near_page; /* for a friend as far away as can be, and for one on this network */
} HostingView;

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
HostingView hosting_describe(Hosting *hosting, Invite *invite);

/* Calls the guest, if `text` holds a reply to the invite as described. */
ReplyProblem hosting_take_reply(Hosting *hosting, const char *text, const Invite *invite);

/* The same for what has come on standard input, with the results on standard error. Never waits. */
void hosting_take_typed_replies(Hosting *hosting, const Invite *invite);
