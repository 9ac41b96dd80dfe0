#include "server/dedicated/status.h"

#include <stdio.h>

#include "common/net/probe.h"
#include "common/net/system.h"
#include "common/os/process.h"
#include "server/dedicated/record.h"
#include "server/dedicated/settings.h"

#define ANSWER_TIME (2 * SECOND)
#define CHECK_INTERVAL (10 * MILLISECOND)

typedef struct {
    const Endpoint *target;
    Probe *probe;
    Timer *timer;
    Micros give_up_at;
    int exit_status;
} Inquiry;

static void print_answer(const ProbeAnswer *answer)
{
    const ServerInfo *info = &answer->info;
    Record record = {.format = RECORD_JSON};
    record_text(&record, "version", info->version);
    record_number(&record, "protocol", info->protocol_newest);
    record_number(&record, "rooms", info->rooms);
    record_number(&record, "max_rooms", info->max_rooms);
    record_number(&record, "players", info->players);
    record_flag(&record, "password", info->needs_password);
    record_flag(&record, "draining", info->draining);
    record_number(&record, "ping_ms", answer->round_trip / MILLISECOND);
    fputs(record_end(&record), stdout);
}

static void on_datagram(void *context, Address from, Bytes datagram)
{
    probe_take_datagram(((Inquiry *)context)->probe, from, datagram);
}

static void on_received(void *context, int peer, Channel channel, Bytes packet)
{
    (void)channel;
    probe_take_packet(((Inquiry *)context)->probe, peer, packet);
}

static void on_disconnected(void *context, int peer)
{
    probe_lose_peer(((Inquiry *)context)->probe, peer);
}

static void on_check(void *context)
{
    Inquiry *inquiry = context;
    ProbeResults results;
    probe_results(inquiry->probe, &results);
    bool is_hopeless = results.lookups_pending == 0 && results.address_count == 0;
    if (results.answer_count > 0) {
        print_answer(&results.answers[0]);
        inquiry->exit_status = EXIT_OK;
    } else if (!is_hopeless && system_now() < inquiry->give_up_at) {
        timer_set(inquiry->timer, system_now() + CHECK_INTERVAL);
    } else if (results.address_count == 0) {
        fprintf(stderr, SERVER_PROGRAM ": name not found: %s\n", inquiry->target->host);
    } else {
        fprintf(stderr, SERVER_PROGRAM ": no answer from %s on UDP port %d\n",
                inquiry->target->host, inquiry->target->port);
    }
}

static NetError ask(Inquiry *inquiry, Network *network)
{
    uint32_t ip;
    bool stays_here = ip_parse(inquiry->target->host, &ip) && ip_is_loopback(ip);
    TransportOptions options = {.bind.ip = stays_here ? IP_LOOPBACK : IP_ANY,
                                .max_peers = 1,
                                .handlers = {inquiry, .datagram = on_datagram}};
    TransportOptions web = {
        .kind = TRANSPORT_WEBSOCKET,
        .max_peers = PROBE_MAX_ADDRESSES,
        .handlers = {inquiry, .received = on_received, .disconnected = on_disconnected}};
    /* A WebSocket is tried only where there is no IPv4 address, so blocked UDP still shows. */
    ProbeOptions probe = {
        .endpoints = inquiry->target, .endpoint_count = 1, .udp_head_start = 2 * ANSWER_TIME};
    NetError error = transport_open(&probe.udp, network, &options);
    if (!error)
        error = transport_open(&probe.websocket, network, &web);
    if (!error && (!(inquiry->timer = timer_open(network, on_check, inquiry)) ||
                   !(inquiry->probe = probe_start(network, &probe))))
        error = NET_NO_MEMORY;
    if (!error)
        for (on_check(inquiry); timer_is_set(inquiry->timer);)
            system_network_turn(network, true);
    probe_stop(inquiry->probe, NO_PEER);
    timer_close(inquiry->timer);
    transport_close(probe.udp, 0);
    transport_close(probe.websocket, 0);
    return error;
}

int status_ask(const Endpoint *target)
{
    Inquiry inquiry = {
        .target = target, .give_up_at = system_now() + ANSWER_TIME, .exit_status = EXIT_NEGATIVE};
    Network *network;
    NetError error = system_network_open(&network, RUN_BY_CALLER);
    if (!error)
        error = ask(&inquiry, network);
    if (error)
        fprintf(stderr, SERVER_PROGRAM ": cannot ask: %s\n", net_error_text(error));
    network_destroy(network);
    return inquiry.exit_status;
}
