/* The proofs that a door is out of reach, with the simulation as the judge. */
#include "common/base/random.h"
#include "common/base/util.h"
#include "common/load/load.h"
#include "common/solver/deduction.h"
#include "common/solver/solver.h"
#include "tests/support/grid.h"
#include "tests/support/test.h"

enum {
    LUMEN_CUT_OFF = 1 << LUMEN,
    UMBRA_CUT_OFF = 1 << UMBRA,
    RAMBLES = 10,
    CHECK_STRIDE = 10,
    RAMBLE_STRETCHES = 300,
};

static unsigned cut_off_from(const Level *level, const World *world)
{
    Deduction *deduction = deduction_create(level, world);
    Effort effort = effort_for(level, INT32_MAX);
    assert_true(deduction_run(deduction, &effort));
    unsigned cut_off = deduction_cut_off(deduction);
    deduction_destroy(deduction);
    return cut_off;
}

static unsigned cut_off(const char *text)
{
    const Level *level = grid(text);
    World world;
    world_start(level, &world);
    return cut_off_from(level, &world);
}

static void assert_can_be_won(const char *text)
{
    assert_int_equal(cut_off(text), 0);
    Solver *solver = solver_create(grid(text), NULL, (SolverOptions){SOLVER_DECIDE, 100000});
    assert_int_equal(solver_finish(solver)->verdict, SOLVER_WON);
    solver_destroy(solver);
}

#define UMBRA_AT_HOME "######################\n#Uu###################\n"

static void lumen_goes_no_farther_than_a_lamp_can(void **state)
{
    (void)state;
    assert_can_be_won("#....................#\n"
                      "#Lo................l.#\n" UMBRA_AT_HOME);
    assert_int_equal(cut_off("#....................#\n"
                             "#Lo..#.............l.#\n" UMBRA_AT_HOME),
                     LUMEN_CUT_OFF);
    assert_can_be_won("#....................#\n"
                      "#Lot.#.............l.#\n" UMBRA_AT_HOME);
}

static void faint_lights_add_up(void **state)
{
    (void)state;
    assert_can_be_won("#*..................*#\n"
                      "#L..................l#\n" UMBRA_AT_HOME);
}

static void a_lamp_that_cannot_leave_stops_umbra(void **state)
{
    (void)state;
    assert_int_equal(cut_off("#U.......L.l.uo#\n"), UMBRA_CUT_OFF);
    assert_can_be_won("#U.........uLo.......l..#\n");
}

static void a_shade_shelters_only_where_it_can_go(void **state)
{
    (void)state;
    assert_can_be_won("#U.k...............uLl*#\n");
    assert_int_equal(cut_off("#k.U...............uLl*#\n"), UMBRA_CUT_OFF);
}

#define HIGH_DOOR                                                                                  \
    "#..................#\n"                                                                       \
    "#.................u#\n"                                                                       \
    "#...............####\n"                                                                       \
    "#...............####\n"

static void a_lamp_is_no_step_for_umbra_as_a_shade_is(void **state)
{
    (void)state;
    assert_can_be_won(HIGH_DOOR "#U.........k....####\n"
                                "####################\n"
                                "#*Ll################\n");
    assert_int_equal(cut_off("#...................u#\n"
                             "#..................###\n"
                             "#..................###\n"
                             "#U........Ll....o..###\n") &
                         UMBRA_CUT_OFF,
                     UMBRA_CUT_OFF);
}

static void a_shadow_beside_a_lamp_leaves_hope_of_stepping_on_it(void **state)
{
    (void)state;
    assert_int_equal(cut_off("#U...#..u#\n"
                             "####.#..##\n"
                             "####.#..##\n"
                             "#Ll..o..##\n"),
                     0);
}

