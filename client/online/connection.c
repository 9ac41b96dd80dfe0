#include "client/online/connection.h"

#include <stdlib.h>

struct Connection {
    ConnectionOptions options;
    Network *network;
    Timer *timer;
    Line *line;
    Session *session;
    uint32_t news_told;
    LineServer server; /* under the lock */
};

static void dial(void *context)
{
    Connection *connection = context;
    const Session *session = connection->session;
    line_dial(connection->line, session->has_key ? &session->key : NULL);
}

static void send_packet(void *context, int peer, Channel channel, Bytes packet)
{
    (void)peer;
    line_send(((Connection *)context)->line, channel, packet);
}

static void hang_up(void *context)
{
    line_hang_up(((Connection *)context)->line);
}

static void flush(void *context)
{
    connection_flush(context);
}

static void on_connected(void *context)
{
    Connection *connection = context;
    network_lock(connection->network);
    connection->server = line_server(connection->line);
    session_connected(connection->session, network_now(connection->network));
    network_unlock(connection->network);
    line_flush(connection->line);
}

static void on_received(void *context, Channel channel, Bytes packet)
{
    Connection *connection = context;
    network_lock(connection->network);
    session_receive(connection->session, channel, packet, network_now(connection->network));
    network_unlock(connection->network);
}

static void on_disconnected(void *context)
{
    Connection *connection = context;
    network_lock(connection->network);
    session_disconnected(connection->session, network_now(connection->network));
    network_unlock(connection->network);
}

static void on_failed(void *context, Ending ending)
{
    Connection *connection = context;
    network_lock(connection->network);
    session_end(connection->session, ending);
    network_unlock(connection->network);
    connection_flush(connection);
}

void connection_flush(Connection *connection)
{
    Session *session = connection->session;
    network_lock(connection->network);
    Micros due = session_update(session, network_now(connection->network));
    bool has_ended = session->status == SESSION_ENDED;
    bool has_news = session->news != connection->news_told;
    connection->news_told = session->news;
    network_unlock(connection->network);

    line_flush(connection->line);
    if (!has_ended)
        timer_set(connection->timer, due);
    if (has_news && connection->options.on_news)
        connection->options.on_news(connection->options.context);
}

static void free_connection(Connection *connection)
{
    line_close(connection->line);
    timer_close(connection->timer);
    session_destroy(connection->session);
    free(connection);
}

Connection *connection_open(Network *network, const ConnectionOptions *options)
{
    Connection *connection = malloc(sizeof *connection);
    if (!connection)
        return NULL;
    *connection = (Connection){.options = *options, .network = network};
    const Ticket *ticket = options->ticket;
    const Invite *pinning = ticket ? &ticket->invite : &options->invite;
    SessionOptions session = {.kind = options->kind,
                              .name = options->name,
                              .password = options->password,
                              .code = options->invite.code,
                              .key = pinning->has_key ? &pinning->key : NULL,
                              .old_token = ticket ? &ticket->token : NULL,
                              .advances = options->advances};
    LineOptions line = {.invite = options->invite,
                        .websocket_only = options->websocket_only,
                        .handlers = {.context = connection,
                                     .connected = on_connected,
                                     .received = on_received,
                                     .disconnected = on_disconnected,
                                     .failed = on_failed,
                                     .serviced = flush}};
    connection->session = session_create(
        &session, &(SessionPorts){connection, dial, send_packet, hang_up}, network_now(network));
    connection->line = line_open(network, &line);
    connection->timer = timer_open(network, flush, connection);
    if (!connection->session || !connection->line || !connection->timer) {
        free_connection(connection);
        return NULL;
    }
    timer_set(connection->timer, network_now(network));
    return connection;
}

void connection_close(Connection *connection)
{
    network_lock(connection->network);
    session_leave(connection->session);
    session_update(connection->session, network_now(connection->network));
    network_unlock(connection->network);
    free_connection(connection);
}

Session *connection_session(Connection *connection)
{
    return connection->session;
}

bool connection_ticket(const Connection *connection, Ticket *ticket)
{
    const Session *session = connection->session;
    if (session->status != SESSION_IN_ROOM)
        return false;
    *ticket = (Ticket){.invite = {.code = session->room.code, .has_key = true, .key = session->key},
                       .token = session->entry.token};
    Endpoint public_address;
    if (endpoint_parse(session->public_address, connection->server.name.port, &public_address))
        invite_add_endpoint(&ticket->invite, &public_address);
    invite_add_endpoint(&ticket->invite, &connection->server.name);
    return true;
}

LineServer connection_server(const Connection *connection)
{
    return connection->server;
}

NetTotals connection_totals(Connection *connection)
{
    return line_totals(connection->line);
}
