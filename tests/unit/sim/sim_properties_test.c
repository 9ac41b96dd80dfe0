/* What holds in any level under any keys, tried on seeded random ones. */
#include <string.h>

#include "common/base/random.h"
#include "common/base/util.h"
#include "common/sim/bodies.h"
#include "common/sim/collision.h"
#include "common/sim/light.h"
#include "common/sim/snapshot.h"
#include "tests/unit/sim/game.h"

enum {
    WIDTH = 22,
    HEIGHT = 10,
    LEVELS = 200,
    TICKS = 500,
};

typedef char Rows[HEIGHT + 1][WIDTH + 1];

static bool is_wall(Rows rows, int x, int y)
{
    return y < 0 || y >= HEIGHT || rows[y][x] == '#';
}

/* Doors and plates go against one wall, so that they are alike either way up. */
static void scatter(Random *random, Rows rows, char glyph)
{
    bool fixed = glyph_role(glyph) == GLYPH_DOOR || glyph_plate_group(glyph) >= 0;
    for (;;) {
        int x = random_between(random, 1, WIDTH - 2), y = random_between(random, 0, HEIGHT - 1);
        bool above = is_wall(rows, x, y - 1), below = is_wall(rows, x, y + 1);
        if (rows[y][x] != '.' ||
            (fixed && (above == below || glyph_gate_group(rows[above ? y + 1 : y - 1][x]) >= 0)))
            continue;
        rows[y][x] = glyph;
        return;
    }
}

static void random_rows(Random *random, Rows rows, const char *sure)
{
    memset(rows, 0, sizeof(Rows));
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bool wall = x == 0 || x == WIDTH - 1 || random_chance(random, y % 3 == 0 ? 50 : 6);
            rows[y][x] = wall ? '#' : '.';
        }
        rows[y][WIDTH] = '\n';
    }
    int plenty = random_between(random, 20, 90);
    for (const char *glyph = "AAAAAAABBBBBB**ooooommmtttsg12aaaaabbbb"; *glyph; glyph++)
        if (random_chance(random, plenty))
            scatter(random, rows, *glyph);
    for (const char *glyph = sure; *glyph; glyph++)
        scatter(random, rows, *glyph);
}

#define TURNING "LUlukkkkhhhhhhhhhhhhhhhhhhhh"

