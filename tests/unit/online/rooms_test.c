/* Who gets into a room, and what its lobby and Gravity Flip do. */
#include <stdio.h>
#include <string.h>

#include "tests/support/netsim/netsim.h"
#include "tests/support/test.h"

static const Conditions fair = {.round_trip_ms = 40};

static NetSim *sim;
static SimClient *host, *guest;

static int open_room(void **state)
{
    (void)state;
    sim = netsim_create(21, NULL);
    host = netsim_host(sim, fair);
    guest = netsim_join(sim, host, fair);
    netsim_run(sim, SECOND);
    return 0;
}

static int close_room(void **state)
{
    (void)state;
    netsim_destroy(sim);
    return 0;
}

static SimClient *enter_from(uint32_t ip, SessionOptions options)
{
    SimClient *client = netsim_add(sim, &options, fair);
    client->ip = ip;
    client->is_local = ip_is_private(ip);
    netsim_settle(sim, client);
    return client;
}

#define STRANGER IP(203, 0, 113, 9)
#define NEIGHBOUR IP(192, 168, 1, 9)

static void expect_refused(const SimClient *client, Refusal refusal)
{
    netsim_run(sim, 500 * MILLISECOND);
    assert_int_equal(client->session->view.status, SESSION_ENDED);
    assert_int_equal(client->session->view.ending.kind, ENDING_REFUSED);
    assert_int_equal(client->session->view.ending.refusal, refusal);
}

static void a_third_player_and_a_wrong_code_stay_out(void **state)
{
    (void)state;
    expect_refused(netsim_join(sim, host, fair), REFUSAL_ROOM_FULL);
    expect_refused(
        enter_from(STRANGER, (SessionOptions){.kind = ENTRY_JOIN, .code = {"AAAAAAAAA"}}),
        REFUSAL_NO_SUCH_ROOM);
    expect_refused(enter_from(STRANGER, (SessionOptions){.kind = ENTRY_JOIN}),
                   REFUSAL_NO_SUCH_ROOM);
    expect_refused(enter_from(NEIGHBOUR, (SessionOptions){.kind = ENTRY_KNOCK}),
                   REFUSAL_NO_SUCH_ROOM);
    assert_string_equal(host->session->view.room.seats[SEAT_GUEST].name, "Guest");
}

static void a_wrong_key_is_noticed_before_the_code_is_sent(void **state)
{
    (void)state;
    Fingerprint other = {{1}};
    const SimClient *client = enter_from(
        STRANGER,
        (SessionOptions){.kind = ENTRY_JOIN, .code = host->session->view.room.code, .key = &other});
    assert_int_equal(client->session->view.ending.kind, ENDING_WRONG_KEY);
    assert_int_equal(client->session->bytes_sent, HELLO_SIZE);
}

static void guessing_is_slowed_for_that_address_alone(void **state)
{
    (void)state;
    const SimClient *lonely = netsim_host(sim, fair);
    SessionOptions wrong = {.kind = ENTRY_JOIN, .code = {"AAAAAAAAA"}};
    SessionOptions right = {.kind = ENTRY_JOIN, .code = lonely->session->view.room.code};
    for (int i = 0; i < 5; i++)
        expect_refused(enter_from(STRANGER, wrong), REFUSAL_NO_SUCH_ROOM);
    expect_refused(enter_from(STRANGER, right), REFUSAL_TOO_MANY_GUESSES);
    expect_refused(enter_from(STRANGER + 1, wrong), REFUSAL_NO_SUCH_ROOM);
    netsim_run(sim, 10 * SECOND);
    assert_int_equal(enter_from(STRANGER, right)->session->view.status, SESSION_IN_ROOM);
}

static void a_removed_guest_stays_out(void **state)
{
    (void)state;
    SessionOptions again = {.kind = ENTRY_JOIN,
                            .code = host->session->view.room.code,
                            .old_tokens = {guest->session->entry.token},
                            .old_token_count = 1};
    session_ask(host->session, &(Request){.type = REQUEST_REMOVE_GUEST});
    expect_refused(guest, REFUSAL_REMOVED);
    expect_refused(enter_from(STRANGER, again), REFUSAL_NO_SUCH_ROOM);
    assert_int_equal(netsim_join(sim, host, fair)->session->view.status, SESSION_IN_ROOM);
}

static void the_room_outlasts_its_guest_but_not_its_host(void **state)
{
    (void)state;
    guest->session->leaving = true;
    netsim_run(sim, SECOND);
    assert_int_equal(host->session->view.room.seats[SEAT_GUEST].presence, PRESENCE_EMPTY);
    guest = netsim_join(sim, host, fair);
    host->session->leaving = true;
    expect_refused(guest, REFUSAL_HOST_LEFT);
    assert_true(hub_is_idle(sim->hub));
}

