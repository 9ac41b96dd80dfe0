/* The picture never lies: its pixels are held against the light rule. */
#include <stdlib.h>

#include "common/load/load.h"
#include "tests/support/grid.h"
#include "tests/unit/scene/viewer.h"

enum {
    CELL_SIZE = 16,
    SAMPLES = 1200,  /* in a frame */
    ROUTE_STOPS = 6, /* frames along a route */
    MARGIN = 3 * PIXEL,
};

typedef struct {
    int lit, unlit, wrong;
} Tally;

/* As a player tells: what is lit is amber or bright, and all else is deep blue or black. */
static bool looks_lit(SDL_Color colour)
{
    return colour.r >= 110 || (colour.r >= 36 && colour.r > colour.b * 3 / 2);
}

/* The other looks have red and sandy things in their dark, so there it is the wall's own colour
 * that tells: light more than doubles its red, and darkness lessens it. */
static bool shows_light(const Viewer *viewer, Point at)
{
    SDL_Color colour = viewer_pixel(viewer, vec_of(at));
    const Canvas *canvas = viewer->picture->rig.canvas;
    if (canvas->level->look == LOOK_LIGHT_AND_SHADOW || canvas->level->look == LOOK_NIGHT_MINE)
        return looks_lit(colour);
    SDL_FPoint point = view_to_canvas(&canvas->view, vec_of(at));
    uint32_t wall = canvas->backdrop[(int)point.y * canvas->view.width + (int)point.x];
    return colour.r > (wall >> 16 & 0xff) * 8 / 5;
}

static bool is_open(const Level *level, const World *world, Point at)
{
    return !cell_is_solid(level, world, cell_of(at.x), cell_of(at.y));
}

static bool is_near_a_boundary(const Level *level, const World *world, Point at, bool lit)
{
    for (int i = 0; i < 8; i++) {
        float angle = (float)i * HALF_TURN / 4;
        Point beside = {at.x + (int32_t)(cosf(angle) * MARGIN),
                        at.y + (int32_t)(sinf(angle) * MARGIN)};
        if (!is_open(level, world, beside) || is_lit(level, world, beside) != lit)
            return true;
    }
    return false;
}

/* The frame is painted with its mask, but without what stands in front of
 * the light. */
static void sample_frame(Viewer *viewer, Random *random, Tally *tally)
{
    Picture *picture = viewer->picture;
    const Level *level = &picture->level;
    Layers *layers = &picture->stage.layers;
    viewer_paint(viewer, 0);
    layers->hidden.count = layers->seen.count = 0;
    canvas_paint(picture->rig.canvas, &viewer->world, &picture->reveal.pool, layers);
    for (int i = 0; i < SAMPLES; i++) {
        Point at = {random_between(random, 0, level->width * CELL - 1),
                    random_between(random, 0, level->height * CELL - 1)};
        if (!is_open(level, &viewer->world, at))
            continue;
        bool lit = light_at(level, &viewer->world, at) >= LIGHT_THRESHOLD;
        if (is_near_a_boundary(level, &viewer->world, at, lit))
            continue;
        tally->lit += lit;
        tally->unlit += !lit;
        tally->wrong += shows_light(viewer, at) != lit;
    }
}

static Point open_spot(const Level *level, const World *world, Random *random)
{
    for (;;) {
        Point at = {random_between(random, 1, level->width * 8 - 1) * (CELL / 8),
                    random_between(random, 1, level->height * 8 - 1) * (CELL / 8)};
        if (is_open(level, world, at))
            return at;
    }
}

/* Anywhere at all, grid lines and corners included. */
static void scatter_lamps(Viewer *viewer, Random *random)
{
    const Level *level = &viewer->picture->level;
    for (int i = 0; i < level->block_count; i++) {
        Point centre = open_spot(level, &viewer->world, random);
        viewer->world.bodies[i].at = (Point){centre.x - BLOCK_SIZE / 2, centre.y - BLOCK_SIZE / 2};
    }
}

static void assert_agreement(const char *name, Tally tally)
{
    int samples = tally.lit + tally.unlit;
    if (tally.lit == 0 || tally.unlit == 0 || tally.wrong * 1000 > samples)
        fail_msg("%s: %d of %d samples are wrong (%d lit)", name, tally.wrong, samples, tally.lit);
}

static void check_level(Viewer *viewer, const char *id)
{
    Level level;
    Route route;
    Diagnostics report;
    assert_true(load_level(&level, NULL, id, &report));
    assert_true(load_route(&route, id, &report));
    Random random = {route.ticks};
    Tally tally = {0};
    viewer_open(viewer, &level, CELL_SIZE);
    for (uint32_t tick = 0; tick < route.ticks; tick++) {
        if (tick % (route.ticks / ROUTE_STOPS + 1) == 0)
            sample_frame(viewer, &random, &tally);
        world_step(&level, &viewer->world, route.keys[tick]);
    }
    route_free(&route);
    viewer->world.open_gates = UINT64_MAX;
    scatter_lamps(viewer, &random);
    sample_frame(viewer, &random, &tally);
    assert_agreement(id, tally);
}

