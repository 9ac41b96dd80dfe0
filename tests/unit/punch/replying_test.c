/* A real line and a real server in memory, with a STUN server beside them. */
#include <stdio.h>
#include <string.h>

#include "client/online/line.h"
#include "client/online/silence.h"
#include "client/punch/caller.h"
#include "common/net/memory.h"
#include "server/server.h"
#include "tests/support/test.h"

#define CODE_AND_KEY "/ACD-EFG-34H/00112233445566778899aabbccddeeff"

typedef struct {
    Fabric *fabric;
    Network *host, *guest, *mirror;
    Transport *stun;
    Server *server;
    Caller *caller;
    Line *line;
    Invite invite;
    char reply[REPLY_TEXT_SIZE];
    int connections, failures;
    Ending ending;
} Scene;

static void answer_stun(void *context, Address from, Bytes question)
{
    uint8_t answer[32] = {
        [21] = 1, [23] = 8, [25] = 1, (uint8_t)(from.port >> 8), (uint8_t)from.port};
    memcpy(answer, question.data, 20);
    answer[0] = 1;
    answer[3] = 12;
    for (int i = 0; i < 4; i++)
        answer[28 + i] = (uint8_t)(from.ip >> (24 - 8 * i));
    transport_send_datagram(((Scene *)context)->stun, from, (Bytes){answer, sizeof answer},
                            USUAL_HOPS);
}

static void on_server_datagram(void *context, Address from, Bytes datagram)
{
    caller_receive(((Scene *)context)->caller, from, datagram);
}

static void on_connected(void *context)
{
    ((Scene *)context)->connections++;
}

static void on_failed(void *context, Ending ending)
{
    Scene *scene = context;
    scene->failures++;
    scene->ending = ending;
}

static void on_replying(void *context, const char *reply)
{
    snprintf(((Scene *)context)->reply, REPLY_TEXT_SIZE, "%s", reply ? reply : "");
}

/* The host hears nothing of the guest's first try. */
static void open_scene(Scene *scene, const char *guests_stun)
{
    *scene = (Scene){.fabric = fabric_create()};
    scene->host = memory_network_open(scene->fabric, IP(203, 0, 113, 1));
    scene->guest = memory_network_open(scene->fabric, IP(198, 51, 100, 7));
    scene->mirror = memory_network_open(scene->fabric, IP(192, 0, 2, 9));
    TransportOptions stun = {
        .bind.port = 3478, .max_peers = 1, .handlers = {scene, .datagram = answer_stun}};
    assert_int_equal(transport_open(&scene->stun, scene->mirror, &stun), NET_OK);

    ServerOptions server = {.bind.port = DEFAULT_PORT,
                            .web_port = WEB_PORT_NONE,
                            .hub.max_rooms = 1,
                            .context = scene,
                            .datagram = on_server_datagram};
    assert_int_equal(server_start(&scene->server, scene->host, &server), NET_OK);
    StunList list;
    assert_true(stun_list_parse("192.0.2.9", &list));
    scene->caller = caller_open(scene->host, server_socket(scene->server), &list);
    fabric_advance(scene->fabric, SECOND);
    assert_int_equal(caller_status(scene->caller).outside.port, DEFAULT_PORT);
    memory_network_set_line(scene->host, (MemoryLine){.blocks_udp = true});

    assert_true(invite_parse("darkroom://203.0.113.1" CODE_AND_KEY "/reply", &scene->invite));
    scene->invite.key = server_hub(scene->server)->fingerprint;
    LineOptions options = {.invite = scene->invite,
                           .handlers = {.context = scene,
                                        .connected = on_connected,
                                        .failed = on_failed,
                                        .replying = on_replying}};
    assert_true(stun_list_parse(guests_stun, &options.stun));
    scene->line = line_open(scene->guest, &options);
    line_dial(scene->line, &scene->invite.key);
    fabric_advance(scene->fabric, 7 * SECOND);
}

