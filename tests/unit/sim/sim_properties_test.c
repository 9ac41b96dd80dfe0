/* What holds in any level under any keys, tried on seeded random ones. */
#include <string.h>

#include "common/base/random.h"
#include "common/base/util.h"
#include "common/sim/light.h"
#include "common/sim/snapshot.h"
#include "tests/unit/sim/game.h"

enum {
    WIDTH = 22,
    HEIGHT = 10,
    LEVELS = 150,
    TICKS = 500,
};

static void scatter(Random *random, char rows[HEIGHT][WIDTH + 1], char glyph)
{
    char *cell;
    do
        cell = &rows[random_between(random, 0, HEIGHT - 1)][random_between(random, 1, WIDTH - 2)];
    while (*cell != '.');
    *cell = glyph;
}

static Game random_game(Random *random)
{
    char text[HEIGHT + 1][WIDTH + 1] = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bool wall = x == 0 || x == WIDTH - 1 || random_chance(random, y % 3 == 0 ? 50 : 6);
            text[y][x] = wall ? '#' : '.';
        }
        text[y][WIDTH] = '\n';
    }
    for (const char *glyph = "LUlu"; *glyph; glyph++)
        scatter(random, text, *glyph);
    int plenty = random_between(random, 20, 90);
    for (const char *glyph = "**ooooommmtttsg12aaaaabbbbAAAAAAABBBBBB"; *glyph; glyph++)
        if (random_chance(random, plenty))
            scatter(random, text, *glyph);
    return immortal_game((const char *)text);
}

/* Holds keys for a while, as people do, and starts again when the level ends. */
static Events play_a_tick(Game *game, Random *random, Keys keys[SPIRIT_COUNT])
{
    if (game->world.outcome != OUTCOME_PLAYING)
        world_start(game->level, &game->world);
    for (int id = 0; id < SPIRIT_COUNT; id++)
        if (random_chance(random, 8))
            keys[id] = (Keys)random_between(random, 0, KEYS_ALL);
    return both(game, 1, keys[LUMEN], keys[UMBRA]);
}

typedef void Property(const Game *game, Random *random);

/* Checks a property after every `stride` ticks. */
static void holds_throughout(Property *property, int stride)
{
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        Random random = {seed};
        Game game = random_game(&random);
        Keys keys[SPIRIT_COUNT] = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            if (tick % stride == 0)
                property(&game, &random);
            play_a_tick(&game, &random, keys);
        }
    }
}

static void assert_clear(const Game *game, Box body, int own_lamp)
{
    assert_true(body.left >= 0 && body.top >= 0);
    for (int y = body.top / CELL; y * CELL < body.bottom; y++)
        for (int x = body.left / CELL; x * CELL < body.right; x++)
            assert_false(cell_is_solid(game->level, &game->world, x, y));
    for (int i = 0; i < game->level->block_count; i++)
        assert_true(i == own_lamp || !boxes_overlap(body, block_box(&game->world.bodies[i])));
}

static void bodies_are_clear(const Game *game, Random *random)
{
    (void)random;
    const World *world = &game->world;
    for (int id = 0; id < SPIRIT_COUNT; id++)
        assert_clear(game, spirit_box(&world->spirits[id]), -1);
    for (int i = 0; i < game->level->block_count; i++)
        assert_clear(game, block_box(&world->bodies[i]), i);
    for (int i = game->level->block_count; i < game->level->body_count; i++)
        assert_clear(game, lurker_box(&world->bodies[i]), -1);
}

static void no_body_is_ever_inside_a_solid(void **state)
{
    (void)state;
    holds_throughout(bodies_are_clear, 1);
}

