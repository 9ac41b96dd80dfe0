/* Playing with a friend, as the window sees it: a session, and if the room is hosted here its
 * server and port mapping too. They run on a thread of their own, so a window that is hidden,
 * dragged or stuck drops nobody, and nothing here makes the window wait for the network. */
#pragma once

#include "client/online/session.h"
#include "common/wire/reach.h"

typedef struct Party Party;

typedef enum {
    PARTY_HOST_HERE,
    PARTY_HOST_ON_SERVER, /* at the invite's endpoint */
    PARTY_JOIN,
    PARTY_KNOCK, /* at the invite's endpoint, which needs no code */
} PartyKind;

typedef struct {
    PartyKind kind;
    Invite invite;
    const Ticket *ticket; /* a saved one to this room, or NULL */
    const char *name, *password;

    /* For hosting here. */
    uint32_t bind_ip;
    int port;          /* 0 is any free one; PARTY_DEFAULT_PORTS tries each of those in turn */
    bool for_internet; /* asks the router to forward the port */

    /* Optional. Called on the party's thread when the session's `news` or the reach or
     * the invite changes. */
    void (*wake)(void *context);
    void *context;
} PartyOptions;

enum {
    PARTY_DEFAULT_PORTS = -1,
};

/* Copies the options. Returns 0 or a libuv error, such as UV_EADDRINUSE for a busy port. */
int party_start(Party **started, const PartyOptions *options);

/* The session may be touched only between these two, and briefly: not while drawing or saving.
 * Unlocking sends whatever was asked of it. Its time is party_now. */
Session *party_lock(Party *party);
void party_unlock(Party *party);
Micros party_now(void);

/* These two need the lock. The ticket holds the invite, and is false until the player is in the
 * room. */
bool party_ticket(Party *party, Ticket *ticket);
Reach party_reach(Party *party);

/* The UDP port of a room hosted here, or 0. */
uint16_t party_port(const Party *party);

/* Starts to leave: says goodbye, and removes the port mapping. After it only the two below may be
 * called. party_destroy leaves too, and waits until that is over: three seconds at most, when
 * neither the partner nor the router answers. */
void party_leave(Party *party);
bool party_has_left(Party *party);
void party_destroy(Party *party);