static void close_scene(Scene *scene)
{
    line_close(scene->line);
    caller_close(scene->caller);
    server_stop(scene->server, REFUSAL_SHUTTING_DOWN);
    transport_close(scene->stun, 0);
    Network *networks[] = {scene->guest, scene->host, scene->mirror};
    for (size_t i = 0; i < COUNT_OF(networks); i++) {
        assert_true(network_is_finished(networks[i]));
        network_destroy(networks[i]);
    }
    fabric_destroy(scene->fabric);
}

static void a_reply_that_is_pasted_five_minutes_late_connects(void **state)
{
    (void)state;
    Scene scene;
    open_scene(&scene, "192.0.2.9");
    Reply reply;
    assert_int_equal(reply_read(scene.reply, &scene.invite, &reply), REPLY_OK);
    line_dial(scene.line, &scene.invite.key);
    fabric_advance(scene.fabric, 5 * 60 * SECOND);
    assert_int_equal(scene.connections + scene.failures, 0);

    memory_network_set_line(scene.host, (MemoryLine){0});
    caller_call(scene.caller, &reply);
    fabric_advance(scene.fabric, SECOND);
    assert_int_equal(caller_status(scene.caller).call, HOST_THROUGH);
    assert_int_equal(scene.connections, 1);
    assert_string_equal(scene.reply, "");
    close_scene(&scene);
}

static void a_reply_that_is_never_pasted_runs_out(void **state)
{
    (void)state;
    Scene scene;
    open_scene(&scene, "192.0.2.9");
    fabric_advance(scene.fabric, 11 * 60 * SECOND);
    assert_int_equal(scene.failures, 1);
    assert_int_equal(scene.ending.silence, SILENCE_REPLY_EXPIRED);
    close_scene(&scene);
}

static void without_stun_the_guest_is_told_why_there_is_no_reply(void **state)
{
    (void)state;
    const char *const lists[] = {"off", "192.0.2.10", "nowhere.invalid"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        Scene scene;
        open_scene(&scene, lists[i]);
        assert_int_equal(scene.failures, 1);
        assert_int_equal(scene.ending.silence, SILENCE_NO_STUN);
        close_scene(&scene);
    }
}

static void silence_is_explained_by_the_addresses(void **state)
{
    (void)state;
    const Interfaces home = {{{.ip = IP(192, 168, 1, 10), .mask = IP(255, 255, 255, 0)}}, 1};
    const Interfaces none = {0};
    const struct {
        const char *invite;
        const Interfaces *own;
        Silence silence;
    } cases[] = {
        {"192.168.1.4" CODE_AND_KEY, &home, SILENCE_OTHER_NETWORK},
        {"10.0.0.4" CODE_AND_KEY, &home, SILENCE_OTHER_NETWORK},
        {"203.0.113.1" CODE_AND_KEY "/10.0.0.4:1", &home, SILENCE_UNEXPLAINED},
        {"203.0.113.1" CODE_AND_KEY, &none, SILENCE_NO_IPV4},
        {"127.0.0.1" CODE_AND_KEY, &none, SILENCE_UNEXPLAINED},
        {"play.example.org" CODE_AND_KEY, &none, SILENCE_UNEXPLAINED},
        {"127.0.0.1" CODE_AND_KEY "/[2001:db8::1]:1", &home, SILENCE_IPV6_ALONE},
        {"10.0.0.4" CODE_AND_KEY "/[2001:db8::1]:1", &home, SILENCE_IPV6_ALONE},
        {"http://[2001:db8::1]:1/#ACD-EFG-34H/00112233445566778899aabbccddeeff", &home,
         SILENCE_IPV6_ALONE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Invite invite;
        assert_true(invite_parse(cases[i].invite, &invite));
        assert_int_equal(silence_explain(&invite, cases[i].own), cases[i].silence);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reply_that_is_pasted_five_minutes_late_connects),
        cmocka_unit_test(a_reply_that_is_never_pasted_runs_out),
        cmocka_unit_test(without_stun_the_guest_is_told_why_there_is_no_reply),
        cmocka_unit_test(silence_is_explained_by_the_addresses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
