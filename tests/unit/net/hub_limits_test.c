/* A server that is full, has stood still, or is at the end of a thin line. */
#include <stdio.h>
#include <string.h>

#include "tests/support/netsim/netsim.h"
#include "tests/support/test.h"

static const Conditions fair = {.round_trip_ms = 40};
static const Conditions thin = {.round_trip_ms = 100, .kilobits = 64};

static void expect_refused(const SimClient *client, Refusal refusal)
{
    netsim_run(client->sim, 500 * MILLISECOND);
    assert_int_equal(client->session->view.status, SESSION_ENDED);
    assert_int_equal(client->session->view.ending.refusal, refusal);
}

static SimClient *start_game(NetSim *sim, SimClient **guest)
{
    SimClient *host = netsim_host(sim, fair);
    *guest = netsim_join(sim, host, fair);
    netsim_pick(host, netsim_playground);
    netsim_run(sim, SECOND);
    return host;
}

static void a_full_server_reclaims_the_room_that_has_long_been_idle(void **state)
{
    (void)state;
    NetSim *sim = netsim_create(1, &(HubOptions){.max_rooms = 4, .dedicated = true});
    SimClient *busy_guest, *still_guest, *paused_guest;
    SimClient *busy = start_game(sim, &busy_guest);
    busy_guest->steer = steer_at_random;
    SimClient *still = start_game(sim, &still_guest);
    SimClient *paused = start_game(sim, &paused_guest);
    paused->session->intent.paused = true;
    netsim_run(sim, SECOND);
    SimClient *lonely = netsim_host(sim, fair);

    netsim_run(sim, HUB_IDLE_TIME - 10 * SECOND);
    expect_refused(netsim_host(sim, fair), REFUSAL_SERVER_FULL);
    netsim_run(sim, 20 * SECOND);
    assert_int_equal(still->session->view.status, SESSION_IN_ROOM);

    SimClient *in_turn[] = {still, paused, lonely};
    for (size_t i = 0; i < COUNT_OF(in_turn); i++) {
        assert_int_equal(netsim_host(sim, fair)->session->view.status, SESSION_IN_ROOM);
        expect_refused(in_turn[i], REFUSAL_IDLE);
    }
    expect_refused(still_guest, REFUSAL_IDLE);
    expect_refused(netsim_host(sim, fair), REFUSAL_SERVER_FULL);
    assert_int_equal(busy->session->view.status, SESSION_IN_ROOM);
    netsim_destroy(sim);
}

static void everyone_behind_one_router_is_soon_back_after_an_outage(void **state)
{
    (void)state;
    NetSim *sim = netsim_create(2, &(HubOptions){.max_rooms = 20, .max_per_address = 20});
    for (int i = 0; i < 20; i++) {
        SimClient *client = netsim_add(sim, &(SessionOptions){.kind = ENTRY_CREATE}, fair);
        client->ip = IP(203, 0, 113, 1);
        netsim_settle(sim, client);
    }
    for (int i = 0; i < sim->client_count; i++) {
        netsim_change_address(&sim->clients[i]);
        sim->clients[i].ip = IP(203, 0, 113, 1);
    }
    netsim_run(sim, 3 * SECOND);
    for (int i = 0; i < sim->client_count; i++) {
        assert_int_equal(sim->clients[i].session->view.status, SESSION_IN_ROOM);
        assert_int_equal(sim->clients[i].session->reconnections, 1);
    }
    netsim_destroy(sim);
}

static const char *largest_level(void)
{
    static char level[LEVEL_MAX_BYTES];
    size_t length = 0;
    while (length < sizeof level - strlen(netsim_playground) - 100)
        length += (size_t)snprintf(level + length, sizeof level - length, "; %070d\n", 0);
    snprintf(level + length, sizeof level - length, "%s", netsim_playground);
    return level;
}

static void the_largest_level_crosses_thin_lines_with_no_reconnection(void **state)
{
    (void)state;
    NetSim *sim = netsim_create(3, NULL);
    SimClient *host = netsim_host(sim, thin), *guest = netsim_join(sim, host, thin);
    netsim_pick(host, largest_level());
    netsim_run(sim, 8 * SECOND);
    assert_int_equal(guest->session->attempt, 0);
    netsim_run(sim, 20 * SECOND);
    assert_true(guest->session->prediction.history.world.tick > TICKS_PER_SECOND);
    assert_int_equal(host->session->reconnections + guest->session->reconnections, 0);
    netsim_destroy(sim);
}

static void a_guest_who_is_unheard_behind_a_large_level_is_waited_for(void **state)
{
    (void)state;
    NetSim *sim = netsim_create(3, NULL);
    SimClient *host = netsim_host(sim, fair), *guest = netsim_join(sim, host, thin);
    const SeatState *seat = &host->session->view.room.seats[SEAT_GUEST];
    netsim_pick(host, largest_level());
    netsim_run(sim, 3 * SECOND);
    guest->stopped = true;
    netsim_run(sim, 11 * SECOND);
    assert_int_equal(seat->presence, PRESENCE_HERE);
    netsim_run(sim, 2 * SECOND);
    assert_int_equal(seat->presence, PRESENCE_AWAY);
    netsim_destroy(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_server_reclaims_the_room_that_has_long_been_idle),
        cmocka_unit_test(everyone_behind_one_router_is_soon_back_after_an_outage),
        cmocka_unit_test(the_largest_level_crosses_thin_lines_with_no_reconnection),
        cmocka_unit_test(a_guest_who_is_unheard_behind_a_large_level_is_waited_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
