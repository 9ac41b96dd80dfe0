#include "client/online/server_names.h"

#include <stdio.h>
#include <string.h>

#include "common/base/util.h"
#include "tests/support/test.h"

static void a_friend_is_given_every_way_that_can_work(void **state)
{
    (void)state;
    static const struct {
        Whereabouts whereabouts;
        const char *reached; /* by WebSocket if it is a page */
        const char *addresses, *page;
    } cases[] = {
        /* The first release, and a build without the page. */
        {{"", 0, 0, ""}, "a:7", "a:7 ", ""},
        {{"pub", 7, 0, ""}, "a:7", "pub:7 a:7 ", ""},
        /* One number for both, also when a router has changed it. */
        {{"", 7, 7, ""}, "a:7", "a:7 ", "http://a:7/"},
        {{"", 7, 7, ""}, "a:9", "a:9 ", "http://a:9/"},
        {{"pub:9", 7, 7, ""}, "http://a:7/", "pub:9 a:7 ", "http://pub:9/"},
        {{"", 7, 7, ""}, "http://[2001:db8::1]:7/", "[2001:db8::1]:7 ", "http://[2001:db8::1]:7/"},
        /* A port of its own. */
        {{"", 7, 80, ""}, "a:7", "a:7 a:80 ", "http://a/"},
        {{"", 7, 80, ""}, "http://a/", "a:7 a:80 ", "http://a/"},
        /* A proxy, which the server may not have been told of. */
        {{"", 7, 7, "https://p/x/"}, "a:7", "a:7 p:443 ", "https://p/x/"},
        {{"", 7, 7, "https://p/x/"}, "https://p/x/", "p:7 p:443 ", "https://p/x/"},
        {{"", 7, 7, ""}, "https://p/x/", "p:443 ", "https://p/x/"},
        {{"", 7, 7, "javascript:alert(1)"}, "a:7", "a:7 ", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        WebAddress came_by, page;
        bool by_page = web_address_parse(cases[i].reached, &came_by);
        LineServer server = {.kind = by_page ? TRANSPORT_WEBSOCKET : TRANSPORT_UDP};
        if (by_page)
            server.name = came_by.endpoint;
        else
            assert_true(endpoint_parse(cases[i].reached, 0, &server.name));

        Invite invite = {0};
        server_names_add(&invite, &cases[i].whereabouts, &server);
        char text[INVITE_TEXT_SIZE] = "", one[ENDPOINT_TEXT_SIZE];
        for (int j = 0; j < invite.endpoint_count; j++) {
            endpoint_format(&invite.endpoints[j], one);
            snprintf(text + strlen(text), sizeof text - strlen(text), "%s ", one);
        }
        assert_string_equal(text, cases[i].addresses);

        text[0] = '\0';
        if (server_names_page(&page, &cases[i].whereabouts, &server, by_page ? &came_by : NULL))
            web_address_format(&page, text);
        assert_string_equal(text, cases[i].page);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_friend_is_given_every_way_that_can_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
