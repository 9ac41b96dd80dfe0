#include "client/online/connection.h"

#include <stdlib.h>

#include "client/online/server_choice.h"

#define GOODBYE_TIME (1 * SECOND)
#define CHOICE_INTERVAL (50 * MILLISECOND)

struct Connection {
    ConnectionOptions options;
    uv_loop_t *loop;
    uv_timer_t timer;
    Micros timer_due;
    Session *session;
    uint32_t news_told;

    /* Each dial has a socket of its own, which also gets past a router that has lost its way. */
    Net *net;
    Probe *probe;
    Micros probed_at;
    int peer; /* -1 until a server is chosen */

    bool has_found; /* the server once, and so keeps trying when it is silent */
    Address address;
    Endpoint server; /* how a friend is to name it */
};

static void lock(const Connection *connection)
{
    if (connection->options.lock)
        uv_mutex_lock(connection->options.lock);
}

static void unlock(const Connection *connection)
{
    if (connection->options.lock)
        uv_mutex_unlock(connection->options.lock);
}

static void stop_probing(Connection *connection)
{
    if (connection->probe)
        probe_stop(connection->probe);
    connection->probe = NULL;
}

static void close_socket(Connection *connection, Micros linger)
{
    stop_probing(connection);
    if (connection->net)
        net_close(connection->net, linger);
    connection->net = NULL;
    connection->peer = -1;
}

static void hang_up(void *context)
{
    Connection *connection = context;
    if (connection->peer >= 0)
        net_hang_up(connection->net, connection->peer);
    close_socket(connection, GOODBYE_TIME);
}

static void send_packet(void *context, int peer, Channel channel, Bytes packet)
{
    (void)peer;
    Connection *connection = context;
    if (connection->peer >= 0)
        net_send(connection->net, connection->peer, channel, packet);
}

static void on_connected(void *context, int peer, Address address)
{
    (void)peer;
    (void)address;
    Connection *connection = context;
    lock(connection);
    session_connected(connection->session, net_now());
    unlock(connection);
}

static void on_received(void *context, int peer, Channel channel, Bytes packet)
{
    (void)peer;
    Connection *connection = context;
    lock(connection);
    session_receive(connection->session, channel, packet, net_now());
    unlock(connection);
}

static void on_disconnected(void *context, int peer)
{
    (void)peer;
    Connection *connection = context;
    connection->peer = -1;
    lock(connection);
    session_disconnected(connection->session, net_now());
    unlock(connection);
}

static void on_query(void *context, Address from, Bytes datagram)
{
    Connection *connection = context;
    if (connection->probe)
        probe_receive(connection->probe, from, datagram);
}

static void on_serviced(void *context)
{
    connection_flush(context);
}

/* A game that stays on this machine listens on no network. */
static uint32_t local_ip_for(const Invite *invite)
{
    for (int i = 0; i < invite->endpoint_count; i++) {
        uint32_t ip;
        if (!ip_parse(invite->endpoints[i].host, &ip) || !ip_is_loopback(ip))
            return IP_ANY;
    }
    return IP_LOOPBACK;
}

static void dial(void *context)
{
    Connection *connection = context;
    const Invite *invite = &connection->options.invite;
    NetHandlers handlers = {.context = connection,
                            .connected = on_connected,
                            .received = on_received,
                            .disconnected = on_disconnected,
                            .query = on_query,
                            .serviced = on_serviced};
    close_socket(connection, 0);
    if (net_open(&connection->net, connection->loop, (Address){local_ip_for(invite), 0}, 1,
                 &handlers) == 0)
        connection->probe = probe_start(connection->loop, connection->net, invite->endpoints,
                                        invite->endpoint_count);
    connection->probed_at = net_now();
}

static void connect_to(Connection *connection, const ProbeAnswer *answer)
{
    Invite *invite = &connection->options.invite;
    if (!connection->has_found) {
        Endpoint found = endpoint_of(answer->address);
        bool name_is_enough = probe_results(connection->probe)->address_count == 1;
        connection->server = name_is_enough ? invite->endpoints[answer->endpoint] : found;
        /* Coming back must not depend on a name that may by then lead to other servers. */
        invite_add_endpoint(invite, &found);
        connection->has_found = true;
    }
    connection->address = answer->address;
    connection->peer = net_connect(connection->net, answer->address, answer->info.cookie);
    stop_probing(connection);
}

