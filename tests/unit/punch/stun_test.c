#include <stdlib.h>
#include <string.h>

#include "client/punch/stun_list.h"
#include "common/base/util.h"
#include "tests/support/test.h"

static const Address servers[] = {{.ip = IP(203, 0, 113, 250), .port = 3478},
                                  {.ip = IP(203, 0, 113, 251), .port = 3478}};

/* A binding response with a padded attribute, then 192.0.2.1:32853, masked as in RFC 5769. */
static const uint8_t sample[] = {0x01, 0x01, 0x00, 0x14, 0x21, 0x12, 0xa4, 0x42, [20] = 0x80, 0x22,
                                 0x00, 0x01, 'x',  0,    0,    0,    0x00, 0x20, 0x00,        0x08,
                                 0x00, 0x01, 0xa1, 0x47, 0xe1, 0x12, 0xa6, 0x43};

enum {
    ID_AT = 8,
    PORT_AT = 35,
};

typedef struct {
    Stun stun;
    Micros now, due;
    uint8_t ids[2][STUN_ID_SIZE];
    int sent;
} Asker;

static void keep_question(void *context, Address to, Bytes datagram, int hops)
{
    Asker *asker = context;
    assert_int_equal(hops, ANY_HOPS);
    assert_int_equal(datagram.size, 20);
    assert_memory_equal(datagram.data, "\x00\x01\x00\x00\x21\x12\xa4\x42", ID_AT);
    memcpy(asker->ids[address_equal(to, servers[1])], datagram.data + ID_AT, STUN_ID_SIZE);
    asker->sent++;
}

static void begin(Asker *asker)
{
    *asker = (Asker){0};
    stun_begin(&asker->stun, (Sender){asker, keep_question}, 0);
    for (size_t i = 0; i < COUNT_OF(servers); i++)
        stun_add_server(&asker->stun, servers[i]);
    stun_has_all_servers(&asker->stun);
    asker->due = stun_advance(&asker->stun, 0);
}

static void wait_until(Asker *asker, Micros time)
{
    while (asker->due <= time)
        asker->due = stun_advance(&asker->stun, asker->due);
    asker->now = time;
}

/* With the bits of `change` flipped in the byte at `at`. */
static void answer(Asker *asker, int server, size_t at, uint8_t change)
{
    uint8_t bytes[sizeof sample];
    memcpy(bytes, sample, sizeof bytes);
    memcpy(bytes + ID_AT, asker->ids[server], STUN_ID_SIZE);
    bytes[at] ^= change;
    stun_receive(&asker->stun, servers[server], (Bytes){bytes, sizeof bytes});
    asker->due = stun_advance(&asker->stun, asker->now);
}

static void two_servers_that_agree_give_the_address(void **state)
{
    (void)state;
    Asker asker;
    begin(&asker);
    answer(&asker, 0, 0, 0);
    assert_int_equal(asker.stun.verdict, STUN_ASKING);
    answer(&asker, 1, 0, 0);
    assert_int_equal(asker.stun.verdict, STUN_STEADY);
    assert_int_equal(asker.stun.outside.ip, IP(192, 0, 2, 1));
    assert_int_equal(asker.stun.outside.port, 32853);

    wait_until(&asker, 19 * SECOND);
    assert_int_equal(asker.sent, 2);
    wait_until(&asker, 25 * SECOND);
    assert_true(asker.sent > 2);
    assert_int_equal(asker.stun.verdict, STUN_STEADY);
}

static void two_that_see_different_ports_show_a_random_router(void **state)
{
    (void)state;
    Asker asker;
    begin(&asker);
    answer(&asker, 0, 0, 0);
    answer(&asker, 1, PORT_AT, 1);
    assert_int_equal(asker.stun.verdict, STUN_RANDOM_PORTS);

    wait_until(&asker, 20 * SECOND);
    answer(&asker, 0, 0, 0);
    wait_until(&asker, 30 * SECOND);
    assert_int_equal(asker.stun.verdict, STUN_RANDOM_PORTS);
}

static void silence_is_judged_within_two_seconds_and_is_not_final(void **state)
{
    (void)state;
    Asker asker;
    begin(&asker);
    wait_until(&asker, 2 * SECOND);
    assert_int_equal(asker.stun.verdict, STUN_SILENT);
    assert_int_equal(asker.sent, 6);
    answer(&asker, 1, 0, 0);
    assert_int_equal(asker.stun.verdict, STUN_STEADY);
}

static void an_answer_to_another_question_is_ignored(void **state)
{
    (void)state;
    Asker asker;
    begin(&asker);
    for (size_t at = 0; at < ID_AT + STUN_ID_SIZE; at++)
        answer(&asker, 0, at, 0x10);
    wait_until(&asker, 2 * SECOND);
    assert_int_equal(asker.stun.verdict, STUN_SILENT);
}

static void the_list_of_servers_is_read_as_people_write_it(void **state)
{
    (void)state;
    StunList list;
    assert_true(stun_list_parse(" \"A.example:19302， 203.0.113.9\"\r\n", &list));
    assert_int_equal(list.count, 2);
    assert_string_equal(list.servers[0].host, "a.example");
    assert_int_equal(list.servers[1].port, 3478);
    assert_true(stun_list_parse("", &list) && list.count == 2);
    assert_true(stun_list_parse(" OFF ", &list) && list.count == 0);

    const char *const bad[] = {"a:0", "a,off", "off,a", "a,b,c,d,e", "http://a", "a:1x"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_true(!stun_list_parse(bad[i], &list) && list.count == 0);

    setenv(STUN_VARIABLE, "off", true);
    assert_int_equal(stun_list_choose("a.example").count, 0);
    unsetenv(STUN_VARIABLE);
    assert_int_equal(stun_list_choose("a.example").count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_servers_that_agree_give_the_address),
        cmocka_unit_test(two_that_see_different_ports_show_a_random_router),
        cmocka_unit_test(silence_is_judged_within_two_seconds_and_is_not_final),
        cmocka_unit_test(an_answer_to_another_question_is_ignored),
        cmocka_unit_test(the_list_of_servers_is_read_as_people_write_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
