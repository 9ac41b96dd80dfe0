/* The WebSocket transport's listening end, against a plain socket. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "common/base/util.h"
#include "common/net/http_fields.h"
#include "common/net/system.h"
#include "common/net/transport.h"
#include "common/wire/link.h"
#include "tests/support/test.h"

#define PATIENCE (30 * SECOND)

typedef struct {
    Network *network;
    Transport *transport;
    int socket;
    bool is_connected;
    Address from;
    int packets;
    size_t last_size;
} Scene;

static bool let_anyone_connect(void *context, Address from, uint32_t cookie)
{
    (void)context, (void)from, (void)cookie;
    return true;
}

static void on_connected(void *context, int peer, Address address)
{
    Scene *scene = context;
    assert_int_equal(peer, 0);
    scene->is_connected = true;
    scene->from = address;
}

static void on_received(void *context, int peer, Channel channel, Bytes packet)
{
    (void)peer, (void)channel;
    Scene *scene = context;
    scene->packets++;
    scene->last_size = packet.size;
}

static void on_disconnected(void *context, int peer)
{
    (void)peer;
    ((Scene *)context)->is_connected = false;
}

#define RUN_UNTIL(scene, condition)                                                                \
    for (Micros end = system_now() + PATIENCE; !(condition); usleep(200)) {                        \
        assert_true(system_now() < end);                                                           \
        system_network_turn((scene)->network, false);                                              \
    }

static void send_bytes(Scene *scene, const void *bytes, size_t size)
{
    assert_int_equal(send(scene->socket, bytes, size, MSG_NOSIGNAL), size);
    usleep(2000);
    system_network_turn(scene->network, false);
}

static void open_scene(Scene *scene, uint32_t trusted_ip)
{
    static const char request[] =
        "GET /ws HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "X-Forwarded-For: 192.0.2.1\r\nX-Forwarded-For: 192.0.2.2, 192.0.2.3\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    *scene = (Scene){.socket = socket(AF_INET, SOCK_STREAM, 0)};
    assert_int_equal(system_network_open(&scene->network, RUN_BY_CALLER), NET_OK);
    TransportOptions options = {.kind = TRANSPORT_WEBSOCKET,
                                .bind.ip = IP_LOOPBACK,
                                .max_peers = 1,
                                .handlers = {.context = scene,
                                             .may_connect = let_anyone_connect,
                                             .connected = on_connected,
                                             .received = on_received,
                                             .disconnected = on_disconnected},
                                .trusted_proxy = &(Address){.ip = trusted_ip}};
    assert_int_equal(transport_open(&scene->transport, scene->network, &options), NET_OK);

    const int small = 4096;
    setsockopt(scene->socket, SOL_SOCKET, SO_RCVBUF, &small, sizeof small);
    struct sockaddr_in server = {.sin_family = AF_INET,
                                 .sin_port = htons(transport_address(scene->transport).port),
                                 .sin_addr.s_addr = htonl(IP_LOOPBACK)};
    assert_int_equal(connect(scene->socket, (struct sockaddr *)&server, sizeof server), 0);
    send_bytes(scene, request, sizeof request - 1);
    RUN_UNTIL(scene, scene->is_connected);
}

static void close_scene(Scene *scene)
{
    transport_close(scene->transport, 0);
    network_destroy(scene->network);
    close(scene->socket);
}

static void only_the_trusted_proxy_says_whom_it_is_from(void **state)
{
    (void)state;
    Scene scene;
    open_scene(&scene, IP_LOOPBACK);
    assert_int_equal(scene.from.ip, IP(192, 0, 2, 3));
    close_scene(&scene);
    open_scene(&scene, IP(127, 0, 0, 2));
    assert_int_equal(scene.from.ip, IP_LOOPBACK);
    close_scene(&scene);
}

static void a_message_may_come_in_any_pieces(void **state)
{
    (void)state;
    Scene scene;
    open_scene(&scene, 0);
    /* Frames of 10 and 20 bytes with a ping between them, a byte at a time. */
    const uint8_t frames[16 + 6 + 26] = {0x02, 0x8A, [16] = 0x89, 0x80, [22] = 0x80, 0x94};
    for (size_t i = 0; i < sizeof frames; i++)
        send_bytes(&scene, frames + i, 1);
    RUN_UNTIL(&scene, scene.packets == 1);
    assert_int_equal(scene.last_size, 29);

    const uint8_t largest[8 + 1 + LINK_MAX_PACKET] = {0x82, 0xFE, 0x04, 0x13};
    send_bytes(&scene, largest, sizeof largest);
    RUN_UNTIL(&scene, scene.packets == 2);
    assert_int_equal(scene.last_size, LINK_MAX_PACKET);
    close_scene(&scene);
}