static void a_server_keeps_to_its_password_and_limits(void **state)
{
    (void)state;
    sim = netsim_create(22,
                        &(HubOptions){.max_rooms = 3, .max_per_address = 2, .password = "sesame"});
    SessionOptions create = {.kind = ENTRY_CREATE, .password = "sesame"};
    expect_refused(
        enter_from(STRANGER, (SessionOptions){.kind = ENTRY_CREATE, .password = "sesam"}),
        REFUSAL_WRONG_PASSWORD);
    host = enter_from(STRANGER, create);
    assert_int_equal(enter_from(STRANGER, create)->session->view.status, SESSION_IN_ROOM);
    expect_refused(enter_from(STRANGER, create), REFUSAL_ADDRESS_LIMIT);
    assert_int_equal(enter_from(NEIGHBOUR, create)->session->view.status, SESSION_IN_ROOM);
    expect_refused(enter_from(NEIGHBOUR, create), REFUSAL_SERVER_FULL);

    sim->hub->draining = true;
    expect_refused(enter_from(NEIGHBOUR, create), REFUSAL_SHUTTING_DOWN);
    assert_int_equal(netsim_join(sim, host, fair)->session->view.status, SESSION_IN_ROOM);
    hub_dismiss_all(sim->hub, REFUSAL_SHUTTING_DOWN, sim->now);
    expect_refused(host, REFUSAL_SHUTTING_DOWN);
}

static void a_knock_needs_a_neighbour_and_the_hosts_consent(void **state)
{
    (void)state;
    sim = netsim_create(23, &(HubOptions){.max_rooms = 1});
    host = netsim_host(sim, fair);
    SessionOptions knock = {.kind = ENTRY_KNOCK, .name = "邻居"};
    expect_refused(enter_from(STRANGER, knock), REFUSAL_NO_SUCH_ROOM);

    guest = enter_from(NEIGHBOUR, knock);
    netsim_run(sim, 30 * SECOND);
    assert_int_equal(guest->session->view.status, SESSION_KNOCKING);
    assert_string_equal(guest->session->view.room.code.symbols, "");
    assert_string_equal(host->session->view.room.knocker, "邻居");
    session_ask(host->session,
                &(Request){REQUEST_ANSWER_KNOCK, host->session->view.room.knock, .yes = false});
    expect_refused(guest, REFUSAL_DECLINED);

    guest = enter_from(NEIGHBOUR, knock);
    netsim_run(sim, 60 * SECOND);
    expect_refused(guest, REFUSAL_DECLINED);

    guest = enter_from(NEIGHBOUR, knock);
    netsim_run(sim, SECOND);
    session_ask(host->session,
                &(Request){REQUEST_ANSWER_KNOCK, host->session->view.room.knock, .yes = true});
    netsim_run(sim, SECOND);
    assert_int_equal(guest->session->view.status, SESSION_IN_ROOM);
}

static void a_knocker_who_reconnects_goes_on_with_the_same_knock(void **state)
{
    (void)state;
    sim = netsim_create(24, &(HubOptions){.max_rooms = 1});
    host = netsim_host(sim, fair);
    guest = enter_from(NEIGHBOUR, (SessionOptions){.kind = ENTRY_KNOCK});
    netsim_run(sim, 30 * SECOND);
    uint32_t knock = host->session->view.room.knock;
    netsim_change_address(guest);
    netsim_run(sim, 29 * SECOND);
    assert_int_equal(guest->session->view.status, SESSION_KNOCKING);
    assert_int_equal(host->session->view.room.knock, knock);
    netsim_run(sim, SECOND);
    expect_refused(guest, REFUSAL_DECLINED);
}

static void a_knock_counts_however_it_fails(void **state)
{
    (void)state;
    sim = netsim_create(25, &(HubOptions){.max_rooms = 1});
    host = netsim_host(sim, fair);
    SessionOptions knock = {.kind = ENTRY_KNOCK};
    for (int i = 0; i < 5; i++) {
        guest = enter_from(NEIGHBOUR, knock);
        link_send(&guest->session->link, CHANNEL_RELIABLE, (Bytes){(const uint8_t *)"?", 1});
        expect_refused(guest, REFUSAL_BAD_MESSAGE);
    }
    expect_refused(enter_from(NEIGHBOUR, knock), REFUSAL_TOO_MANY_GUESSES);
}

