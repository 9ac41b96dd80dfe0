/* What the picture says of a turn, a torch's time, walls once seen, ghosts, hints and rewinding. */
#include "common/sim/hourglass.h"
#include "tests/support/grid.h"
#include "tests/unit/scene/viewer.h"

enum {
    CELL_SIZE = 8,
};

static const char TOWER[] = "look: hourglass\n"
                            "############\n"
                            "#.....a..l.#\n"
                            "#..*.......#\n"
                            "#..........#\n"
                            "#Lh.o.....A#\n"
                            "############\n"
                            "#..........#\n"
                            "#U.k..m...u#\n"
                            "############\n";

/* The stamps of this art in the last frame, and the last of them. */
static int count_of(const Viewer *viewer, ArtId art, uint32_t tint, const Stamp **last)
{
    const Layers *layers = &viewer->picture->stage.layers;
    int count = 0;
    for (int layer = 0; layer < 2; layer++) {
        const Stamps *stamps = layer ? &layers->seen : &layers->hidden;
        for (const Stamp *stamp = stamps->list; stamp < stamps->list + stamps->count; stamp++) {
            if (stamp->art != art || (tint && stamp->tint != tint))
                continue;
            count++;
            if (last)
                *last = stamp;
        }
    }
    return count;
}

static void paint(Viewer *viewer, SceneFrame frame, int frames)
{
    frame.previous = frame.current = &viewer->world;
    frame.seconds = 1.0f / TICKS_PER_SECOND;
    while (frames-- > 0)
        assert_true(picture_paint(viewer->picture, &frame, viewer->width, viewer->height));
}

static void at_a_glass_the_landing_is_shown_faintly(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid(TOWER), CELL_SIZE);
    viewer_play(viewer, 0, 0, 10);
    assert_int_equal(count_of(viewer, ART_LAMP_PUSHABLE, 0, NULL), 1);
    viewer_play(viewer, KEY_RIGHT, 0, 8);
    viewer_play(viewer, 0, 0, 12);
    assert_int_equal(count_of(viewer, ART_LAMP_PUSHABLE, 0, NULL), 2);
    const Stamp *lamp = viewer_find(viewer, ART_LAMP_PUSHABLE);
    assert_float_equal(lamp->at.y, 32 + 15, 0.01);
    assert_true(lamp->fade > 0.4f && lamp->scale.y < 0);
    assert_int_equal(count_of(viewer, ART_UMBRA, 0, NULL), 2);
}

static void a_turn_is_announced_and_leaves_all_upside_down(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid(TOWER), CELL_SIZE);
    assert_true(viewer_find(viewer, ART_LUMEN_DOOR)->scale.y < 0);
    assert_true(viewer_find(viewer, ART_UMBRA_DOOR)->scale.y > 0);
    assert_true(viewer_find(viewer, ART_HOLD_PAD)->at.y < 1.5f * CELL_PIXELS);
    viewer_play(viewer, KEY_RIGHT, 0, 8);
    viewer_play(viewer, KEY_USE, 0, 1 + TURN_TICKS / 2);
    assert_float_equal(viewer_find(viewer, ART_HOURGLASS)->turn, HALF_TURN / 2, 0.1);
    assert_non_null(viewer_find(viewer, ART_DIAL_MARK));

    viewer_play(viewer, 0, 0, 50);
    assert_null(viewer_find(viewer, ART_DIAL_MARK));
    static const ArtId turned[] = {ART_LUMEN, ART_UMBRA, ART_LAMP_PUSHABLE, ART_SHADE, ART_LURKER};
    for (int i = 0; i < 5; i++)
        assert_true(viewer_find(viewer, turned[i])->scale.y < 0);
    assert_float_equal(viewer_find(viewer, ART_LUMEN)->at.y, CELL_PIXELS, 0.01);
}

static void a_planted_torch_shows_its_time_left(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid("#.........#\n#Lt.....l.#\n###########\n#U.......u#\n"), CELL_SIZE);
    Torch *torch = &viewer->world.torches[0];
    *torch = (Torch){{5 * CELL, CELL}, 20 * TICKS_PER_SECOND, TORCH_WOOD};
    for (int seconds = 20; seconds > 0; seconds -= 6) {
        torch->ticks_left = seconds * TICKS_PER_SECOND - 1;
        viewer_paint(viewer, 0);
        assert_int_equal(
            count_of(viewer, ART_DIAL_MARK, seconds > 3 ? 0xffffff : COLOUR_DANGER, NULL), seconds);
    }
}