static void copies_agree(const Game *game, Random *random)
{
    Game copies[] = {*game, *game, *game};
    Snapshot snapshot;
    snapshot_take(game->level, &game->world, &snapshot);
    memset(&copies[2].world, 0x55, sizeof(World));
    assert_true(snapshot_restore(game->level, &copies[2].world, &snapshot));

    uint64_t histories[COUNT_OF(copies)] = {0};
    for (size_t i = 0; i < COUNT_OF(copies); i++) {
        Random same = *random;
        Keys keys[SPIRIT_COUNT] = {0};
        for (int tick = 0; tick < 40; tick++)
            histories[i] = random_mix(histories[i] + play_a_tick(&copies[i], &same, keys));
        assert_int_equal(histories[i], histories[0]);
        assert_int_equal(world_checksum(game->level, &copies[i].world),
                         world_checksum(game->level, &copies[0].world));
    }
}

static void a_copied_or_restored_world_plays_on_to_the_same_checksum(void **state)
{
    (void)state;
    holds_throughout(copies_agree, 61);
}

static bool centre_is_lit(const Game *game, Box body)
{
    return light_at(game->level, &game->world, box_centre(body)) >= LIGHT_THRESHOLD;
}

static void flags_follow_the_light(const Game *game, Random *random)
{
    (void)random;
    const World *world = &game->world;
    for (int id = 0; id < SPIRIT_COUNT; id++)
        assert_int_equal(world->spirits[id].lit,
                         centre_is_lit(game, spirit_box(&world->spirits[id])));
    for (int i = game->level->block_count; i < game->level->body_count; i++)
        assert_int_equal(world->bodies[i].frozen,
                         centre_is_lit(game, lurker_box(&world->bodies[i])));
    if (world->carried_torch != NO_TORCH)
        assert_true(world->spirits[LUMEN].lit);
}

static void lit_and_frozen_always_equal_the_rule(void **state)
{
    (void)state;
    holds_throughout(flags_follow_the_light, 1);
}

static Point random_point(Random *random)
{
    return (Point){random_between(random, 0, WIDTH * CELL - 1),
                   random_between(random, 0, HEIGHT * CELL - 1)};
}

static void the_shortcut_agrees(const Game *game, Random *random)
{
    Point at = random_point(random);
    assert_int_equal(is_lit(game->level, &game->world, at),
                     light_at(game->level, &game->world, at) >= LIGHT_THRESHOLD);
}

static void is_lit_agrees_with_light_at(void **state)
{
    (void)state;
    holds_throughout(the_shortcut_agrees, 1);
}

/* By separating axes: their bounds overlap, and the cell has corners on both sides of the line. */
static bool line_crosses_cell(Point a, Point b, int x, int y)
{
    Box bounds = {min_i32(a.x, b.x), min_i32(a.y, b.y), max_i32(a.x, b.x) + 1,
                  max_i32(a.y, b.y) + 1};
    if (!boxes_overlap(bounds, box_at((Point){x * CELL, y * CELL}, CELL, CELL)))
        return false;
    bool left = false, right = false;
    for (int corner = 0; corner < 4; corner++) {
        int64_t dx = (x + corner % 2) * CELL - a.x, dy = (y + corner / 2) * CELL - a.y;
        int64_t side = dx * (b.y - a.y) - dy * (b.x - a.x);
        left |= side < 0;
        right |= side > 0;
    }
    return left && right;
}

static void sight_agrees(const Game *game, Random *random)
{
    Point a = random_point(random), b = random_point(random);
    /* Short lines, so that a good share of them are clear. */
    b = (Point){a.x + (b.x - a.x) / 3, a.y + (b.y - a.y) / 3};
    bool clear = true;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            clear &=
                !cell_is_solid(game->level, &game->world, x, y) || !line_crosses_cell(a, b, x, y);
    assert_int_equal(line_of_sight(game->level, &game->world, a, b), clear);
    assert_int_equal(line_of_sight(game->level, &game->world, b, a), clear);
}

static void line_of_sight_agrees_with_testing_every_cell(void **state)
{
    (void)state;
    holds_throughout(sight_agrees, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_body_is_ever_inside_a_solid),
        cmocka_unit_test(a_copied_or_restored_world_plays_on_to_the_same_checksum),
        cmocka_unit_test(lit_and_frozen_always_equal_the_rule),
        cmocka_unit_test(is_lit_agrees_with_light_at),
        cmocka_unit_test(line_of_sight_agrees_with_testing_every_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
