#include "client/online/line.h"

#include <stdlib.h>

#include "client/online/server_choice.h"
#include "client/online/silence.h"
#include "client/punch/replier.h"
#include "common/net/lookup.h"

#define GOODBYE_TIME (1 * SECOND)
#define CHOICE_INTERVAL (50 * MILLISECOND)
#define UDP_HEAD_START (1 * SECOND)
#define UDP_HEAD_START_AGAIN (2400 * MILLISECOND) /* where it has worked before */

struct Line {
    Network *network;
    LineOptions options;
    Timer *timer; /* runs while a server is being chosen */
    Transport *udp, *websocket;
    Replier *replier;
    /* Each dial has a new UDP port, which gets past a router that has lost its way, unless a reply
     * has opened this one. */
    uint16_t opened_port;
    bool awaits_port; /* a socket that is closed lets go of it a moment later */

    Probe *probe;
    Micros dialed_at;
    bool has_key;
    Fingerprint key;

    Transport *chosen; /* one of the two, or NULL */
    int peer;
    LineServer server;
    size_t upload_total;
    NetTotals past_totals; /* of transports that are closed */
};

static void close_transport(Line *line, Transport **transport, Micros linger)
{
    if (*transport)
        net_totals_add(&line->past_totals, transport_totals(*transport), (NetTotals){0});
    transport_close(*transport, linger);
    *transport = NULL;
}

static void stop_probing(Line *line, int kept_peer)
{
    probe_stop(line->probe, kept_peer);
    line->probe = NULL;
    timer_clear(line->timer);
}

static void stop_replying(Line *line)
{
    replier_close(line->replier);
    line->replier = NULL;
    line->awaits_port = false;
}

static void drop_connection(Line *line)
{
    stop_probing(line, NO_PEER);
    if (line->chosen)
        transport_drop(line->chosen, line->peer);
    line->chosen = NULL;
    close_transport(line, &line->websocket, 0);
    if (line->opened_port == 0)
        close_transport(line, &line->udp, 0);
}

static void report_connected(void *context, int peer, Address address)
{
    (void)peer;
    (void)address;
    const LineHandlers *handlers = &((Line *)context)->options.handlers;
    handlers->connected(handlers->context);
}

static void on_received(void *context, int peer, Channel channel, Bytes packet)
{
    Line *line = context;
    const LineHandlers *handlers = &line->options.handlers;
    if (line->probe)
        probe_take_packet(line->probe, peer, packet);
    else
        handlers->received(handlers->context, channel, packet);
}

static void on_disconnected(void *context, int peer)
{
    Line *line = context;
    if (line->probe) {
        probe_lose_peer(line->probe, peer);
        return;
    }
    line->chosen = NULL;
    line->options.handlers.disconnected(line->options.handlers.context);
}

static void on_datagram(void *context, Address from, Bytes datagram)
{
    Line *line = context;
    if (line->probe)
        probe_take_datagram(line->probe, from, datagram);
}

static void on_serviced(void *context)
{
    Line *line = context;
    const LineHandlers *handlers = &line->options.handlers;
    if (line->probe)
        timer_set_by(line->timer, network_now(line->network));
    else if (handlers->serviced)
        handlers->serviced(handlers->context);
}

/* A game that stays on this machine listens on no network. */
static uint32_t local_ip_for(const Invite *invite)
{
    for (int i = 0; i < invite->endpoint_count; i++) {
        Address address;
        if (!address_parse(invite->endpoints[i].host, &address) || !address_is_loopback(address))
            return IP_ANY;
    }
    return IP_LOOPBACK;
}

