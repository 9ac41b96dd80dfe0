/* Lag may make players wait, but never changes what they did. */
#include "common/sim/light.h"
#include "tests/unit/online/game.h"

static const Conditions poor = {.round_trip_ms = 150, .jitter_ms = 20, .loss = 5, .duplicates = 2};

static void play_chapter(const char *chapter, Conditions conditions, uint64_t seed)
{
    CatalogEntry entry;
    assert_true(catalog_count(chapter) > 0);
    for (int i = 0; catalog_at(chapter, i, &entry); i++) {
        RouteGame game;
        game_start(&game, netsim_create(seed * 100 + (uint64_t)i, NULL), entry.id, conditions);
        game_expect_win(&game);
        assert_int_equal(game.host->session->prediction.stats.mismatches, 0);
        assert_int_equal(game.guest->session->prediction.stats.mismatches, 0);
        netsim_destroy(game.sim);
    }
}

static void every_route_ends_as_offline_on_every_network(void **state)
{
    (void)state;
    const int round_trips[] = {0, 50, 150, 300}, losses[] = {0, 5, 20};
    for (size_t r = 0; r < COUNT_OF(round_trips); r++) {
        for (size_t l = 0; l < COUNT_OF(losses); l++) {
            Conditions conditions = {.round_trip_ms = round_trips[r],
                                     .jitter_ms = round_trips[r] / 5 + 5,
                                     .loss = losses[l],
                                     .duplicates = 2};
            play_chapter(CHAPTER_LIGHT_AND_SHADOW, conditions, r * 10 + l);
        }
    }
    for (int later = 1; later < catalog_chapter_count(); later++)
        play_chapter(catalog_chapter(later), poor, 100 - (uint64_t)later);
}

typedef struct {
    NetSim *sim;
    SimClient *host, *guest;
} Pair;

static Pair start_pair(uint64_t seed, const char *level, Conditions conditions)
{
    Pair pair = {.sim = netsim_create(seed, NULL)};
    pair.host = netsim_host(pair.sim, conditions);
    pair.guest = netsim_join(pair.sim, pair.host, conditions);
    netsim_pick(pair.host, level);
    for (int i = 0;
         i < 10000 && (pair.host->session->attempt == 0 || pair.guest->session->attempt == 0); i++)
        netsim_step(pair.sim);
    assert_int_equal(pair.guest->session->attempt, 1);
    return pair;
}

static void play_waits_under_one_percent_of_the_time(void **state)
{
    (void)state;
    Pair pair = start_pair(1, netsim_playground, poor);
    pair.host->steer = pair.guest->steer = steer_at_random;
    netsim_run(pair.sim, 300 * SECOND);
    const Pace *paces[] = {&pair.host->session->pace, &pair.guest->session->pace};
    for (size_t i = 0; i < COUNT_OF(paces); i++) {
        assert_true(paces[i]->ran > 290 * SECOND);
        assert_true(paces[i]->waited < paces[i]->ran / 100);
    }
    assert_true(netsim_room(pair.sim, pair.host)->match.history.world.tick >
                297 * TICKS_PER_SECOND);
    assert_in_range(pair.host->session->view.pings_ms[SEAT_HOST], 150, 190);
    netsim_destroy(pair.sim);
}

static Keys steer_right(SimClient *client)
{
    (void)client;
    return KEY_RIGHT;
}

static void own_keys_act_at_once_and_prediction_stops_at_half_a_second(void **state)
{
    (void)state;
    Pair pair = start_pair(2, netsim_playground, (Conditions){.round_trip_ms = 300});
    const Session *session = pair.host->session;
    netsim_run(pair.sim, SECOND);
    uint32_t tick = prediction_tick(&session->prediction);
    int32_t x = session->prediction.current.spirits[LUMEN].at.x;
    pair.host->steer = steer_right;
    while (prediction_tick(&session->prediction) == tick)
        netsim_step(pair.sim);
    assert_true(session->prediction.current.spirits[LUMEN].at.x > x);

    pair.guest->conditions.outage = true;
    netsim_run(pair.sim, SECOND);
    assert_int_equal(prediction_tick(&session->prediction),
                     session->prediction.history.world.tick + 30);
    assert_int_equal(session_play_status(session, pair.host->clock), PLAY_WAITING_FOR_PARTNER);
    assert_int_equal(session_play_status(pair.guest->session, pair.guest->clock),
                     PLAY_WAITING_FOR_NETWORK);
    netsim_destroy(pair.sim);
}

static Keys steer_right_from_tick_60(SimClient *client)
{
    return prediction_tick(&client->session->prediction) >= 60 ? KEY_RIGHT : 0;
}

