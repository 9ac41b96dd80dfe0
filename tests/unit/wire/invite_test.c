#include <stdio.h>
#include <string.h>

#include "common/base/util.h"
#include "common/wire/invite.h"
#include "tests/support/test.h"

#define KEY "00112233445566778899aabbccddeeff"
#define INVITE "darkroom://203.0.113.5:28417/ACD-EFG-34H/" KEY "/192.168.1.4:28418"

static void expect_invite(const char *text, const char *expected)
{
    Invite invite;
    char written[INVITE_TEXT_SIZE];
    if (!invite_parse(text, &invite))
        fail_msg("refused: %s", text);
    invite_format(&invite, written);
    assert_string_equal(written, expected);
}

static void an_invite_is_found_in_whatever_surrounds_it(void **state)
{
    (void)state;
    const char *const forms[] = {
        INVITE,
        " \t" INVITE "\r\n",
        "come and play: " INVITE ". See you!",
        "[12:01] 小明：快来" INVITE "，等你",
        "<" INVITE ">",
        "\"" INVITE "/\"",
        "links start with darkroom:// like " INVITE,
        INVITE "/something-newer",
        "\xff\xfe" INVITE,
        "DARKROOM://203.0.113.5:28417/acdefg34h/00112233445566778899AABBCCDDEEFF/192.168.1.4:28418",
        "ｄａｒｋｒｏｏｍ：／／２０３。０。１１３。５：２８４１７／ＡＣＤ－ＥＦＧ—３４Ｈ／" KEY
        "/192.168.1.4:28418",
        "darkroom://203.0.113.5:28417/ACD-\u200bEFG-34H/" KEY "/192.168.1.4:28418",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        expect_invite(forms[i], INVITE);
}

static void an_address_and_a_code_can_be_typed(void **state)
{
    (void)state;
    expect_invite("Play.Example.org acd efg 34h", "darkroom://play.example.org:28417/ACD-EFG-34H");
    expect_invite(" 10.0.0.2:5/ACDEFG34H ", "darkroom://10.0.0.2:5/ACD-EFG-34H");
}

static void a_damaged_invite_is_refused(void **state)
{
    (void)state;
    const char *const damaged[] = {
        "",
        "hello there",
        "darkroom://",
        "darkroom://host:28417",
        "darkroom://host:0/ACD-EFG-34H",
        "darkroom://host:65536/ACD-EFG-34H",
        "darkroom://host/ACD-EFG-34",
        "darkroom://host/ACD-EFG-34HH",
        "darkroom://host/ACD-EFG-10O",
        "darkroom://host/ACD-EFG-34H/0011223344",
    };
    Invite invite;
    for (size_t i = 0; i < COUNT_OF(damaged); i++)
        if (invite_parse(damaged[i], &invite))
            fail_msg("accepted: %s", damaged[i]);
}

static void codes_have_40_bits_and_no_look_alikes(void **state)
{
    (void)state;
    bool seen[128] = {false};
    for (int i = 0; i < 500; i++) {
        RoomCode code = room_code_random(), read;
        char text[ROOM_CODE_TEXT_SIZE];
        room_code_format(&code, text);
        assert_true(room_code_parse(text, &read) && room_code_equal(&code, &read));
        assert_null(strpbrk(text, "0O1IL2Z5S8BUV"));
        for (const char *symbol = code.symbols; *symbol; symbol++)
            seen[(uint8_t)*symbol] = true;
    }
    uint64_t symbols = 0, codes = 1;
    for (size_t i = 0; i < COUNT_OF(seen); i++)
        symbols += seen[i];
    for (int i = 0; i < ROOM_CODE_LENGTH; i++)
        codes *= symbols;
    assert_true(codes >= (uint64_t)1 << 40);
}

static void the_longest_ticket_comes_back_whole(void **state)
{
    (void)state;
    Ticket ticket = {.invite = {.code = {"ACDEFG34H"}, .has_key = true, .key = {{7}}},
                     .token = {{9, 8}}},
           read;
    for (int i = 0; i < INVITE_MAX_ENDPOINTS + 2; i++) {
        Endpoint endpoint = {.port = 65535};
        memset(endpoint.host, 'a' + i, sizeof endpoint.host - 1);
        invite_add_endpoint(&ticket.invite, &endpoint);
    }
    char text[TICKET_TEXT_SIZE];
    ticket_format(&ticket, text);
    assert_true(ticket_parse(text, &read));
    assert_true(seat_token_equal(&read.token, &ticket.token));
    assert_int_equal(read.invite.endpoint_count, INVITE_MAX_ENDPOINTS);
    assert_memory_equal(read.invite.endpoints, ticket.invite.endpoints,
                        sizeof read.invite.endpoints);
}

static void private_addresses_are_known(void **state)
{
    (void)state;
    const struct {
        const char *text;
        bool is_private;
    } cases[] = {{"10.1.2.3", true},    {"172.31.255.255", true}, {"172.32.0.0", false},
                 {"192.168.0.1", true}, {"100.64.0.1", true},     {"100.128.0.1", false},
                 {"203.0.113.1", false}};
    uint32_t ip;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(ip_parse(cases[i].text, &ip));
        assert_int_equal(ip_is_private(ip), cases[i].is_private);
    }
    assert_false(ip_parse("1.2.3", &ip) || ip_parse("1.2.3.256", &ip) || ip_parse("1.2.3.4.", &ip));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_invite_is_found_in_whatever_surrounds_it),
        cmocka_unit_test(an_address_and_a_code_can_be_typed),
        cmocka_unit_test(a_damaged_invite_is_refused),
        cmocka_unit_test(codes_have_40_bits_and_no_look_alikes),
        cmocka_unit_test(the_longest_ticket_comes_back_whole),
        cmocka_unit_test(private_addresses_are_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
