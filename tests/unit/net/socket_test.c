/* The server on a real socket. */
#include "tests/support/live/junk.h"
#include "tests/support/live/live_room.h"
#include "tests/support/test.h"

static void junk_leaves_a_running_game_unharmed(void **state)
{
    (void)state;
    LiveRoom room;
    assert_true(live_room_open(&room));
    Net *net = server_net(room.server);
    Junk *junk = junk_open(&room.loop, net_address(net), 1);
    const Session *guest = live_room_session(&room, SEAT_GUEST);

    uint64_t throws = 0;
    for (; guest->prediction.confirmed.tick < 3 * TICKS_PER_SECOND; throws++) {
        assert_true(throws < 30000);
        junk_throw(junk);
        live_room_frame(&room);
    }
    assert_true(junk_got_half_open(junk));
    assert_true(net_totals(net).datagrams_dropped > 3 * throws);
    assert_true(junk_received(junk) < junk_sent(junk) / 10);
    assert_int_equal(server_hub(room.server)->connection_count, 2);
    assert_int_equal(guest->reconnections, 0);
    assert_int_equal(guest->prediction.stats.mismatches, 0);

    /* Half-open connects have left room for a real one. */
    Ticket ticket;
    assert_true(connection_ticket(room.players[SEAT_HOST], &ticket));
    Connection *newcomer =
        connection_open(&room.loop, &(ConnectionOptions){ticket.invite, .kind = ENTRY_CREATE});
    while (connection_session(newcomer)->status == SESSION_CONNECTING) {
        junk_throw(junk);
        live_room_frame(&room);
    }
    assert_int_equal(connection_session(newcomer)->status, SESSION_IN_ROOM);

    connection_close(newcomer);
    junk_close(junk);
    assert_true(live_room_close(&room));
}

typedef struct {
    uv_loop_t loop;
    Net *net;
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
    net_send(end->net, peer, CHANNEL_RELIABLE, (Bytes){hello, sizeof hello});
}

static void count_bytes(void *context, int peer, Channel channel, Bytes packet)
{
    (void)peer, (void)channel;
    ((End *)context)->bytes_received += packet.size;
}

static void open_end(End *end, NetHandlers handlers)
{
    handlers.context = end;
    assert_int_equal(uv_loop_init(&end->loop), 0);
    assert_int_equal(net_open(&end->net, &end->loop, (Address){IP_LOOPBACK, 0}, 1, &handlers), 0);
}

static void run_end(End *end)
{
    uv_sleep(1);
    uv_run(&end->loop, UV_RUN_NOWAIT);
}

static void close_end(End *end)
{
    net_close(end->net, 0);
    uv_run(&end->loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&end->loop), 0);
}

static void a_packet_right_behind_the_connect_need_not_be_sent_twice(void **state)
{
    (void)state;
    End server = {0}, client = {0};
    open_end(&server, (NetHandlers){.may_connect = let_anyone_connect, .received = count_bytes});
    open_end(&client, (NetHandlers){.connected = greet});
    net_connect(client.net, net_address(server.net), 0);
    net_flush(client.net);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(junk_leaves_a_running_game_unharmed),
        cmocka_unit_test(a_packet_right_behind_the_connect_need_not_be_sent_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
