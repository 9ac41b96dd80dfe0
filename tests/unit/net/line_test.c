/* Real lines to a real server, in memory. */
#include "client/online/line.h"
#include "common/net/memory.h"
#include "server/server.h"
#include "tests/support/test.h"

#define SERVER_IP IP(203, 0, 113, 1)

typedef struct {
    Fabric *fabric;
    Network *far, *home;
    Server *server;
    Line *line;
    int connections, disconnections, failures;
    Ending ending;
    size_t bytes_received;
} Scene;

static void on_connected(void *context)
{
    ((Scene *)context)->connections++;
}

static void on_received(void *context, Channel channel, Bytes packet)
{
    (void)channel;
    ((Scene *)context)->bytes_received += packet.size;
}

static void on_disconnected(void *context)
{
    ((Scene *)context)->disconnections++;
}

static void on_failed(void *context, Ending ending)
{
    Scene *scene = context;
    scene->failures++;
    scene->ending = ending;
}

static void start_server(Scene *scene, int web_port)
{
    ServerOptions options = {.bind.port = DEFAULT_PORT, .web_port = web_port, .hub.max_rooms = 1};
    assert_int_equal(server_start(&scene->server, scene->far, &options), NET_OK);
}

static void open_scene(Scene *scene, const char *target, int web_port)
{
    *scene = (Scene){.fabric = fabric_create()};
    scene->far = memory_network_open(scene->fabric, SERVER_IP);
    scene->home = memory_network_open(scene->fabric, IP(198, 51, 100, 7));
    start_server(scene, web_port);
    LineOptions options = {.invite.endpoint_count = 1,
                           .handlers = {.context = scene,
                                        .connected = on_connected,
                                        .received = on_received,
                                        .disconnected = on_disconnected,
                                        .failed = on_failed}};
    assert_true(endpoint_parse(target, DEFAULT_PORT, &options.invite.endpoints[0]));
    scene->line = line_open(scene->home, &options);
}

static void close_scene(Scene *scene)
{
    line_close(scene->line);
    server_stop(scene->server, REFUSAL_SHUTTING_DOWN);
    assert_true(network_is_finished(scene->home) && network_is_finished(scene->far));
    network_destroy(scene->home);
    network_destroy(scene->far);
    fabric_destroy(scene->fabric);
}

static void dial_for(Scene *scene, const Fingerprint *key, Micros duration)
{
    line_dial(scene->line, key);
    fabric_advance(scene->fabric, duration);
}

static void assert_hello_is_answered(Scene *scene)
{
    Greeting greeting;
    handshake_greet(&greeting);
    line_send(scene->line, CHANNEL_RELIABLE, (Bytes){greeting.hello, HELLO_SIZE});
    line_flush(scene->line);
    assert_int_equal(line_upload(scene->line).total, HELLO_SIZE);
    fabric_advance(scene->fabric, 100 * MILLISECOND);
    assert_int_equal(line_upload(scene->line).total, 0);
    assert_int_equal(scene->bytes_received, HELLO_REPLY_SIZE);
}

static void udp_is_the_first_choice(void **state)
{
    (void)state;
    Scene scene;
    open_scene(&scene, "203.0.113.1", WEB_PORT_AS_UDP);
    dial_for(&scene, NULL, 20 * MILLISECOND);
    assert_int_equal(scene.connections, 1);
    assert_int_equal(line_server(scene.line).kind, TRANSPORT_UDP);
    assert_hello_is_answered(&scene);

    line_hang_up(scene.line);
    fabric_advance(scene.fabric, 20 * MILLISECOND);
    assert_int_equal(server_hub(scene.server)->connection_count, 0);
    assert_int_equal(scene.disconnections, 0);
    close_scene(&scene);
}

static void silent_websockets_from_home_keep_nobody_out_and_are_no_players(void **state)
{
    (void)state;
    enum {
        SILENT = 200
    };
    for (int blocks_udp = 0; blocks_udp <= 1; blocks_udp++) {
        Scene scene;
        open_scene(&scene, "203.0.113.1", WEB_PORT_AS_UDP);
        memory_network_set_line(scene.home, (MemoryLine){.blocks_udp = blocks_udp});
        Transport *silent;
        TransportOptions options = {.kind = TRANSPORT_WEBSOCKET, .max_peers = SILENT};
        assert_int_equal(transport_open(&silent, scene.home, &options), NET_OK);
        Destination server = {.address = {.ip = SERVER_IP, .port = DEFAULT_PORT}};
        line_dial(scene.line, NULL);
        for (int i = 0; i < SILENT && scene.connections == 0; i++) {
            for (int burst = 0; burst < (i == 0 ? SILENT : 1); burst++)
                transport_connect(silent, &server);
            fabric_advance(scene.fabric, 40 * MILLISECOND);
        }
        assert_int_equal(scene.connections, 1);
        assert_int_equal(scene.disconnections + scene.failures, 0);
        assert_hello_is_answered(&scene);

        ServerInfo info;
        hub_describe(server_hub(scene.server), false, &info);
        assert_int_equal(info.players, 0);
        assert_int_equal(server_hub(scene.server)->connection_count, 40);
        transport_close(silent, 0);
        close_scene(&scene);
    }
}

