/* Second chances in a room, on the simulated network. */
#include "common/sim/snapshot.h"
#include "tests/unit/online/game.h"

static const Conditions fair = {.round_trip_ms = 60, .jitter_ms = 5};

/* Where running about at random now and then kills Lumen, and now and then wins. */
static const char slippery[] = "name: Slippery\n\n"
                               "###################\n"
                               "#.*.......#.......#\n"
                               "#.........#.......#\n"
                               "#l...L#...#.U....u#\n"
                               "###################\n";

typedef struct {
    NetSim *sim;
    SimClient *players[SEAT_COUNT];
    const Room *room;
} Pair;

/* Different in every attempt, so that a key which strays into another is seen. */
static Keys keys_of(SpiritId spirit, uint32_t attempt, uint32_t tick)
{
    Random random = {((uint64_t)attempt << 32) + (uint64_t)tick / 24 * SPIRIT_COUNT + spirit};
    Keys jump = random_chance(&random, 40) ? KEY_JUMP : 0;
    return (Keys)(jump | (random_chance(&random, 50) ? KEY_LEFT : KEY_RIGHT));
}

static Keys steer_by_attempt(SimClient *client)
{
    const Session *session = client->session;
    return keys_of(session->prediction.own, session->attempt,
                   prediction_tick(&session->prediction));
}

static Pair start_pair(uint64_t seed, const char *level, Conditions conditions,
                       Features guest_lacks)
{
    Pair pair = {.sim = netsim_create(seed, NULL)};
    SimClient *host = pair.players[SEAT_HOST] = netsim_host(pair.sim, conditions);
    SessionOptions options = {ENTRY_JOIN, "Guest", .code = host->session->view.room.code,
                              .lacks = guest_lacks};
    SimClient *guest = pair.players[SEAT_GUEST] = netsim_add(pair.sim, &options, conditions);
    netsim_settle(pair.sim, guest);
    host->steer = guest->steer = steer_by_attempt;
    netsim_pick(host, level);
    pair.room = netsim_room(pair.sim, host);
    for (int i = 0; i < 10000 && pair.room->match.attempt.number == 0; i++)
        netsim_step(pair.sim);
    return pair;
}

static void ask(SimClient *client, Request request)
{
    request.number = client->session->attempt;
    session_ask(client->session, &request);
}

static void assert_same_keys(const Route *a, const Route *b, uint32_t ticks)
{
    assert_true(ticks <= a->ticks && ticks <= b->ticks);
    assert_memory_equal(a->keys, b->keys, ticks * sizeof *a->keys);
}

/* Keeps its own account of the keys that should remain, and holds the room to it. */
typedef struct {
    uint32_t attempt;
    Route kept, regretted;
    int beginnings[BEGINNING_COUNT];
} Witness;

static void witness_attempt(Witness *witness, const Attempt *attempt)
{
    witness->attempt = attempt->number;
    witness->beginnings[attempt->began]++;
    if (attempt->began == BEGAN_BY_UNDO ||
        (attempt->began == BEGAN_BY_RESTART && attempt->can_undo_restart &&
         witness->regretted.ticks == 0)) {
        Route swapped = witness->kept;
        witness->kept = witness->regretted;
        witness->regretted = swapped;
    }
    assert_true(attempt->began_at <= witness->kept.ticks);
    witness->kept.ticks = attempt->began_at;
}

static void witness_room(Witness *witness, const Room *room)
{
    const Match *match = &room->match;
    const History *history = &match->history;
    bool is_new = match->attempt.number != witness->attempt;
    if (is_new)
        witness_attempt(witness, &match->attempt);
    if (!match->attempt.can_undo_restart)
        witness->regretted.ticks = 0;
    for (uint32_t tick = witness->kept.ticks; tick < history->world.tick; tick++) {
        Keys keys[] = {keys_of(LUMEN, witness->attempt, tick),
                       keys_of(UMBRA, witness->attempt, tick)};
        route_append(&witness->kept, keys, 1);
    }
    assert_same_keys(&witness->kept, &history->keys, history->world.tick);
    if (!is_new)
        return;
    World world;
    world_start(history->level, &world);
    for (uint32_t tick = 0; tick < witness->kept.ticks; tick++)
        world_step(history->level, &world, witness->kept.keys[tick]);
    assert_int_equal(world_checksum(history->level, &world),
                     world_checksum(history->level, &history->world));
}

/* How often a rewind was begun in each of the awkward moments. */
typedef struct {
    int at_once, in_death, in_pause, in_win, in_outage;
} Tally;

