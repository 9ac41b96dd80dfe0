/* A player who drops keeps the seat, and no confirmed tick is lost. */
#include "tests/unit/online/game.h"

#define LEVEL "light-and-shadow/10"

static const Conditions poor = {.round_trip_ms = 150, .jitter_ms = 20, .loss = 5};

static RouteGame game;

static int start_mid_level(void **state)
{
    (void)state;
    game_start(&game, netsim_create(7, NULL), LEVEL, poor);
    game_run_to_tick(&game, 200);
    return 0;
}

static int finish(void **state)
{
    (void)state;
    route_free(&game.route);
    netsim_destroy(game.sim);
    return 0;
}

static Presence guest_presence(void)
{
    return (Presence)game.host->session->view.room.seats[SEAT_GUEST].presence;
}

/* Waits for the countdown, during which the room must stand exactly where it stopped. */
static void expect_countdown_and_win(void)
{
    const Match *match = &netsim_room(game.sim, game.host)->match;
    uint32_t confirmed = match->history.world.tick;
    for (int i = 0; session_play_status(game.guest->session, game.guest->clock) != PLAY_COUNTDOWN;
         i++) {
        assert_true(i < 5000);
        netsim_step(game.sim);
    }
    netsim_run(game.sim, 2 * SECOND);
    assert_in_range(match->history.world.tick, confirmed, confirmed + MAX_PREDICTION_TICKS);
    game_expect_win(&game);
}

static void a_ten_second_outage(void **state)
{
    (void)state;
    game.guest->conditions.outage = true;
    netsim_run(game.sim, 10 * SECOND);
    assert_int_equal(guest_presence(), PRESENCE_AWAY);
    assert_int_equal(game.guest->session->view.status, SESSION_RECONNECTING);
    game.guest->conditions.outage = false;
    expect_countdown_and_win();
}

static void an_outage_for_both(void **state)
{
    (void)state;
    game.host->conditions.outage = game.guest->conditions.outage = true;
    netsim_run(game.sim, 280 * SECOND);
    game.host->conditions.outage = game.guest->conditions.outage = false;
    expect_countdown_and_win();
}

static void a_changed_address(void **state)
{
    (void)state;
    netsim_change_address(game.guest);
    netsim_run(game.sim, SECOND);
    expect_countdown_and_win();
    assert_int_equal(game.guest->session->reconnections, 1);
}

static void a_client_stopped_and_continued(void **state)
{
    (void)state;
    game.guest->stopped = true;
    netsim_run(game.sim, 30 * SECOND);
    game.guest->stopped = false;
    expect_countdown_and_win();
}

static void a_stuck_window_holds_the_game_and_drops_nobody(void **state)
{
    (void)state;
    game.guest->window_stuck = true;
    netsim_run(game.sim, 400 * SECOND);
    assert_int_equal(guest_presence(), PRESENCE_STALLED);
    assert_int_equal(session_play_status(game.host->session, game.host->clock),
                     PLAY_WAITING_FOR_PARTNER);
    game.guest->window_stuck = false;
    expect_countdown_and_win();
    assert_int_equal(game.guest->session->reconnections, 0);
}

static void either_player_pauses_for_both(void **state)
{
    (void)state;
    game.host->session->intent.paused = true;
    netsim_run(game.sim, 5 * SECOND);
    assert_int_equal(session_play_status(game.guest->session, game.guest->clock),
                     PLAY_PAUSED_BY_PARTNER);
    game.host->session->intent.paused = false;
    expect_countdown_and_win();
}

static SimClient *start_again(const SeatToken *token)
{
    SessionOptions options = {.kind = ENTRY_JOIN,
                              .name = "Again",
                              .code = game.host->session->view.room.code,
                              .old_token_count = token != NULL};
    if (token)
        options.old_tokens[0] = *token;
    SimClient *client = netsim_add(game.sim, &options, poor);
    client->route = &game.route;
    netsim_settle(game.sim, client);
    return client;
}

static void a_guest_killed_and_started_again_at_once(void **state)
{
    (void)state;
    game.guest->stopped = true;
    game.guest = start_again(&game.guest->session->entry.token);
    assert_int_equal(game.guest->session->view.status, SESSION_IN_ROOM);
    expect_countdown_and_win();
}

