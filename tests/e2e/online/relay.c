/* A bad network on loopback: relays UDP between clients and one server.
 *
 * usage: test-relay SERVER_PORT ROUND_TRIP_MS LOSS_PERCENT
 * Prints its own port. Drops datagrams above 1,250 bytes, and ends by itself after five minutes.
 * SIGUSR1 gives every client a new address, and SIGUSR2 begins or ends an outage. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "common/base/random.h"

enum {
    LARGEST_DATAGRAM = 1250,
    MAX_FLOWS = 256,
    LIFE_MS = 5 * 60 * 1000,
};

typedef struct {
    uv_udp_t socket; /* toward the server */
    struct sockaddr_in client;
    bool is_forgotten;
} Flow;

typedef struct {
    uv_timer_t timer;
    uv_udp_t *socket;
    struct sockaddr_in to;
    size_t size;
    char bytes[LARGEST_DATAGRAM];
} Delayed;

static struct {
    uv_udp_t socket;
    struct sockaddr_in server;
    int round_trip_ms, loss;
    bool outage;
    Random random;
    Flow flows[MAX_FLOWS];
    int flow_count;
    char inbox[65536];
} relay;

static void free_delayed(uv_handle_t *timer)
{
    free(timer->data);
}

static void on_due(uv_timer_t *timer)
{
    Delayed *delayed = timer->data;
    uv_buf_t buffer = uv_buf_init(delayed->bytes, (unsigned)delayed->size);
    uv_udp_try_send(delayed->socket, &buffer, 1, (struct sockaddr *)&delayed->to);
    uv_close((uv_handle_t *)timer, free_delayed);
}

static void forward(uv_udp_t *socket, struct sockaddr_in to, ssize_t size)
{
    if (size <= 0 || size > LARGEST_DATAGRAM || relay.outage ||
        random_chance(&relay.random, relay.loss))
        return;
    Delayed *delayed = malloc(sizeof *delayed);
    if (!delayed)
        abort();
    *delayed = (Delayed){.socket = socket, .to = to, .size = (size_t)size};
    memcpy(delayed->bytes, relay.inbox, delayed->size);
    uv_timer_init(uv_default_loop(), &delayed->timer);
    delayed->timer.data = delayed;
    int delay = relay.round_trip_ms / 2 + random_between(&relay.random, 0, relay.round_trip_ms / 8);
    uv_timer_start(&delayed->timer, on_due, (uint64_t)delay, 0);
}

static void lend_inbox(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    (void)handle, (void)wanted;
    *buffer = uv_buf_init(relay.inbox, sizeof relay.inbox);
}

static void listen_on(uv_udp_t *socket, uv_udp_recv_cb on_datagram)
{
    struct sockaddr_in loopback;
    uv_ip4_addr("127.0.0.1", 0, &loopback);
    uv_udp_init(uv_default_loop(), socket);
    uv_udp_bind(socket, (struct sockaddr *)&loopback, 0);
    uv_udp_recv_start(socket, lend_inbox, on_datagram);
}

static void from_server(uv_udp_t *socket, ssize_t size, const uv_buf_t *buffer,
                        const struct sockaddr *from, unsigned flags)
{
    (void)buffer, (void)from, (void)flags;
    const Flow *flow = socket->data;
    if (!flow->is_forgotten)
        forward(&relay.socket, flow->client, size);
}

static void from_client(uv_udp_t *socket, ssize_t size, const uv_buf_t *buffer,
                        const struct sockaddr *from, unsigned flags)
{
    (void)socket, (void)buffer, (void)flags;
    if (!from)
        return;
    struct sockaddr_in client;
    memcpy(&client, from, sizeof client);
    Flow *flow = relay.flows, *end = relay.flows + relay.flow_count;
    while (flow < end && (flow->is_forgotten || flow->client.sin_port != client.sin_port))
        flow++;
    if (flow == relay.flows + MAX_FLOWS)
        return;
    if (flow == end) {
        relay.flow_count++;
        flow->client = client;
        listen_on(&flow->socket, from_server);
        flow->socket.data = flow;
    }
    forward(&flow->socket, relay.server, size);
}

static void on_signal(uv_signal_t *handle, int number)
{
    (void)handle;
    relay.outage ^= number == SIGUSR2;
    for (int i = 0; number == SIGUSR1 && i < relay.flow_count; i++)
        relay.flows[i].is_forgotten = true;
}

static void on_end_of_life(uv_timer_t *timer)
{
    uv_stop(timer->loop);
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    uv_ip4_addr("127.0.0.1", atoi(argv[1]), &relay.server);
    relay.round_trip_ms = atoi(argv[2]);
    relay.loss = atoi(argv[3]);
    listen_on(&relay.socket, from_client);

    static uv_signal_t signals[2];
    static uv_timer_t life;
    for (int i = 0; i < 2; i++) {
        uv_signal_init(uv_default_loop(), &signals[i]);
        uv_signal_start(&signals[i], on_signal, i == 0 ? SIGUSR1 : SIGUSR2);
    }
    uv_timer_init(uv_default_loop(), &life);
    uv_timer_start(&life, on_end_of_life, LIFE_MS, 0);

    struct sockaddr_in own;
    int size = sizeof own;
    uv_udp_getsockname(&relay.socket, (struct sockaddr *)&own, &size);
    printf("%d\n", ntohs(own.sin_port));
    fflush(stdout);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    return 0;
}