static void misbehave(Pair *pair, SeatId seat, Random *random, Tally *tally)
{
    SimClient *client = pair->players[seat], *partner = pair->players[other_seat(seat)];
    Intent *intent = &client->session->intent;
    const World *world = &client->session->prediction.history.world;
    bool has_ended = world->outcome != OUTCOME_PLAYING;
    if (client->holds_rewind) {
        client->holds_rewind = random_chance(random, 70);
    } else if (random_chance(random, has_ended || partner->holds_rewind ? 8 : 1)) {
        client->holds_rewind = true;
        tally->at_once += partner->holds_rewind;
        tally->in_death += world_has_death(world);
        tally->in_win += world->outcome == OUTCOME_WON;
        tally->in_pause += intent->paused || partner->session->intent.paused;
        tally->in_outage += client->conditions.outage || partner->conditions.outage;
    }
    bool is_rare = random_chance(random, 30);
    intent->paused =
        intent->paused ? random_chance(random, 90) : is_rare && random_chance(random, 1);
    client->conditions.outage =
        client->conditions.outage ? random_chance(random, 97) : is_rare && random_chance(random, 1);
    if (is_rare && random_chance(random, 1))
        ask(client, (Request){.type = REQUEST_RESTART});
    if (world->outcome == OUTCOME_WON && random_chance(random, 10))
        ask(client, (Request){.type = REQUEST_AGAIN});
}

static void run_witnessed(Pair *pair, Witness *witness, Micros duration)
{
    for (Micros end = pair->sim->now + duration; pair->sim->now < end;) {
        netsim_step(pair->sim);
        witness_room(witness, pair->room);
    }
}

/* Left in peace, play goes on, and both games hold what the room does. */
static void expect_play_to_go_on(Pair *pair, Witness *witness)
{
    const Match *match = &pair->room->match;
    for (SeatId seat = 0; seat < SEAT_COUNT; seat++) {
        SimClient *client = pair->players[seat];
        client->holds_rewind = client->conditions.outage = client->session->intent.paused = false;
    }
    run_witnessed(pair, witness, 3 * SECOND);
    for (int waits = 0, agreed = 0; agreed < SEAT_COUNT; waits++) {
        assert_true(waits < 300);
        uint32_t attempt = match->attempt.number, tick = match_world(match)->tick;
        if (match_world(match)->outcome == OUTCOME_WON && waits % 10 == 0)
            ask(pair->players[SEAT_GUEST], (Request){.type = REQUEST_AGAIN});
        run_witnessed(pair, witness, SECOND / 10);
        agreed = 0;
        for (SeatId seat = 0; seat < SEAT_COUNT; seat++)
            agreed += match->attempt.number == attempt && match_world(match)->tick > tick &&
                      pair->players[seat]->session->attempt == attempt &&
                      session_play_status(pair->players[seat]->session,
                                          pair->players[seat]->clock) == PLAY_RUNNING &&
                      pair->players[seat]->session->prediction.history.origin.tick == 0;
    }
    for (SeatId seat = 0; seat < SEAT_COUNT; seat++) {
        const Prediction *prediction = &pair->players[seat]->session->prediction;
        assert_same_keys(&prediction->history.keys, &witness->kept, prediction->history.world.tick);
        assert_int_equal(prediction->stats.mismatches, 0);
    }
}

static void rewinds_at_any_moment_lose_no_key_and_never_stop_the_game(void **state)
{
    (void)state;
    Tally tally = {0};
    int beginnings[BEGINNING_COUNT] = {0};
    for (uint64_t seed = 0; seed < 18; seed++) {
        int round_trip = (int)(seed % 3) * 150;
        Conditions conditions = {round_trip, round_trip / 5 + 5, .loss = (int)(seed / 3 % 3) * 10,
                                 .duplicates = 2};
        Pair pair = start_pair(seed, slippery, conditions, 0);
        Random random = {seed};
        Witness witness = {0};
        for (int turn = 1; turn <= 1800; turn++) {
            for (SeatId seat = 0; seat < SEAT_COUNT; seat++)
                misbehave(&pair, seat, &random, &tally);
            run_witnessed(&pair, &witness, SECOND / 10);
            if (turn % 200 == 0)
                expect_play_to_go_on(&pair, &witness);
        }
        assert_int_equal(pair.sim->keys_wrong, 0);
        for (int i = 0; i < BEGINNING_COUNT; i++)
            beginnings[i] += witness.beginnings[i];
        route_free(&witness.kept);
        route_free(&witness.regretted);
        netsim_destroy(pair.sim);
    }
    const int counts[] = {tally.at_once,
                          tally.in_death,
                          tally.in_pause,
                          tally.in_win,
                          tally.in_outage,
                          beginnings[BEGAN_BEFORE_DEATH],
                          beginnings[BEGAN_BY_REWIND],
                          beginnings[BEGAN_BY_UNDO]};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        assert_in_range(counts[i], 10, INT32_MAX);
}