static void the_lobby_starts_when_both_are_ready(void **state)
{
    (void)state;
    static char text[LEVEL_MAX_BYTES + 1];
    int used = snprintf(text, sizeof text, "name: Mine\n%s", netsim_playground);
    memset(text + used, '\n', (size_t)(LEVEL_MAX_BYTES - used));
    netsim_pick_file(host, "own", (Bytes){(const uint8_t *)text, LEVEL_MAX_BYTES}, false);
    session_ask(guest->session, &(Request){REQUEST_SPIRIT, .number = LUMEN});
    netsim_run(sim, SECOND);
    assert_string_equal(guest->session->level.level.name[LANGUAGE_EN], "Mine");
    assert_int_equal(view_spirit(&host->session->view), UMBRA);
    assert_in_range(guest->session->view.pings_ms[SEAT_HOST], 36, 52);

    session_ask(guest->session, &(Request){REQUEST_READY, .yes = true});
    netsim_run(sim, SECOND);
    assert_int_equal(host->session->view.room.phase, PHASE_LOBBY);
    session_ask(host->session, &(Request){REQUEST_READY, .yes = true});
    netsim_run(sim, SECOND);
    assert_int_equal(session_play_status(guest->session, guest->clock), PLAY_RUNNING);
    assert_int_equal(guest->session->prediction.own, LUMEN);
}

static void a_changed_level_under_a_built_in_id_stays_in_its_own_room(void **state)
{
    (void)state;
    const char *id = "light-and-shadow/01";
    SimClient *before = netsim_host(sim, fair), *after = netsim_host(sim, fair);
    netsim_pick(before, id);
    netsim_run(sim, SECOND);
    netsim_pick_file(host, id, (Bytes){(const uint8_t *)"#L*lUu#", 7}, false);
    netsim_run(sim, SECOND);
    netsim_pick(after, id);
    netsim_run(sim, SECOND);
    assert_int_equal(guest->session->level.level.height, 1);
    assert_string_equal(after->session->level.level.name[LANGUAGE_EN], "Parting Ways");
    assert_ptr_equal(netsim_room(sim, before)->level, netsim_room(sim, after)->level);
}

static Keys steer_right(SimClient *client)
{
    (void)client;
    return KEY_RIGHT;
}

static void a_win_leads_to_the_next_level_when_either_player_says_so(void **state)
{
    (void)state;
    host->session->advances = true;
    host->steer = guest->steer = steer_right;
    netsim_pick(host, "light-and-shadow/01");
    Verdict verdict;
    assert_true(netsim_await_verdict(sim, guest, 30 * SECOND, &verdict));
    assert_int_equal(verdict.outcome, OUTCOME_WON);
    assert_string_equal(verdict.level_id, "light-and-shadow/01");
    netsim_restart(guest);
    netsim_run(sim, 5 * SECOND);
    assert_int_equal(session_play_status(guest->session, guest->clock), PLAY_ENDED);
    session_ask(guest->session, &(Request){REQUEST_ONWARD, .number = verdict.attempt.number});
    netsim_run(sim, SECOND / 2);
    assert_string_equal(guest->session->level.id, "light-and-shadow/02");
    assert_int_equal(session_play_status(guest->session, guest->clock), PLAY_RUNNING);
}

static void chat_reaches_both_as_plain_text(void **state)
{
    (void)state;
    session_ask(guest->session,
                &(Request){REQUEST_CHAT, .chat = {.kind = CHAT_TEXT, .text = "等我\n%s\x1b!"}});
    netsim_run(sim, SECOND);
    SimClient *players[] = {host, guest};
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        ChatNotice heard;
        assert_true(session_take_chat(players[i]->session, &heard));
        assert_int_equal(heard.seat, SEAT_GUEST);
        assert_string_equal(heard.chat.text, "等我%s!");
        assert_false(session_take_chat(players[i]->session, &heard));
    }
}

static void a_player_who_hammers_a_key_is_never_dropped(void **state)
{
    (void)state;
    for (int i = 0; i < 5000; i++) {
        session_ask(host->session, &(Request){REQUEST_CHAT, .chat = {.kind = CHAT_PHRASE}});
        netsim_pick(host, "light-and-shadow/01");
        netsim_step(sim);
    }
    assert_int_equal(host->session->view.status, SESSION_IN_ROOM);
    assert_int_equal(guest->session->view.status, SESSION_IN_ROOM);
}

static void make_move(SimClient *client)
{
    const RoomView *view = &client->session->view;
    Request request = request_for_flip(spirit_flip_action(view_spirit(view)), view->flip.revision);
    session_ask(client->session, &request);
}