static void walls_once_seen_stay_until_the_next_level(void **state)
{
    Viewer *viewer = *state;
    const Level *level = grid("dark: yes\n"
                              "##############################\n"
                              "#Ll*#Uu......................#\n"
                              "##############################\n");
    Vec face = vec_moved(cell_floor(16, 1), 0, 0.5f), farther = vec_moved(face, 12 * 32, 0);
    viewer_open(viewer, level, 24);
    viewer_play(viewer, 0, 0, 5);
    int unseen = viewer_pixel(viewer, face).b;
    viewer_play(viewer, 0, KEY_RIGHT, 125);
    world_start(level, &viewer->world);
    viewer_play(viewer, 0, 0, 5);
    assert_in_range(viewer_pixel(viewer, face).b, unseen + 20, 90);
    assert_int_equal(viewer_pixel(viewer, farther).b, unseen);
    assert_int_equal(viewer_pixel(viewer, cell_middle(16, 1)).b, unseen);

    viewer_open(viewer, level, 24);
    viewer_play(viewer, 0, 0, 5);
    assert_int_equal(viewer_pixel(viewer, face).b, unseen);
}

static void ghosts_are_only_of_what_is_somewhere_else(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid(TOWER), CELL_SIZE);
    World other = viewer->world;
    for (int tick = 0; tick < 50; tick++)
        world_step(&viewer->picture->level, &other, (Keys[]){KEY_RIGHT, 0});
    paint(viewer, (SceneFrame){.ghost_previous = &other, .ghost_current = &other}, 1);
    assert_int_equal(count_of(viewer, ART_LUMEN, 0, NULL), 2);
    assert_int_equal(count_of(viewer, ART_UMBRA, 0, NULL), 1);
    assert_int_equal(count_of(viewer, ART_SHADE, 0, NULL), 1);
    const Stamp *lamp = NULL;
    assert_int_equal(count_of(viewer, ART_LAMP_PUSHABLE, 0, &lamp), 2);
    assert_float_equal(lamp->at.x, middle_of(block_box(&other.bodies[1])).x, 0.01);
    assert_true(lamp->fade > 0.3f);
}

static void a_hint_marks_who_and_where(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid(TOWER), CELL_SIZE);
    assert_null(viewer_find(viewer, ART_BRACKETS));
    paint(viewer, (SceneFrame){.hint = &(SceneHint){UMBRA, {8, 7}}}, 1);
    const Stamp *place = viewer_find(viewer, ART_BRACKETS);
    assert_float_equal(place->at.x, 8.5 * CELL_PIXELS, 0.01);
    assert_int_equal(place->tint, COLOUR_UMBRA);
    assert_float_equal(viewer_find(viewer, ART_CHEVRON)->at.x, 1.5 * CELL_PIXELS, 0.01);
}

static void rewinding_shows_and_is_still_with_reduced_motion(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid("#Ll.*...#\n#########\n#U.....u#\n"), CELL_SIZE);
    paint(viewer, (SceneFrame){.rewinding = true}, 20);
    assert_int_equal(count_of(viewer, ART_REWIND, 0, NULL), SPIRIT_COUNT);
    assert_non_null(viewer_find(viewer, ART_STREAK));

    viewer->picture->stage.options.reduced_motion = true;
    paint(viewer, (SceneFrame){.rewinding = true}, 2 * TICKS_PER_SECOND);
    assert_non_null(viewer_find(viewer, ART_REWIND));
    assert_int_equal(viewer_painted_cells(viewer), 0);
    paint(viewer, (SceneFrame){0}, 20);
    assert_null(viewer_find(viewer, ART_REWIND));
}

static void a_gate_that_is_rewound_fast_flashes_under_three_times_a_second(void **state)
{
    Viewer *viewer = *state;
    viewer_open(viewer, grid("#Ll.*.A.#\n#########\n#U..a..u#\n"), CELL_SIZE);
    const Stage *stage = &viewer->picture->stage;
    for (int gentle = 0; gentle <= 1; gentle++) {
        viewer->picture->stage.options.reduced_flashing = gentle;
        int switches = 0;
        for (uint32_t frame = 0; frame < 2 * TICKS_PER_SECOND; frame++) {
            viewer->world.tick = 100000 - 40 * frame;
            viewer->world.open_gates = frame / 2 % 2;
            paint(viewer, (SceneFrame){.rewinding = true}, 1);
            switches += stage->world.open_gates != stage->before.open_gates;
        }
        assert_in_range(switches, 1, gentle ? 4 : 11);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEWER_TEST(at_a_glass_the_landing_is_shown_faintly),
        VIEWER_TEST(a_turn_is_announced_and_leaves_all_upside_down),
        VIEWER_TEST(a_planted_torch_shows_its_time_left),
        VIEWER_TEST(walls_once_seen_stay_until_the_next_level),
        VIEWER_TEST(ghosts_are_only_of_what_is_somewhere_else),
        VIEWER_TEST(a_hint_marks_who_and_where),
        VIEWER_TEST(rewinding_shows_and_is_still_with_reduced_motion),
        VIEWER_TEST(a_gate_that_is_rewound_fast_flashes_under_three_times_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
