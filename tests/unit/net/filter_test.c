#include <string.h>

#include "common/net/filter.h"
#include "tests/support/test.h"

/* A datagram for peer 3: one command's bytes, then `payload` zeros. */
static FilterVerdict inspect(const char *command, size_t size, size_t payload)
{
    uint8_t datagram[2000] = {0x00, 0x03};
    memcpy(datagram + 2, command, size);
    uint32_t cookie;
    return filter_inspect((Bytes){datagram, 2 + size + payload}, 10, &cookie);
}

#define INSPECT(command, payload) inspect(command, sizeof(command) - 1, payload)

static void the_games_own_packets_pass(void **state)
{
    (void)state;
    assert_int_equal(INSPECT("\x86\x00\x00\x0b\x00\x20", 32), FILTER_PASS);
    assert_int_equal(INSPECT("\x86\x00\x00\x02\x00\x20", 32), FILTER_PASS); /* a repeat */
    assert_int_equal(INSPECT("\x49\x01\x00\x00\x00\x01\x00\x20", 32), FILTER_PASS);
    assert_int_equal(INSPECT("\x01\xff\x00\x01\x00\x01\x00\x00\x85\xff\x00\x02", 0), FILTER_PASS);
}

static void what_would_make_enet_hold_memory_is_dropped(void **state)
{
    (void)state;
    assert_int_equal(INSPECT("\x88\x00\x00\x0b", 20), FILTER_DROP); /* a fragment */
    assert_int_equal(INSPECT("\x85\xff\x00\x02\x0c\x01\x00\x00", 20),
                     FILTER_DROP);                                          /* one behind a ping */
    assert_int_equal(INSPECT("\x86\x00\x00\x0b\x00\x00", 0), FILTER_DROP);  /* empty */
    assert_int_equal(INSPECT("\x86\x00\x02\x00\x00\x20", 32), FILTER_DROP); /* far ahead */
    assert_int_equal(INSPECT("\x86\x01\x00\x0b\x00\x20", 32),
                     FILTER_DROP); /* on the other channel */
    assert_int_equal(INSPECT("\x07\x01\x00\x00\x00\x01\x00\x20", 32), FILTER_DROP); /* sequenced */
    assert_int_equal(INSPECT("\x86\x00\x00\x0b\x00\x20", 31), FILTER_DROP);         /* cut short */
    assert_int_equal(INSPECT("\x86\x00\x00\x0b\x05\x00", 0x500), FILTER_DROP);      /* oversized */
}

static void a_packet_may_come_in_two_halves_and_no_more(void **state)
{
    (void)state;
#define HALF(start, count, total)                                                                  \
    "\x88\x00\x00\x0b" start "\x00\x20\0\0" count "\0\0\0\0" total "\0\0\0\0"
    assert_int_equal(INSPECT(HALF("\x00\x0b", "\x00\x02", "\0\0\x04\x10"), 32), FILTER_PASS);
    assert_int_equal(INSPECT(HALF("\x00\x0b", "\x00\x03", "\0\0\x04\x10"), 32), FILTER_DROP);
    assert_int_equal(INSPECT(HALF("\x00\x0b", "\x00\x02", "\0\0\x05\x00"), 32), FILTER_DROP);
    assert_int_equal(INSPECT(HALF("\x00\x0b", "\x00\x02", "\0\0\x00\x20"), 32), FILTER_DROP);
    assert_int_equal(INSPECT(HALF("\x02\x00", "\x00\x02", "\0\0\x04\x10"), 32), FILTER_DROP);
}

static void a_connect_gives_up_its_cookie(void **state)
{
    (void)state;
    uint8_t datagram[52] = {0x8F, 0xFF, 0, 0, 0x82, 0xFF, [23] = 2, [48] = 1, 2, 3, 4};
    uint32_t cookie = 0;
    assert_int_equal(filter_inspect((Bytes){datagram, sizeof datagram}, 0, &cookie),
                     FILTER_CONNECT);
    assert_int_equal(cookie, 0x01020304);
    datagram[23] = 255; /* channels */
    assert_int_equal(filter_inspect((Bytes){datagram, sizeof datagram}, 0, &cookie), FILTER_DROP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_games_own_packets_pass),
        cmocka_unit_test(what_would_make_enet_hold_memory_is_dropped),
        cmocka_unit_test(a_packet_may_come_in_two_halves_and_no_more),
        cmocka_unit_test(a_connect_gives_up_its_cookie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