static void choose_server(Connection *connection, Micros now)
{
    Session *session = connection->session;
    const ProbeResults *results = probe_results(connection->probe);
    ServerChoice choice = server_choose(results, session->has_key ? &session->key : NULL,
                                        now - connection->probed_at);
    if (choice.kind == CHOICE_MADE) {
        connect_to(connection, choice.answer);
    } else if (choice.kind == CHOICE_NONE && !connection->has_found) {
        session_end(session, choice.ending);
    } else if (choice.kind == CHOICE_NONE && choice.ending.kind == ENDING_WRONG_KEY &&
               results->answer_count == results->address_count) {
        session_end(session, (Ending){.kind = ENDING_SERVER_RESTARTED});
    }
}

static void on_timer(uv_timer_t *timer)
{
    Connection *connection = timer->data;
    connection->timer_due = 0;
    connection_flush(connection);
}

static void wake_at(Connection *connection, Micros due, Micros now)
{
    if (due == connection->timer_due)
        return;
    connection->timer_due = due;
    uv_timer_start(&connection->timer, on_timer, (uint64_t)((due - now) / MILLISECOND + 1), 0);
}

void connection_flush(Connection *connection)
{
    Session *session = connection->session;
    Micros now = net_now();
    lock(connection);
    uint64_t sent_before = session->bytes_sent;
    Micros due = session_update(session, now);
    bool is_dialing = session->line == LINE_DIALING;
    if (connection->probe)
        choose_server(connection, now);
    else if (is_dialing && connection->peer < 0 && !connection->has_found)
        session_end(session, (Ending){.kind = ENDING_NO_SOCKET});
    bool has_output = is_dialing || session->bytes_sent != sent_before;
    bool has_ended = session->status == SESSION_ENDED;
    bool has_news = session->news != connection->news_told;
    connection->news_told = session->news;
    unlock(connection);

    if (connection->net && has_output)
        net_flush(connection->net);
    if (!has_ended)
        wake_at(connection, connection->probe ? now + CHOICE_INTERVAL : due, now);
    if (has_news && connection->options.on_news)
        connection->options.on_news(connection->options.context);
}

Connection *connection_open(uv_loop_t *loop, const ConnectionOptions *options)
{
    Connection *connection = malloc(sizeof *connection);
    if (!connection)
        return NULL;
    *connection = (Connection){.options = *options, .loop = loop, .peer = -1};
    const Ticket *ticket = options->ticket;
    const Invite *pinning = ticket ? &ticket->invite : &options->invite;
    SessionOptions session = {.kind = options->kind,
                              .name = options->name,
                              .password = options->password,
                              .code = options->invite.code,
                              .key = pinning->has_key ? &pinning->key : NULL,
                              .old_token = ticket ? &ticket->token : NULL,
                              .advances = options->advances};
    connection->session = session_create(
        &session, &(SessionPorts){connection, dial, send_packet, hang_up}, net_now());
    if (!connection->session) {
        free(connection);
        return NULL;
    }
    uv_timer_init(loop, &connection->timer);
    connection->timer.data = connection;
    uv_timer_start(&connection->timer, on_timer, 0, 0);
    return connection;
}

static void on_timer_closed(uv_handle_t *timer)
{
    Connection *connection = timer->data;
    session_destroy(connection->session);
    free(connection);
}

void connection_close(Connection *connection)
{
    lock(connection);
    session_leave(connection->session);
    session_update(connection->session, net_now());
    unlock(connection);
    uv_close((uv_handle_t *)&connection->timer, on_timer_closed);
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
    if (endpoint_parse(session->public_address, connection->server.port, &public_address))
        invite_add_endpoint(&ticket->invite, &public_address);
    invite_add_endpoint(&ticket->invite, &connection->server);
    return true;
}

Address connection_server_address(const Connection *connection)
{
    return connection->address;
}

NetTotals connection_totals(Connection *connection)
{
    return connection->net ? net_totals(connection->net) : (NetTotals){0};
}