static void what_no_game_sends_ends_the_connection(void **state)
{
    (void)state;
    static const uint8_t frames[][1100] = {
        {0x82, 0xFE, 0x04, 0x14},          /* a byte too long */
        {0x82, 0xFF, 0, 0, 0, 0, 0x7F},    /* huge */
        {0x81, 0xA0},                      /* text */
        {0x82, 0x90},                      /* too short */
        {0x82, 0xA0, [6] = CHANNEL_COUNT}, /* on no channel */
    };
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        Scene scene;
        open_scene(&scene, 0);
        send_bytes(&scene, frames[i], sizeof frames[i]);
        RUN_UNTIL(&scene, !scene.is_connected);
        assert_int_equal(scene.packets, 0);
        close_scene(&scene);
    }
}

static void a_slow_reader_loses_stale_pulses_and_gets_the_newest(void **state)
{
    (void)state;
    Scene scene;
    open_scene(&scene, 0);
    uint8_t pulse[100] = {0}, arrived[4096];
    for (int i = 0; i < 20000; i++) {
        transport_send(scene.transport, 0, CHANNEL_PULSE, (Bytes){pulse, sizeof pulse});
        system_network_turn(scene.network, false);
    }
    pulse[sizeof pulse - 1] = 0xEE;
    transport_send(scene.transport, 0, CHANNEL_PULSE, (Bytes){pulse, sizeof pulse});
    assert_true(transport_totals(scene.transport).bytes_sent < 64 * (uint64_t)1024);
    ssize_t size;
    RUN_UNTIL(&scene, (size = recv(scene.socket, arrived, sizeof arrived, MSG_DONTWAIT)) > 0 &&
                          arrived[size - 1] == 0xEE);
    assert_true(scene.is_connected);
    close_scene(&scene);
}

static void one_that_never_reads_is_dropped_before_much_piles_up(void **state)
{
    (void)state;
    Scene scene;
    open_scene(&scene, 0);
    static const uint8_t packet[LINK_MAX_PACKET];
    for (int i = 0; i < 400 && scene.is_connected; i++) {
        transport_send(scene.transport, 0, CHANNEL_RELIABLE, (Bytes){packet, sizeof packet});
        assert_true(transport_backlog(scene.transport, 0) <= 4 * (size_t)LARGE_MESSAGE_LIMIT);
        system_network_turn(scene.network, false);
    }
    RUN_UNTIL(&scene, !scene.is_connected);
    close_scene(&scene);
}

static void headers_are_read_as_browsers_and_proxies_write_them(void **state)
{
    (void)state;
    assert_true(http_accepts_gzip("gzip, deflate, br"));
    assert_true(http_accepts_gzip("br;q=0, gzip;q=0.5"));
    assert_true(http_accepts_gzip("gzip, br;q=0"));
    assert_false(http_accepts_gzip("gzip;q=0.0, br;q=1"));
    assert_false(http_accepts_gzip("identity"));

    Address address;
    assert_true(http_forwarded_for("1.1.1.1,2001:db8::1", &address));
    assert_string_equal(endpoint_of(address).host, "2001:db8::1");
    assert_true(http_forwarded_for("unknown, [::ffff:192.0.2.9]:4711 ", &address));
    assert_int_equal(address.ip, IP(192, 0, 2, 9));
    assert_false(http_forwarded_for("192.0.2.9, unknown", &address));
    assert_false(http_forwarded_for("", &address));
}

typedef struct {
    uv_prepare_t each_turn;
    int files[256], count;
} Opener;

static void open_a_file(uv_prepare_t *each_turn)
{
    Opener *opener = each_turn->data;
    if (opener->count < (int)COUNT_OF(opener->files))
        opener->files[opener->count++] = open("/dev/null", O_RDONLY);
}

static void closing_leaves_other_descriptors_alone(void **state)
{
    (void)state;
    Network *network;
    Transport *client;
    TransportOptions options = {.kind = TRANSPORT_WEBSOCKET, .max_peers = 1};
    const Endpoint name = {"127.0.0.1", 9};
    assert_int_equal(system_network_open(&network, RUN_BY_CALLER), NET_OK);
    assert_int_equal(transport_open(&client, network, &options), NET_OK);
    transport_connect(
        client, &(Destination){.address = {.ip = IP_LOOPBACK, .port = name.port}, .name = &name});
    transport_close(client, 0);

    Opener opener = {.each_turn.data = &opener};
    uv_prepare_init(system_network_loop(network), &opener.each_turn);
    uv_prepare_start(&opener.each_turn, open_a_file);
    uv_unref((uv_handle_t *)&opener.each_turn);
    system_network_run(network);
    uv_close((uv_handle_t *)&opener.each_turn, NULL);
    network_destroy(network);
    assert_true(opener.count > 0);
    for (int i = 0; i < opener.count; i++)
        assert_int_equal(close(opener.files[i]), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(closing_leaves_other_descriptors_alone),
        cmocka_unit_test(only_the_trusted_proxy_says_whom_it_is_from),
        cmocka_unit_test(a_message_may_come_in_any_pieces),
        cmocka_unit_test(what_no_game_sends_ends_the_connection),
        cmocka_unit_test(a_slow_reader_loses_stale_pulses_and_gets_the_newest),
        cmocka_unit_test(one_that_never_reads_is_dropped_before_much_piles_up),
        cmocka_unit_test(headers_are_read_as_browsers_and_proxies_write_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