static Transport *open_transport(Line *line, TransportKind kind)
{
    bool is_udp = kind == TRANSPORT_UDP;
    TransportOptions options = {.kind = kind,
                                .bind.ip = local_ip_for(&line->options.invite),
                                .bind.port = is_udp ? line->opened_port : 0,
                                .max_peers = is_udp ? 1 : PROBE_MAX_ADDRESSES,
                                .handlers = {.context = line,
                                             .connected = is_udp ? report_connected : NULL,
                                             .received = on_received,
                                             .disconnected = on_disconnected,
                                             .datagram = on_datagram,
                                             .serviced = on_serviced}};
    Transport *transport;
    transport_open(&transport, line->network, &options);
    return transport;
}

static void remember_server(Line *line, const ProbeAnswer *answer)
{
    if (!line->server.has_found) {
        line->server.name = answer->name;
        /* Coming back must not depend on a name that may by then lead to other servers. */
        if (network_can_look_up(line->network)) {
            Endpoint found = endpoint_of(answer->address);
            invite_add_endpoint(&line->options.invite, &found);
        }
    }
    line->server.has_found = true;
    line->server.is_dedicated = answer->info.dedicated;
    line->server.kind = answer->kind;
    line->server.address = answer->address;
}

static void connect_to(Line *line, const ProbeAnswer *answer)
{
    remember_server(line, answer);
    stop_probing(line, answer->peer);
    if (answer->kind == TRANSPORT_WEBSOCKET) {
        if (line->opened_port == 0)
            close_transport(line, &line->udp, 0);
        line->chosen = line->websocket;
        line->peer = answer->peer;
        report_connected(line, line->peer, answer->address);
        return;
    }
    close_transport(line, &line->websocket, 0);
    line->peer = transport_connect(
        line->udp, &(Destination){.address = answer->address,
                                  .cookie = answer->info.cookie,
                                  .minds_thin_lines = answer->info.minds_thin_lines});
    line->chosen = line->peer == NO_PEER ? NULL : line->udp;
    line_flush(line);
}

static void fail(Line *line, Ending ending)
{
    drop_connection(line);
    line->options.handlers.failed(line->options.handlers.context, ending);
}

static void on_reply_news(void *context)
{
    static const Silence silences[] = {[GUEST_NO_STUN] = SILENCE_NO_STUN,
                                       [GUEST_RANDOM_PORTS] = SILENCE_RANDOM_PORTS,
                                       [GUEST_EXPIRED] = SILENCE_REPLY_EXPIRED};
    Line *line = context;
    const LineHandlers *handlers = &line->options.handlers;
    ReplierStatus status = replier_status(line->replier);
    if (status.state == GUEST_WAITING) {
        handlers->replying(handlers->context, status.text);
        return;
    }
    stop_replying(line);
    if (status.state != GUEST_THROUGH) {
        fail(line, (Ending){.kind = ENDING_NO_ANSWER, .silence = silences[status.state]});
        return;
    }
    line->opened_port = status.own_port;
    line->options.invite.endpoints[0] = endpoint_of(status.host);
    line->awaits_port = true;
    timer_set(line->timer, network_now(line->network) + CHOICE_INTERVAL);
    handlers->replying(handlers->context, NULL);
}

static bool start_replying(Line *line)
{
    const LineOptions *options = &line->options;
    if (!options->handlers.replying || options->websocket_only || line->opened_port != 0)
        return false;
    line->replier =
        replier_open(line->network, &options->invite, &options->stun, on_reply_news, line);
    if (!line->replier)
        return false;
    drop_connection(line);
    options->handlers.replying(options->handlers.context, "");
    return true;
}

/* A browser knows neither its addresses nor UDP. */
static void reply_or_fail(Line *line, Ending ending)
{
    if (ending.kind == ENDING_NO_ANSWER && network_can_look_up(line->network)) {
        Interfaces own;
        network_interfaces(line->network, &own);
        ending.silence = silence_explain(&line->options.invite, &own);
        if (ending.silence == SILENCE_UNEXPLAINED && start_replying(line))
            return;
    }
    fail(line, ending);
}

