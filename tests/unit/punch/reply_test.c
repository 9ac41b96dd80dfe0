#include <stdio.h>
#include <string.h>

#include "client/punch/reply.h"
#include "common/base/util.h"
#include "tests/support/test.h"

static const Invite invite = {.code = {"ACDEFG34H"}, .has_key = true, .key = {{1, 2, 3}}};

static Reply write_reply(uint32_t ip, const Invite *to, char text[REPLY_TEXT_SIZE])
{
    Reply reply = {.ip = ip, .ports = {40000, 0, 258, 65535}};
    reply_seal(&reply, to);
    reply_format(&reply, text);
    return reply;
}

/* Worked out with Python's hmac and hashlib, from the protocol's description. */
static void a_reply_is_written_as_documented(void **state)
{
    (void)state;
    char text[REPLY_TEXT_SIZE];
    write_reply(IP(203, 0, 113, 2), &invite, text);
    assert_string_equal(text, "darkroom-reply:cb0071029c4000000102ffff170fa791bcf56c013d85");
}

static void a_reply_that_is_wrapped_anywhere_is_whole(void **state)
{
    (void)state;
    char text[REPLY_TEXT_SIZE], older[REPLY_TEXT_SIZE], pasted[4 * REPLY_TEXT_SIZE];
    Reply written = write_reply(IP(203, 0, 113, 2), &invite, text), read;
    write_reply(IP(203, 0, 113, 3), &invite, older);
    for (int at = 0; text[at]; at++) {
        snprintf(pasted, sizeof pasted, "Ben: %s\nBen: no, `%.*s\r\n> %s`!", older, at, text,
                 text + at);
        assert_int_equal(reply_read(pasted, &invite, &read), REPLY_OK);
        assert_memory_equal(&read, &written, sizeof read);
    }
}

static void a_reply_that_is_changed_or_cut_anywhere_is_called_damaged(void **state)
{
    (void)state;
    Reply read;
    for (size_t at = strlen(REPLY_SCHEME); at < REPLY_TEXT_SIZE - 1; at++) {
        char text[REPLY_TEXT_SIZE];
        write_reply(IP(203, 0, 113, 2), &invite, text);
        text[at] = text[at] == '0' ? '1' : '0';
        assert_int_equal(reply_read(text, &invite, &read), REPLY_DAMAGED);
        text[at] = '\0';
        assert_int_equal(reply_read(text, &invite, &read), REPLY_DAMAGED);
    }
}

static void a_reply_is_good_for_its_own_room_alone(void **state)
{
    (void)state;
    char text[REPLY_TEXT_SIZE];
    Reply read;
    Invite others[] = {invite, invite};
    others[0].code.symbols[8] = 'J';
    others[1].key.bytes[15] = 1;
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        write_reply(IP(203, 0, 113, 2), &others[i], text);
        assert_int_equal(reply_read(text, &invite, &read), REPLY_OTHER_ROOM);
    }

    Reply forged = write_reply(IP(203, 0, 113, 2), &invite, text);
    forged.ip++;
    reply_format(&forged, text);
    assert_int_equal(reply_read(text, &invite, &read), REPLY_OTHER_ROOM);
}

static void a_reply_cannot_name_the_hosts_own_network(void **state)
{
    (void)state;
    const uint32_t ips[] = {IP_ANY, IP_LOOPBACK, IP(192, 168, 1, 1), IP(224, 0, 0, 1), UINT32_MAX};
    char text[REPLY_TEXT_SIZE];
    Reply read;
    for (size_t i = 0; i < COUNT_OF(ips); i++) {
        write_reply(ips[i], &invite, text);
        assert_int_equal(reply_read(text, &invite, &read), REPLY_NOT_PUBLIC);
    }
}

static void other_text_is_named_for_what_it_is(void **state)
{
    (void)state;
    Reply read;
    assert_int_equal(reply_read("hello", &invite, &read), REPLY_MISSING);
    assert_int_equal(
        reply_read("darkroom://a/ACD-EFG-34H/00112233445566778899aabbccddeeff", &invite, &read),
        REPLY_IS_INVITE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reply_is_written_as_documented),
        cmocka_unit_test(a_reply_that_is_wrapped_anywhere_is_whole),
        cmocka_unit_test(a_reply_that_is_changed_or_cut_anywhere_is_called_damaged),
        cmocka_unit_test(a_reply_is_good_for_its_own_room_alone),
        cmocka_unit_test(a_reply_cannot_name_the_hosts_own_network),
        cmocka_unit_test(other_text_is_named_for_what_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
