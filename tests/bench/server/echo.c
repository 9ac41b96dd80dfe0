#include "tests/bench/server/echo.h"

#include <enet/enet.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/wire/link.h"
#include "tests/bench/server/child.h"

#define CONNECTING_TIME (30 * SECOND)

enum {
    TURN_MS = 4,
    ENET_READS_PER_SERVICE = 256,
    ENET_OVERHEAD_BYTES = 10,
    PING_INTERVAL_MS = 5000,
    MAX_CONNECTING = 64,
};

typedef struct {
    Traffic wanted;
    Address echo;
    Net **nets;
    int opened, connected;
    Micros started_at; /* 0 until all are connected */
    int64_t sent;
} Callers;

static void answer_events(ENetHost *host)
{
    ENetEvent event;
    while (enet_host_check_events(host, &event) > 0) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            enet_peer_ping_interval(event.peer, PING_INTERVAL_MS);
            event.peer->packetThrottleDeceleration = 0;
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE &&
                   enet_peer_send(event.peer, event.channelID, event.packet) < 0) {
            enet_packet_destroy(event.packet);
        }
    }
}

static _Noreturn void become_echo(ENetHost *host)
{
    for (;;) {
        usleep(TURN_MS * 1000);
        uint32_t before;
        do {
            before = host->totalReceivedPackets;
            host->recalculateBandwidthLimits = 0;
            enet_host_service(host, NULL, 0);
            answer_events(host);
        } while (host->totalReceivedPackets - before >= ENET_READS_PER_SERVICE);
        enet_host_flush(host);
    }
}

static Child start_echo(int peers)
{
    ENetAddress address = {.host = ENET_HOST_TO_NET_32(IP_LOOPBACK)};
    ENetHost *host = enet_host_create(&address, (size_t)peers, CHANNEL_COUNT, 0, 0);
    if (!host)
        give_up("cannot open the echo's socket");
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, NET_WANTED_BUFFER);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, NET_WANTED_BUFFER);
    Child echo = {child_fork(), {IP_LOOPBACK, host->address.port}};
    if (echo.pid == 0)
        become_echo(host);
    enet_host_destroy(host);
    return echo;
}

static void on_connected(void *context, int peer, Address address)
{
    (void)peer;
    (void)address;
    ((Callers *)context)->connected++;
}

static void connect_more(Callers *callers, uv_loop_t *loop)
{
    NetHandlers handlers = {.context = callers, .connected = on_connected};
    while (callers->opened < callers->wanted.peers &&
           callers->opened - callers->connected < MAX_CONNECTING) {
        Net **net = &callers->nets[callers->opened++];
        if (net_open(net, loop, (Address){IP_LOOPBACK, 0}, 1, &handlers) != 0)
            give_up("cannot open a socket");
        net_connect(*net, callers->echo, 0);
        net_flush(*net);
    }
}

static void send_what_is_due(Callers *callers)
{
    static const uint8_t zeros[LINK_MAX_PACKET];
    Bytes packet = {zeros, (size_t)callers->wanted.datagram_bytes - ENET_OVERHEAD_BYTES};
    double seconds = (double)(net_now() - callers->started_at) / SECOND;
    int64_t due = (int64_t)(seconds * callers->wanted.datagrams_a_second / 2);
    for (int i = 0; i < callers->opened && callers->sent < due; i++) {
        Net *net = callers->nets[callers->sent++ % callers->opened];
        net_send(net, 0, CHANNEL_PULSE, packet);
        net_flush(net);
    }
}

static void on_turn(uv_timer_t *timer)
{
    Callers *callers = timer->data;
    if (callers->started_at)
        send_what_is_due(callers);
    else
        connect_more(callers, timer->loop);
}

static NetTotals add_up(const Callers *callers)
{
    NetTotals sum = {0};
    for (int i = 0; i < callers->opened; i++)
        net_totals_add(&sum, net_totals(callers->nets[i]), (NetTotals){0});
    return sum;
}

static Traffic watch(Callers *callers, Child echo, uv_loop_t *loop, Micros duration)
{
    NetTotals before = add_up(callers), totals = {0};
    double cpu_before = child_usage(echo).cpu_seconds;
    callers->started_at = net_now();
    while (net_now() - callers->started_at < duration)
        uv_run(loop, UV_RUN_ONCE);
    double seconds = (double)(net_now() - callers->started_at) / SECOND;
    double cpu = child_usage(echo).cpu_seconds - cpu_before;
    net_totals_add(&totals, add_up(callers), before);
    return traffic_of(callers->opened, &totals, cpu, seconds);
}

Traffic traffic_of(int peers, const NetTotals *totals, double cpu_seconds, double seconds)
{
    double datagrams = (double)(totals->datagrams_sent + totals->datagrams_received);
    double bytes = (double)(totals->bytes_sent + totals->bytes_received);
    return (Traffic){peers, datagrams / seconds, bytes / datagrams, cpu_seconds / seconds};
}

Traffic echo_measure(Traffic wanted, Micros duration)
{
    Child echo = start_echo(wanted.peers);
    Callers callers = {wanted, echo.address, .nets = calloc((size_t)wanted.peers, sizeof(Net *))};
    if (!callers.nets)
        give_up("out of memory");
    uv_loop_t *loop = uv_default_loop();
    uv_timer_t timer = {.data = &callers};
    uv_timer_init(loop, &timer);
    uv_timer_start(&timer, on_turn, 0, TURN_MS);
    for (Micros start = net_now(); callers.connected < wanted.peers; uv_run(loop, UV_RUN_ONCE))
        if (net_now() - start > CONNECTING_TIME)
            give_up("the echo's peers did not connect");

    Traffic traffic = watch(&callers, echo, loop, duration);
    child_stop(echo);
    for (int i = 0; i < callers.opened; i++)
        net_close(callers.nets[i], 0);
    uv_close((uv_handle_t *)&timer, NULL);
    uv_run(loop, UV_RUN_DEFAULT);
    free(callers.nets);
    return traffic;
}
