/* The scene on SDL's software renderer, its art, and how the spirits are shown. */
#include <stdlib.h>

#include "tests/support/grid.h"
#include "tests/unit/scene/viewer.h"

enum {
    WIDTH = 400,
    HEIGHT = 300,
};

static const char ROOMS[] = "################\n"
                            "#..*......#....#\n"
                            "#.........A....#\n"
                            "#.Ll.o.1..A.U.u#\n"
                            "################\n";

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Scene *scene;
    World world;
} Screen;

static int set_up(void **state)
{
    Screen *screen = test_calloc(1, sizeof *screen);
    screen->surface = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    screen->renderer = SDL_CreateSoftwareRenderer(screen->surface);
    screen->scene = scene_create(screen->renderer);
    world_start(grid(ROOMS), &screen->world);
    *state = screen;
    return screen->renderer && screen->scene ? 0 : -1;
}

static int tear_down(void **state)
{
    Screen *screen = *state;
    scene_destroy(screen->scene);
    SDL_DestroyRenderer(screen->renderer);
    SDL_FreeSurface(screen->surface);
    test_free(screen);
    return 0;
}

static bool draw(Screen *screen, SDL_Rect area, float seconds)
{
    SDL_RenderClear(screen->renderer);
    SceneFrame frame = {&screen->world, &screen->world, .seconds = seconds};
    bool drawn = scene_draw(screen->scene, &frame, area);
    SDL_RenderFlush(screen->renderer);
    return drawn;
}

static void open_level(Screen *screen, SDL_Rect area)
{
    scene_set_level(screen->scene, grid(ROOMS));
    for (int frame = 0; frame < 10 || !scene_is_sharp(screen->scene); frame++)
        assert_true(draw(screen, area, 0.1f));
}

static uint32_t pixel_at(const Screen *screen, int x, int y)
{
    return ((const uint32_t *)screen->surface->pixels)[y * WIDTH + x] & 0xffffff;
}

static int count_pixels_redder_than(const Screen *screen, uint32_t red)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += pixel_at(screen, i % WIDTH, i / WIDTH) >> 16 > red;
    return count;
}

static void refuses_to_draw_without_a_level_or_room(void **state)
{
    assert_false(draw(*state, (SDL_Rect){0, 0, WIDTH, HEIGHT}, 0));
    open_level(*state, (SDL_Rect){0, 0, 1, 1});
    assert_false(draw(*state, (SDL_Rect){0, 0, 0, HEIGHT}, 0));
}

static void fills_its_area_and_maps_places_both_ways(void **state)
{
    Screen *screen = *state;
    SDL_Rect area = {40, 20, 320, 200};
    open_level(screen, area);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        SDL_Point at = {i % WIDTH, i / WIDTH};
        assert_int_equal(pixel_at(screen, at.x, at.y) != 0, SDL_PointInRect(&at, &area));
    }
    /* 16 by 5 cells of 20 pixels, in the middle. */
    SDL_FPoint corner = scene_to_screen(screen->scene, (Point){16 * CELL, 5 * CELL});
    assert_float_equal(corner.x, 360, 0.01f);
    assert_float_equal(corner.y, 170, 0.01f);
    Point origin = scene_to_world(screen->scene, (SDL_FPoint){40, 70});
    assert_true(abs(origin.x) < PIXEL / 10 && abs(origin.y) < PIXEL / 10);
}

/* A reset also shows that the cells uploaded one by one had added up to the whole picture. */
static void draws_the_same_after_a_device_reset_and_a_thumbnail(void **state)
{
    Screen *screen = *state;
    SDL_Rect area = {0, 0, WIDTH, HEIGHT};
    open_level(screen, area);
    for (int tick = 0; tick < 40; tick++) {
        scene_add_events(screen->scene,
                         world_step(grid(ROOMS), &screen->world, (Keys[]){KEY_RIGHT, KEY_JUMP}));
        assert_true(draw(screen, area, 1.0f / TICKS_PER_SECOND));
    }
    SDL_Surface *before = SDL_DuplicateSurface(screen->surface);
    SDL_DestroyTexture(scene_thumbnail(screen->scene, grid("*LUlu"), 64, 36));
    scene_device_reset(screen->scene);
    assert_true(draw(screen, area, 0));
    assert_memory_equal(before->pixels, screen->surface->pixels, WIDTH * HEIGHT * 4);
    SDL_FreeSurface(before);
}

