/* The host's side of punch.h, on its server's socket: learns that socket's outside address, keeps
 * it, and calls a guest whose reply was pasted. */
#pragma once

#include "client/punch/punch.h"
#include "client/punch/stun_list.h"
#include "common/net/transport.h"

typedef struct Caller Caller;

typedef struct {
    StunVerdict verdict;
    Address outside; /* with STUN_STEADY */
    HostState call;
} CallerStatus;

/* NULL without memory. The socket must outlive it. */
Caller *caller_open(Network *network, Transport *socket, const StunList *servers);
void caller_close(Caller *caller); /* NULL does nothing */

/* Whatever comes to the socket and is no part of the game. */
void caller_receive(Caller *caller, Address from, Bytes datagram);

/* In place of any call that is under way. */
void caller_call(Caller *caller, const Reply *reply);

CallerStatus caller_status(const Caller *caller);
