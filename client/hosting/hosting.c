#include "client/hosting/hosting.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/hosting/room_addresses.h"
#include "client/hosting/typed_replies.h"
#include "common/base/text.h"
#include "server/server.h"

#define CHECK_INTERVAL (100 * MILLISECOND)

struct Hosting {
    HostingOptions options;
    char name[PLAYER_NAME_SIZE];
    char password[2 * KEY_SIZE + 1];
    Network *network;
    Server *server;
    Address address;
    bool has_page;
    RoomAddresses addresses;
    Timer *timer;
    Bell *stopper;

    /* Under the network's lock. */
    RoomWays ways;
    bool has_reply;
    Reply reply;
};

bool hosting_is_possible(void)
{
    return true;
}

static void check_addresses(void *context)
{
    Hosting *hosting = context;
    timer_set(hosting->timer, network_now(hosting->network) + CHECK_INTERVAL);
    network_lock(hosting->network);
    bool has_reply = hosting->has_reply;
    Reply reply = hosting->reply;
    hosting->has_reply = false;
    network_unlock(hosting->network);
    if (has_reply && hosting->addresses.caller)
        caller_call(hosting->addresses.caller, &reply);

    if (!room_addresses_update(&hosting->addresses))
        return;
    network_lock(hosting->network);
    hosting->ways = hosting->addresses.ways;
    network_unlock(hosting->network);
    if (hosting->options.wake)
        hosting->options.wake(hosting->options.context);
}

static void on_datagram(void *context, Address from, Bytes datagram)
{
    Caller *caller = ((Hosting *)context)->addresses.caller;
    if (caller)
        caller_receive(caller, from, datagram);
}

static void stop(void *context)
{
    Hosting *hosting = context;
    /* Whoever rang holds the lock until the bell is still. */
    network_lock(hosting->network);
    bell_close(hosting->stopper);
    network_unlock(hosting->network);
    timer_close(hosting->timer);
    if (hosting->server)
        server_stop(hosting->server, REFUSAL_HOST_LEFT);
    room_addresses_close(&hosting->addresses);
    free(hosting);
}

/* Windows keeps whole ranges of ports for itself, and refuses them as forbidden. */
static bool is_taken(NetError error)
{
    return error == NET_PORT_TAKEN || error == NET_PORT_FORBIDDEN;
}

static NetError start_server(Hosting *hosting)
{
    const HostingOptions *options = &hosting->options;
    ServerOptions server = {
        .bind.ip = options->bind_ip,
        .serves_page = true,
        .context = hosting,
        .datagram = on_datagram,
        .hub = {.max_rooms = 1, .password = hosting->password, .name = hosting->name}};
    bool searches = options->port == HOSTING_DEFAULT_PORTS;
    NetError error = NET_PORT_TAKEN;
    for (int i = 0; i < (searches ? DEFAULT_PORT_COUNT : 1) && is_taken(error); i++) {
        server.bind.port = (uint16_t)(searches ? DEFAULT_PORT + i : options->port);
        error = server_start(&hosting->server, hosting->network, &server);
    }
    return error;
}

NetError hosting_start(Hosting **started, Network *network, const HostingOptions *options)
{
    *started = NULL;
    Hosting *hosting = calloc(1, sizeof *hosting);
    if (!hosting)
        return NET_NO_MEMORY;
    hosting->options = *options;
    hosting->network = network;
    text_copy_plain(hosting->name, sizeof hosting->name, options->name ? options->name : "");
    uint8_t secret[KEY_SIZE];
    random_secret(secret, sizeof secret);
    sodium_bin2hex(hosting->password, sizeof hosting->password, secret, sizeof secret);

    hosting->timer = timer_open(network, check_addresses, hosting);
    hosting->stopper = bell_open(network, stop, hosting);
    NetError error = hosting->timer && hosting->stopper ? start_server(hosting) : NET_NO_MEMORY;
    if (error) {
        stop(hosting);
        return error;
    }
    Micros now = network_now(network);
    hosting->address = transport_address(server_socket(hosting->server));
    hosting->has_page = server_hub(hosting->server)->whereabouts.page_port != 0;
    room_addresses_open(&hosting->addresses,
                        &(RoomAddressesOptions){network, server_socket(hosting->server),
                                                server_web_port(hosting->server),
                                                options->for_internet, options->stun});
    hosting->ways = hosting->addresses.ways;
    timer_set(hosting->timer, now + CHECK_INTERVAL);
    *started = hosting;
    return NET_OK;
}

void hosting_stop(Hosting *hosting)
{
    if (!hosting)
        return;
    Network *network = hosting->network;
    network_lock(network);
    bell_ring(hosting->stopper);
    network_unlock(network);
}

Endpoint hosting_endpoint(const Hosting *hosting)
{
    uint32_t ip = hosting->address.ip == IP_ANY ? IP_LOOPBACK : hosting->address.ip;
    return endpoint_of((Address){.ip = ip, .port = hosting->address.port});
}

const char *hosting_password(const Hosting *hosting)
{
    return hosting->password;
}

static WebAddress page_at(Address address)
{
    return (WebAddress){.endpoint = endpoint_of(address), .path = "/"};
}

HostingView hosting_describe(Hosting *hosting, Invite *invite)
{
    network_lock(hosting->network);
    RoomWays ways = hosting->ways;
    network_unlock(hosting->network);
    invite->endpoint_count = ways.address_count;
    for (int i = 0; i < ways.address_count; i++)
        invite->endpoints[i] = endpoint_of(ways.addresses[i]);
    invite->takes_reply = ways.reach == REACH_BY_REPLY;
    return (HostingView){ways.reach, ways.call, hosting->has_page, page_at(ways.far_web),
                         page_at(ways.near_web)};
}

ReplyProblem hosting_take_reply(Hosting *hosting, const char *text, const Invite *invite)
{
    Reply reply;
    ReplyProblem problem = reply_read(text, invite, &reply);
    if (problem != REPLY_OK)
        return problem;
    if (!invite->takes_reply)
        return REPLY_NOT_TAKEN;
    network_lock(hosting->network);
    hosting->reply = reply;
    hosting->has_reply = true;
    network_unlock(hosting->network);
    return REPLY_OK;
}

void hosting_take_typed_replies(Hosting *hosting, const Invite *invite)
{
    char text[TYPED_SIZE];
    if (!typed_replies_take(text) || text[strspn(text, " \t\r\n")] == '\0')
        return;
    ReplyProblem problem = hosting_take_reply(hosting, text, invite);
    fprintf(stderr, "darkroom: %s\n",
            problem == REPLY_OK ? "calling your friend" : reply_problem_text(problem));
}
