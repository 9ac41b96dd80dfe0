#include "server/server.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/net/interfaces.h"
#include "server/web/site.h"

#define COOKIE_PERIOD (30 * SECOND)
#define GOODBYE_TIME (1 * SECOND)
#define INTERFACES_LIFE (2 * SECOND)

enum {
    MAX_DOORS = 18,
    FREE_PORT_TRIES = 8,
};

/* One transport. The hub numbers its peers across all of them. */
typedef struct {
    Server *server;
    TransportKind kind;
    Transport *transport;
    int hub_peers[]; /* by the transport's own numbers */
} Door;

typedef struct {
    Door *door; /* NULL while the hub's number is free */
    int peer;
} Caller;

struct Server {
    Network *network;
    ServerOptions options;
    Hub *hub;
    Caller *callers; /* by the hub's numbers */
    Door *doors[MAX_DOORS];
    int door_count;
    uint16_t web_port;
    NetError web_error;
    Site *site; /* or NULL */

    Timer *timer;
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

static NetError open_door(Server *server, TransportOptions options);

static bool has_door_at(const Server *server, Address address)
{
    for (int i = 0; i < server->door_count; i++)
        if (server->doors[i]->kind == TRANSPORT_UDP &&
            address_equal(transport_address(server->doors[i]->transport), address))
            return true;
    return false;
}

/* A socket on all addresses may answer from another than the one that was asked, which a player's
 * router drops. So once anyone calls, each address gets a socket of its own, and the first is left
 * with broadcasts and loopback. Returns whether any was opened. */
static bool follow_interfaces(Server *server, Micros now)
{
    if (now < server->interfaces_stale_at)
        return false;
    network_interfaces(server->network, &server->interfaces);
    server->interfaces_stale_at = now + INTERFACES_LIFE;

    int before = server->door_count;
    TransportOptions options = {.bind = transport_address(server_socket(server)),
                                .beside = server_socket(server)};
    for (int i = 0; server->options.bind.ip == IP_ANY && i < server->interfaces.count; i++) {
        options.bind.ip = server->interfaces.list[i].ip;
        if (!server->interfaces.list[i].is_virtual && server->door_count < MAX_DOORS &&
            !has_door_at(server, options.bind))
            open_door(server, options);
    }
    return server->door_count > before;
}

static bool is_local(Server *server, Address address, Micros now)
{
    follow_interfaces(server, now);
    return address.family == FAMILY_IPV4 ? interfaces_are_near(&server->interfaces, address.ip)
                                         : address_is_loopback(address);
}

static void on_datagram(void *context, Address from, Bytes datagram)
{
    Door *door = context;
    Server *server = door->server;
    Query query;
    if (!query_read(server->hub->decoder, datagram, &query)) {
        if (server->options.datagram)
            server->options.datagram(server->options.context, from, datagram);
        return;
    }
    Micros now = network_now(server->network);
    /* The query will be repeated, and then come to the right socket. */
    if (!query.discovery && !address_is_loopback(from) && follow_interfaces(server, now) &&
        server->interfaces.count > 1)
        return;
    if (query.discovery && !is_local(server, from, now))
        return;
    ServerInfo info;
    hub_describe(server->hub, query.discovery, &info);
    info.minds_thin_lines = true;
    info.nonce = query.nonce;
    info.cookie = cookie_for(server, from.ip, now);
    uint8_t buffer[QUERY_SIZE];
    transport_send_datagram(door->transport, from, server_info_write(&info, buffer), USUAL_HOPS);
}

static bool may_connect(void *context, Address from, uint32_t cookie)
{
    Door *door = context;
    Server *server = door->server;
    Micros now = network_now(server->network);
    if (door->kind == TRANSPORT_WEBSOCKET)
        return hub_has_place_for(server->hub, from, now);
    bool is_proven = cookie == cookie_for(server, from.ip, now) ||
                     cookie == cookie_for(server, from.ip, now - COOKIE_PERIOD);
    return is_proven && hub_may_connect(server->hub, from, now);
}

static void flush_doors(void *context)
{
    const Server *server = ((Door *)context)->server;
    for (int i = 0; i < server->door_count; i++)
        transport_flush(server->doors[i]->transport);
}

static void plan_update(Server *server, Micros now)
{
    server->update_due = now + HUB_UPDATE_INTERVAL;
    timer_set(server->timer, server->update_due);
}

static void on_update(void *context)
{
    Server *server = context;
    Micros now = network_now(server->network);
    if (server->options.ticked)
        server->options.ticked(server->options.context, now - server->update_due);
    hub_update(server->hub, now);
    flush_doors(server->doors[0]);
    if (!hub_is_idle(server->hub))
        plan_update(server, now);
}

/* On a WebSocket, what a query would have asked is told at once. */
static void introduce(Door *door, int peer)
{
    ServerInfo info;
    hub_describe(door->server->hub, false, &info);
    uint8_t buffer[QUERY_SIZE];
    transport_send(door->transport, peer, CHANNEL_RELIABLE, server_info_write(&info, buffer));
}

static void on_connected(void *context, int peer, Address address)
{
    Door *door = context;
    Server *server = door->server;
    int number = 0;
    while (number < server->hub->peer_count && server->callers[number].door)
        number++;
    if (number == server->hub->peer_count) {
        transport_hang_up(door->transport, peer);
        return;
    }
    server->callers[number] = (Caller){door, peer};
    door->hub_peers[peer] = number;
    if (door->kind == TRANSPORT_WEBSOCKET)
        introduce(door, peer);

    Micros now = network_now(server->network);
    hub_connect(server->hub, number, address, is_local(server, address, now), now);
    if (!timer_is_set(server->timer))
        plan_update(server, now);
}

static void on_received(void *context, int peer, Channel channel, Bytes packet)
{
    Door *door = context;
    Server *server = door->server;
    hub_receive(server->hub, door->hub_peers[peer], channel, packet, network_now(server->network));
}

static void on_disconnected(void *context, int peer)
{
    Door *door = context;
    Server *server = door->server;
    server->callers[door->hub_peers[peer]].door = NULL;
    hub_disconnect(server->hub, door->hub_peers[peer], network_now(server->network));
}

static void send_packet(void *context, int peer, Channel channel, Bytes packet)
{
    const Caller *caller = &((Server *)context)->callers[peer];
    if (caller->door)
        transport_send(caller->door->transport, caller->peer, channel, packet);
}

static void hang_up(void *context, int peer)
{
    Caller *caller = &((Server *)context)->callers[peer];
    transport_hang_up(caller->door->transport, caller->peer);
    caller->door = NULL;
}

static void report(void *context, const HubEvent *event)
{
    const ServerOptions *options = &((Server *)context)->options;
    if (options->report)
        options->report(options->context, event);
}

static NetError open_door(Server *server, TransportOptions options)
{
    options.max_peers = server->hub->peer_count;
    Door *door = calloc(1, sizeof *door + (size_t)options.max_peers * sizeof *door->hub_peers);
    if (!door)
        return NET_NO_MEMORY;
    *door = (Door){.server = server, .kind = options.kind};
    options.handlers = (TransportHandlers){.context = door,
                                           .may_connect = may_connect,
                                           .connected = on_connected,
                                           .received = on_received,
                                           .disconnected = on_disconnected,
                                           .datagram = on_datagram,
                                           .serviced = flush_doors};
    NetError error = transport_open(&door->transport, server->network, &options);
    if (error)
        free(door);
    else
        server->doors[server->door_count++] = door;
    return error;
}

static void open_web_door(Server *server)
{
    const ServerOptions *options = &server->options;
    TransportOptions web = {.kind = TRANSPORT_WEBSOCKET,
                            .bind = transport_address(server_socket(server)),
                            .pages = site_pages(server->site),
                            .trusted_proxy = options->trusted_proxy};
    if (options->web_port != WEB_PORT_AS_UDP)
        web.bind.port = (uint16_t)options->web_port;
    server->web_error = open_door(server, web);
    server->web_port = server->web_error ? 0 : web.bind.port;
}

static void close_doors(Server *server, Micros linger)
{
    for (int i = 0; i < server->door_count; i++) {
        transport_close(server->doors[i]->transport, linger);
        free(server->doors[i]);
    }
    server->door_count = 0;
}

/* If any port will do, it should be one that is free for TCP too. */
static NetError open_first_doors(Server *server)
{
    const ServerOptions *options = &server->options;
    bool may_try_again = options->bind.port == 0 && options->web_port == WEB_PORT_AS_UDP;
    for (int tries = 1;; tries++) {
        NetError error = open_door(server, (TransportOptions){.bind = options->bind});
        if (error || options->web_port == WEB_PORT_NONE)
            return error;
        open_web_door(server);
        if (server->web_error != NET_PORT_TAKEN || !may_try_again || tries == FREE_PORT_TRIES)
            return NET_OK;
        close_doors(server, 0);
    }
}

static void fill_in_whereabouts(Server *server)
{
    Whereabouts *whereabouts = &server->hub->whereabouts;
    whereabouts->udp_port = transport_address(server_socket(server)).port;
    whereabouts->page_port = server->site ? server->web_port : 0;
    if (server->web_port && server->options.page_url)
        text_copy_plain(whereabouts->page_url, sizeof whereabouts->page_url,
                        server->options.page_url);
}

static void free_server(Server *server)
{
    close_doors(server, GOODBYE_TIME);
    site_close(server->site);
    timer_close(server->timer);
    hub_destroy(server->hub);
    free(server->callers);
    free(server);
}

NetError server_start(Server **started, Network *network, const ServerOptions *options)
{
    *started = NULL;
    Server *server = calloc(1, sizeof *server);
    if (!server)
        return NET_NO_MEMORY;
    server->network = network;
    server->options = *options;
    random_secret(server->cookie_key, sizeof server->cookie_key);
    if (options->serves_page && options->web_port != WEB_PORT_NONE)
        server->site = site_open();
    HubPorts ports = {.context = server, .send = send_packet, .hang_up = hang_up, .report = report};

    NetError error = NET_NO_MEMORY;
    if ((server->hub = hub_create(&options->hub, &ports)) &&
        (server->callers = calloc((size_t)server->hub->peer_count, sizeof *server->callers)) &&
        (server->timer = timer_open(network, on_update, server)))
        error = open_first_doors(server);
    if (error) {
        free_server(server);
        return error;
    }
    fill_in_whereabouts(server);
    *started = server;
    return NET_OK;
}

void server_stop(Server *server, Refusal refusal)
{
    hub_dismiss_all(server->hub, refusal, network_now(server->network));
    free_server(server);
}

Hub *server_hub(Server *server)
{
    return server->hub;
}

Transport *server_socket(Server *server)
{
    return server->doors[0]->transport;
}

uint16_t server_web_port(const Server *server)
{
    return server->web_port;
}

NetError server_web_error(const Server *server)
{
    return server->web_error;
}

NetTotals server_totals(const Server *server)
{
    NetTotals sum = {0};
    for (int i = 0; i < server->door_count; i++)
        net_totals_add(&sum, transport_totals(server->doors[i]->transport), (NetTotals){0});
    return sum;
}
