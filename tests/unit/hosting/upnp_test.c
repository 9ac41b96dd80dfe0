/* Routers with the quirks that players report. This file stands in for miniupnpc's three calls. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <miniupnpc/upnpcommands.h>

#include "client/hosting/upnp.h"
#include "common/base/util.h"
#include "tests/support/test.h"

#define OWN_IP "192.168.1.10"

enum {
    PORT = 28417,
    PORTS = 16,
};

typedef struct {
    char client[IP_TEXT_SIZE]; /* empty if the port is free */
    int lease, times_leased;
    int error; /* that any request for this port gets */
} Entry;

typedef struct {
    Entry entries[PORTS];
    bool refuses_own, hides_entries;
    int timed_lease_error;
} Router;

static Router router;
static Upnp upnp = {.inside_ip = OWN_IP, .urls.controlURL = "http://192.168.1.1/"};

static Entry *entry_at(const char *port)
{
    assert_in_range(atoi(port), PORT, PORT + PORTS - 1);
    return &router.entries[atoi(port) - PORT];
}

// NOLINTBEGIN(readability-*): the names and types are the library's.
int UPNP_AddPortMapping(const char *url, const char *service, const char *port,
                        const char *inside_port, const char *client, const char *description,
                        const char *protocol, const char *remote, const char *lease)
{
    (void)url, (void)service, (void)inside_port, (void)description, (void)protocol, (void)remote;
    Entry *entry = entry_at(port);
    if (atoi(lease) != 0 && router.timed_lease_error)
        return router.timed_lease_error;
    if (entry->error)
        return entry->error;
    if (entry->client[0] && (router.refuses_own || strcmp(entry->client, client) != 0))
        return 718;
    snprintf(entry->client, sizeof entry->client, "%s", client);
    entry->lease = atoi(lease);
    entry->times_leased++;
    return 0;
}

int UPNP_DeletePortMapping(const char *url, const char *service, const char *port,
                           const char *protocol, const char *remote)
{
    (void)url, (void)service, (void)protocol, (void)remote;
    entry_at(port)->client[0] = '\0';
    return 0;
}

int UPNP_GetSpecificPortMappingEntry(const char *url, const char *service, const char *port,
                                     const char *protocol, const char *remote, char *client,
                                     char *inside_port, char *description, char *enabled,
                                     char *lease)
{
    (void)url, (void)service, (void)protocol, (void)remote, (void)description, (void)enabled,
        (void)lease;
    if (router.hides_entries)
        return 401;
    memcpy(client, entry_at(port)->client, IP_TEXT_SIZE);
    snprintf(inside_port, sizeof "65535", "%d", PORT);
    return 0;
}
// NOLINTEND(readability-*)

static int own_entries(void)
{
    int count = 0;
    for (int i = 0; i < PORTS; i++)
        count += strcmp(router.entries[i].client, OWN_IP) == 0;
    return count;
}

static void expect_forwarded(Forwarding *forwarding, int port)
{
    uint16_t wished = forwarding->outside_port ? forwarding->outside_port : PORT;
    assert_int_equal(upnp_way.forward(&upnp, forwarding, wished), REACH_INTERNET);
    assert_int_equal(forwarding->outside_port, port);
    assert_int_equal(own_entries(), 1);
}

static void a_router_that_calls_our_own_port_taken_does_not_move_us(void **state)
{
    (void)state;
    for (int hides = 0; hides <= 1; hides++) {
        router = (Router){.refuses_own = true, .hides_entries = hides};
        Forwarding forwarding = {.inside_port = PORT};
        for (int renewal = 0; renewal < 5; renewal++)
            expect_forwarded(&forwarding, PORT);
        assert_int_equal(router.entries[0].times_leased, hides ? 1 : 5);
        upnp_way.remove(&upnp, &forwarding);
        assert_int_equal(own_entries(), 0);
    }
}

static void an_entry_that_a_crash_left_is_taken_over(void **state)
{
    (void)state;
    router = (Router){.refuses_own = true, .entries = {{.client = OWN_IP}}};
    expect_forwarded(&(Forwarding){.inside_port = PORT}, PORT);
}

static void a_lease_is_permanent_only_where_no_other_is_given(void **state)
{
    (void)state;
    const int errors[] = {0, 402, 501, 725};
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        router = (Router){.timed_lease_error = errors[i]};
        expect_forwarded(&(Forwarding){.inside_port = PORT}, PORT);
        assert_int_equal(router.entries[0].lease, errors[i] ? 0 : 20 * 60);
    }
}

static void ports_that_are_taken_are_passed_over_and_left_alone(void **state)
{
    (void)state;
    router = (Router){.entries = {{.error = 729}, {.client = "192.168.1.11"}}};
    Forwarding forwarding = {.inside_port = PORT};
    expect_forwarded(&forwarding, PORT + 2);

    router.entries[2] = router.entries[1]; /* after a restart, a neighbour was quicker */
    expect_forwarded(&forwarding, PORT + 3);
    assert_string_equal(router.entries[2].client, "192.168.1.11");
}

static void a_refusal_is_not_argued_with(void **state)
{
    (void)state;
    router = (Router){.entries = {{.error = 606}}};
    Forwarding forwarding = {.inside_port = PORT};
    assert_int_equal(upnp_way.forward(&upnp, &forwarding, PORT), REACH_ROUTER_REFUSED);
    assert_int_equal(own_entries(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_router_that_calls_our_own_port_taken_does_not_move_us),
        cmocka_unit_test(an_entry_that_a_crash_left_is_taken_over),
        cmocka_unit_test(a_lease_is_permanent_only_where_no_other_is_given),
        cmocka_unit_test(ports_that_are_taken_are_passed_over_and_left_alone),
        cmocka_unit_test(a_refusal_is_not_argued_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
