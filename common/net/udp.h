/* The transport of ENet's connections, and of loose datagrams, on one UDP socket. udp.c serves the
 * socket in rounds, and udp_window.c holds back what a line has no room for. For those two alone.
 */
#pragma once

#include "common/net/host.h"
#include "common/net/outbox.h"
#include "common/net/sockets.h"

typedef struct Udp Udp;

typedef struct {
    Udp *udp;
    Outbox outbox;    /* reliable packets that the window has no room for */
    size_t in_flight; /* bytes that ENet has yet to see acknowledged */
    bool is_open;     /* the owner knows of it */
    bool is_overflowing;
} Slot;

struct Udp {
    Transport base;
    ENetHost *host;
    int max_peers;
    ENetSocket spare; /* kept for resizing, in case others take every descriptor */
    uv_poll_t poll;
    Timer *timer;
    bool is_polling, is_resting, in_round, is_closing;
    bool has_newcomers;
    bool has_output;      /* or may have */
    bool has_waiting;     /* some slot may have packets in its outbox, or be overflowing */
    size_t in_flight;     /* of all slots */
    Micros transit_until; /* some peer may be coming or going */
    Micros close_by, called_at;
    Slot slots[];
};

/* The transport's `send` and `backlog`. */
void udp_send(Transport *transport, int peer, Channel channel, Bytes packet);
size_t udp_backlog(const Transport *transport, int peer);

/* Gives ENet all that waits for this peer, whatever its window. */
void udp_send_all(Udp *udp, int peer);

/* Refills the windows, and drops the peers for whom too much waits. */
void udp_tend_waiting(Udp *udp);

/* Returns whether the owner knew of it. */
bool udp_close_slot(Slot *slot);