static void a_resize_is_drafted_at_once_and_ends_as_if_it_had_been_so_all_along(void **state)
{
    Screen *screen = *state;
    const SDL_Rect small = {0, 0, 130, 90}, large = {0, 0, WIDTH, HEIGHT};
    scene_set_options(screen->scene, (SceneOptions){.reduced_motion = true});
    for (int grows = 0; grows < 2; grows++) {
        SDL_Rect area = grows ? large : small;
        open_level(screen, area);
        SDL_Surface *sharp = SDL_DuplicateSurface(screen->surface);
        int lit = count_pixels_redder_than(screen, 90);
        open_level(screen, grows ? small : large);
        assert_true(draw(screen, area, 0));
        assert_false(scene_is_sharp(screen->scene));
        assert_in_range(count_pixels_redder_than(screen, 90), lit * 2 / 3, lit * 3 / 2);
        for (int frames = 0; !scene_is_sharp(screen->scene); frames++)
            assert_true(frames < 500 && draw(screen, area, 0));
        assert_memory_equal(sharp->pixels, screen->surface->pixels, WIDTH * HEIGHT * 4);
        SDL_FreeSurface(sharp);
    }
}

static uint32_t thumbnail_blue_at_far_floor(Screen *screen, bool dark)
{
    Level level = *grid("##############################\n"
                        "#LUlu........................#\n"
                        "##############################\n");
    level.dark = dark;
    SDL_Texture *thumbnail = scene_thumbnail(screen->scene, &level, 300, 90);
    assert_non_null(thumbnail);
    SDL_RenderCopy(screen->renderer, thumbnail, NULL, &(SDL_Rect){0, 0, 300, 90});
    SDL_RenderFlush(screen->renderer);
    SDL_DestroyTexture(thumbnail);
    return pixel_at(screen, 200, 50) & 0xff;
}

static void a_dark_level_keeps_its_mask_in_a_thumbnail(void **state)
{
    assert_true(thumbnail_blue_at_far_floor(*state, false) > 100);
    assert_true(thumbnail_blue_at_far_floor(*state, true) < 16);
}

static void draws_every_sprite_alone(void **state)
{
    Screen *screen = *state;
    for (Sprite sprite = 0; sprite < SPRITE_FIRST_GLYPH; sprite++) {
        for (int size = 24; size < 100; size *= 2) {
            SDL_RenderClear(screen->renderer);
            scene_draw_sprite(screen->scene, sprite, (SDL_FRect){9, 9, (float)size, (float)size},
                              (SpriteStyle){0});
            SDL_RenderFlush(screen->renderer);
            assert_in_range(count_pixels_redder_than(screen, 20), size * size / 12, size * size);
        }
    }
}

static void draws_every_piece_but_air(void **state)
{
    Screen *screen = *state;
    for (const char *glyph = glyph_alphabet; *glyph; glyph++) {
        SDL_RenderClear(screen->renderer);
        scene_draw_sprite(screen->scene, sprite_of_glyph(*glyph), (SDL_FRect){9, 9, 48, 48},
                          (SpriteStyle){0});
        SDL_RenderFlush(screen->renderer);
        assert_int_equal(count_pixels_redder_than(screen, 20) > 100, *glyph != '.');
    }
}

static void every_drawing_loads_and_shows_something(void **state)
{
    (void)state;
    for (ArtId id = 0; id < ART_COUNT; id++) {
        ArtImage image;
        assert_true(art_load(&image, id, 1));
        int scale = image.box.w * image.box.h > 256 * 256 ? 1 : 2;
        assert_int_equal(image.width, image.box.w * scale + 2);
        assert_int_equal(image.height, image.box.h * scale + 2);
        int covered = 0;
        for (int i = 0; i < image.width * image.height; i++)
            covered += image.texels[i] >> 24 > 0;
        assert_true(covered > 20);
        art_free(&image);
    }
}

