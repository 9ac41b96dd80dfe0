#include "server/server.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/net/interfaces.h"

#define COOKIE_PERIOD (30 * SECOND)
#define GOODBYE_TIME (1 * SECOND)
#define INTERFACES_LIFE (2 * SECOND)

struct Server {
    ServerOptions options;
    Hub *hub;
    Net *net;
    uv_timer_t timer;
    Micros update_due;
    uint8_t cookie_key[crypto_shorthash_KEYBYTES];
    Interfaces interfaces;
    Micros interfaces_stale_at;
};

/* Only someone who receives at `ip` can learn its cookie, so a connect with a forged sender gets
 * neither a slot nor an answer. */
static uint32_t cookie_for(const Server *server, uint32_t ip, Micros now)
{
    const uint32_t subject[] = {ip, (uint32_t)(now / COOKIE_PERIOD)};
    uint32_t hash[crypto_shorthash_BYTES / sizeof(uint32_t)];
    crypto_shorthash((uint8_t *)hash, (const uint8_t *)subject, sizeof subject, server->cookie_key);
    return hash[0];
}

static bool is_local(Server *server, uint32_t ip, Micros now)
{
    if (now >= server->interfaces_stale_at) {
        interfaces_read(&server->interfaces);
        server->interfaces_stale_at = now + INTERFACES_LIFE;
    }
    return interfaces_are_near(&server->interfaces, ip);
}

static void on_query(void *context, Address from, Bytes datagram)
{
    Server *server = context;
    Micros now = net_now();
    Query query;
    if (!query_read(server->hub->decoder, datagram, &query) ||
        (query.discovery && !is_local(server, from.ip, now)))
        return;
    ServerInfo info;
    hub_describe(server->hub, query.discovery, &info);
    info.nonce = query.nonce;
    info.cookie = cookie_for(server, from.ip, now);
    uint8_t buffer[QUERY_SIZE];
    net_send_query(server->net, from, server_info_write(&info, buffer));
}

static bool may_connect(void *context, Address from, uint32_t cookie)
{
    Server *server = context;
    Micros now = net_now();
    return (cookie == cookie_for(server, from.ip, now) ||
            cookie == cookie_for(server, from.ip, now - COOKIE_PERIOD)) &&
           hub_may_connect(server->hub, from.ip, now);
}

static void on_update(uv_timer_t *timer)
{
    Server *server = timer->data;
    Micros now = net_now();
    if (server->options.ticked)
        server->options.ticked(server->options.context,
                               now > server->update_due ? now - server->update_due : 0);
    server->update_due = now + HUB_UPDATE_INTERVAL;
    hub_update(server->hub, now);
    net_flush(server->net);
    if (hub_is_idle(server->hub))
        uv_timer_stop(timer);
}

static void on_connected(void *context, int peer, Address address)
{
    Server *server = context;
    Micros now = net_now();
    hub_connect(server->hub, peer, address, is_local(server, address.ip, now), now);
    uint64_t interval = HUB_UPDATE_INTERVAL / MILLISECOND;
    if (!uv_is_active((uv_handle_t *)&server->timer)) {
        server->update_due = now + HUB_UPDATE_INTERVAL;
        uv_timer_start(&server->timer, on_update, interval, interval);
    }
}

static void on_received(void *context, int peer, Channel channel, Bytes packet)
{
    hub_receive(((Server *)context)->hub, peer, channel, packet, net_now());
}

static void on_disconnected(void *context, int peer)
{
    hub_disconnect(((Server *)context)->hub, peer, net_now());
}

static void send_packet(void *context, int peer, Channel channel, Bytes packet)
{
    net_send(((Server *)context)->net, peer, channel, packet);
}

static void hang_up(void *context, int peer)
{
    net_hang_up(((Server *)context)->net, peer);
}

static void report(void *context, const HubEvent *event)
{
    const ServerOptions *options = &((Server *)context)->options;
    if (options->report)
        options->report(options->context, event);
}

static void free_server(Server *server)
{
    hub_destroy(server->hub);
    free(server);
}

int server_start(Server **started, uv_loop_t *loop, const ServerOptions *options)
{
    *started = NULL;
    Server *server = calloc(1, sizeof *server);
    if (!server)
        return UV_ENOMEM;
    server->options = *options;
    random_secret(server->cookie_key, sizeof server->cookie_key);
    server->hub = hub_create(&options->hub, &(HubPorts){server, send_packet, hang_up, report});

    NetHandlers handlers = {.context = server,
                            .may_connect = may_connect,
                            .connected = on_connected,
                            .received = on_received,
                            .disconnected = on_disconnected,
                            .query = on_query};
    int error = server->hub ? net_open(&server->net, loop, options->bind, server->hub->peer_count,
                                       &handlers)
                            : UV_ENOMEM;
    if (error) {
        free_server(server);
        return error;
    }
    uv_timer_init(loop, &server->timer);
    server->timer.data = server;
    *started = server;
    return 0;
}

static void on_timer_closed(uv_handle_t *timer)
{
    free_server(timer->data);
}

void server_stop(Server *server, Refusal refusal)
{
    hub_dismiss_all(server->hub, refusal, net_now());
    net_close(server->net, GOODBYE_TIME);
    uv_close((uv_handle_t *)&server->timer, on_timer_closed);
}

Hub *server_hub(Server *server)
{
    return server->hub;
}

Net *server_net(Server *server)
{
    return server->net;
}
