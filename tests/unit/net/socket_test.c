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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(junk_leaves_a_running_game_unharmed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