static void a_ticket_does_not_push_out_a_live_player(void **state)
{
    (void)state;
    const SimClient *twin = start_again(&game.guest->session->entry.token);
    assert_int_equal(twin->session->view.ending.refusal, REFUSAL_ROOM_FULL);
    game_expect_win(&game);
    assert_int_equal(game.guest->session->reconnections, 0);
}

static void an_invite_alone_takes_a_held_seat_only_with_consent(void **state)
{
    (void)state;
    SimClient *old_guest = game.guest;
    old_guest->stopped = true;
    netsim_run(game.sim, 8 * SECOND);
    for (int let_in = 0; let_in <= 1; let_in++) {
        game.guest = start_again(NULL);
        netsim_run(game.sim, 2 * SECOND);
        assert_int_equal(game.guest->session->view.status, SESSION_KNOCKING);
        assert_string_equal(game.host->session->view.room.knocker, "Again");
        session_ask(
            game.host->session,
            &(Request){REQUEST_ANSWER_KNOCK, game.host->session->view.room.knock, .yes = let_in});
        netsim_run(game.sim, 2 * SECOND);
        assert_int_equal(game.guest->session->view.status,
                         let_in ? SESSION_IN_ROOM : SESSION_ENDED);
    }
    old_guest->stopped = false;
    game_expect_win(&game);
    assert_int_equal(old_guest->session->view.ending.refusal, REFUSAL_SEAT_LOST);
}

static void a_seat_is_held_for_five_minutes(void **state)
{
    (void)state;
    game.guest->stopped = true;
    netsim_run(game.sim, 300 * SECOND);
    assert_int_equal(guest_presence(), PRESENCE_AWAY);
    netsim_run(game.sim, 10 * SECOND);
    assert_int_equal(guest_presence(), PRESENCE_EMPTY);
    assert_int_equal(game.host->session->view.room.phase, PHASE_LOBBY);

    game.host->conditions.outage = true;
    netsim_run(game.sim, 320 * SECOND);
    assert_true(hub_is_idle(game.sim->hub));
    assert_int_equal(game.host->session->view.ending.kind, ENDING_CONNECTION_LOST);
}

static void a_win_reaches_a_player_who_dropped_just_before_hearing_of_it(void **state)
{
    (void)state;
    const Match *match = &netsim_room(game.sim, game.host)->match;
    for (int i = 0; i < 100000 && match->history.world.outcome != OUTCOME_WON; i++)
        netsim_step(game.sim);
    uint32_t ticks = match->history.world.tick;
    game.guest->conditions.outage = true;
    netsim_pick(game.host, netsim_playground);
    game.host->route = game.guest->route = NULL;
    netsim_run(game.sim, 10 * SECOND);
    game.guest->conditions.outage = false;

    Verdict verdict;
    assert_true(netsim_await_verdict(game.sim, game.guest, 10 * SECOND, &verdict));
    assert_string_equal(verdict.level_id, LEVEL);
    assert_string_equal(verdict.text, game.offline);
    assert_int_equal(verdict.outcome, OUTCOME_WON);
    assert_int_equal(verdict.tick, ticks);

    /* Once is enough, also for a client that has forgotten. */
    netsim_run(game.sim, 5 * SECOND);
    game.guest->stopped = true;
    SimClient *again = start_again(&game.guest->session->entry.token);
    again->route = NULL;
    assert_false(netsim_await_verdict(game.sim, again, 5 * SECOND, &verdict));
}

static void the_later_of_two_picks_outlasts_a_lost_line(void **state)
{
    (void)state;
    Session *session = game.host->session;
    uint32_t picks = session->view.room.picks;
    game.host->conditions = (Conditions){.round_trip_ms = 150};
    netsim_pick(game.host, "light-and-shadow/02");
    netsim_run(game.sim, 120 * MILLISECOND);
    netsim_pick(game.host, "light-and-shadow/03");
    for (int i = 0; i < 1000 && session->view.room.picks == picks; i++)
        netsim_step(game.sim);
    netsim_change_address(game.host);
    netsim_run(game.sim, 10 * SECOND);
    assert_string_equal(game.guest->session->level.id, "light-and-shadow/03");
    assert_int_equal(session->view.room.picks, picks + 2);
}