static void a_correction_fades_in_over_100_ms(void **state)
{
    (void)state;
    Pair pair = start_pair(3, netsim_playground, (Conditions){.round_trip_ms = 200});
    pair.guest->steer = steer_right_from_tick_60;
    Prediction *prediction = &pair.host->session->prediction;
    int32_t start = prediction->current.spirits[UMBRA].at.x;
    for (int i = 0; i < 1000 && prediction->stats.guessed.count == 0; i++)
        netsim_step(pair.sim);
    int32_t truth = prediction->current.spirits[UMBRA].at.x;
    assert_true(truth > start + 20 * PIXEL);

    World previous, shown;
    const int32_t expected[] = {start, (start + truth) / 2, truth};
    for (int i = 0; i < 3; i++) {
        prediction_show(prediction, pair.host->clock + i * 50 * MILLISECOND, &previous, &shown);
        assert_in_range(shown.spirits[UMBRA].at.x, expected[i] - 1, expected[i] + 1);
    }
    netsim_destroy(pair.sim);
}

static Keys steer_hops(SimClient *client)
{
    uint32_t tick = prediction_tick(&client->session->prediction);
    return tick < 3000 && tick % 60 < 8 + tick / 60 % 9 ? KEY_JUMP : 0;
}

static void each_jump_is_announced_once_whatever_is_rolled_back(void **state)
{
    (void)state;
    Pair pair = start_pair(4, netsim_playground, poor);
    pair.guest->steer = steer_hops;
    Prediction *prediction = &pair.host->session->prediction;
    int jumps = 0, landings = 0;
    for (Micros end = pair.sim->now + 60 * SECOND; pair.sim->now < end; netsim_step(pair.sim)) {
        Events events = prediction_take_events(prediction);
        jumps += !!(events & spirit_event_bit(EVENT_JUMP, UMBRA));
        landings += !!(events & spirit_event_bit(EVENT_LAND, UMBRA));
    }
    assert_true(prediction->stats.rollbacks >= 50);
    assert_int_equal(jumps, 50);
    assert_int_equal(landings, 50);
    netsim_destroy(pair.sim);
}

static void only_the_server_declares_a_death(void **state)
{
    (void)state;
    Pair pair = start_pair(5, "#L.U.l.u#\n", (Conditions){.round_trip_ms = 300});
    Session *session = pair.host->session;
    for (int i = 0; i < 1000 && session->prediction.current.outcome == OUTCOME_PLAYING; i++)
        netsim_step(pair.sim);
    World previous, shown;
    prediction_show(&session->prediction, pair.host->clock, &previous, &shown);
    assert_int_equal(shown.outcome, OUTCOME_PLAYING);
    assert_int_equal(prediction_take_events(&session->prediction), 0);

    Verdict verdict;
    assert_true(netsim_await_verdict(pair.sim, pair.host, SECOND, &verdict));
    assert_string_equal(verdict.text, "dissolved spirit=lumen tick=17");
    assert_true(prediction_tick(&session->prediction) > 17);
    assert_int_equal(prediction_take_events(&session->prediction),
                     spirit_event_bit(EVENT_DISSOLVE, LUMEN));
    assert_int_equal(prediction_take_events(&session->prediction), 0);

    netsim_run(pair.sim, 500 * MILLISECOND);
    assert_int_equal(session->attempt, 1);
    netsim_run(pair.sim, 200 * MILLISECOND);
    assert_int_equal(session->attempt, 2);
    assert_int_equal(session->view.room.attempt.deaths, 1);
    netsim_destroy(pair.sim);
}

/* The lamp's beam fills the corridor behind Lumen, and its end moves only while she pushes. */
static const char beam_level[] = "##################################\n"
                                 "#................................#\n"
                                 "#.U.......Lo...........u.......l.#\n"
                                 "##################################\n";

static Keys steer_lamp_in_bursts(SimClient *client)
{
    const Prediction *prediction = &client->session->prediction;
    Keys held = prediction->current.spirits[LUMEN].keys;
    return random_chance(&client->random, 4) ? held ^ KEY_RIGHT : held;
}

/* Umbra sees only the predicted world, walks on while the way a little ahead is dark, and
 * steps back out of light. */
static Keys steer_behind_the_light(SimClient *client)
{
    const Session *session = client->session;
    const World *world = &session->prediction.current;
    if (world->spirits[UMBRA].lit)
        return KEY_LEFT;
    if (world->spirits[UMBRA].in_door)
        return 0;
    Point ahead = box_centre(spirit_box(&world->spirits[UMBRA]));
    ahead.x += 36 * PIXEL;
    return is_lit(&session->level.level, world, ahead) ? 0 : KEY_RIGHT;
}