/* The largest grid, with as many edges, lamps and devices as it can have. */
static void paints_a_level_at_the_limits_at_any_size(void **state)
{
    enum {
        COLUMNS = LEVEL_MAX_WIDTH + 1
    };
    char text[COLUMNS * LEVEL_MAX_HEIGHT + 1] = {0};
    for (int i = 0; i < COLUMNS * LEVEL_MAX_HEIGHT; i++)
        text[i] = i % 2 ? '#' : "1+ta"[i / 2 % 4];
    for (int lamp = 0; lamp < LEVEL_MAX_BLOCKS; lamp++)
        text[30 * COLUMNS + 4 * lamp] = '*';
    for (int row = 1; row <= LEVEL_MAX_HEIGHT; row++)
        text[row * COLUMNS - 1] = '\n';
    for (int i = 0; i < 4; i++)
        text[2 * i] = "LUlu"[i];
    Level level = *grid(text);
    level.dark = true;
    Viewer *viewer = *state;
    SDL_LogSetPriority(SDL_LOG_CATEGORY_APPLICATION, SDL_LOG_PRIORITY_ERROR); /* dropped scenery */
    viewer_open(viewer, &level, 3);
    assert_non_null(viewer_find(viewer, ART_UMBRA_EYES));
    viewer->width = 7;
    viewer->height = 500;
    viewer_paint(viewer, 0);
    assert_int_equal(viewer->picture->rig.canvas->view.cell, 1);
}

static void spirits_glide_between_ticks_but_not_across_a_restart(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid(ROOMS), 8);
    float start = viewer_find(viewer, ART_UMBRA)->at.x;
    World previous = viewer->world;
    SceneFrame frame = {&previous, &viewer->world, .fraction = 0.25f};
    previous.spirits[UMBRA].at.x -= 4 * PIXEL;
    assert_true(picture_paint(viewer->picture, &frame, viewer->width, viewer->height));
    assert_float_equal(viewer_find(viewer, ART_UMBRA)->at.x, start - 3, 0.01f);
    previous.spirits[UMBRA].at.x -= 3 * CELL;
    assert_true(picture_paint(viewer->picture, &frame, viewer->width, viewer->height));
    assert_float_equal(viewer_find(viewer, ART_UMBRA)->at.x, start, 0.01f);
}

static float stretch_range_of_a_jump(Viewer *viewer)
{
    viewer_open(viewer, grid(ROOMS), 8);
    float least = 1, most = 1;
    for (int tick = 0; tick < 50; tick++) {
        viewer_play(viewer, 0, KEY_JUMP, 1);
        least = lesser(least, viewer_find(viewer, ART_UMBRA)->scale.y);
        most = greater(most, viewer_find(viewer, ART_UMBRA)->scale.y);
    }
    return lesser(1 - least, most - 1);
}

static void a_jump_squashes_and_stretches_unless_motion_is_reduced(void **state)
{
    Viewer *viewer = *state;
    assert_true(stretch_range_of_a_jump(viewer) > 0.1f);
    viewer->picture->stage.options.reduced_motion = true;
    assert_true(stretch_range_of_a_jump(viewer) == 0);
}

static void a_death_shows_its_cause_until_it_is_rolled_back(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid("*.L.U.u.l"), 8);
    assert_null(viewer_find(viewer, ART_SHIELD_PIP));
    viewer_play(viewer, 0, 0, 10);
    assert_non_null(viewer_find(viewer, ART_SHIELD_PIP));
    World alive = viewer->world;
    viewer_play(viewer, 0, 0, 15);
    assert_non_null(viewer_find(viewer, ART_SUN));
    assert_null(viewer_find(viewer, ART_MOON));
    assert_true(viewer_find(viewer, ART_UMBRA)->fade > 0);
    viewer->world = alive;
    viewer_paint(viewer, 0);
    assert_null(viewer_find(viewer, ART_SUN));
    assert_true(viewer_find(viewer, ART_UMBRA)->fade == 0);
}

#define SCREEN_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(refuses_to_draw_without_a_level_or_room),
        SCREEN_TEST(fills_its_area_and_maps_places_both_ways),
        SCREEN_TEST(draws_the_same_after_a_device_reset_and_a_thumbnail),
        SCREEN_TEST(a_resize_is_drafted_at_once_and_ends_as_if_it_had_been_so_all_along),
        SCREEN_TEST(a_dark_level_keeps_its_mask_in_a_thumbnail),
        SCREEN_TEST(draws_every_sprite_alone),
        SCREEN_TEST(draws_every_piece_but_air),
        cmocka_unit_test(every_drawing_loads_and_shows_something),
        VIEWER_TEST(paints_a_level_at_the_limits_at_any_size),
        VIEWER_TEST(spirits_glide_between_ticks_but_not_across_a_restart),
        VIEWER_TEST(a_jump_squashes_and_stretches_unless_motion_is_reduced),
        VIEWER_TEST(a_death_shows_its_cause_until_it_is_rolled_back),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
