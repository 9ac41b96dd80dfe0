/* The partner is drawn a little in the past, and yet always fits what else is drawn. */
#include "common/sim/light.h"
#include "tests/unit/online/game.h"

static const Conditions poor = {.round_trip_ms = 150, .jitter_ms = 15, .loss = 5};

typedef struct {
    PlayView play;
    Events events;
} Sight;

static Sight look(SimClient *client)
{
    Sight sight = {0};
    sight.events = session_show(client->session, client->clock, &sight.play);
    return sight;
}

/* Between two ticks a body may cut a corner by a little. */
static void expect_in_the_open(const Level *level, const World *world, SpiritId id)
{
    Box body = box_grown(spirit_box(&world->spirits[id]), -3 * PIXEL);
    for (int y = cell_of(body.top); y <= cell_of(body.bottom - 1); y++)
        for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++)
            assert_false(cell_is_solid(level, world, x, y));
    for (int i = 0; i < level->block_count; i++)
        assert_false(boxes_overlap(body, block_box(&world->bodies[i])));
}

static void expect_a_true_picture(SimClient *client)
{
    PlayView play = look(client).play;
    if (play.status == PLAY_NONE || play.status == PLAY_REWINDING || client->session->awaits_world)
        return;
    const Prediction *prediction = &client->session->prediction;
    const Level *level = prediction->level;
    const World *guess = &prediction->current, *shown = &play.current;
    SpiritId own = prediction->own, other = other_spirit(own);
    const Spirit *partner = &shown->spirits[other];
    expect_in_the_open(level, shown, other);
    if (is_lit(level, guess, box_centre(spirit_box(partner))) != (other == LUMEN))
        assert_false(spirit_is_safe(shown, other));
    assert_int_equal(shown->open_gates, guess->open_gates);
    assert_int_equal(shown->spirits[own].shield, guess->spirits[own].shield);
    if (client->clock < prediction->corrected_at + CORRECTION_FADE_TIME)
        return;
    assert_memory_equal(&shown->spirits[own].at, &guess->spirits[own].at, sizeof(Point));
    for (int i = 0; i < level->block_count; i++)
        assert_memory_equal(&shown->bodies[i].at, &guess->bodies[i].at, sizeof(Point));
    if (guess->spirits[other].pushing || (other == LUMEN && guess->carried_torch != NO_TORCH) ||
        shown->outcome != OUTCOME_PLAYING)
        assert_memory_equal(&partner->at, &guess->spirits[other].at, sizeof(Point));
}

static void watch(RouteGame *game, Micros duration)
{
    for (Micros end = game->sim->now + duration; game->sim->now < end;) {
        netsim_run(game->sim, 4 * NETSIM_STEP);
        expect_a_true_picture(game->host);
        expect_a_true_picture(game->guest);
    }
}

static void she_fits_the_picture_on_routes_and_through_deaths_and_rewinds(void **state)
{
    (void)state;
    CatalogEntry entry;
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++) {
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, &entry); i++) {
            RouteGame game;
            game_start(&game, netsim_create((uint64_t)i, NULL), entry.id, poor);
            watch(&game, duration_of(game.route.ticks / 2));
            game.guest->holds_rewind = true;
            watch(&game, SECOND / 2);
            game.guest->holds_rewind = false;
            watch(&game, 3 * SECOND + duration_of(game.route.ticks / 2));
            game.host->steer = game.guest->steer = steer_at_random;
            watch(&game, 10 * SECOND);
            netsim_destroy(game.sim);
            route_free(&game.route);
        }
    }
}

static RouteGame start_on(const char *level, Conditions conditions, Keys (*steer)(SimClient *))
{
    RouteGame game = {.sim = netsim_create(1, NULL)};
    game.host = netsim_host(game.sim, conditions);
    game.guest = netsim_join(game.sim, game.host, conditions);
    game.guest->steer = steer;
    netsim_pick(game.host, level);
    return game;
}

