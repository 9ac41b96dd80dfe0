/* Nothing flashes more than three times a second. As in WCAG 2, a flash is a rise and a fall in
 * relative luminance, but here one cell is a large enough area. */
#include <stdlib.h>

#include "common/base/util.h"
#include "common/load/load.h"
#include "tests/support/grid.h"
#include "tests/unit/scene/viewer.h"

enum {
    CELL_SIZE = 8,
    MOST_SWINGS = 2 * 3, /* in a second */
    MAX_SWINGS_KEPT = 16,
};

/* WCAG's threshold, and one for what glows in place, where no passing spark could trip it. */
static const float FLASH = 0.1f, FLICKER = 0.02f;

typedef struct {
    float extreme;                 /* the luminance at which the last swing has ended so far */
    int direction;                 /* of that swing; 0 before the first */
    int swung_at[MAX_SWINGS_KEPT]; /* frames, as a ring */
    int swings;
} Patch;

typedef struct {
    Viewer *viewer;
    float swing; /* the least that counts */
    float linear[256];
    Patch *patches;
    int frame;
    int most_swings; /* that any patch has made within a second */
} Meter;

static Meter meter_open(Viewer *viewer, const Level *level, float swing)
{
    viewer_open(viewer, level, CELL_SIZE);
    Meter meter = {.viewer = viewer, .swing = swing};
    meter.patches = calloc((size_t)level->width * (size_t)level->height, sizeof *meter.patches);
    assert_non_null(meter.patches);
    for (int i = 0; i < 256; i++)
        meter.linear[i] = powf((float)i / 255, 2.2f);
    return meter;
}

static int meter_close(Meter *meter)
{
    free(meter->patches);
    return meter->most_swings;
}

static float luminance_of_cell(const Meter *meter, int x, int y)
{
    const Canvas *canvas = meter->viewer->picture->rig.canvas;
    const View *view = &canvas->view;
    const uint32_t *row =
        &canvas->pixels[((y + view->margin_y) * view->width + x + view->margin_x) * CELL_SIZE];
    float sum = 0;
    for (int down = 0; down < CELL_SIZE; down++, row += view->width)
        for (int i = 0; i < CELL_SIZE; i++)
            sum += 0.2126f * meter->linear[row[i] >> 16 & 0xff] +
                   0.7152f * meter->linear[row[i] >> 8 & 0xff] +
                   0.0722f * meter->linear[row[i] & 0xff];
    return sum / (CELL_SIZE * CELL_SIZE);
}

static void follow(Meter *meter, Patch *patch, float luminance)
{
    float change = luminance - patch->extreme;
    if (meter->frame == 0 || change * (float)patch->direction > 0) {
        patch->extreme = luminance;
    } else if (fabsf(change) >= meter->swing) {
        patch->extreme = luminance;
        patch->direction = change > 0 ? 1 : -1;
        patch->swung_at[patch->swings++ % MAX_SWINGS_KEPT] = meter->frame;
        int recent = 0;
        for (int i = 0; i < min_i32(patch->swings, MAX_SWINGS_KEPT); i++)
            recent += meter->frame - patch->swung_at[i] < TICKS_PER_SECOND;
        meter->most_swings = max_i32(meter->most_swings, recent);
    }
}

static void watch(Meter *meter, Keys lumen, Keys umbra, int ticks)
{
    const Level *level = &meter->viewer->picture->level;
    for (int tick = 0; tick < ticks; tick++, meter->frame++) {
        viewer_play(meter->viewer, lumen, umbra, 1);
        for (int i = 0; i < level->width * level->height; i++)
            follow(meter, &meter->patches[i],
                   luminance_of_cell(meter, i % level->width, i / level->width));
    }
}

static int swings_of_strobe(Viewer *viewer, int half_period)
{
    Meter meter =
        meter_open(viewer, grid("name: Strobe\n######\n#L*.l#\n######\n#U..u#\n######\n"), FLICKER);
    for (int i = 0; i < 16; i++) {
        viewer->picture->stage.options.brightness = i % 2 ? 1 : -1;
        viewer->picture->stage.options.outline = i % 2;
        watch(&meter, 0, 0, half_period);
    }
    return meter_close(&meter);
}

static void the_meter_tells_three_flashes_from_four(void **state)
{
    assert_int_equal(swings_of_strobe(*state, TICKS_PER_SECOND / 6), MOST_SWINGS);
    assert_true(swings_of_strobe(*state, TICKS_PER_SECOND / 8) > MOST_SWINGS);
}

static void a_torch_burns_down_among_lamps_gates_and_lurkers(void **state)
{
    Viewer *viewer = *state;
    Meter meter = meter_open(viewer,
                             grid("name: All\ndark: yes\ntorch-seconds: 6\n"
                                  "####################\n"
                                  "#.......A.......*..#\n"
                                  "#Lg..+..A.a......l.#\n"
                                  "####################\n"
                                  "#U.B..m....+..b...u#\n"
                                  "####################\n"),
                             FLICKER);
    watch(&meter, KEY_RIGHT, 0, 30);
    assert_int_not_equal(viewer->world.carried_torch, NO_TORCH);
    watch(&meter, 0, 0, 8 * TICKS_PER_SECOND);
    assert_int_equal(viewer->world.outcome, OUTCOME_DISSOLVED);
    assert_in_range(meter_close(&meter), 1, MOST_SWINGS);
}

static void deaths_follow_each_other_as_fast_as_they_can(void **state)
{
    Viewer *viewer = *state;
    const Level *level = grid("name: Doom\n########\n#LU*.lu#\n########\n");
    Meter meter = meter_open(viewer, level, FLASH);
    for (int attempt = 0; attempt < 5; attempt++) {
        world_start(level, &viewer->world);
        while (viewer->world.outcome == OUTCOME_PLAYING && viewer->world.tick < TICKS_PER_SECOND)
            watch(&meter, 0, 0, 1);
        assert_int_equal(viewer->world.outcome, OUTCOME_DISSOLVED);
        watch(&meter, 0, 0, RESTART_TICKS);
    }
    assert_in_range(meter_close(&meter), 1, MOST_SWINGS);
}

static void beams_sweep_and_gates_open_on_the_way_to_a_win(void **state)
{
    Viewer *viewer = *state;
    const char *id = CHAPTER_LIGHT_AND_SHADOW "/05";
    Level level;
    Route route = {0};
    Diagnostics report;
    assert_true(load_level(&level, NULL, id, &report) && load_route(&route, id, &report));
    Meter meter = meter_open(viewer, &level, FLASH);
    for (uint32_t tick = 0; tick < route.ticks; tick++)
        watch(&meter, route.keys[tick][LUMEN], route.keys[tick][UMBRA], 1);
    route_free(&route);
    assert_int_equal(viewer->world.outcome, OUTCOME_WON);
    watch(&meter, 0, 0, NEXT_LEVEL_TICKS);
    assert_in_range(meter_close(&meter), 1, MOST_SWINGS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEWER_TEST(the_meter_tells_three_flashes_from_four),
        VIEWER_TEST(a_torch_burns_down_among_lamps_gates_and_lurkers),
        VIEWER_TEST(deaths_follow_each_other_as_fast_as_they_can),
        VIEWER_TEST(beams_sweep_and_gates_open_on_the_way_to_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