static void a_plate_in_a_pit_is_of_use_only_with_a_way_out(void **state)
{
    (void)state;
    assert_can_be_won("#...*..A.#\n"
                      "#L.....Al#\n"
                      "###.######\n"
                      "###1######\n"
                      "##########\n#Uu#######\n");
    assert_int_equal(cut_off("#...*..A.#\n"
                             "#L.....Al#\n"
                             "###.######\n"
                             "###.######\n"
                             "###1######\n"
                             "##########\n#Uu#######\n"),
                     LUMEN_CUT_OFF);
}

/* Both must go down the hatch. */
#define HATCH(plates_above, plates_below)                                                          \
    "#.........................#\n"                                                                \
    "#" plates_above "#\n"                                                                         \
    "####################AA#####\n"                                                                \
    "#.........................#\n"                                                                \
    "#.........................#\n"                                                                \
    "#" plates_below "#\n"

static void a_hatch_shuts_on_the_last_to_hold_it_from_afar(void **state)
{
    (void)state;
    assert_int_not_equal(cut_off(HATCH("U.a............Lt........", "u.......................l")),
                         0);
    assert_int_equal(cut_off(HATCH("U.a............Lt........", "u.a.....................l")), 0);
    assert_int_equal(cut_off(HATCH("U.1............Lt........", "u.......................l")), 0);
    assert_int_equal(cut_off(HATCH("U..............Lt..a.....", "u.......................l")), 0);
}

/* Random keys, taken back where they would be fatal, push lamps and shades to all sorts of places.
 */
static void ramble(const Level *level, World *world, Random *random)
{
    World next = *world;
    Keys keys[SPIRIT_COUNT];
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        keys[id] = (Keys)random_between(random, 0, KEYS_ALL);
    for (int ticks = random_between(random, 4, 60); ticks > 0; ticks--)
        world_step(level, &next, keys);
    if (next.outcome == OUTCOME_PLAYING)
        *world = next;
}

static void check_rambles(const char *id, Random *random)
{
    static Level level, moved_doors;
    Diagnostics unused;
    Route route = {0};
    assert_true(load_level(&level, NULL, id, &unused) && load_route(&route, id, &unused));
    moved_doors = level;
    for (int i = 0; i < RAMBLES; i++) {
        World world, earlier[RAMBLE_STRETCHES];
        world_start(&level, &world);
        for (int left = random_between(random, 0, (int32_t)route.ticks - 1); left > 0; left--)
            world_step(&level, &world, route.keys[world.tick]);
        for (int stretch = 0; stretch < RAMBLE_STRETCHES; stretch++) {
            earlier[stretch] = world;
            ramble(&level, &world, random);
            if (stretch % CHECK_STRIDE != 0)
                continue;
            for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++) {
                Point centre = box_centre(spirit_box(&world.spirits[spirit]));
                moved_doors.doors[spirit] =
                    (Cell){(int16_t)cell_of(centre.x), (int16_t)cell_of(centre.y)};
            }
            const World *from = &earlier[random_between(random, 0, stretch)];
            if (cut_off_from(&moved_doors, from))
                fail_msg("%s: tick %u was thought out of reach from tick %u", id,
                         (unsigned)world.tick, (unsigned)from->tick);
        }
    }
    route_free(&route);
}

static void wherever_the_spirits_get_to_was_in_reach(void **state)
{
    (void)state;
    Random random = {1};
    CatalogEntry entry;
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++)
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, &entry); i++)
            check_rambles(entry.id, &random);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lumen_goes_no_farther_than_a_lamp_can),
        cmocka_unit_test(faint_lights_add_up),
        cmocka_unit_test(a_lamp_that_cannot_leave_stops_umbra),
        cmocka_unit_test(a_shade_shelters_only_where_it_can_go),
        cmocka_unit_test(a_lamp_is_no_step_for_umbra_as_a_shade_is),
        cmocka_unit_test(a_shadow_beside_a_lamp_leaves_hope_of_stepping_on_it),
        cmocka_unit_test(a_plate_in_a_pit_is_of_use_only_with_a_way_out),
        cmocka_unit_test(a_hatch_shuts_on_the_last_to_hold_it_from_afar),
        cmocka_unit_test(wherever_the_spirits_get_to_was_in_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