static void a_host_who_races_through_the_levels_is_not_dropped(void **state)
{
    (void)state;
    game.host->conditions = (Conditions){.round_trip_ms = 4};
    for (int i = 0; i < 600; i++) {
        game.host->conditions.round_trip_ms = i % 10 == 0 ? 80 : 4;
        netsim_pick(game.host, netsim_playground);
        netsim_run(game.sim, 32 * MILLISECOND);
    }
    assert_int_equal(game.host->session->view.status, SESSION_IN_ROOM);
    assert_int_equal(game.host->session->reconnections, 0);
}

/* The guest comes back ahead of the host, whose late keys then confirm ticks before the server has
 * heard how many of them the guest holds. */
static void a_returning_player_is_sent_the_keys_it_lacks(void **state)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        game_start(&game, netsim_create(seed, NULL), LEVEL, (Conditions){.round_trip_ms = 20});
        game_run_to_tick(&game, 200);
        Session *guest = game.guest->session;
        game.host->conditions.outage = true;
        netsim_run(game.sim, SECOND / 2);
        session_disconnected(guest, game.guest->clock);
        game.guest->conditions.loss = 30;
        const Seat *seat = &netsim_room(game.sim, game.host)->seats[SEAT_GUEST];
        for (Micros cut_at = game.sim->now; !seat->player || seat->player->since < cut_at;) {
            assert_true(game.sim->now - cut_at < 30 * SECOND);
            netsim_step(game.sim);
        }
        game.host->conditions.outage = false;
        netsim_run(game.sim, 3 * SECOND);
        assert_int_equal(guest->prediction.stats.mismatches, 0);
        finish(state);
    }
}

/* Cuts a line after `delay`, and expects both to play the level that was about to start. */
static void cut_and_expect_play(SimClient *client, Micros delay, const char *level)
{
    game.host->route = game.guest->route = NULL;
    netsim_run(game.sim, delay);
    netsim_change_address(client);
    netsim_run(game.sim, 10 * SECOND);
    const Session *sessions[] = {game.host->session, game.guest->session};
    for (size_t i = 0; i < COUNT_OF(sessions); i++) {
        assert_string_equal(sessions[i]->level.id, level);
        assert_true(sessions[i]->prediction.history.world.tick > TICKS_PER_SECOND);
    }
}

static void a_line_lost_at_any_moment_of_a_start_delays_it_and_no_more(void **state)
{
    const Conditions fair = {.round_trip_ms = 100};
    for (Micros delay = 0; delay < SECOND / 2; delay += 20 * MILLISECOND) {
        for (SeatId seat = 0; seat < SEAT_COUNT; seat++) {
            game_start(&game, netsim_create(7, NULL), "light-and-shadow/01", fair);
            SimClient *cut = seat == SEAT_HOST ? game.host : game.guest;
            game.host->session->advances = true;
            cut_and_expect_play(cut, delay, "light-and-shadow/01");

            Verdict verdict;
            game.host->route = game.guest->route = &game.route;
            netsim_restart(game.host);
            assert_true(netsim_await_verdict(game.sim, game.guest, 30 * SECOND, &verdict));
            session_ask((seat == SEAT_HOST ? game.guest : game.host)->session,
                        &(Request){REQUEST_ONWARD, .number = verdict.attempt.number});
            cut_and_expect_play(cut, delay, "light-and-shadow/02");
            finish(state);
        }
    }
}

#define MID_LEVEL(test) cmocka_unit_test_setup_teardown(test, start_mid_level, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        MID_LEVEL(a_ten_second_outage),
        MID_LEVEL(an_outage_for_both),
        MID_LEVEL(a_changed_address),
        MID_LEVEL(a_client_stopped_and_continued),
        MID_LEVEL(a_stuck_window_holds_the_game_and_drops_nobody),
        MID_LEVEL(either_player_pauses_for_both),
        MID_LEVEL(a_guest_killed_and_started_again_at_once),
        MID_LEVEL(a_ticket_does_not_push_out_a_live_player),
        MID_LEVEL(an_invite_alone_takes_a_held_seat_only_with_consent),
        MID_LEVEL(a_seat_is_held_for_five_minutes),
        MID_LEVEL(a_win_reaches_a_player_who_dropped_just_before_hearing_of_it),
        MID_LEVEL(the_later_of_two_picks_outlasts_a_lost_line),
        MID_LEVEL(a_host_who_races_through_the_levels_is_not_dropped),
        cmocka_unit_test(a_returning_player_is_sent_the_keys_it_lacks),
        cmocka_unit_test(a_line_lost_at_any_moment_of_a_start_delays_it_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