static void umbra_follows_a_beam_that_lumen_starts_and_stops(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Pair pair = start_pair(seed, beam_level, poor);
        pair.host->steer = steer_lamp_in_bursts;
        pair.guest->steer = steer_behind_the_light;
        Verdict verdict;
        assert_true(netsim_await_verdict(pair.sim, pair.guest, 120 * SECOND, &verdict));
        assert_int_equal(verdict.outcome, OUTCOME_WON);
        assert_true(pair.guest->session->prediction.stats.guessed.count >= 5);
        netsim_destroy(pair.sim);
    }
}

static void an_hour_of_clock_skew_neither_drifts_nor_disconnects(void **state)
{
    (void)state;
    Pair pair = start_pair(6, netsim_playground,
                           (Conditions){.round_trip_ms = 80, .jitter_ms = 10, .loss = 1});
    pair.host->steer = pair.guest->steer = steer_at_random;
    pair.host->skew_percent = 1;
    pair.guest->skew_percent = -1;
    netsim_run(pair.sim, 3600 * SECOND);

    const SimClient *players[] = {pair.host, pair.guest};
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        const Session *session = players[i]->session;
        assert_in_range(prediction_tick(&session->prediction), 216000 - 12, 216000 + 6);
        assert_int_equal(session->reconnections, 0);
        assert_int_equal(session->pace.waited, 0);
    }
    assert_int_equal(pair.sim->keys_wrong, 0);
    netsim_destroy(pair.sim);
}

static void disturb(Pair *pair)
{
    Random *random = &pair->sim->random;
    SimClient *client = random_chance(random, 50) ? pair->host : pair->guest;
    static const char *const levels[] = {"light-and-shadow/02", "light-and-shadow/05",
                                         "night-mine/01", "#L.U.l.u#\n"};
    switch (random_between(random, 0, 8)) {
    case 0:
    case 1: netsim_restart(client); break;
    case 2: netsim_pick(pair->host, levels[random_between(random, 0, COUNT_OF(levels) - 1)]); break;
    case 3: client->session->intent.paused = random_chance(random, 30); break;
    case 4: client->conditions.outage = random_chance(random, 15); break;
    case 5: client->window_stuck = random_chance(random, 15); break;
    case 6: client->stopped = random_chance(random, 10); break;
    case 7: session_ask(client->session, &(Request){REQUEST_READY, .yes = true}); break;
    default:
        if (random_chance(random, 10))
            session_ask(client->session, &(Request){.type = REQUEST_LOBBY});
    }
}

static void nothing_at_any_moment_deadlocks_a_room_or_leaks_keys(void **state)
{
    (void)state;
    uint64_t keys_checked = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Conditions conditions = {
            .round_trip_ms = 40 + (int)seed * 5, .jitter_ms = 40, .loss = 15, .duplicates = 5};
        Pair pair = start_pair(seed, "light-and-shadow/02", conditions);
        pair.host->steer = pair.guest->steer = steer_at_random;
        for (int i = 0; i < 100; i++) {
            netsim_run(pair.sim, random_between(&pair.sim->random, 0, 1200) * MILLISECOND);
            disturb(&pair);
        }

        /* Left alone, and with nobody holding it up, whatever is being played goes on. */
        SimClient *players[] = {pair.host, pair.guest};
        for (size_t i = 0; i < COUNT_OF(players); i++) {
            players[i]->conditions.outage = players[i]->window_stuck = players[i]->stopped = false;
            players[i]->session->intent.paused = false;
        }
        netsim_run(pair.sim, 20 * SECOND);
        for (size_t i = 0; i < COUNT_OF(players); i++)
            session_ask(players[i]->session, &(Request){REQUEST_READY, .yes = true});
        uint64_t before = pair.sim->keys_checked;
        netsim_run(pair.sim, 20 * SECOND);
        assert_true(pair.sim->keys_checked > before + 200);

        assert_int_equal(pair.sim->keys_wrong, 0);
        assert_int_equal(pair.host->session->prediction.stats.mismatches, 0);
        assert_int_equal(pair.guest->session->prediction.stats.mismatches, 0);
        keys_checked += before;
        netsim_destroy(pair.sim);
    }
    assert_true(keys_checked > 50000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_route_ends_as_offline_on_every_network),
        cmocka_unit_test(play_waits_under_one_percent_of_the_time),
        cmocka_unit_test(own_keys_act_at_once_and_prediction_stops_at_half_a_second),
        cmocka_unit_test(a_correction_fades_in_over_100_ms),
        cmocka_unit_test(each_jump_is_announced_once_whatever_is_rolled_back),
        cmocka_unit_test(only_the_server_declares_a_death),
        cmocka_unit_test(umbra_follows_a_beam_that_lumen_starts_and_stops),
        cmocka_unit_test(an_hour_of_clock_skew_neither_drifts_nor_disconnects),
        cmocka_unit_test(nothing_at_any_moment_deadlocks_a_room_or_leaks_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
