#include <stdlib.h>

#include "common/load/load.h"
#include "tests/unit/scene/viewer.h"

enum {
    PHONE_WIDTH = 844,
    PHONE_HEIGHT = 390,
    SMALLEST_SPIRIT = 22,
    PATIENCE = 2000, /* frames; on a slow machine a canvas takes many to get ready */
};

static const float FRAME = 1.0f / TICKS_PER_SECOND;
static const char LARGE[] = "night-mine/06", USUAL[] = "light-and-shadow/01";

static void open_in(Viewer *viewer, const char *name, int width, int height, Follow follow)
{
    static Level level;
    Diagnostics report = {0};
    assert_true(load_level(&level, NULL, name, &report));
    viewer->width = width;
    viewer->height = height;
    viewer->picture->camera.follow = follow;
    viewer->picture->camera.density = SDL_max(viewer->picture->camera.density, 1);
    world_start(&level, &viewer->world);
    picture_set_level(viewer->picture, &level, false);
    viewer_paint(viewer, FRAME);
}

static SDL_FPoint on_screen(const Viewer *viewer, Vec at)
{
    const Rig *rig = &viewer->picture->rig;
    return lens_to_screen(&rig->lens, &rig->canvas->view, at);
}

static bool shows(const Viewer *viewer, Vec at)
{
    SDL_FPoint point = on_screen(viewer, at);
    return point.x >= 0 && point.y >= 0 && point.x <= (float)viewer->width &&
           point.y <= (float)viewer->height;
}

static Vec place_of(const Viewer *viewer, SpiritId id)
{
    return middle_of(spirit_box(&viewer->world.spirits[id]));
}

static bool shows_all(const Viewer *viewer)
{
    return shows(viewer, (Vec){0, 0}) && shows(viewer, viewer->picture->rig.camera.extent);
}

static float spirit_height(const Viewer *viewer)
{
    return on_screen(viewer, (Vec){0, (float)SPIRIT_HEIGHT / PIXEL}).y -
           on_screen(viewer, (Vec){0, 0}).y;
}

/* Returns the most pixels that a frame painted on the way. */
static int settle(Viewer *viewer)
{
    const Rig *rig = &viewer->picture->rig;
    int most = 0, frame = 0;
    do {
        viewer_paint(viewer, 3 * FRAME);
        int cell = rig->canvas->view.cell;
        most = SDL_max(most, viewer_painted_cells(viewer) * cell * cell);
        assert_true(++frame < PATIENCE);
    } while (rig->canvas->view.cell != rig->camera.wanted || rig->lens.step != 1 ||
             rig->camera.x.value != rig->camera.aim.x || rig->camera.y.value != rig->camera.aim.y);
    return most;
}

static void put(Viewer *viewer, SpiritId id, int16_t x, int16_t y)
{
    viewer->world.spirits[id].at = standing_in((Cell){x, y}, SPIRIT_WIDTH, SPIRIT_HEIGHT);
    viewer->world.spirits[id].grounded = true;
}

static void the_whole_level_shows_just_where_spirits_stay_large_enough(void **state)
{
    Viewer *viewer = *state;
    open_in(viewer, USUAL, 30 * 28, 17 * 28, FOLLOW_LUMEN); /* a spirit of 22.75 */
    assert_true(shows_all(viewer));
    open_in(viewer, USUAL, 30 * 27, 17 * 27, FOLLOW_LUMEN); /* 21.9 */
    assert_false(shows_all(viewer));
    assert_true(spirit_height(viewer) >= SMALLEST_SPIRIT);

    viewer->picture->camera.density = 2;
    open_in(viewer, USUAL, 30 * 40, 17 * 40, FOLLOW_UMBRA);
    assert_true(spirit_height(viewer) >= 2 * SMALLEST_SPIRIT);
    assert_true(shows(viewer, place_of(viewer, UMBRA)));
}

static void it_never_loses_who_it_follows_along_a_route(void **state)
{
    Viewer *viewer = *state;
    Route route = {0};
    Diagnostics report = {0};
    assert_true(load_route(&route, LARGE, &report));
    for (Follow follow = FOLLOW_LUMEN; follow <= FOLLOW_BOTH; follow++) {
        open_in(viewer, LARGE, PHONE_HEIGHT, 300, follow);
        Stage *stage = &viewer->picture->stage;
        Camera *camera = &viewer->picture->rig.camera;
        stage->cut = false;
        for (uint32_t tick = 0; tick < route.ticks; tick++) {
            world_step(stage->level, &stage->world, route.keys[tick]);
            camera_aim(camera, stage, follow);
            camera_glide(camera, FRAME, 1);
            Vec corner = camera_corner(camera);
            float zoom = camera->size.value / CELL_PIXELS;
            for (SpiritId id = LUMEN; id < SPIRIT_COUNT; id++) {
                if (follow != FOLLOW_BOTH && (follow == FOLLOW_LUMEN) != (id == LUMEN))
                    continue;
                Vec at = middle_of(spirit_box(&stage->world.spirits[id]));
                assert_in_range((int)((at.x - corner.x) * zoom), 5, viewer->width - 5);
                assert_in_range((int)((at.y - corner.y) * zoom), 5, viewer->height - 5);
            }
        }
    }
    route_free(&route);
}