static void rewind_for(Pair *pair, SeatId seat, Micros time)
{
    pair->players[seat]->holds_rewind = true;
    netsim_run(pair->sim, time);
    pair->players[seat]->holds_rewind = false;
    netsim_run(pair->sim, SECOND / 2);
}

static void a_player_who_comes_back_can_still_rewind_ten_minutes(void **state)
{
    (void)state;
    Pair pair = start_pair(1, netsim_playground, fair, 0);
    netsim_run(pair.sim, 630 * SECOND);
    SimClient *gone = pair.players[SEAT_GUEST];
    gone->stopped = true;
    SessionOptions options = {ENTRY_JOIN, "Guest", .code = gone->session->view.room.code,
                              .old_tokens = {gone->session->entry.token}, .old_token_count = 1};
    SimClient *guest = pair.players[SEAT_GUEST] = netsim_add(pair.sim, &options, fair);
    netsim_run(pair.sim, 15 * SECOND);
    assert_int_equal(guest->session->view.status, SESSION_IN_ROOM);

    rewind_for(&pair, SEAT_GUEST, 20 * SECOND);
    assert_int_equal(pair.room->match.attempt.began, BEGAN_BY_REWIND);
    assert_int_equal(pair.room->match.attempt.began_at, 0);
    assert_int_equal(pair.players[SEAT_HOST]->session->view.room.asked_by, SEAT_GUEST);
    netsim_destroy(pair.sim);
}

static void with_an_older_partner_there_is_no_rewind_and_a_death_restarts(void **state)
{
    (void)state;
    Pair pair = start_pair(2, slippery, fair, FEATURE_SECOND_CHANCES);
    const Attempt *attempt = &pair.room->match.attempt;
    SimClient *host = pair.players[SEAT_HOST];
    host->steer = pair.players[SEAT_GUEST]->steer = NULL;
    netsim_run(pair.sim, 6 * SECOND);
    rewind_for(&pair, SEAT_HOST, SECOND);
    session_send(host->session, &(Request){REQUEST_REWIND, attempt->number, .tick = 0});
    netsim_run(pair.sim, SECOND);
    assert_int_equal(attempt->number, 1);

    host->steer = steer_by_attempt;
    for (int i = 0; i < 100000 && attempt->number == 1; i++)
        netsim_step(pair.sim);
    assert_int_equal(attempt->began, BEGAN_AFTER_DEATH);
    assert_int_equal(attempt->began_at, 0);
    netsim_destroy(pair.sim);
}

static void a_flood_of_rewinds_is_put_off_and_disturbs_no_other_room(void **state)
{
    (void)state;
    Pair pair = start_pair(3, netsim_playground, fair, 0);
    netsim_run(pair.sim, 60 * SECOND);
    RouteGame bystander;
    game_start(&bystander, pair.sim, "light-and-shadow/10", fair);
    const Match *match = &pair.room->match;
    uint32_t before = match->attempt.number;
    for (int i = 0; i < 100; i++) {
        for (SeatId seat = 0; seat < SEAT_COUNT; seat++)
            session_send(pair.players[seat]->session,
                         &(Request){REQUEST_REWIND, match->attempt.number,
                                    .tick = match_world(match)->tick - 1});
        netsim_run(pair.sim, SECOND / 10);
    }
    assert_in_range(match->attempt.number - before, 10, 2 * 10 + 6);
    game_expect_win(&bystander);
    assert_int_equal(bystander.guest->session->pace.waited, 0);
    netsim_destroy(pair.sim);
}

static void a_level_that_a_partner_cannot_read_is_held_back(void **state)
{
    (void)state;
    static const char shaded[] = "name: Shaded\n\n"
                                 "############\n"
                                 "#.*...#....#\n"
                                 "#lL.k.#.U.u#\n"
                                 "############\n";
    Pair pair = start_pair(4, shaded, fair, (Features)-1);
    assert_int_equal(pair.room->match.attempt.number, 0);
    assert_int_equal(pair.players[SEAT_GUEST]->session->view.status, SESSION_IN_ROOM);
    assert_int_equal(pair.players[SEAT_GUEST]->session->level.serial, 0);

    netsim_pick(pair.players[SEAT_HOST], slippery);
    netsim_run(pair.sim, 5 * SECOND);
    assert_true(match_world(&pair.room->match)->tick > 0);
    netsim_destroy(pair.sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewinds_at_any_moment_lose_no_key_and_never_stop_the_game),
        cmocka_unit_test(a_player_who_comes_back_can_still_rewind_ten_minutes),
        cmocka_unit_test(with_an_older_partner_there_is_no_rewind_and_a_death_restarts),
        cmocka_unit_test(a_flood_of_rewinds_is_put_off_and_disturbs_no_other_room),
        cmocka_unit_test(a_level_that_a_partner_cannot_read_is_held_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
