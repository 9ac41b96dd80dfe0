#include "client/punch/replier.h"

#include <stdlib.h>

#include "client/punch/stun_search.h"
#include "common/net/transport.h"

typedef struct {
    Replier *replier;
    Transport *transport;
} Socket;

struct Replier {
    Network *network;
    Timer *timer;
    Socket sockets[REPLY_PORTS];
    StunSearch search;
    GuestPunch punch;
    GuestState reported;
    NetCallback *changed;
    void *context;
};

static void send_datagram(void *context, Address to, Bytes datagram, int hops)
{
    transport_send_datagram(((Socket *)context)->transport, to, datagram, hops);
}

static void on_datagram(void *context, Address from, Bytes datagram)
{
    const Socket *socket = context;
    Replier *replier = socket->replier;
    guest_punch_receive(&replier->punch, (int)(socket - replier->sockets), from, datagram);
    timer_set(replier->timer, network_now(replier->network));
}

static void advance(void *context)
{
    Replier *replier = context;
    GuestPunch *punch = &replier->punch;
    Micros now = network_now(replier->network);
    Micros due = punch->state == GUEST_PREPARING
                     ? stun_search_advance(&replier->search, punch->stuns, REPLY_PORTS, now)
                     : NEVER_DUE;
    due = sooner(due, guest_punch_advance(punch, now));
    if (due != NEVER_DUE)
        timer_set(replier->timer, due);
    if (replier->reported != punch->state) {
        replier->reported = punch->state;
        replier->changed(replier->context);
    }
}

Replier *replier_open(Network *network, const Invite *invite, const StunList *servers,
                      NetCallback *changed, void *context)
{
    Replier *replier = malloc(sizeof *replier);
    if (!replier)
        return NULL;
    *replier = (Replier){.network = network, .changed = changed, .context = context};
    Sender senders[REPLY_PORTS];
    for (int i = 0; i < REPLY_PORTS; i++) {
        replier->sockets[i].replier = replier;
        senders[i] = (Sender){&replier->sockets[i], send_datagram};
    }
    bool is_open = guest_punch_begin(&replier->punch, invite, senders, network_now(network)) &&
                   (replier->timer = timer_open(network, advance, replier));
    for (Socket *socket = replier->sockets; is_open && socket < replier->sockets + REPLY_PORTS;
         socket++) {
        TransportOptions options = {.max_peers = 1, .handlers = {socket, .datagram = on_datagram}};
        is_open = transport_open(&socket->transport, network, &options) == NET_OK;
    }
    if (!is_open) {
        replier_close(replier);
        return NULL;
    }
    stun_search_begin(&replier->search, network, servers);
    timer_set(replier->timer, network_now(network));
    return replier;
}

void replier_close(Replier *replier)
{
    if (!replier)
        return;
    stun_search_end(&replier->search);
    for (int i = 0; i < REPLY_PORTS; i++)
        transport_close(replier->sockets[i].transport, 0);
    timer_close(replier->timer);
    free(replier);
}

ReplierStatus replier_status(const Replier *replier)
{
    const GuestPunch *punch = &replier->punch;
    ReplierStatus status = {.state = punch->state,
                            .own_port =
                                transport_address(replier->sockets[punch->socket].transport).port,
                            .host = punch->host};
    if (punch->state == GUEST_WAITING)
        reply_format(&punch->reply, status.text);
    return status;
}