static void agrees_with_the_rule_in_every_level(void **state)
{
    assert_true(catalog_chapter_count() >= 2);
    for (int chapter = 0; catalog_chapter(chapter); chapter++) {
        CatalogEntry entry;
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, &entry); i++)
            check_level(*state, entry.id);
    }
}

/* Walls that touch at their corners, gates, and no wall around it. */
static const char RUBBLE[] = "dark: yes\n"
                             "L.....#...k..#....#.....k.k...\n"
                             "..#..#...A....#..#....##...#..\n"
                             ".#..#..*.A.....##....#..#...#.\n"
                             "...#.....A..#...........#.*...\n"
                             "..#...#....#.#...BBB...#......\n"
                             ".#...#.#..#...#.......#....#..\n"
                             "......#....#.#...#.......o....\n"
                             "..##........#...#.#....#...#..\n"
                             "U.......#........#....t....l.u\n";

static void shuffle(Viewer *viewer, Random *random)
{
    World *world = &viewer->world;
    if (random_chance(random, 40))
        world->open_gates = (uint64_t)random_between(random, 0, 3);
    if (random_chance(random, 40))
        scatter_lamps(viewer, random);
    for (int i = 0; i < viewer->picture->level.block_count; i++)
        if (block_is_shade(&viewer->picture->level, i) && random_chance(random, 50))
            world->bodies[i].at.x += random_between(random, -3 * PIXEL, 3 * PIXEL);
    if (random_chance(random, 50))
        world->torches[random_between(random, 0, 1)] =
            (Torch){open_spot(&viewer->picture->level, world, random), 1000,
                    (uint8_t)random_between(random, TORCH_NONE, TORCH_GOLD)};
}

static void agrees_with_the_rule_among_rubble(void **state)
{
    Random random = {1};
    Tally tally = {0};
    viewer_open(*state, grid(RUBBLE), 21);
    for (int frame = 0; frame < 25; frame++) {
        shuffle(*state, &random);
        sample_frame(*state, &random, &tally);
    }
    assert_agreement("rubble", tally);
}

static const char STAGE[] = "######################\n"
                            "#....*..........*....#\n"
                            "#.......k.......k....#\n"
                            "#.......k............#\n"
                            "#lL.k.o.k....k.t...hU#\n"
                            "#####.####.###.#######\n"
                            "#..........k.........#\n"
                            "#.*.k......k.......u.#\n"
                            "######################\n";

/* Shades are pushed, dropped and turned over in stacks, and only what they change is painted again.
 */
static void agrees_with_the_rule_among_moving_shades_in_every_look(void **state)
{
    Viewer *viewer = *state;
    for (Look look = 0; look < LOOK_COUNT; look++) {
        Level level = *grid(STAGE);
        level.look = look;
        Random random = {look};
        Tally tally = {0};
        viewer_open(viewer, &level, CELL_SIZE);
        for (int tick = 0; tick < 240; tick++) {
            for (int id = 0; id < SPIRIT_COUNT; id++)
                viewer->world.spirits[id].shield = SHIELD_FULL;
            if (tick % 100 == 90 + (int)look)
                viewer->world.turn_ticks = 1;
            world_step(&level, &viewer->world, (Keys[]){KEY_RIGHT, KEY_LEFT});
            if (tick % 6 == 0)
                sample_frame(viewer, &random, &tally);
        }
        assert_agreement(look_name(look), tally);
    }
}

/* Each gives 0.28 halfway between them. One that is moved into the wall gives nothing. */
static void two_faint_lamps_add_up(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer,
                grid("#####################\n"
                     "#*.................*#\n"
                     "#...................#\n"
                     "#LlUu...............#\n"
                     "#####################\n"),
                CELL_SIZE);
    Vec between = cell_middle(10, 1);
    assert_true(looks_lit(viewer_pixel(viewer, between)));
    viewer->world.bodies[1].at = viewer->world.bodies[0].at;
    viewer->world.bodies[1].at.x -= CELL;
    viewer_paint(viewer, 0);
    assert_false(looks_lit(viewer_pixel(viewer, between)));
}

