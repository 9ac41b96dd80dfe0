/* Getting through two routers, each of which lets in only answers.
 *
 * The guest keeps its own router open by sending toward the host, and the host, given the reply,
 * sends toward the guest. But a router that sees the guest's datagram before the host has sent may
 * then give the host another port, which the guest's router shuts out. So the guest's datagrams
 * must die on the way: past its own router and its provider's, and short of the host's. Nobody
 * knows how many hops that is, so the guest offers several sockets, each with a longer range, and
 * the host tries them from the shortest until one answers. */
#pragma once

#include "client/punch/reply.h"
#include "client/punch/stun.h"

typedef enum {
    GUEST_PREPARING, /* STUN is being asked */
    GUEST_WAITING,   /* for the host to paste the reply */
    GUEST_THROUGH,
    GUEST_NO_STUN,
    GUEST_RANDOM_PORTS,
    GUEST_EXPIRED,
} GuestState;

typedef struct {
    GuestState state;
    Reply reply;  /* from GUEST_WAITING on */
    Address host; /* with GUEST_THROUGH, as it was heard */
    int socket;   /* with GUEST_THROUGH, the one to dial from */

    Invite invite;
    Stun stuns[REPLY_PORTS]; /* one for each socket; the owner adds the servers */
    Micros send_at, expires_at;
} GuestPunch;

/* False if the invite is not one that can be replied to. */
bool guest_punch_begin(GuestPunch *punch, const Invite *invite, const Sender sockets[REPLY_PORTS],
                       Micros now);
void guest_punch_receive(GuestPunch *punch, int socket, Address from, Bytes datagram);

/* To be called after either of the above, and at the time that it returns. */
Micros guest_punch_advance(GuestPunch *punch, Micros now);

typedef enum {
    HOST_IDLE,
    HOST_SENDING,
    HOST_THROUGH,
    HOST_UNANSWERED,
} HostState;

/* All zeros is idle. */
typedef struct {
    HostState state;

    Sender sender;
    Reply reply;
    int turn;
    Micros due;
} HostPunch;

/* Sends at most eight small datagrams, and has its result within five seconds. */
void host_punch_begin(HostPunch *punch, const Reply *reply, Sender sender, Micros now);
void host_punch_receive(HostPunch *punch, Address from, Bytes datagram);
Micros host_punch_advance(HostPunch *punch, Micros now);
