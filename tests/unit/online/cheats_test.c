/* A client that misbehaves gains nothing, and an honest room beside it notices nothing. */
#include "tests/unit/online/game.h"

static const Conditions fair = {.round_trip_ms = 60, .jitter_ms = 5};

static RouteGame suspect, bystander;

static int start_two_rooms(void **state)
{
    (void)state;
    NetSim *sim = netsim_create(11, NULL);
    game_start(&suspect, sim, "light-and-shadow/10", fair);
    game_start(&bystander, sim, "light-and-shadow/10", fair);
    game_run_to_tick(&suspect, 60);
    return 0;
}

static int expect_bystanders_undisturbed(void **state)
{
    (void)state;
    game_expect_win(&bystander);
    assert_int_equal(bystander.guest->session->pace.waited, 0);
    assert_int_equal(bystander.guest->session->reconnections, 0);
    route_free(&suspect.route);
    netsim_destroy(bystander.sim);
    return 0;
}

static void a_tampered_world_is_replaced_by_the_servers(void **state)
{
    (void)state;
    Session *session = suspect.guest->session;
    World *world = &session->prediction.history.world;
    for (int id = 0; id < SPIRIT_COUNT; id++)
        world->spirits[id].at =
            standing_in(session->level.level.doors[id], SPIRIT_WIDTH, SPIRIT_HEIGHT);
    session->prediction.current = *world;
    game_expect_win(&suspect);
    assert_int_equal(session->prediction.stats.mismatches, 1);
    assert_int_equal(suspect.host->session->prediction.stats.mismatches, 0);
}

static void two_fast_clients_do_not_hurry_the_room(void **state)
{
    (void)state;
    const Match *match = &netsim_room(suspect.sim, suspect.host)->match;
    uint32_t before = match->history.world.tick;
    for (Micros end = suspect.sim->now + 5 * SECOND; suspect.sim->now < end;
         netsim_step(suspect.sim)) {
        SimClient *players[] = {suspect.host, suspect.guest};
        for (size_t i = 0; i < COUNT_OF(players); i++) {
            players[i]->session->pace.played += 2 * NETSIM_STEP;
            players[i]->session->pace.room_epoch = players[i]->clock - 9999 * SECOND;
        }
    }
    assert_in_range(match->history.world.tick - before, 5 * TICKS_PER_SECOND - 10,
                    5 * TICKS_PER_SECOND + 10);
    game_expect_win(&suspect);
}

static void replayed_and_altered_packets_change_nothing(void **state)
{
    (void)state;
    suspect.guest->conditions.replays = 50;
    suspect.guest->conditions.alterations = 10;
    game_expect_win(&suspect);
    assert_int_equal(suspect.guest->session->prediction.stats.mismatches, 0);
}

static void expect_guest_dropped(Refusal refusal)
{
    netsim_run(suspect.sim, SECOND);
    assert_int_equal(suspect.guest->session->view.ending.kind, ENDING_REFUSED);
    assert_int_equal(suspect.guest->session->view.ending.refusal, refusal);
    assert_int_equal(suspect.host->session->view.status, SESSION_IN_ROOM);
    assert_int_equal(suspect.sim->hub->refusals[refusal], 1);
}

static void a_flood_of_requests_drops_its_sender(void **state)
{
    (void)state;
    for (int i = 0; i < 200; i++)
        session_send(suspect.guest->session, &(Request){.type = REQUEST_WORLD});
    expect_guest_dropped(REFUSAL_TOO_FAST);
}

static void a_flood_of_pulses_drops_its_sender(void **state)
{
    (void)state;
    uint8_t buffer[PULSE_BUFFER_SIZE];
    suspect.guest->conditions.jitter_ms = 0;
    for (int i = 0; i < 400; i++)
        link_send(&suspect.guest->session->link, CHANNEL_PULSE,
                  client_pulse_write(&(ClientPulse){0}, buffer));
    expect_guest_dropped(REFUSAL_TOO_FAST);
}

static void a_guest_cannot_act_as_the_host(void **state)
{
    (void)state;
    session_ask(suspect.guest->session,
                &(Request){REQUEST_PICK, .pick = {GAME_GRAVITY_FLIP, .start = true}});
    expect_guest_dropped(REFUSAL_BAD_MESSAGE);
    assert_int_equal(suspect.host->session->view.room.game, GAME_LIGHT_AND_SHADOW);
}

static void chat_with_a_control_character_never_reaches_the_partner(void **state)
{
    (void)state;
    session_send(suspect.guest->session, &(Request){.type = REQUEST_CHAT, .chat.text = "\x1b[2J"});
    expect_guest_dropped(REFUSAL_BAD_MESSAGE);
    assert_int_equal(suspect.host->session->chat_count, 0);
}

static void a_huge_declared_size_drops_its_sender(void **state)
{
    (void)state;
    static const uint8_t array_of_billions[] = {0xDD, 0xFF, 0xFF, 0xFF, 0xFF};
    link_send(&suspect.guest->session->link, CHANNEL_RELIABLE,
              (Bytes){array_of_billions, sizeof array_of_billions});
    expect_guest_dropped(REFUSAL_BAD_MESSAGE);
}

static void a_hosts_broken_level_never_reaches_the_guest(void **state)
{
    (void)state;
    netsim_pick(suspect.host, "#L?U#\n");
    netsim_run(suspect.sim, SECOND);
    assert_int_equal(suspect.host->session->view.status, SESSION_IN_ROOM);
    assert_int_equal(suspect.host->session->view.refused_picks, 1);
    assert_int_equal(suspect.host->session->view.pick_problem, PICK_UNREADABLE);
    assert_int_equal(suspect.guest->session->level.serial, 1);
}

#define BESIDE_A_ROOM(test)                                                                        \
    cmocka_unit_test_setup_teardown(test, start_two_rooms, expect_bystanders_undisturbed)

int main(void)
{
    const struct CMUnitTest tests[] = {
        BESIDE_A_ROOM(a_tampered_world_is_replaced_by_the_servers),
        BESIDE_A_ROOM(two_fast_clients_do_not_hurry_the_room),
        BESIDE_A_ROOM(replayed_and_altered_packets_change_nothing),
        BESIDE_A_ROOM(a_flood_of_requests_drops_its_sender),
        BESIDE_A_ROOM(a_flood_of_pulses_drops_its_sender),
        BESIDE_A_ROOM(a_guest_cannot_act_as_the_host),
        BESIDE_A_ROOM(chat_with_a_control_character_never_reaches_the_partner),
        BESIDE_A_ROOM(a_huge_declared_size_drops_its_sender),
        BESIDE_A_ROOM(a_hosts_broken_level_never_reaches_the_guest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
