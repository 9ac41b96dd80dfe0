/* A session on a real socket: finds the server, connects, and does so again whenever the session
 * asks. It belongs to the loop's thread; another may use the session while it holds the lock. */
#pragma once

#include <uv.h>

#include "client/online/session.h"
#include "common/net/net.h"

typedef struct Connection Connection;

typedef struct {
    Invite invite; /* where to look; with a code to join, and a key to pin */
    EntryKind kind;
    const char *name, *password;
    const Ticket *ticket; /* a saved one to this room, or NULL */
    bool advances;

    uv_mutex_t *lock; /* held whenever the session is touched; NULL if no other thread does */
    void *context;
    void (*on_news)(void *context); /* optional; called without the lock */
} ConnectionOptions;

/* The session dials at the loop's next turn. NULL without memory. */
Connection *connection_open(uv_loop_t *loop, const ConnectionOptions *options);

/* Leaves the room and frees the session. The loop must run on for up to a second. */
void connection_close(Connection *connection);

Session *connection_session(Connection *connection);

/* Sends what the game has asked of the session. */
void connection_flush(Connection *connection);

/* The room's invite, naming the very server that it is on, and this player's token for its seat.
 * False until the player is in the room. The caller holds the lock. */
bool connection_ticket(const Connection *connection, Ticket *ticket);

/* Where the server was last found. The caller holds the lock. */
Address connection_server_address(const Connection *connection);

/* Of the current socket alone. */
NetTotals connection_totals(Connection *connection);
