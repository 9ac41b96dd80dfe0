#include "client/party/party.h"

#include <sodium.h>
#include <stdlib.h>
#include <uv.h>

#include "client/hosting/room_addresses.h"
#include "client/online/connection.h"
#include "common/base/text.h"
#include "common/net/system.h"
#include "server/server.h"

#define ENTRANCE_CHECK_INTERVAL (100 * MILLISECOND)

struct Party {
    PartyOptions options;
    char name[PLAYER_NAME_SIZE];
    /* Of the server here, so that nobody else takes its one room. */
    char password[2 * KEY_SIZE + 1];

    Network *network;
    Bell *bell; /* rung to have the thread look at the session, or leave */
    bool is_leaving;

    Connection *connection;

    /* For a room hosted here. */
    Server *server;
    Address address;
    RoomAddresses entrance; /* under the lock */
    Timer *entrance_timer;
};

static void wake(void *context)
{
    const PartyOptions *options = &((Party *)context)->options;
    if (options->wake)
        options->wake(options->context);
}

static void check_entrance(void *context)
{
    Party *party = context;
    timer_set(party->entrance_timer, system_now() + ENTRANCE_CHECK_INTERVAL);
    /* Only this thread changes it, and asking the system may be slow. */
    RoomAddresses entrance = party->entrance;
    bool has_changed = room_addresses_update(&entrance, system_now());
    network_lock(party->network);
    party->entrance = entrance;
    network_unlock(party->network);
    if (has_changed)
        wake(party);
}

/* Windows keeps whole ranges of ports for itself, and refuses them as forbidden. */
static bool is_taken(NetError error)
{
    return error == NET_PORT_TAKEN || error == NET_PORT_FORBIDDEN;
}

static NetError start_server(Party *party)
{
    uint8_t secret[KEY_SIZE];
    random_secret(secret, sizeof secret);
    sodium_bin2hex(party->password, sizeof party->password, secret, sizeof secret);
    ServerOptions server = {
        .bind.ip = party->options.bind_ip,
        .hub = {.max_rooms = 1, .password = party->password, .name = party->name}};

    bool searches = party->options.port == PARTY_DEFAULT_PORTS;
    NetError error = NET_PORT_TAKEN;
    for (int i = 0; i < (searches ? DEFAULT_PORT_COUNT : 1) && is_taken(error); i++) {
        server.bind.port = (uint16_t)(searches ? DEFAULT_PORT + i : party->options.port);
        error = server_start(&party->server, party->network, &server);
    }
    if (error)
        return error;

    party->address = transport_address(server_socket(party->server));
    room_addresses_open(&party->entrance, party->address, party->options.for_internet,
                        system_now());
    if (!(party->entrance_timer = timer_open(party->network, check_entrance, party)))
        return NET_NO_MEMORY;
    timer_set(party->entrance_timer, system_now() + ENTRANCE_CHECK_INTERVAL);
    return NET_OK;
}

static Endpoint own_endpoint(const Party *party)
{
    uint32_t ip = party->address.ip == IP_ANY ? IP_LOOPBACK : party->address.ip;
    return endpoint_of((Address){.ip = ip, .port = party->address.port});
}

static NetError open_connection(Party *party)
{
    static const EntryKind entries[] = {[PARTY_HOST_HERE] = ENTRY_CREATE,
                                        [PARTY_HOST_ON_SERVER] = ENTRY_CREATE,
                                        [PARTY_JOIN] = ENTRY_JOIN,
                                        [PARTY_KNOCK] = ENTRY_KNOCK};
    const PartyOptions *options = &party->options;
    ConnectionOptions connection = {.invite = options->invite,
                                    .kind = entries[options->kind],
                                    .name = party->name,
                                    .password = options->password,
                                    .ticket = options->ticket,
                                    .advances = true,
                                    .context = party,
                                    .on_news = wake};
    if (options->kind == PARTY_HOST_HERE) {
        NetError error = start_server(party);
        if (error)
            return error;
        connection.password = party->password;
        connection.invite = (Invite){.endpoints = {own_endpoint(party)}, .endpoint_count = 1};
    }
    party->connection = connection_open(party->network, &connection);
    return party->connection ? NET_OK : NET_NO_MEMORY;
}

static void close_all(Party *party)
{
    if (party->connection)
        connection_close(party->connection);
    if (party->server) {
        server_stop(party->server, REFUSAL_HOST_LEFT);
        timer_close(party->entrance_timer);
    }
    bell_close(party->bell);
}

static void on_bell(void *context)
{
    Party *party = context;
    network_lock(party->network);
    bool is_leaving = party->is_leaving;
    network_unlock(party->network);
    if (is_leaving)
        close_all(party);
    else
        connection_flush(party->connection);
}

static void free_party(Party *party)
{
    network_destroy(party->network);
    room_addresses_close(&party->entrance);
    free(party);
}

static int libuv_error_of(NetError error)
{
    return error == NET_PORT_TAKEN        ? UV_EADDRINUSE
           : error == NET_PORT_FORBIDDEN  ? UV_EACCES
           : error == NET_NO_SUCH_ADDRESS ? UV_EADDRNOTAVAIL
           : error == NET_TOO_MANY_FILES  ? UV_EMFILE
                                          : UV_ENOMEM;
}

int party_start(Party **started, const PartyOptions *options)
{
    *started = NULL;
    Party *party = calloc(1, sizeof *party);
    NetError error = party ? system_network_open(&party->network, RUN_ON_THREAD) : NET_NO_MEMORY;
    if (error) {
        free(party);
        return libuv_error_of(error);
    }
    party->options = *options;
    text_copy_plain(party->name, sizeof party->name, options->name ? options->name : "");
    party->bell = bell_open(party->network, on_bell, party);

    error = party->bell ? open_connection(party) : NET_NO_MEMORY;
    if (!error)
        error = network_start(party->network);
    if (error) {
        close_all(party);
        free_party(party);
        return libuv_error_of(error);
    }
    *started = party;
    return 0;
}

Session *party_lock(Party *party)
{
    network_lock(party->network);
    return connection_session(party->connection);
}

void party_unlock(Party *party)
{
    bell_ring(party->bell);
    network_unlock(party->network);
}

Micros party_now(void)
{
    return system_now();
}

bool party_ticket(Party *party, Ticket *ticket)
{
    if (!connection_ticket(party->connection, ticket))
        return false;
    if (party->server)
        room_addresses_into_invite(&party->entrance, &ticket->invite);
    return true;
}

static Reach reach_of_ip(uint32_t ip)
{
    return ip_is_loopback(ip)  ? REACH_THIS_COMPUTER
           : ip_is_private(ip) ? REACH_THIS_NETWORK
                               : REACH_INTERNET;
}

Reach party_reach(Party *party)
{
    if (party->server)
        return party->entrance.reach;

    /* A server that knows its public address is taken at its word. */
    Endpoint public_address;
    uint32_t ip = connection_server(party->connection).address.ip;
    if (endpoint_parse(connection_session(party->connection)->public_address, DEFAULT_PORT,
                       &public_address) &&
        !ip_parse(public_address.host, &ip))
        return REACH_INTERNET;
    return reach_of_ip(ip);
}

uint16_t party_port(const Party *party)
{
    return party->address.port;
}

void party_leave(Party *party)
{
    network_lock(party->network);
    if (!party->is_leaving)
        bell_ring(party->bell);
    party->is_leaving = true;
    network_unlock(party->network);
}

bool party_has_left(Party *party)
{
    return network_is_finished(party->network);
}

void party_destroy(Party *party)
{
    if (!party)
        return;
    party_leave(party);
    free_party(party);
}