static Game random_game(Random *random)
{
    Rows rows;
    random_rows(random, rows, random_chance(random, 60) ? TURNING : "LUlu");
    return immortal_game((const char *)rows);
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
    /* Unless a shade on her head smothers it. */
    if (world->carried_torch != NO_TORCH && !(level_needs(game->level) & NEEDS_SHADES))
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

/* The number in `other` of a mover of `level`, where `other` is that level upside down. */
static int twin_of(const Level *level, const Level *other, int mover)
{
    if (mover < SPIRIT_COUNT)
        return mover;
    Cell cell = level->bodies[mover - SPIRIT_COUNT].cell;
    int twin = 0;
    while (other->bodies[twin].cell.x != cell.x ||
           other->bodies[twin].cell.y != HEIGHT - 1 - cell.y)
        twin++;
    return SPIRIT_COUNT + twin;
}

static Point mirrored_place(const Game *game, int mover)
{
    Box box = mover_box(game->level, &game->world, mover);
    return (Point){box.left, HEIGHT * CELL - box.bottom};
}

static void start_mirrored(Game *game, Game *mirror)
{
    world_start(game->level, &game->world);
    mirror->world = game->world;
    mirror->world.upside_down = true;
    for (int i = 0; i < mover_count(game->level); i++) {
        int twin = twin_of(game->level, mirror->level, i);
        if (i >= SPIRIT_COUNT)
            mirror->world.bodies[twin - SPIRIT_COUNT] = game->world.bodies[i - SPIRIT_COUNT];
        mover_put(&mirror->world, twin, mirrored_place(game, i));
    }
}

static void assert_mirrored(const Game *game, const Game *mirror)
{
    const World *one = &game->world, *other = &mirror->world;
    for (int i = 0; i < mover_count(game->level); i++) {
        Point expected = mirrored_place(game, i);
        Point found = mover_place(other, twin_of(game->level, mirror->level, i));
        assert_memory_equal(&found, &expected, sizeof found);
    }
    for (int id = 0; id < SPIRIT_COUNT; id++)
        assert_int_equal(other->spirits[id].shield, one->spirits[id].shield);
    for (int slot = 0; slot < MAX_TORCHES; slot++)
        assert_true(one->torches[slot].kind == TORCH_NONE ||
                    other->torches[slot].flame.y == HEIGHT * CELL - one->torches[slot].flame.y);
    assert_int_equal(other->pressed_groups, one->pressed_groups);
    assert_int_equal(other->outcome, one->outcome);
}

static void a_level_upside_down_plays_as_its_mirror_image(void **state)
{
    (void)state;
    static Level upright;
    int turns = 0;
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        Random random = {seed};
        Rows rows, turned = {0};
        random_rows(&random, rows, TURNING);
        for (int y = 0; y < HEIGHT; y++)
            memcpy(turned[y], rows[HEIGHT - 1 - y], sizeof *rows);
        upright = *immortal_game((const char *)rows).level;
        Game game = {.level = &upright}, mirror = immortal_game((const char *)turned);
        Keys keys[SPIRIT_COUNT] = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            if (tick == 0 || game.world.outcome != OUTCOME_PLAYING)
                start_mirrored(&game, &mirror);
            Events events = play_a_tick(&game, &random, keys);
            assert_int_equal(both(&mirror, 1, keys[LUMEN], keys[UMBRA]), events);
            assert_mirrored(&game, &mirror);
            turns += !!(events & event_bit(EVENT_TURN_OVER));
        }
    }
    assert_true(turns > LEVELS);
}

/* In the tick of a turn everything sets off from rest the new way, and in no other does it change.
 */
static void a_turn_is_whole(const Game *game, Random *random)
{
    Game next = *game;
    Events events = both(&next, 1, (Keys)random_between(random, 0, KEYS_ALL), KEY_JUMP);
    bool due = game->world.turn_ticks == 1 && game->world.outcome == OUTCOME_PLAYING;
    assert_int_equal(next.world.upside_down != game->world.upside_down, due);
    assert_int_equal(!!(events & event_bit(EVENT_TURN_OVER)), due);
    for (int i = 0; i < mover_count(game->level); i++) {
        int32_t fallen = (mover_place(&next.world, i).y - mover_place(&game->world, i).y) *
                         world_down(&next.world);
        if (!due) {
            assert_true(i < SPIRIT_COUNT || fallen >= 0);
            continue;
        }
        Box around = box_grown(mover_box(game->level, &game->world, i), 4 * PIXEL);
        bool free = mover_has_weight(game->level, i);
        for (int other = 0; other < mover_count(game->level); other++)
            free &=
                other == i || !boxes_overlap(around, mover_box(game->level, &game->world, other));
        free &=
            next.world.open_gates == game->world.open_gates &&
            fall_allowed(game->level, &next.world, mover_box(game->level, &next.world, i), 1) == 1;
        assert_in_range(fallen, 0, GRAVITY / 2);
        assert_true(!free || fallen == GRAVITY / 2);
    }
}

static void a_turn_is_never_half_done(void **state)
{
    (void)state;
    holds_throughout(a_turn_is_whole, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_body_is_ever_inside_a_solid),
        cmocka_unit_test(a_copied_or_restored_world_plays_on_to_the_same_checksum),
        cmocka_unit_test(lit_and_frozen_always_equal_the_rule),
        cmocka_unit_test(is_lit_agrees_with_light_at),
        cmocka_unit_test(line_of_sight_agrees_with_testing_every_cell),
        cmocka_unit_test(a_level_upside_down_plays_as_its_mirror_image),
        cmocka_unit_test(a_turn_is_never_half_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
