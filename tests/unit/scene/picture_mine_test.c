/* A dark level's picture: what the mask hides, who owns the circles, and lurkers' silhouettes. */
#include <string.h>

#include "tests/support/grid.h"
#include "tests/unit/scene/viewer.h"

static const char CAVERN[] = "dark: yes\n"
                             "##############################\n"
                             "#l.....#.....................#\n"
                             "#u..*..#.....................#\n"
                             "#L.....#.....................#\n"
                             "########.....................#\n"
                             "#............................#\n"
                             "#............................#\n"
                             "#............................#\n"
                             "#............................#\n"
                             "#............................#\n"
                             "#............................#\n"
                             "#............................#\n"
                             "#...........U..............m.#\n"
                             "##############################\n";

static int brightest(SDL_Color colour)
{
    return SDL_max(colour.r, SDL_max(colour.g, colour.b));
}

static void the_mask_hides_all_but_what_circles_show(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid(CAVERN), 16);
    SDL_Color far_floor = viewer_pixel(viewer, vec_moved(cell_floor(22, 12), 0, 1));
    SDL_Color near_floor = viewer_pixel(viewer, vec_moved(cell_floor(13, 12), 0, 1));
    assert_true(brightest(far_floor) < 16);
    assert_true(near_floor.b > 100 && near_floor.b > near_floor.r);
    /* Within the lamp's circle, but behind a wall. */
    assert_true(brightest(viewer_pixel(viewer, cell_middle(9, 2))) < 16);

    picture_ping(viewer->picture, LUMEN, point_of(cell_floor(21, 12)));
    viewer_paint(viewer, 0);
    assert_true(viewer_pixel(viewer, vec_moved(cell_floor(22, 12), 0, 1)).b > 80);
}

static const Stamp *lurker_seen_at(Viewer *viewer, int across, int up)
{
    Cell cell = {(int16_t)(12 + across), (int16_t)(12 - up)};
    viewer->world.bodies[viewer->picture->level.block_count].at =
        standing_in(cell, LURKER_WIDTH, LURKER_HEIGHT);
    viewer_paint(viewer, 0);
    const Stamp *stamp = viewer_find(viewer, ART_LURKER);
    bool shows = viewer_pixel(viewer, vec_moved(cell_floor(cell.x, cell.y), -3, -12)).r > 20;
    assert_int_equal(shows, stamp != NULL);
    return stamp;
}

static void a_lurker_is_a_silhouette_at_six_cells_and_unseen_at_seven(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid(CAVERN), CELL_PIXELS);
    const Stamp *silhouette = lurker_seen_at(viewer, 6, 6);
    assert_non_null(silhouette);
    assert_float_equal(silhouette->fade, 0.5f, 0.01f);
    assert_non_null(lurker_seen_at(viewer, -6, 0));
    assert_null(lurker_seen_at(viewer, 7, 7));
    assert_null(lurker_seen_at(viewer, 7, 0));
    assert_null(lurker_seen_at(viewer, 6, 7));
    assert_null(viewer_find(viewer, ART_LURKER_EYES));
}

static const char *const BUSY_LEVELS[] = {
    "dark: yes\ntorch-seconds: 4\n"
    "####################\n"
    "#.*....+.......+..l#\n"
    "#.tL.s.o.g.t.......#\n"
    "####################\n"
    "#u..U.......m......#\n"
    "####################\n",
    "dark: yes\ntorch-seconds: 4\n"
    "############\n"
    "#l...*....u#\n"
    "#...tLtg...#\n"
    "############\n"
    "#U.........#\n"
    "############\n",
    "########\n"
    "#*Lt.lu#\n"
    "########\n"
    "#U.....#\n"
    "########\n",
};

/* Two sights and two doors; a circle for each lamp, crystal, stand, burning torch and ping. */
static int circles_owed(const Viewer *viewer)
{
    const Level *level = &viewer->picture->level;
    int count = 4;
    for (int i = 0; i < level->width * level->height; i++)
        count += strchr("*o+tsg", level->glyphs[i]) != NULL;
    for (int slot = 0; slot < MAX_TORCHES; slot++)
        count += viewer->world.torches[slot].kind != TORCH_NONE;
    for (int id = 0; id < SPIRIT_COUNT; id++)
        count += viewer->picture->pings[id].seconds_left > 0;
    return level->dark ? count : 0;
}

