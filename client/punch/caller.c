#include "client/punch/caller.h"

#include <stdlib.h>

#include "client/punch/stun_search.h"

struct Caller {
    Network *network;
    Timer *timer;
    StunSearch search;
    Stun stun;
    HostPunch punch;
};

static void send_datagram(void *socket, Address to, Bytes datagram, int hops)
{
    transport_send_datagram(socket, to, datagram, hops);
}

static void advance(void *context)
{
    Caller *caller = context;
    Micros now = network_now(caller->network);
    Micros due = stun_search_advance(&caller->search, &caller->stun, 1, now);
    due = sooner(due, stun_advance(&caller->stun, now));
    timer_set(caller->timer, sooner(due, host_punch_advance(&caller->punch, now)));
}

Caller *caller_open(Network *network, Transport *socket, const StunList *servers)
{
    Caller *caller = calloc(1, sizeof *caller);
    if (!caller || !(caller->timer = timer_open(network, advance, caller))) {
        free(caller);
        return NULL;
    }
    caller->network = network;
    stun_begin(&caller->stun, (Sender){socket, send_datagram}, network_now(network));
    stun_search_begin(&caller->search, network, servers);
    advance(caller);
    return caller;
}

void caller_close(Caller *caller)
{
    if (!caller)
        return;
    stun_search_end(&caller->search);
    timer_close(caller->timer);
    free(caller);
}

void caller_receive(Caller *caller, Address from, Bytes datagram)
{
    stun_receive(&caller->stun, from, datagram);
    host_punch_receive(&caller->punch, from, datagram);
    advance(caller);
}

void caller_call(Caller *caller, const Reply *reply)
{
    host_punch_begin(&caller->punch, reply, caller->stun.sender, network_now(caller->network));
    advance(caller);
}

CallerStatus caller_status(const Caller *caller)
{
    return (CallerStatus){caller->stun.verdict, caller->stun.outside, caller->punch.state};
}
