/* Pulses that skip ENet's queues are still ENet's: a plain ENet host is the judge. */
#include <stdlib.h>
#include <string.h>

#include "common/net/express.h"
#include "common/wire/link.h"
#include "tests/support/test.h"

enum {
    PULSES = 3000, /* past ENet's window of 1,024 unsequenced packets */
    BURST = 100,
    PATIENCE_MS = 10000,
};

typedef struct {
    ENetHost *own, *plain;
    ENetPeer *peer; /* the plain host, as `own` knows it */
    NetTotals totals;
    Express *express;
} Ends;

static int connect_ends(void **state)
{
    static Ends ends;
    ENetAddress loopback = {.host = ENET_HOST_TO_NET_32(IP_LOOPBACK)};
    assert_int_equal(enet_initialize(), 0);
    ends = (Ends){.own = enet_host_create(&loopback, 1, CHANNEL_COUNT, 0, 0),
                  .plain = enet_host_create(&loopback, 1, CHANNEL_COUNT, 0, 0)};
    assert_true(ends.own && ends.plain);
    ends.express = express_create(ends.own->socket, BURST, &ends.totals);
    ends.peer = enet_host_connect(ends.own, &ends.plain->address, CHANNEL_COUNT, 0);
    assert_false(express_queue(ends.express, ends.peer, (Bytes){(const uint8_t *)"early", 5}));
    ENetEvent event;
    for (int i = 0; i < PATIENCE_MS && ends.plain->connectedPeers == 0; i++) {
        enet_host_service(ends.own, &event, 1);
        enet_host_service(ends.plain, &event, 0);
    }
    assert_int_equal(ends.plain->connectedPeers, 1);
    *state = &ends;
    return 0;
}

static int close_ends(void **state)
{
    Ends *ends = *state;
    free(ends->express);
    enet_host_destroy(ends->own);
    enet_host_destroy(ends->plain);
    enet_deinitialize();
    return 0;
}

static Bytes pulse_numbered(int number, uint8_t *buffer)
{
    size_t size = LINK_MIN_PACKET + (size_t)number % 100;
    memset(buffer, number, size);
    return (Bytes){buffer, size};
}

static void enet_reads_what_is_wrapped(void **state)
{
    Ends *ends = *state;
    uint8_t buffer[LINK_MAX_PACKET];
    for (int first = 0; first < PULSES; first += BURST) {
        for (int i = first; i < first + BURST; i++)
            assert_true(express_queue(ends->express, ends->peer, pulse_numbered(i, buffer)));
        express_flush(ends->express);
        for (int i = first; i < first + BURST; i++) {
            ENetEvent event;
            assert_int_equal(enet_host_service(ends->plain, &event, PATIENCE_MS), 1);
            assert_int_equal(event.type, ENET_EVENT_TYPE_RECEIVE);
            assert_int_equal(event.channelID, CHANNEL_PULSE);
            Bytes sent = pulse_numbered(i, buffer);
            assert_int_equal(event.packet->dataLength, sent.size);
            assert_memory_equal(event.packet->data, sent.data, sent.size);
            enet_packet_destroy(event.packet);
        }
    }
    assert_int_equal(ends->totals.datagrams_sent, PULSES);
    assert_false(express_queue(ends->express, ends->peer, (Bytes){buffer, sizeof buffer}));
}

/* Has the plain host send a pulse, and takes its datagram straight from the socket. */
static Bytes overhear(Ends *ends, Bytes pulse, ENetAddress *from, uint8_t *datagram,
                      size_t capacity)
{
    ENetBuffer buffer = {.dataLength = capacity};
    buffer.data = datagram;
    /* First out of the way is whatever ENet has to say for itself. */
    ends->plain->recalculateBandwidthLimits = 0;
    enet_peer_ping_interval(ends->plain->peers, 100 * PATIENCE_MS);
    enet_host_flush(ends->plain);
    while (enet_socket_receive(ends->own->socket, from, &buffer, 1) > 0)
        continue;

    enet_peer_send(ends->plain->peers, CHANNEL_PULSE,
                   enet_packet_create(pulse.data, pulse.size, ENET_PACKET_FLAG_UNSEQUENCED));
    enet_host_flush(ends->plain);
    uint32_t condition = ENET_SOCKET_WAIT_RECEIVE;
    enet_socket_wait(ends->own->socket, &condition, PATIENCE_MS);
    int size = enet_socket_receive(ends->own->socket, from, &buffer, 1);
    assert_true(size > 0);
    return (Bytes){datagram, (size_t)size};
}

static void only_a_lone_pulse_from_the_peer_is_unwrapped(void **state)
{
    Ends *ends = *state;
    uint8_t buffer[LINK_MAX_PACKET], bytes[2 * LINK_MAX_PACKET] = {0};
    ENetAddress from;
    Bytes sent = pulse_numbered(7, buffer), packet;
    Bytes datagram = overhear(ends, sent, &from, bytes, sizeof bytes);
    assert_true(express_unwrap(ends->peer, &from, datagram, &packet));
    assert_int_equal(packet.size, sent.size);
    assert_memory_equal(packet.data, sent.data, sent.size);

    ENetAddress stranger = {.host = from.host, .port = from.port ^ 1};
    assert_false(express_unwrap(ends->peer, &stranger, datagram, &packet));
    for (size_t size = 0; size < sizeof bytes; size++)
        assert_int_equal(express_unwrap(ends->peer, &from, (Bytes){bytes, size}, &packet),
                         size == datagram.size);
    /* The recipient, the command and the channel. */
    for (int bit = 0; bit < 4 * 8; bit++) {
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_false(express_unwrap(ends->peer, &from, datagram, &packet));
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(enet_reads_what_is_wrapped, connect_ends, close_ends),
        cmocka_unit_test_setup_teardown(only_a_lone_pulse_from_the_peer_is_unwrapped, connect_ends,
                                        close_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