static void assert_circles_match_their_owners(const Viewer *viewer)
{
    const Reveal *reveal = &viewer->picture->reveal;
    int used = 0;
    for (int slot = 0; reveal->pool.slots && slot < CIRCLE_SLOTS; slot++)
        used += reveal->pool.slots[slot].serial != 0;
    assert_int_equal(used, circles_owed(viewer));
    for (int id = 0; viewer->picture->level.dark && id < SPIRIT_COUNT; id++) {
        const Circle *sight = circle_find(&reveal->pool, reveal->sights[id]);
        assert_non_null(sight);
        Vec middle = middle_of(spirit_box(&viewer->world.spirits[id]));
        assert_float_equal(sight->x + sight->offset.x, middle.x, 0.01f);
        assert_float_equal(sight->y + sight->offset.y, middle.y, 0.01f);
    }
}

static void no_slot_leaks_and_no_player_lacks_a_circle(void **state)
{
    Viewer *viewer = *state;
    Random random = {9};
    World earlier;
    Events seen = 0;
    for (int frame = 0; frame < 4000; frame++) {
        const Level *level = &viewer->picture->level;
        if (frame % 250 == 0) {
            viewer_open(viewer, grid(BUSY_LEVELS[frame / 250 % 3]), 2);
            assert_circles_match_their_owners(viewer);
            earlier = viewer->world;
        }
        if (viewer->world.outcome != OUTCOME_PLAYING && random_chance(&random, 20))
            world_start(level, &viewer->world);
        else if (random_chance(&random, 3))
            viewer->world = earlier;
        else if (random_chance(&random, 10))
            earlier = viewer->world;
        if (random_chance(&random, 1))
            picture_ping(viewer->picture, (SpiritId)(frame % 2), viewer->world.spirits[UMBRA].at);
        Keys keys[] = {(Keys)random_between(&random, 0, KEYS_ALL),
                       (Keys)random_between(&random, 0, KEYS_ALL)};
        for (int ticks = random_between(&random, 0, 12); ticks > 0; ticks--)
            seen |= world_step(level, &viewer->world, keys);
        viewer_paint(viewer, 0.1f);
        assert_circles_match_their_owners(viewer);
    }
    Events wanted = event_bit(EVENT_TORCH_PLANT) | event_bit(EVENT_TORCH_UPGRADE) |
                    event_bit(EVENT_TORCH_BURNT_OUT) | event_bit(EVENT_TORCH_REFUSED) |
                    spirit_event_bit(EVENT_DISSOLVE, UMBRA);
    assert_int_equal(seen & wanted, wanted);
}

static void still_circles_are_not_redrawn(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid(BUSY_LEVELS[1]), 8);
    const CirclePool *pool = &viewer->picture->reveal.pool;
    uint64_t revision = pool->revision;
    viewer_play(viewer, 0, 0, 30);
    assert_int_equal(pool->revision, revision);
    Canvas *canvas = viewer->picture->rig.canvas;
    assert_false(mask_update(canvas->mask, pool, &canvas->painted));
    viewer_play(viewer, 0, KEY_RIGHT, 1);
    assert_int_equal(pool->revision, revision + 1);
}

static void a_refused_torch_shows_a_sign_for_a_while(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid(BUSY_LEVELS[1]), 8);
    for (int slot = 0; slot < MAX_TORCHES; slot++)
        viewer->world.torches[slot] = (Torch){point_of(cell_middle(9, 1)), 1000, TORCH_WOOD};
    viewer_play(viewer, 0, 0, 1);
    assert_null(viewer_find(viewer, ART_BARRED));
    assert_true(viewer_play(viewer, KEY_LEFT, 0, 10) & event_bit(EVENT_TORCH_REFUSED));
    assert_non_null(viewer_find(viewer, ART_BARRED));
    viewer_play(viewer, 0, 0, 3 * TICKS_PER_SECOND);
    assert_null(viewer_find(viewer, ART_BARRED));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEWER_TEST(the_mask_hides_all_but_what_circles_show),
        VIEWER_TEST(a_lurker_is_a_silhouette_at_six_cells_and_unseen_at_seven),
        VIEWER_TEST(no_slot_leaks_and_no_player_lacks_a_circle),
        VIEWER_TEST(still_circles_are_not_redrawn),
        VIEWER_TEST(a_refused_torch_shows_a_sign_for_a_while),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
