/* What makes a crowded level cheap changes nothing in it. */
#include <string.h>

#include "common/base/random.h"
#include "common/level/build.h"
#include "common/sim/bodies.h"
#include "common/sim/snapshot.h"
#include "common/sim/survey.h"
#include "tests/support/crowds/crowds.h"
#include "tests/unit/sim/game.h"

enum {
    WIDTH = 26,
    HEIGHT = 14,
    LEVELS = 60,
    TICKS = 300,
};

static Level level;

static void assert_follows_the_rules(const World *world, Random *random)
{
    for (int i = level.block_count; i < level.body_count; i++) {
        const Body *lurker = &world->bodies[i];
        Point centre = box_centre(lurker_box(lurker));
        assert_int_equal(lurker->frozen, light_at(&level, world, centre) >= LIGHT_THRESHOLD);

        const LightSurvey *survey = &lurker->survey;
        LightSet hidden = survey->hidden & lights_burning(&level, world);
        for (; hidden; hidden &= hidden - 1) {
            Light light = light_numbered(world, lowest_bit(hidden));
            /* In steps of a quarter cell, so that corners and grid lines are tried. */
            Point at = {
                survey->x * CELL + random_between(random, 0, 4 * survey->width - 1) * CELL / 4,
                survey->y * CELL + random_between(random, 0, 4 * survey->height) * CELL / 4};
            int row = cell_of(at.y - world->upside_down) - survey->y;
            int64_t reach = light.radius + light.fade;
            assert_true(row < 0 || row >= survey->height ||
                        distance_squared(light.centre, at) >= reach * reach ||
                        !line_of_sight(&level, world, light.centre, at));
        }
    }
    for (int block = 0; block < level.block_count; block++)
        for (int i = 0; i < mover_count(&level); i++)
            assert_true(
                i == SPIRIT_COUNT + block ||
                !boxes_overlap(block_box(&world->bodies[block]), mover_box(&level, world, i)));
}

static void build_at_random(Random *random)
{
    level = (Level){.width = WIDTH, .height = HEIGHT, .torch_seconds = 3};
    int walls = random_between(random, 5, 35);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        level.glyphs[i] = random_chance(random, i / WIDTH % 3 == 2 ? 75 : walls) ? '#' : '.';
    for (const char *glyph =
             "LUlu***oooookkkmmmmmmmmmmmmtttttgghhhhhhhhaaaaaabbbbbbAAAAAAAAAABBBBBBBBBB";
         *glyph;) {
        char *cell = &level.glyphs[random_between(random, 0, WIDTH * HEIGHT - 1)];
        if (*cell == '.')
            *cell = *glyph++;
    }
    Diagnostics report;
    assert_true(level_build(&level, &report) && level_is_surveyed(&level));
}

/* A world that is restored from a snapshot has no surveys, and so nothing stale. */
static void surveys_hide_only_what_cannot_be_seen(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        Random random = {seed};
        build_at_random(&random);
        Game game = {.level = &level}, fresh = game;
        world_start(&level, &game.world);
        Keys keys[SPIRIT_COUNT] = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            for (int id = 0; id < SPIRIT_COUNT; id++)
                keys[id] = random_chance(&random, 8) ? (Keys)random_between(&random, 0, KEYS_ALL)
                                                     : keys[id];
            game.world.outcome = OUTCOME_PLAYING;
            Snapshot snapshot;
            snapshot_take(&level, &game.world, &snapshot);
            both(&game, 1, keys[LUMEN], keys[UMBRA]);
            assert_follows_the_rules(&game.world, &random);
            if (tick % 10 != 0)
                continue;
            assert_true(snapshot_restore(&level, &fresh.world, &snapshot));
            both(&fresh, 1, keys[LUMEN], keys[UMBRA]);
            assert_int_equal(world_checksum(&level, &fresh.world),
                             world_checksum(&level, &game.world));
        }
    }
}

static void play_crowd(Crowd crowd, World *world)
{
    crowd_level(crowd, &level);
    world_start(&level, world);
    for (uint32_t tick = 0; tick < 600; tick++) {
        Keys keys[SPIRIT_COUNT];
        crowd_keys(crowd, tick, keys);
        world_step(&level, world, keys);
    }
    assert_int_equal(world->tick, 600);
}

static void lurkers_in_a_box_trace_no_line_to_the_lamps_around_it(void **state)
{
    (void)state;
    static const Crowd crowds[] = {CROWD_WALLED, CROWD_GATED, CROWD_STACKED, CROWD_TORCHES};
    for (int i = 0; i < 4; i++) {
        World world;
        play_crowd(crowds[i], &world);
        for (int lurker = level.block_count; lurker < level.body_count; lurker++)
            assert_int_equal((uint32_t)world.bodies[lurker].survey.hidden, UINT32_MAX);
    }
}

static void crowds_end_as_they_did_in_the_first_release(void **state)
{
    (void)state;
    static const struct {
        Crowd crowd;
        uint64_t checksum;
    } pinned[] = {
        {CROWD_WALLED, 0xDAC7A7488687ED08u},  {CROWD_GATED, 0xFFF9F0C18A069D85u},
        {CROWD_STACKED, 0xE8CF57AE838E03ECu}, {CROWD_TORCHES, 0xF927DCBB9345E21Du},
        {CROWD_FAINT, 0xDAC7A7488687ED08u},
    };
    for (size_t i = 0; i < sizeof pinned / sizeof *pinned; i++) {
        World world;
        play_crowd(pinned[i].crowd, &world);
        assert_int_equal(world_checksum(&level, &world), pinned[i].checksum);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(surveys_hide_only_what_cannot_be_seen),
        cmocka_unit_test(lurkers_in_a_box_trace_no_line_to_the_lamps_around_it),
        cmocka_unit_test(crowds_end_as_they_did_in_the_first_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
