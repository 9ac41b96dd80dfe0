#include "client/party/party.h"

#include <sodium.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "client/hosting/room_addresses.h"
#include "client/online/connection.h"
#include "common/base/text.h"
#include "server/server.h"

enum {
    ENTRANCE_CHECK_MS = 100,
};

struct Party {
    PartyOptions options;
    char name[PLAYER_NAME_SIZE];
    /* Of the server here, so that nobody else takes its one room. */
    char password[2 * KEY_SIZE + 1];

    uv_loop_t loop;
    uv_async_t bell; /* rung to have the thread look at the session, or leave */
    uv_thread_t thread;
    uv_mutex_t lock;
    bool is_leaving;
    atomic_bool has_left;

    Connection *connection;

    /* For a room hosted here. */
    Server *server;
    Address address;
    RoomAddresses entrance; /* under the lock */
    uv_timer_t entrance_timer;
};

static void wake(void *context)
{
    const PartyOptions *options = &((Party *)context)->options;
    if (options->wake)
        options->wake(options->context);
}

static void check_entrance(uv_timer_t *timer)
{
    Party *party = timer->data;
    /* Only this thread changes it, and asking the system may be slow. */
    RoomAddresses entrance = party->entrance;
    bool has_changed = room_addresses_update(&entrance, net_now());
    uv_mutex_lock(&party->lock);
    party->entrance = entrance;
    uv_mutex_unlock(&party->lock);
    if (has_changed)
        wake(party);
}

/* Windows keeps whole ranges of ports for itself, and refuses them as forbidden. */
static bool is_taken(int error)
{
    return error == UV_EADDRINUSE || error == UV_EACCES;
}

static int start_server(Party *party)
{
    uint8_t secret[KEY_SIZE];
    random_secret(secret, sizeof secret);
    sodium_bin2hex(party->password, sizeof party->password, secret, sizeof secret);
    ServerOptions server = {
        .bind.ip = party->options.bind_ip,
        .hub = {.max_rooms = 1, .password = party->password, .name = party->name}};

    bool searches = party->options.port == PARTY_DEFAULT_PORTS;
    int error = UV_EADDRINUSE;
    for (int i = 0; i < (searches ? DEFAULT_PORT_COUNT : 1) && is_taken(error); i++) {
        server.bind.port = (uint16_t)(searches ? DEFAULT_PORT + i : party->options.port);
        error = server_start(&party->server, &party->loop, &server);
    }
    if (error)
        return error;

    party->address = net_address(server_net(party->server));
    room_addresses_open(&party->entrance, party->address, party->options.for_internet, net_now());
    uv_timer_init(&party->loop, &party->entrance_timer);
    party->entrance_timer.data = party;
    uv_timer_start(&party->entrance_timer, check_entrance, ENTRANCE_CHECK_MS, ENTRANCE_CHECK_MS);
    return 0;
}

static Endpoint own_endpoint(const Party *party)
{
    uint32_t ip = party->address.ip == IP_ANY ? IP_LOOPBACK : party->address.ip;
    return endpoint_of((Address){ip, party->address.port});
}

static int open_connection(Party *party)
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
                                    .lock = &party->lock,
                                    .context = party,
                                    .on_news = wake};
    if (options->kind == PARTY_HOST_HERE) {
        int error = start_server(party);
        if (error)
            return error;
        connection.password = party->password;
        connection.invite = (Invite){.endpoints = {own_endpoint(party)}, .endpoint_count = 1};
    }
    party->connection = connection_open(&party->loop, &connection);
    return party->connection ? 0 : UV_ENOMEM;
}

static void close_all(Party *party)
{
    if (party->connection)
        connection_close(party->connection);
    if (party->server) {
        server_stop(party->server, REFUSAL_HOST_LEFT);
        uv_close((uv_handle_t *)&party->entrance_timer, NULL);
    }
    uv_close((uv_handle_t *)&party->bell, NULL);
}

static void on_bell(uv_async_t *bell)
{
    Party *party = bell->data;
    uv_mutex_lock(&party->lock);
    bool is_leaving = party->is_leaving;
    uv_mutex_unlock(&party->lock);
    if (is_leaving)
        close_all(party);
    else
        connection_flush(party->connection);
}

static void run(void *context)
{
    Party *party = context;
    uv_run(&party->loop, UV_RUN_DEFAULT);
    room_addresses_close(&party->entrance);
    party->has_left = true;
}

static void free_party(Party *party)
{
    uv_loop_close(&party->loop);
    uv_mutex_destroy(&party->lock);
    free(party);
}

int party_start(Party **started, const PartyOptions *options)
{
    *started = NULL;
    Party *party = calloc(1, sizeof *party);
    int error = party ? uv_loop_init(&party->loop) : UV_ENOMEM;
    if (error) {
        free(party);
        return error;
    }
    party->options = *options;
    text_copy_plain(party->name, sizeof party->name, options->name ? options->name : "");
    uv_mutex_init(&party->lock);
    uv_async_init(&party->loop, &party->bell, on_bell);
    party->bell.data = party;

    error = open_connection(party);
    if (!error)
        error = uv_thread_create(&party->thread, run, party);
    if (error) {
        close_all(party);
        run(party);
        free_party(party);
        return error;
    }
    *started = party;
    return 0;
}

Session *party_lock(Party *party)
{
    uv_mutex_lock(&party->lock);
    return connection_session(party->connection);
}

void party_unlock(Party *party)
{
    uv_async_send(&party->bell);
    uv_mutex_unlock(&party->lock);
}

Micros party_now(void)
{
    return net_now();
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
    uint32_t ip = connection_server_address(party->connection).ip;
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
    uv_mutex_lock(&party->lock);
    if (!party->is_leaving)
        uv_async_send(&party->bell);
    party->is_leaving = true;
    uv_mutex_unlock(&party->lock);
}

bool party_has_left(Party *party)
{
    return party->has_left;
}

void party_destroy(Party *party)
{
    if (!party)
        return;
    party_leave(party);
    uv_thread_join(&party->thread);
    free_party(party);
}
