#include "client/hosting/hosting.h"

#include <sodium.h>
#include <stdlib.h>

#include "client/hosting/room_addresses.h"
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
    RoomAddresses addresses; /* under the network's lock */
    Timer *timer;
    Bell *stopper;
};

bool hosting_is_possible(void)
{
    return true;
}

static void check_addresses(void *context)
{
    Hosting *hosting = context;
    Micros now = network_now(hosting->network);
    timer_set(hosting->timer, now + CHECK_INTERVAL);
    /* Only this thread changes them, and asking the system may be slow. */
    RoomAddresses addresses = hosting->addresses;
    bool has_changed = room_addresses_update(&addresses, now);
    network_lock(hosting->network);
    hosting->addresses = addresses;
    network_unlock(hosting->network);
    if (has_changed && hosting->options.wake)
        hosting->options.wake(hosting->options.context);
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
    room_addresses_open(&hosting->addresses, hosting->address, options->for_internet, now);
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

Reach hosting_describe(Hosting *hosting, Invite *invite)
{
    network_lock(hosting->network);
    room_addresses_into_invite(&hosting->addresses, invite);
    Reach reach = hosting->addresses.reach;
    network_unlock(hosting->network);
    return reach;
}