static void choose_server(void *context)
{
    Line *line = context;
    if (line->awaits_port) {
        line->awaits_port = false;
        line_dial(line, &line->options.invite.key);
        return;
    }
    if (!line->probe) {
        if (!line->server.has_found)
            fail(line, (Ending){.kind = ENDING_NO_SOCKET});
        return;
    }
    Micros now = network_now(line->network);
    timer_set(line->timer, now + CHOICE_INTERVAL);
    ProbeResults results;
    probe_results(line->probe, &results);
    ServerChoice choice =
        server_choose(&results, line->has_key ? &line->key : NULL, now - line->dialed_at);
    if (choice.kind == CHOICE_MADE)
        connect_to(line, choice.answer);
    else if (choice.kind == CHOICE_NONE && !line->server.has_found)
        reply_or_fail(line, choice.ending);
    else if (choice.kind == CHOICE_NONE && choice.ending.kind == ENDING_WRONG_KEY &&
             results.answer_count == results.address_count)
        fail(line, (Ending){.kind = ENDING_SERVER_RESTARTED});
}

static Micros udp_head_start(const LineServer *server)
{
    if (!server->has_found)
        return UDP_HEAD_START;
    return server->kind == TRANSPORT_UDP ? UDP_HEAD_START_AGAIN : 0;
}

void line_dial(Line *line, const Fingerprint *key)
{
    if (line->replier || line->awaits_port)
        return;
    drop_connection(line);
    line->dialed_at = network_now(line->network);
    line->has_key = key != NULL;
    if (key)
        line->key = *key;
    if (!line->udp && !line->options.websocket_only)
        line->udp = open_transport(line, TRANSPORT_UDP);
    line->websocket = open_transport(line, TRANSPORT_WEBSOCKET);

    const Invite *invite = &line->options.invite;
    if (line->udp || line->websocket)
        line->probe = probe_start(
            line->network, &(ProbeOptions){invite->endpoints, invite->endpoint_count, line->udp,
                                           line->websocket, udp_head_start(&line->server),
                                           invite->has_page ? &invite->page : NULL});
    timer_set(line->timer, line->dialed_at + CHOICE_INTERVAL);
}

Line *line_open(Network *network, const LineOptions *options)
{
    Line *line = malloc(sizeof *line);
    if (!line)
        return NULL;
    *line = (Line){.network = network, .options = *options};
    if ((line->timer = timer_open(network, choose_server, line)))
        return line;
    free(line);
    return NULL;
}

void line_close(Line *line)
{
    if (!line)
        return;
    line_hang_up(line);
    timer_close(line->timer);
    free(line);
}

void line_send(Line *line, Channel channel, Bytes packet)
{
    if (!line->chosen)
        return;
    size_t before = transport_backlog(line->chosen, line->peer);
    transport_send(line->chosen, line->peer, channel, packet);
    if (before == 0)
        line->upload_total = 0;
    line->upload_total += transport_backlog(line->chosen, line->peer) - before;
}

void line_flush(Line *line)
{
    if (line->chosen)
        transport_flush(line->chosen);
}

void line_hang_up(Line *line)
{
    stop_probing(line, NO_PEER);
    if (line->chosen)
        transport_hang_up(line->chosen, line->peer);
    line->chosen = NULL;
    stop_replying(line);
    close_transport(line, &line->udp, GOODBYE_TIME);
    close_transport(line, &line->websocket, GOODBYE_TIME);
}

LineServer line_server(const Line *line)
{
    return line->server;
}

LineProgress line_upload(const Line *line)
{
    size_t left = line->chosen ? transport_backlog(line->chosen, line->peer) : 0;
    if (left == 0 || left > line->upload_total)
        return (LineProgress){.total = left};
    return (LineProgress){line->upload_total - left, line->upload_total};
}

NetTotals line_totals(const Line *line)
{
    NetTotals sum = line->past_totals;
    if (line->udp)
        net_totals_add(&sum, transport_totals(line->udp), (NetTotals){0});
    if (line->websocket)
        net_totals_add(&sum, transport_totals(line->websocket), (NetTotals){0});
    return sum;
}
