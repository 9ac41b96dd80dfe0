/* A session on a line. It belongs to the network's thread; another may use the session while it
 * holds the network's lock. */
#pragma once

#include "client/online/line.h"
#include "client/online/session.h"

typedef struct Connection Connection;

typedef struct {
    Invite invite; /* where to look; with a code to join, and a key to pin */
    EntryKind kind;
    const char *name, *password;
    const Ticket *ticket; /* a saved one to this room, or NULL */
    bool advances, websocket_only;

    void *context;
    void (*on_news)(void *context); /* optional; called without the lock */
} ConnectionOptions;

/* The session dials at the loop's next turn. NULL without memory. */
Connection *connection_open(Network *network, const ConnectionOptions *options);

/* Leaves the room and frees the session. The loop must run on for up to a second. */
void connection_close(Connection *connection);

Session *connection_session(Connection *connection);

/* Sends what the game has asked of the session. */
void connection_flush(Connection *connection);

/* The room's invite, naming the very server that it is on, and this player's token for its seat.
 * False until the player is in the room. The caller holds the lock. */
bool connection_ticket(const Connection *connection, Ticket *ticket);

/* Where the server was last found. The caller holds the lock. */
LineServer connection_server(const Connection *connection);

NetTotals connection_totals(Connection *connection);
