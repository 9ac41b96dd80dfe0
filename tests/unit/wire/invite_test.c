#include <stdio.h>
#include <string.h>

#include "common/base/random.h"
#include "common/base/util.h"
#include "common/wire/invite.h"
#include "common/wire/paste.h"
#include "tests/support/test.h"

#define KEY "00112233445566778899aabbccddeeff"
#define INVITE "darkroom://203.0.113.5:28417/ACD-EFG-34H/" KEY "/192.168.1.4:28418"
#define LINK "https://play.example.org/Dark/room/#ACD-EFG-34H/" KEY

/* The two halves of the key, and what stands before and after it in INVITE. */
#define HEAD "darkroom://203.0.113.5:28417/ACD-EFG-34H/"
#define KEY_1 "0011223344556677"
#define KEY_2 "8899aabbccddeeff"
#define TAIL "/192.168.1.4:28418"

static void write_as_read(const Invite *invite, char text[INVITE_TEXT_SIZE])
{
    if (invite->has_page)
        invite_format_link(invite, &invite->page, text);
    else
        invite_format(invite, text);
}

static void expect_invite(const char *text, const char *expected)
{
    Invite invite;
    char written[INVITE_TEXT_SIZE];
    if (!invite_parse(text, &invite))
        fail_msg("refused: %s", text);
    write_as_read(&invite, written);
    if (strcmp(written, expected) != 0)
        fail_msg("read %s from %s", written, text);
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

static void what_chats_and_mail_do_is_undone(void **state)
{
    (void)state;
    const char *const forms[] = {
        HEAD "\n" KEY TAIL,
        "darkroom://203.0.113.5:28417/ACD-EFG-34H\r\n/" KEY TAIL,
        "On Monday, Ada wrote:\n> > " HEAD KEY_1 "\n> > " KEY_2 TAIL "\n> > 5 o'clock?",
        "│ " HEAD KEY_1 " │\n│ " KEY_2 TAIL " │",
        HEAD KEY_1 "-\n" KEY_2 TAIL,
        HEAD KEY_1 " \\\n  " KEY_2 TAIL,
        HEAD KEY "/192.168.1.4:284\n18 is the port",
        "darkroom%3A%2F%2F203.0.113.5%3a28417%2FACD-EFG-34H%2F" KEY "%2F192.168.1.4%3A28418",
        "darkroom=3A//203.0.113.5:28417/ACD=E2=80=91EFG-34H/" KEY_1 "=\r\n" KEY_2 TAIL "=20",
        "darkroom://203\\.0\\.113\\.5:28417/ACD\\-EFG\\-34H/" KEY TAIL,
        "{\"text\":\"darkroom:\\/\\/203.0.113.5:28417\\u002FACD-EFG-34H\\/\\n" KEY TAIL "\"}",
        "darkroom&colon;&#x2F;&#47;203.0.113.5:28417/ACD&amp;#45;EFG-34H/" KEY_1 "&shy;" KEY_2 TAIL,
        "**`" INVITE "`**",
        "||__" INVITE "__||",
        "[" HEAD "00112233445566778899aabbccddee…](" INVITE ")",
        HEAD "00112233445566778899aabbccddee " INVITE,
        "<a href=\"" INVITE "\">" HEAD "0011...</a>",
        "<p>" HEAD KEY_1 "<wbr>" KEY_2 "/192.168.<br/>1.4:28418</p>",
        "darkroom://203.0.113.5:28417<http://203.0.113.5:28417>/ACD-EFG-34H/" KEY TAIL,
        "darkroom://[203.0.113.5](http://203.0.113.5:28417/ACD-EFG-34H/" KEY TAIL ")",
        "https://out.example/?url=darkroom%253A%252F%252F203.0.113.5%253A28417/ACD-EFG-34H/" KEY
            TAIL "&data=05",
        "https://out.example/?url=DARKROOM://203.0.113.5:28417/ACD-EFG-34H/" KEY TAIL,
        "203.0.113.5:28417/ACD-EFG-34H/\n" KEY TAIL,
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        expect_invite(forms[i], INVITE);
    expect_invite("darkroom://a:80/ACD-EFG-34H/" KEY "/b:80\n12:01 Ada: hello",
                  "darkroom://a:80/ACD-EFG-34H/" KEY "/b:80");
}

static void a_link_keeps_its_scheme_and_path(void **state)
{
    (void)state;
    const char *const forms[] = {
        LINK,
        "see https://example.org/news and then (" LINK ").",
        "HTTPS://Play.Example.org:443/Dark/room#acdefg34h/" KEY,
        "https://play.example.org/Dark/room/index.html?from=chat#ACD-EFG-34H/" KEY,
        "<" LINK "|play.example.org/Dark/…>",
        "https://out.example/"
        "url?q=https%3A%2F%2Fplay.example.org%2FDark%2Froom%2F%23ACD-EFG-34H%2F" KEY "&sa=D",
        "https://out.example/?u=https://play.example.org/Dark/room/&h=1#ACD-EFG-34H/" KEY,
        "https://out.example/2026/" LINK,
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        expect_invite(forms[i], LINK);
    expect_invite("http://10.0.0.2:28417#ACD-EFG-34H/" KEY,
                  "http://10.0.0.2:28417/#ACD-EFG-34H/" KEY);

    Ticket ticket = {0}, read;
    char text[TICKET_TEXT_SIZE];
    assert_true(invite_parse(LINK, &ticket.invite));
    ticket_format(&ticket, text);
    assert_true(ticket_parse(text, &read) && read.invite.has_page && read.invite.page.is_secure);
    assert_string_equal(read.invite.page.path, "/Dark/room/");
    invite_format(&read.invite, text);
    assert_string_equal(text, "darkroom://play.example.org:443/ACD-EFG-34H/" KEY);
}

static void a_web_address_is_all_or_nothing(void **state)
{
    (void)state;
    WebAddress address;
    char text[WEB_ADDRESS_TEXT_SIZE];
    assert_true(web_address_parse(" http://Example.org\r\n", &address));
    assert_int_equal(address.endpoint.port, 80);
    web_address_format(&address, text);
    assert_string_equal(text, "http://example.org/");

    const char *const bad[] = {"example.org",  "ftp://a/",    "http://",         "http://a:0/",
                               "http://a/b c", "http://a/?b", "http://a/\"><b>", "http://user@a/"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(web_address_parse(bad[i], &address));
    snprintf(text, sizeof text, "http://a/%0*d", WEB_PATH_SIZE, 0);
    assert_false(web_address_parse(text, &address));
}

static void an_address_and_a_code_can_be_typed(void **state)
{
    (void)state;
    expect_invite("Play.Example.org acd efg 34h", "darkroom://play.example.org:28417/ACD-EFG-34H");
    expect_invite(" 10.0.0.2:5/ACDEFG34H ", "darkroom://10.0.0.2:5/ACD-EFG-34H");
    expect_invite("10.0.0.2:5 34H ACD EFG please", "darkroom://10.0.0.2:5/34H-ACD-EFG");
    expect_invite("10.0.0.2:5 ACD-EFG-34H " KEY, "darkroom://10.0.0.2:5/ACD-EFG-34H/" KEY);
}

static void a_refusal_names_what_is_damaged(void **state)
{
    (void)state;
    const struct {
        const char *text;
        InviteProblem problem;
    } cases[] = {
        {"", INVITE_MISSING},
        {"hello there", INVITE_MISSING},
        {"darkroom-reply:0011", INVITE_IS_REPLY},
        {"http://host:28417/", INVITE_BARE_LINK},
        {"darkroom://", INVITE_BAD_ADDRESS},
        {"darkroom://host:0/ACD-EFG-34H/" KEY, INVITE_BAD_ADDRESS},
        {"darkroom://host:65536/ACD-EFG-34H/" KEY, INVITE_BAD_ADDRESS},
        {"darkroom://host:28417", INVITE_BAD_CODE},
        {"darkroom://host/ACD-EFG-34/" KEY, INVITE_BAD_CODE},
        {"darkroom://host/ACD-EFG-34HH/" KEY, INVITE_BAD_CODE},
        {"http://host/#ACD-EFG-10O/" KEY, INVITE_BAD_CODE},
        {"darkroom://host/ACD-EFG-34H", INVITE_OK}, /* as the first release took it */
        {"darkroom://host/ACD-EFG-34H/", INVITE_BAD_KEY},
        {"darkroom://host/ACD-EFG-34H…", INVITE_BAD_KEY},
        {"http://host/#ACD-EFG-34H", INVITE_BAD_KEY},
        {HEAD KEY_1, INVITE_BAD_KEY},
        {HEAD "…" KEY_2, INVITE_BAD_KEY},
        {HEAD "00112233445566778899aabbccddee before six", INVITE_BAD_KEY},
        {"host/ACD-EFG-34H/", INVITE_BAD_KEY},
        {"host/ACD-EFG-34H\nAda: " KEY, INVITE_BAD_KEY},
    };
    Invite invite;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (invite_read(cases[i].text, &invite) != cases[i].problem)
            fail_msg("%d for %s", invite_read(cases[i].text, &invite), cases[i].text);

    static char flood[2 * PASTE_SIZE];
    memset(flood, '<', sizeof flood - 1);
    assert_int_equal(invite_read(flood, &invite), INVITE_TOO_LONG);
}

static void make_up_invite(Random *random, char text[INVITE_TEXT_SIZE])
{
    const char *const forms[] = {INVITE "/[2001:db8::1]:28417/reply",
                                 "http://[2001:db8::1]:8080/#ACD-EFG-34H/" KEY, LINK,
                                 "darkroom://play.example.org:4000/ACD-EFG-34H/" KEY,
                                 "http://10.0.0.2:28417/#ACD-EFG-34H/" KEY};
    Invite invite;
    assert_true(invite_parse(forms[random_between(random, 0, COUNT_OF(forms) - 1)], &invite));
    for (size_t i = 0; i < sizeof invite.key.bytes; i++)
        invite.key.bytes[i] = (uint8_t)random_next(random);
    for (size_t i = 0; i < ROOM_CODE_LENGTH; i++)
        invite.code.symbols[i] = "34679ACDEFGHJKMNPQRTWXY"[random_between(random, 0, 22)];
    write_as_read(&invite, text);
}

static void an_invite_that_is_wrapped_or_escaped_anywhere_is_whole(void **state)
{
    (void)state;
    const char *const breaks[] = {"\n",    "\r\n",   " ",      "\n> ",   "\r\n>> ", "\n\t| ",
                                  "=\r\n", "\u00ad", "\u200b", "\u2028", "\u00a0",  "\u2066",
                                  "<wbr>", "<br>\n", "&shy;",  "%0D%0A", "↵\n",     "**"};
    Random random = {1};
    for (int round = 0; round < 12; round++) {
        char whole[INVITE_TEXT_SIZE], text[2 * INVITE_TEXT_SIZE];
        make_up_invite(&random, whole);
        for (int at = 0; whole[at]; at++) {
            for (size_t i = 0; i < COUNT_OF(breaks); i++) {
                snprintf(text, sizeof text, "%.*s%s%s", at, whole, breaks[i], whole + at);
                expect_invite(text, whole);
            }
            snprintf(text, sizeof text, "%.*s%%%02X%s", at, whole, whole[at], whole + at + 1);
            expect_invite(text, whole);
            snprintf(text, sizeof text, "%.*s&#%d;%s", at, whole, whole[at], whole + at + 1);
            expect_invite(text, whole);
        }
    }
}

static void expect_key_or_refusal(const char *text)
{
    Invite invite;
    char typed[INVITE_TEXT_SIZE];
    if (!invite_parse(text, &invite) || invite.has_key)
        return;
    /* The one exception, which the first release took: cut off cleanly after its code, an invite is
     * letter for letter a typed address. */
    invite_format(&invite, typed);
    if (strcmp(text, typed) != 0)
        fail_msg("joins unchecked: %s", text);
}

static void an_invite_that_is_broken_anywhere_has_its_key_checked_or_is_refused(void **state)
{
    (void)state;
    const char *const intruders[] = {"", "…", "\n[12:01] Ada: ", "😕", "%", "=", "<", "&#", "\xff"};
    Random random = {2};
    for (int round = 0; round < 12; round++) {
        char whole[INVITE_TEXT_SIZE], text[2 * INVITE_TEXT_SIZE];
        make_up_invite(&random, whole);
        for (int at = 0, length = (int)strlen(whole); at < length; at++) {
            expect_key_or_refusal(whole + at);
            snprintf(text, sizeof text, "%.*s", at, whole);
            expect_key_or_refusal(text);
            for (size_t i = 0; i < 2 * COUNT_OF(intruders); i++) {
                char any[] = {(char)random_between(&random, 1, '~'), '\0'};
                int lost = random_between(&random, 0, min_i32(2, length - at));
                snprintf(text, sizeof text, "%.*s%s%s", at, whole,
                         i < COUNT_OF(intruders) ? intruders[i] : any, whole + at + lost);
                expect_key_or_refusal(text);
            }
        }
    }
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
        cmocka_unit_test(what_chats_and_mail_do_is_undone),
        cmocka_unit_test(a_link_keeps_its_scheme_and_path),
        cmocka_unit_test(a_web_address_is_all_or_nothing),
        cmocka_unit_test(a_refusal_names_what_is_damaged),
        cmocka_unit_test(an_invite_that_is_wrapped_or_escaped_anywhere_is_whole),
        cmocka_unit_test(an_invite_that_is_broken_anywhere_has_its_key_checked_or_is_refused),
        cmocka_unit_test(codes_have_40_bits_and_no_look_alikes),
        cmocka_unit_test(the_longest_ticket_comes_back_whole),
        cmocka_unit_test(private_addresses_are_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
