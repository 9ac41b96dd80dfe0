/* A guest and a host with a model of the routers between them, in time that is not real. */
#include <string.h>

#include "client/punch/punch.h"
#include "common/base/util.h"
#include "tests/support/test.h"

#define GUEST_IP IP(203, 0, 113, 2)
#define MAPPING_LIFE (30 * SECOND)
#define STEP (10 * MILLISECOND)

enum {
    FIRST_PORT = 40000,
};

static const Address host_address = {.ip = IP(203, 0, 113, 1), .port = 28417};

typedef struct Path Path;

typedef struct {
    Path *path;
    Micros open_until;   /* the guest's routers let the host in */
    Micros spoilt_until; /* the host's router would give the host another port */
} Socket;

struct Path {
    int guest_routers;      /* hops to the last one that hides the guest */
    int hops_to_host;       /* to the host's router */
    bool remembers_unasked; /* the host's router */

    GuestPunch guest;
    HostPunch host;
    Socket sockets[REPLY_PORTS];
    Micros now;
    int host_sent;
};

static void guest_sends(void *context, Address to, Bytes datagram, int hops)
{
    Socket *socket = context;
    Path *path = socket->path;
    assert_true(address_equal(to, host_address));
    if (hops == ANY_HOPS || hops > path->guest_routers)
        socket->open_until = path->now + MAPPING_LIFE;
    if (hops != ANY_HOPS && hops < path->hops_to_host)
        return;
    if (path->host_sent > 0)
        host_punch_receive(&path->host, (Address){.ip = GUEST_IP}, datagram);
    else if (path->remembers_unasked)
        socket->spoilt_until = path->now + MAPPING_LIFE;
}

static void host_sends(void *context, Address to, Bytes datagram, int hops)
{
    Path *path = context;
    assert_true(to.ip == GUEST_IP && hops == ANY_HOPS && datagram.size <= 16);
    path->host_sent++;
    int index = to.port - FIRST_PORT;
    const Socket *socket = &path->sockets[index];
    if (path->now < socket->open_until && path->now >= socket->spoilt_until)
        guest_punch_receive(&path->guest, index, host_address, datagram);
}

static void pass(Path *path, Micros time)
{
    for (Micros until = path->now + time; path->now < until; path->now += STEP) {
        guest_punch_advance(&path->guest, path->now);
        host_punch_advance(&path->host, path->now);
    }
}

static void begin(Path *path, StunVerdict verdict)
{
    Invite invite;
    assert_true(invite_parse(
        "darkroom://203.0.113.1:28417/ACD-EFG-34H/00112233445566778899aabbccddeeff/reply",
        &invite));
    Sender senders[REPLY_PORTS];
    for (int i = 0; i < REPLY_PORTS; i++) {
        path->sockets[i].path = path;
        senders[i] = (Sender){&path->sockets[i], guest_sends};
    }
    assert_true(guest_punch_begin(&path->guest, &invite, senders, 0));
    for (int i = 0; i < REPLY_PORTS; i++) {
        path->guest.stuns[i].verdict = verdict;
        path->guest.stuns[i].outside =
            (Address){.ip = GUEST_IP, .port = (uint16_t)(FIRST_PORT + i)};
    }
    pass(path, 2 * SECOND);
}

static void paste(Path *path, Reply reply)
{
    host_punch_begin(&path->host, &reply, (Sender){path, host_sends}, path->now);
    pass(path, 5 * SECOND);
    assert_in_range(path->host_sent, 1, 8);
}

static void they_get_through_whatever_the_distance(void **state)
{
    (void)state;
    const struct {
        int guest_routers, hops_to_host;
        bool remembers_unasked;
    } cases[] = {{1, 2, false}, {1, 3, true}, {2, 4, true}, {4, 6, true}, {7, 12, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Path path = {.guest_routers = cases[i].guest_routers,
                     .hops_to_host = cases[i].hops_to_host,
                     .remembers_unasked = cases[i].remembers_unasked};
        begin(&path, STUN_STEADY);
        paste(&path, path.guest.reply);
        assert_int_equal(path.guest.state, GUEST_THROUGH);
        assert_int_equal(path.host.state, HOST_THROUGH);
        assert_true(path.sockets[path.guest.socket].open_until > 0);
        assert_int_equal(path.host_sent, 2 * path.guest.socket + 1);
    }
}

static void a_reply_is_good_for_ten_minutes(void **state)
{
    (void)state;
    const int minutes[] = {5, 10, 11};
    for (size_t i = 0; i < COUNT_OF(minutes); i++) {
        Path path = {.guest_routers = 1, .hops_to_host = 3, .remembers_unasked = true};
        begin(&path, STUN_STEADY);
        pass(&path, 60 * SECOND * minutes[i]);
        paste(&path, path.guest.reply);
        assert_int_equal(path.guest.state, minutes[i] <= 10 ? GUEST_THROUGH : GUEST_EXPIRED);
        assert_int_equal(path.host.state, minutes[i] <= 10 ? HOST_THROUGH : HOST_UNANSWERED);
    }
}

static void a_call_with_another_seal_is_ignored(void **state)
{
    (void)state;
    Path path = {.guest_routers = 1, .hops_to_host = 3};
    begin(&path, STUN_STEADY);
    Reply other = path.guest.reply;
    other.seal[0]++;
    paste(&path, other);
    assert_int_equal(path.guest.state, GUEST_WAITING);
    assert_int_equal(path.host.state, HOST_UNANSWERED);
}

static void a_guest_for_whom_it_cannot_work_is_told_beforehand(void **state)
{
    (void)state;
    Path silent = {0}, random = {0};
    begin(&silent, STUN_ASKING);
    assert_int_equal(silent.guest.state, GUEST_NO_STUN);
    begin(&random, STUN_RANDOM_PORTS);
    assert_int_equal(random.guest.state, GUEST_RANDOM_PORTS);
    assert_int_equal(random.sockets[REPLY_PORTS - 1].open_until, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_get_through_whatever_the_distance),
        cmocka_unit_test(a_reply_is_good_for_ten_minutes),
        cmocka_unit_test(a_call_with_another_seal_is_ignored),
        cmocka_unit_test(a_guest_for_whom_it_cannot_work_is_told_beforehand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
