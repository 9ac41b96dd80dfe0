/* The server on a real socket. */
#include <uv.h>

#include "tests/support/live/junk.h"
#include "tests/support/live/live_room.h"
#include "tests/support/test.h"

static void junk_leaves_a_running_game_unharmed(void **state)
{
    (void)state;
    LiveRoom room;
    assert_true(live_room_open(&room));
    Transport *socket = server_socket(room.server);
    Junk *junk = junk_open(room.network, transport_address(socket), 1);
    Runner *guest = room.players[SEAT_GUEST];

    uint64_t throws = 0;
    for (; runner_figures(guest).confirmed_tick < 3 * TICKS_PER_SECOND; throws++) {
        assert_true(throws < 30000);
        junk_throw(junk);
        live_room_frame(&room);
    }
    assert_true(junk_got_half_open(junk));
    assert_true(transport_totals(socket).datagrams_dropped > 2 * throws);
    assert_true(junk_received(junk) < junk_sent(junk) / 10);
    assert_int_equal(server_hub(room.server)->connection_count, 2);
    assert_int_equal(runner_figures(guest).reconnections, 0);
    assert_int_equal(runner_figures(guest).prediction.mismatches, 0);

    /* Half-open connects have left room for a real one. */
    Invite invite = live_room_view(room.players[SEAT_HOST]).invite;
    Runner *newcomer = runner_open(room.network, &(RunnerOptions){ENTRY_CREATE, .invite = invite});
    while (live_room_view(newcomer).status == SESSION_CONNECTING) {
        junk_throw(junk);
        live_room_frame(&room);
    }
    assert_int_equal(live_room_view(newcomer).status, SESSION_IN_ROOM);

    runner_leave(newcomer);
    junk_close(junk);
    assert_true(live_room_close(&room));
}

typedef struct {
    Network *network;
    Transport *socket;
    bool is_connected;
    size_t bytes_received;
} End;

static bool let_anyone_connect(void *context, Address from, uint32_t cookie)
{
    (void)context, (void)from, (void)cookie;
    return true;
}

static void greet(void *context, int peer, Address address)
{
    (void)address;
    static const uint8_t hello[HELLO_SIZE];
    End *end = context;
    end->is_connected = true;
    transport_send(end->socket, peer, CHANNEL_RELIABLE, (Bytes){hello, sizeof hello});
}

static void count_bytes(void *context, int peer, Channel channel, Bytes packet)
{
    (void)peer, (void)channel;
    ((End *)context)->bytes_received += packet.size;
}

static void open_end(End *end, int max_peers, TransportHandlers handlers)
{
    handlers.context = end;
    assert_int_equal(system_network_open(&end->network, RUN_BY_CALLER), NET_OK);
    TransportOptions options = {
        .bind.ip = IP_LOOPBACK, .max_peers = max_peers, .handlers = handlers};
    assert_int_equal(transport_open(&end->socket, end->network, &options), NET_OK);
}

static void run_end(End *end)
{
    uv_sleep(1);
    system_network_turn(end->network, false);
}

static void close_end(End *end)
{
    transport_close(end->socket, 0);
    network_destroy(end->network);
}

static void a_packet_right_behind_the_connect_need_not_be_sent_twice(void **state)
{
    (void)state;
    End server = {0}, client = {0};
    open_end(&server, 1,
             (TransportHandlers){.may_connect = let_anyone_connect, .received = count_bytes});
    open_end(&client, 1, (TransportHandlers){.connected = greet});
    transport_connect(client.socket, &(Destination){.address = transport_address(server.socket)});
    transport_flush(client.socket);
    for (int i = 0; i < 2000 && !client.is_connected; i++) {
        run_end(&server);
        run_end(&client);
    }
    /* The client stands still from here on, so it repeats nothing. */
    for (int i = 0; i < 2000 && server.bytes_received == 0; i++)
        run_end(&server);
    assert_int_equal(server.bytes_received, HELLO_SIZE);
    close_end(&client);
    close_end(&server);
}

static void a_large_host_that_was_idle_takes_several_callers_at_once(void **state)
{
    (void)state;
    End server = {0}, clients[3] = {0};
    open_end(&server, 1000,
             (TransportHandlers){.may_connect = let_anyone_connect, .received = count_bytes});
    for (End *client = clients; client < clients + COUNT_OF(clients); client++) {
        open_end(client, 1, (TransportHandlers){.connected = greet});
        transport_connect(client->socket,
                          &(Destination){.address = transport_address(server.socket)});
        transport_flush(client->socket);
    }
    for (size_t i = 0; i < 2000 && server.bytes_received < COUNT_OF(clients) * HELLO_SIZE; i++) {
        run_end(&server);
        run_end(&clients[i % COUNT_OF(clients)]);
    }
    assert_int_equal(server.bytes_received, COUNT_OF(clients) * HELLO_SIZE);
    for (size_t i = 0; i < COUNT_OF(clients); i++)
        close_end(&clients[i]);
    close_end(&server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(junk_leaves_a_running_game_unharmed),
        cmocka_unit_test(a_packet_right_behind_the_connect_need_not_be_sent_twice),
        cmocka_unit_test(a_large_host_that_was_idle_takes_several_callers_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
