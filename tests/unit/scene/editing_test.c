/* A level that is edited while it is on show, in a view of the caller's choice. */
#include <stdlib.h>

#include "common/base/random.h"
#include "tests/support/grid.h"
#include "tests/unit/scene/viewer.h"

enum {
    WIDTH = 260,
    HEIGHT = 170,
    CELL_SIZE = 8,
    COLUMNS = 31, /* with the line's end */
};

static const char HALL[] = "##############################\n"
                           "#............................#\n"
                           "#......................*.....#\n"
                           "#............................#\n"
                           "#...........#####............#\n"
                           "#............................#\n"
                           "#....*.......................#\n"
                           "#............................#\n"
                           "#....................#########\n"
                           "#....................#########\n"
                           "#....................#########\n"
                           "#........o......A....#########\n"
                           "#..1............A....#########\n"
                           "##############################\n"
                           "#LUlu#1A######################\n";

static void hold(Viewer *viewer, const Level *level, SceneCamera camera)
{
    viewer->width = WIDTH;
    viewer->height = HEIGHT;
    viewer->picture->stage.options.reduced_motion = true;
    viewer->picture->camera = camera;
    world_start(level, &viewer->world);
    picture_edit_level(viewer->picture, level);
    viewer_paint(viewer, 0);
}

static void expect_same_picture(const Viewer *one, const Viewer *other)
{
    SDL_Surface *first = picture_surface(one->picture), *second = picture_surface(other->picture);
    assert_memory_equal(first->pixels, second->pixels, WIDTH * HEIGHT * 4);
    SDL_FreeSurface(first);
    SDL_FreeSurface(second);
}

static void any_strokes_give_the_picture_of_the_level_opened_afresh(void **state)
{
    const SceneCamera camera = {.cell = CELL_SIZE, .origin = {11, 23}};
    void *fresh;
    viewer_set_up(&fresh);
    Random random = {1};
    for (Look look = 0; look < LOOK_COUNT; look++) {
        char text[sizeof HALL];
        memcpy(text, HALL, sizeof text);
        for (int stroke = 0; stroke < 25; stroke++) {
            int at = random_between(&random, 0, 12) * COLUMNS + random_between(&random, 0, 29);
            text[at] = "####....*oA1+t"[random_between(&random, 0, 13)];
            Level level = *grid(text);
            level.look = look;
            level.dark = look == LOOK_NIGHT_MINE;
            hold(*state, &level, camera);
            picture_set_level(((Viewer *)fresh)->picture, &level, false);
            hold(fresh, &level, camera);
            expect_same_picture(*state, fresh);
        }
    }
    viewer_tear_down(&fresh);
}

static void a_stroke_in_the_dark_paints_only_what_is_near(void **state)
{
    const SceneCamera camera = {.cell = CELL_SIZE};
    char text[sizeof HALL];
    memcpy(text, HALL, sizeof text);
    hold(*state, grid(text), camera);
    text[10 * COLUMNS + 26] = '.';
    hold(*state, grid(text), camera);
    assert_in_range(viewer_painted_cells(*state), 1, 7 * 7);
}

static void the_level_is_where_the_caller_puts_it_even_out_of_sight(void **state)
{
    Viewer *viewer = *state;
    Random random = {2};
    for (int i = 0; i < 60; i++) {
        SceneCamera camera = {
            .cell = random_between(&random, 1, 20),
            .origin = {random_between(&random, -400, 400), random_between(&random, -250, 250)}};
        hold(viewer, grid(HALL), camera);
        SDL_FreeSurface(picture_surface(viewer->picture));
        const Rig *rig = &viewer->picture->rig;
        SDL_FPoint at = lens_to_screen(&rig->lens, &rig->canvas->view, cell_middle(3, 5));
        assert_float_equal(at.x, (float)camera.origin.x + 3.5f * (float)camera.cell, 0.01f);
        assert_float_equal(at.y, (float)camera.origin.y + 5.5f * (float)camera.cell, 0.01f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEWER_TEST(any_strokes_give_the_picture_of_the_level_opened_afresh),
        VIEWER_TEST(a_stroke_in_the_dark_paints_only_what_is_near),
        VIEWER_TEST(the_level_is_where_the_caller_puts_it_even_out_of_sight),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