static void it_shows_more_of_where_a_spirit_is_going(void **state)
{
    Viewer *viewer = *state;
    open_in(viewer, LARGE, PHONE_HEIGHT, 200, FOLLOW_UMBRA);
    put(viewer, UMBRA, 30, 15);
    for (int heading = -1; heading <= 1; heading += 2) {
        viewer->world.spirits[UMBRA].speed_x = heading;
        settle(viewer);
        float off_centre = on_screen(viewer, place_of(viewer, UMBRA)).x - PHONE_HEIGHT / 2.0f;
        assert_true(off_centre * (float)heading < -CELL_PIXELS);
    }
}

static void zooming_paints_no_more_than_two_screens_and_ends_sharp(void **state)
{
    Viewer *viewer = *state;
    open_in(viewer, LARGE, PHONE_WIDTH, PHONE_HEIGHT, FOLLOW_LUMEN);
    for (int round = 0; round < 2; round++) {
        viewer->picture->camera.follow = FOLLOW_NOBODY;
        assert_in_range(settle(viewer), 1, 2.2 * PHONE_WIDTH * PHONE_HEIGHT);
        assert_true(shows_all(viewer));
        viewer->picture->camera.follow = FOLLOW_LUMEN;
        assert_in_range(settle(viewer), 1, 2.2 * PHONE_WIDTH * PHONE_HEIGHT);
        assert_true(spirit_height(viewer) >= SMALLEST_SPIRIT);
    }
}

/* What is painted bit by bit, as it comes into view, has no seams and nothing stale. */
static void a_view_that_was_glided_to_equals_one_painted_at_once(void **state)
{
    Viewer *viewer = *state;
    Picture *picture = viewer->picture;
    open_in(viewer, "light-and-shadow/18", 400, 240, FOLLOW_UMBRA);
    const Cell stops[] = {{31, 2}, {2, 17}, {16, 9}};
    for (size_t stop = 0; stop < sizeof stops / sizeof *stops; stop++) {
        viewer->world.open_gates = ~viewer->world.open_gates;
        put(viewer, UMBRA, stops[stop].x, stops[stop].y);
        settle(viewer);
        const Canvas *kept = picture->rig.canvas;
        View all = kept->view;
        all.window = (SDL_Rect){0, 0, all.width, all.height};
        Canvas *fresh = canvas_create(&picture->level, kept->atlas, &all);
        assert_non_null(fresh);
        canvas_paint(fresh, &viewer->world, &picture->reveal.pool, &picture->stage.layers);
        SDL_Rect window = kept->view.window;
        for (int y = window.y; y < window.y + window.h; y++) {
            int at = y * all.width + window.x;
            const uint8_t *a = (uint8_t *)&kept->pixels[at], *b = (uint8_t *)&fresh->pixels[at];
            for (int i = 0; i < window.w * 4; i++)
                assert_true(abs(a[i] - b[i]) <= 16); /* sums round by where they start */
        }
        canvas_destroy(fresh);
    }
}

static void an_arrow_points_to_a_partner_or_a_ping_out_of_sight(void **state)
{
    Viewer *viewer = *state;
    open_in(viewer, LARGE, PHONE_HEIGHT, PHONE_HEIGHT, FOLLOW_LUMEN);
    put(viewer, LUMEN, 30, 15);
    put(viewer, UMBRA, 32, 15);
    settle(viewer);
    assert_null(viewer_find(viewer, ART_ARROW));

    picture_ping(viewer->picture, UMBRA, point_of(cell_middle(30, 33)));
    viewer_paint(viewer, FRAME);
    const Stamp *arrow = viewer_find(viewer, ART_ARROW);
    assert_true(arrow && shows(viewer, arrow->at) && sinf(arrow->turn) > 0.99f);

    put(viewer, UMBRA, 2, 15);
    for (int frame = 0; frame < 40; frame++)
        viewer_paint(viewer, 0.1f);
    arrow = viewer_find(viewer, ART_ARROW);
    assert_true(arrow && shows(viewer, arrow->at) && cosf(arrow->turn) < -0.99f);
}

static void a_spirit_in_a_corner_is_clear_of_what_covers_the_screen(void **state)
{
    Viewer *viewer = *state;
    viewer->picture->camera.clear = (SDL_Rect){150, 50, 544, 250};
    open_in(viewer, LARGE, PHONE_WIDTH, PHONE_HEIGHT, FOLLOW_LUMEN);
    const Cell corners[] = {{0, 33}, {59, 0}};
    for (int i = 0; i < 2; i++) {
        put(viewer, LUMEN, corners[i].x, corners[i].y);
        settle(viewer);
        SDL_FPoint at = on_screen(viewer, place_of(viewer, LUMEN));
        assert_true(
            SDL_PointInRect(&(SDL_Point){(int)at.x, (int)at.y}, &viewer->picture->camera.clear));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEWER_TEST(the_whole_level_shows_just_where_spirits_stay_large_enough),
        VIEWER_TEST(it_never_loses_who_it_follows_along_a_route),
        VIEWER_TEST(it_shows_more_of_where_a_spirit_is_going),
        VIEWER_TEST(zooming_paints_no_more_than_two_screens_and_ends_sharp),
        VIEWER_TEST(a_view_that_was_glided_to_equals_one_painted_at_once),
        VIEWER_TEST(an_arrow_points_to_a_partner_or_a_ping_out_of_sight),
        VIEWER_TEST(a_spirit_in_a_corner_is_clear_of_what_covers_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