static void without_udp_a_websocket_is_used_until_udp_is_back(void **state)
{
    (void)state;
    Scene scene;
    open_scene(&scene, "203.0.113.1", WEB_PORT_AS_UDP);
    memory_network_set_line(scene.home, (MemoryLine){.blocks_udp = true});
    dial_for(&scene, NULL, 2 * SECOND);
    assert_int_equal(scene.connections, 1);
    assert_int_equal(line_server(scene.line).kind, TRANSPORT_WEBSOCKET);
    assert_hello_is_answered(&scene);

    const Fingerprint *key = &server_hub(scene.server)->fingerprint;
    dial_for(&scene, key, 20 * MILLISECOND);
    assert_int_equal(scene.connections, 2);

    memory_network_set_line(scene.home, (MemoryLine){.delay = 10 * MILLISECOND});
    dial_for(&scene, key, 200 * MILLISECOND);
    assert_int_equal(scene.connections, 3);
    assert_int_equal(line_server(scene.line).kind, TRANSPORT_UDP);
    close_scene(&scene);
}

static void an_outage_of_any_length_ends_on_udp(void **state)
{
    (void)state;
    for (Micros outage = 0; outage < 4 * SECOND; outage += 130 * MILLISECOND) {
        Scene scene;
        open_scene(&scene, "203.0.113.1", WEB_PORT_AS_UDP);
        dial_for(&scene, NULL, SECOND);
        memory_network_set_line(scene.home, (MemoryLine){.is_cut = true});
        dial_for(&scene, &server_hub(scene.server)->fingerprint, outage);
        memory_network_set_line(scene.home, (MemoryLine){0});
        fabric_advance(scene.fabric, 300 * MILLISECOND);
        assert_int_equal(scene.connections, 2);
        assert_int_equal(line_server(scene.line).kind, TRANSPORT_UDP);
        close_scene(&scene);
    }
}

static void each_failure_is_named_within_five_seconds(void **state)
{
    (void)state;
    static const Fingerprint wrong_key;
    const struct {
        const char *target;
        bool blocks_udp;
        int web_port;
        EndingKind ending;
    } cases[] = {
        {"nowhere.invalid", false, WEB_PORT_AS_UDP, ENDING_NAME_NOT_FOUND},
        {"203.0.113.2", false, WEB_PORT_AS_UDP, ENDING_NO_ANSWER},
        {"[2001:db8::1]:80", false, WEB_PORT_AS_UDP, ENDING_NO_ANSWER},
        {"203.0.113.1", true, WEB_PORT_NONE, ENDING_NO_ANSWER},
        {"203.0.113.1", false, WEB_PORT_AS_UDP, ENDING_WRONG_KEY},
        {"203.0.113.1", true, WEB_PORT_AS_UDP, ENDING_WRONG_KEY},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scene scene;
        open_scene(&scene, cases[i].target, cases[i].web_port);
        memory_network_set_line(scene.home, (MemoryLine){.blocks_udp = cases[i].blocks_udp});
        dial_for(&scene, &wrong_key, 5 * SECOND);
        assert_int_equal(scene.connections, 0);
        assert_int_equal(scene.failures, 1);
        assert_int_equal(scene.ending.kind, cases[i].ending);
        close_scene(&scene);
    }
}

static void a_server_that_was_found_is_given_up_only_for_its_successor(void **state)
{
    (void)state;
    Scene scene;
    open_scene(&scene, "203.0.113.1", WEB_PORT_AS_UDP);
    dial_for(&scene, NULL, SECOND);
    Fingerprint key = server_hub(scene.server)->fingerprint;
    server_stop(scene.server, REFUSAL_SHUTTING_DOWN);
    fabric_advance(scene.fabric, SECOND);
    assert_int_equal(scene.disconnections, 1);

    dial_for(&scene, &key, 60 * SECOND);
    assert_int_equal(scene.failures, 0);
    start_server(&scene, WEB_PORT_AS_UDP);
    fabric_advance(scene.fabric, SECOND);
    assert_int_equal(scene.failures, 1);
    assert_int_equal(scene.ending.kind, ENDING_SERVER_RESTARTED);
    close_scene(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(udp_is_the_first_choice),
        cmocka_unit_test(silent_websockets_from_home_keep_nobody_out_and_are_no_players),
        cmocka_unit_test(without_udp_a_websocket_is_used_until_udp_is_back),
        cmocka_unit_test(an_outage_of_any_length_ends_on_udp),
        cmocka_unit_test(each_failure_is_named_within_five_seconds),
        cmocka_unit_test(a_server_that_was_found_is_given_up_only_for_its_successor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