/* Whoever holds the action that avoids the next obstacle. */
static SimClient *whose_turn(void)
{
    const FlipNotice *flip = &host->session->view.flip;
    FlipSide blocked = flip->course.corridors[flip->state.level].obstacles[flip->state.column + 1];
    return blocked == flip_side(&flip->state) ? guest : host;
}

static void gravity_flip_takes_one_step_for_each_revision(void **state)
{
    (void)state;
    session_ask(host->session,
                &(Request){REQUEST_PICK, .pick = {GAME_GRAVITY_FLIP, .start = true}});
    netsim_run(sim, SECOND);
    const FlipNotice *flip = &guest->session->view.flip;
    for (int step = 0; step < 4 + 4 + 5 + 5 + 6; step++) {
        uint32_t revision = flip->revision;
        SimClient *mover = whose_turn(), *other = mover == host ? guest : host;
        make_move(mover);
        make_move(mover);
        netsim_step(sim);
        make_move(other);
        netsim_run(sim, 300 * MILLISECOND);
        session_send(mover->session,
                     &(Request){.type = REQUEST_FLIP, .number = revision, .action = "advance"});
        session_send(mover->session, &(Request){.type = REQUEST_RESTART, .number = revision});
        netsim_run(sim, 300 * MILLISECOND);
        assert_int_equal(flip->revision, revision + 1);
        assert_int_equal(flip->state.failure_count, 0);
        if (step == 10) {
            netsim_change_address(guest);
            netsim_run(sim, 5 * SECOND);
        }
    }
    assert_int_equal(flip_score(&flip->state), 1000);
    assert_int_equal(flip_score(&host->session->view.flip.state), 1000);
    netsim_restart(guest);
    netsim_run(sim, SECOND);
    assert_int_equal(flip_score(&host->session->view.flip.state), 0);
}

static void gravity_flip_ignores_what_is_not_the_players_own_action(void **state)
{
    (void)state;
    session_ask(host->session,
                &(Request){REQUEST_PICK, .pick = {GAME_GRAVITY_FLIP, .start = true}});
    netsim_run(sim, SECOND);
    const char *const ignored[] = {"advance", "", "jump", "restart"};
    for (size_t i = 0; i < COUNT_OF(ignored); i++) {
        Request request = {.type = REQUEST_FLIP, .number = 1};
        snprintf(request.action, sizeof request.action, "%s", ignored[i]);
        session_send(guest->session, &request);
    }
    static const uint8_t with_a_number[] = {0x93, REQUEST_FLIP, 1, 2};
    link_send(&guest->session->link, CHANNEL_RELIABLE,
              (Bytes){with_a_number, sizeof with_a_number});
    netsim_run(sim, SECOND);
    assert_int_equal(guest->session->view.flip.revision, 1);

    session_send(guest->session,
                 &(Request){.type = REQUEST_FLIP, .number = 1, .action = " Flip + Advance "});
    netsim_run(sim, SECOND);
    assert_int_equal(guest->session->view.flip.revision, 2);
}

#define IN_A_ROOM(test) cmocka_unit_test_setup_teardown(test, open_room, close_room)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_ROOM(a_third_player_and_a_wrong_code_stay_out),
        IN_A_ROOM(a_wrong_key_is_noticed_before_the_code_is_sent),
        IN_A_ROOM(guessing_is_slowed_for_that_address_alone),
        IN_A_ROOM(a_removed_guest_stays_out),
        IN_A_ROOM(the_room_outlasts_its_guest_but_not_its_host),
        cmocka_unit_test_teardown(a_server_keeps_to_its_password_and_limits, close_room),
        cmocka_unit_test_teardown(a_knock_needs_a_neighbour_and_the_hosts_consent, close_room),
        cmocka_unit_test_teardown(a_knocker_who_reconnects_goes_on_with_the_same_knock, close_room),
        cmocka_unit_test_teardown(a_knock_counts_however_it_fails, close_room),
        IN_A_ROOM(the_lobby_starts_when_both_are_ready),
        IN_A_ROOM(a_changed_level_under_a_built_in_id_stays_in_its_own_room),
        IN_A_ROOM(a_win_leads_to_the_next_level_when_either_player_says_so),
        IN_A_ROOM(chat_reaches_both_as_plain_text),
        IN_A_ROOM(a_player_who_hammers_a_key_is_never_dropped),
        IN_A_ROOM(gravity_flip_takes_one_step_for_each_revision),
        IN_A_ROOM(gravity_flip_ignores_what_is_not_the_players_own_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