/* The oracle is a new canvas, which has nothing to keep. */
static void what_is_kept_is_what_painting_afresh_gives(void **state)
{
    Viewer *viewer = *state;
    Picture *picture = viewer->picture;
    Random random = {2};
    picture->stage.options.outline = true;
    viewer_open(viewer, grid(RUBBLE), 13);
    for (int frame = 0; frame < 30; frame++) {
        shuffle(viewer, &random);
        viewer->world.spirits[UMBRA].at = open_spot(&picture->level, &viewer->world, &random);
        viewer_paint(viewer, 0.02f);
        Canvas *fresh =
            canvas_create(&picture->level, picture->rig.canvas->atlas, &picture->rig.canvas->view);
        assert_non_null(fresh);
        canvas_paint(fresh, &viewer->world, &picture->reveal.pool, &picture->stage.layers);
        int worst = 0;
        SDL_Rect window = fresh->view.window;
        for (int y = window.y; y < window.y + window.h; y++) {
            int at = y * fresh->view.width + window.x;
            const uint8_t *kept = (uint8_t *)&picture->rig.canvas->pixels[at];
            for (int i = 0; i < window.w * 4; i++)
                worst = SDL_max(worst, abs(kept[i] - ((uint8_t *)&fresh->pixels[at])[i]));
        }
        canvas_destroy(fresh);
        assert_in_range(worst, 0, 16); /* sums that start elsewhere in a row round differently */
    }
}

static const char TWO_ROOMS[] = "###############################\n"
                                "#......*......#..A..#....*....#\n"
                                "#.L.l.....o...#U.Au.#.........#\n"
                                "###############################\n";

static bool rebuilds(Viewer *viewer)
{
    Canvas *canvas = viewer->picture->rig.canvas;
    cells_fill(&canvas->painted, false);
    return lightmap_update(canvas->light, &viewer->world, &canvas->painted);
}

static void a_still_scene_does_not_rebuild_the_light_map(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid(TWO_ROOMS), CELL_SIZE);
    for (int tick = 0; tick < 20; tick++) {
        world_step(&viewer->picture->level, &viewer->world, (Keys[]){KEY_RIGHT, KEY_JUMP});
        assert_false(rebuilds(viewer));
        assert_int_equal(viewer_painted_cells(viewer), 0);
    }
    viewer->world.open_gates = 1;
    assert_true(rebuilds(viewer));
    assert_false(rebuilds(viewer));
}

static void a_moving_lamp_rebuilds_only_what_it_reaches(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid(TWO_ROOMS), CELL_SIZE);
    viewer->world.bodies[2].at.x += PIXEL;
    assert_true(rebuilds(viewer));
    const Canvas *canvas = viewer->picture->rig.canvas;
    const uint8_t *row =
        &canvas->painted
             .marks[(canvas->view.margin_y + 1) * canvas->view.columns + canvas->view.margin_x];
    assert_true(row[10]);
    for (int x = 17; x < 31; x++)
        assert_false(row[x]);
}

static void a_paused_scene_paints_nothing(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid(TWO_ROOMS), CELL_SIZE);
    viewer_play(viewer, KEY_RIGHT, KEY_JUMP, 20);
    assert_true(viewer_painted_cells(viewer) > 0);
    for (int frame = 0; frame < 6; frame++) {
        viewer_paint(viewer, 0);
        assert_int_equal(viewer_painted_cells(viewer), 0);
    }
}

/* A lamp alone lights 220 px. */
static void the_outline_lies_on_the_boundary_and_not_along_walls(void **state)
{
    Viewer *viewer = *state;
    viewer->picture->stage.options.outline = true;
    viewer_open(viewer,
                grid("###############\n"
                     "#.*...........#\n"
                     "#.............#\n"
                     "#Ll.........Uu#\n"
                     "###############\n"),
                CELL_PIXELS);
    Vec lamp = middle_of(block_box(&viewer->world.bodies[0]));
    int outlined = 0;
    for (int x = 60; x < 260; x++) {
        bool white = viewer_pixel(viewer, vec_moved(lamp, (float)x, 0)).b > 200;
        assert_true(!white || abs(x - 220) <= 2);
        outlined += white;
    }
    assert_true(outlined > 0);
    assert_true(viewer_pixel(viewer, (Vec){200, 32.5f}).b < 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEWER_TEST(agrees_with_the_rule_in_every_level),
        VIEWER_TEST(agrees_with_the_rule_among_rubble),
        VIEWER_TEST(agrees_with_the_rule_among_moving_shades_in_every_look),
        VIEWER_TEST(two_faint_lamps_add_up),
        VIEWER_TEST(what_is_kept_is_what_painting_afresh_gives),
        VIEWER_TEST(a_still_scene_does_not_rebuild_the_light_map),
        VIEWER_TEST(a_moving_lamp_rebuilds_only_what_it_reaches),
        VIEWER_TEST(a_paused_scene_paints_nothing),
        VIEWER_TEST(the_outline_lies_on_the_boundary_and_not_along_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