static Keys steer_a_short_run(SimClient *client)
{
    uint32_t tick = prediction_tick(&client->session->prediction);
    return tick >= 120 && tick < 150 ? KEY_RIGHT : 0;
}

static void she_stops_at_the_ledge_that_the_guess_runs_her_over(void **state)
{
    (void)state;
    RouteGame game = start_on("#*Ll#U.......u#\n"
                              "#########.#####\n"
                              "#########.#####\n",
                              (Conditions){.round_trip_ms = 200}, steer_a_short_run);
    const Prediction *prediction = &game.host->session->prediction;
    int32_t drawn = 0, guessed = 0;
    while (prediction->current.tick < 240) {
        netsim_step(game.sim);
        int32_t x = look(game.host).play.current.spirits[UMBRA].at.x;
        assert_true(x >= drawn);
        drawn = x;
        guessed = max_i32(guessed, prediction->current.spirits[UMBRA].at.x);
    }
    assert_int_equal(drawn, prediction->history.world.spirits[UMBRA].at.x);
    assert_true(guessed > drawn + 20 * PIXEL);
    netsim_destroy(game.sim);
}

static Keys steer_hops(SimClient *client)
{
    uint32_t tick = prediction_tick(&client->session->prediction);
    return tick >= 60 && tick < 1260 && tick % 60 < 8 + tick / 60 % 9 ? KEY_JUMP : 0;
}

static void each_of_her_landings_is_heard_once_and_as_it_is_seen(void **state)
{
    (void)state;
    RouteGame game = start_on(netsim_playground, poor, steer_hops);
    int landings = 0;
    while (game.host->session->prediction.current.tick < 1400) {
        netsim_step(game.sim);
        Sight sight = look(game.host);
        if (sight.events & spirit_event_bit(EVENT_LAND, UMBRA)) {
            assert_true(sight.play.current.spirits[UMBRA].grounded);
            landings++;
        }
    }
    assert_int_equal(landings, 20);
    netsim_destroy(game.sim);
}

static Keys steer_right_from_tick_120(SimClient *client)
{
    return prediction_tick(&client->session->prediction) >= 120 ? KEY_RIGHT : 0;
}

/* What the host sees at the first of these events. */
static World first_sight_of(Events events, const char *level)
{
    RouteGame game = start_on(level, (Conditions){.round_trip_ms = 150}, steer_right_from_tick_120);
    Sight sight = {0};
    for (Micros end = game.sim->now + 20 * SECOND; !(sight.events & events);) {
        assert_true(game.sim->now < end);
        netsim_step(game.sim);
        sight = look(game.host);
    }
    netsim_destroy(game.sim);
    return sight.play.current;
}

static void she_is_on_the_plate_when_its_gate_opens(void **state)
{
    (void)state;
    World world = first_sight_of(event_bit(EVENT_GATE_OPEN), "#*Ll#U.......1..A.u#\n");
    assert_in_range(spirit_box(&world.spirits[UMBRA]).right, 13 * CELL, 14 * CELL);
}

static void she_is_seen_in_the_light_with_no_shield_when_she_dissolves(void **state)
{
    (void)state;
    World world =
        first_sight_of(spirit_event_bit(EVENT_DISSOLVE, UMBRA), "#uU.................*Ll#\n");
    assert_int_equal(world.spirits[UMBRA].shield, 0);
    assert_true(world.spirits[UMBRA].lit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(she_fits_the_picture_on_routes_and_through_deaths_and_rewinds),
        cmocka_unit_test(she_stops_at_the_ledge_that_the_guess_runs_her_over),
        cmocka_unit_test(each_of_her_landings_is_heard_once_and_as_it_is_seen),
        cmocka_unit_test(she_is_on_the_plate_when_its_gate_opens),
        cmocka_unit_test(she_is_seen_in_the_light_with_no_shield_when_she_dissolves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
