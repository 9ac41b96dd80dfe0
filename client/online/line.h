/* The way to a server: finds it, connects, and does so again at each dial. UDP comes first, and a
 * WebSocket where that gets no answer. It knows nothing of what the packets say. */
#pragma once

#include "client/online/ending.h"
#include "client/punch/stun_list.h"
#include "common/net/transport.h"
#include "common/wire/invite.h"

typedef struct Line Line;

/* They run on the network's thread, never from within a call to the line, and may call any of its
 * functions. */
typedef struct {
    void *context;
    void (*connected)(void *context);
    void (*received)(void *context, Channel channel, Bytes packet);
    void (*disconnected)(void *context);
    /* Dialling again would not help. A server that was found once is never given up for being
     * silent: how long to wait for it is the owner's to judge. */
    void (*failed)(void *context, Ending ending);

    /* Optional. */
    void (*serviced)(void *context); /* after each round of the above: the time to answer */
    /* With this, an invite that takes a reply does not fail for being silent. The line makes one
     * and waits, for up to ten minutes in which dialling does nothing. `reply` is empty while it is
     * being made, and NULL once the way is open and is being dialled. */
    void (*replying)(void *context, const char *reply);
} LineHandlers;

typedef struct {
    Invite invite;       /* to find the server by, and to reply to */
    bool websocket_only; /* where there is UDP too */
    StunList stun;       /* for making a reply */
    LineHandlers handlers;
} LineOptions;

/* Where the server was last found. */
typedef struct {
    bool has_found;
    bool is_dedicated;
    TransportKind kind;
    Address address; /* all zeros in a browser, which keeps that to itself */
    Endpoint name;   /* how a friend is to name that very server */
} LineServer;

/* Of the reliable packets queued since there last were none. Both are 0 once all have arrived. */
typedef struct {
    size_t done, total;
} LineProgress;

/* Sends nothing yet. NULL without memory. */
Line *line_open(Network *network, const LineOptions *options);

/* Hangs up too. NULL does nothing. */
void line_close(Line *line);

/* Drops any connection and opens a new one, to the server with `key`. Without a key, to a near one
 * with space. */
void line_dial(Line *line, const Fingerprint *key);

/* Does nothing unless connected. Outside a handler, packets wait for line_flush, which is cheap. */
void line_send(Line *line, Channel channel, Bytes packet);
void line_flush(Line *line);

/* What was sent gets up to a second to arrive. No handler runs until the next dial. */
void line_hang_up(Line *line);

LineServer line_server(const Line *line);
LineProgress line_upload(const Line *line);
NetTotals line_totals(const Line *line); /* since it was opened */
