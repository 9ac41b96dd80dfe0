#include "client/audio/director.h"

#include "tests/support/grid.h"
#include "tests/support/test.h"

static const char HALL[] = "############\n"
                           "#....*.....#\n"
                           "#..........#\n"
                           "#..........#\n"
                           "#..........#\n"
                           "#.L.......l#\n"
                           "############\n"
                           "#U........u#\n"
                           "############\n";

typedef struct {
    const Level *level;
    World world;
    Director director;
    int heard[SOUND_COUNT];
    SoundCue last[SOUND_COUNT];
} Stage;

static void set_stage(Stage *stage, const char *text)
{
    *stage = (Stage){.level = grid(text)};
    world_start(stage->level, &stage->world);
    director_start(&stage->director, stage->level);
}

static int show(Stage *stage, Events events)
{
    SoundCues cues;
    director_follow(&stage->director, stage->level, &stage->world, events, &cues);
    for (int i = 0; i < cues.count; i++) {
        stage->heard[cues.cues[i].sound]++;
        stage->last[cues.cues[i].sound] = cues.cues[i];
    }
    return cues.count;
}

static void play(Stage *stage, int ticks, Keys lumen)
{
    while (ticks-- > 0)
        show(stage, world_step(stage->level, &stage->world, (Keys[]){lumen, 0}));
}

static void every_event_has_a_sound_of_its_own(void **fixture)
{
    (void)fixture;
    Stage stage;
    bool used[SOUND_COUNT] = {[0] = true}; /* what an event left out of the table would get */
    for (Event event = 0; event < EVENT_COUNT; event++) {
        set_stage(&stage, HALL);
        stage.world.tick = 1;
        assert_int_equal(show(&stage, event_bit(event)), 1);
        for (int sound = 0; sound < SOUND_COUNT; sound++) {
            assert_false(stage.heard[sound] && used[sound]);
            used[sound] |= stage.heard[sound];
        }
    }
}

static void standing_and_leaning_on_a_wall_are_silent(void **fixture)
{
    (void)fixture;
    Stage stage;
    set_stage(&stage, HALL);
    play(&stage, 60, 0);
    assert_int_equal(stage.heard[SOUND_LUMEN_STEP] + stage.heard[SOUND_UMBRA_STEP], 0);
    play(&stage, 60, KEY_LEFT);
    int to_the_wall = stage.heard[SOUND_LUMEN_STEP];
    play(&stage, 60, KEY_LEFT);
    assert_int_equal(stage.heard[SOUND_LUMEN_STEP], to_the_wall);
}

static void a_rollback_repeats_nothing(void **fixture)
{
    (void)fixture;
    Stage stage;
    set_stage(&stage, HALL);
    play(&stage, 5, 0);
    World before = stage.world;
    int steps = 0;
    for (int pass = 0; pass < 4; pass++) {
        stage.world = before;
        play(&stage, 20, KEY_RIGHT);
        play(&stage, 6, KEY_JUMP);
        steps = pass == 0 ? stage.heard[SOUND_LUMEN_STEP] : steps;
    }
    assert_true(steps > 0);
    assert_int_equal(stage.heard[SOUND_LUMEN_STEP], steps);
    assert_int_equal(stage.heard[SOUND_LUMEN_JUMP], 1);
}

static void an_event_that_a_rollback_moves_sounds_once(void **fixture)
{
    (void)fixture;
    Stage stage;
    set_stage(&stage, HALL);
    World before = stage.world;
    play(&stage, 5, 0);
    play(&stage, 3, KEY_JUMP);
    stage.world = before;
    play(&stage, 20, 0);
    play(&stage, 3, KEY_JUMP);
    assert_int_equal(stage.heard[SOUND_LUMEN_JUMP], 1);

    play(&stage, 25, 0);
    play(&stage, 1, KEY_JUMP);
    assert_int_equal(stage.heard[SOUND_LUMEN_JUMP], 2);
}

static void an_event_that_a_rollback_reveals_is_heard(void **fixture)
{
    (void)fixture;
    Stage stage;
    set_stage(&stage, HALL);
    play(&stage, 5, 0);
    World before = stage.world;
    play(&stage, 10, 0);
    stage.world = before;
    play(&stage, 10, KEY_JUMP);
    assert_int_equal(stage.heard[SOUND_LUMEN_JUMP], 1);
}

static void an_attempt_ends_once_and_the_next_is_heard_afresh(void **fixture)
{
    (void)fixture;
    Stage stage;
    set_stage(&stage, HALL);
    for (int attempt = 1; attempt <= 2; attempt++) {
        director_start(&stage.director, stage.level);
        stage.world.tick = 50;
        show(&stage, event_bit(EVENT_WIN));
        stage.world.tick = 90;
        show(&stage, event_bit(EVENT_WIN));
        assert_int_equal(stage.heard[SOUND_WIN], attempt);
    }
}

static void a_draining_shield_rises_in_pitch_until_the_end(void **fixture)
{
    (void)fixture;
    Stage stage;
    set_stage(&stage, "#######\n"
                      "#L.l#*#\n"
                      "#######\n"
                      "#U..u.#\n"
                      "#######\n");
    play(&stage, 2, 0);
    float first = stage.last[SOUND_LUMEN_DRAIN].semitones;
    play(&stage, 60, 0);
    assert_in_range(stage.heard[SOUND_LUMEN_DRAIN], 3, 5); /* in 0.28 s */
    assert_true(stage.last[SOUND_LUMEN_DRAIN].semitones > first + 4);
    assert_int_equal(stage.heard[SOUND_UMBRA_DRAIN], 0);
    assert_int_equal(stage.heard[SOUND_LUMEN_DISSOLVE], 1);
}

static void a_lurker_is_heard_coming_from_its_side(void **fixture)
{
    (void)fixture;
    Stage stage;
    set_stage(&stage, "dark: yes\n"
                      "##########################\n"
                      "#U..........m.u#...*..L.l#\n"
                      "##########################\n");
    Body *lurker = &stage.world.bodies[stage.level->block_count];
    float distance = 1;
    for (int cells = 9; cells > 0; cells -= 2) {
        lurker->at = stage.world.spirits[UMBRA].at;
        lurker->at.x += cells * CELL;
        stage.world.tick += TICKS_PER_SECOND;
        assert_int_equal(show(&stage, 0), 1);
        assert_true(stage.last[SOUND_LURKER_STEP].distance < distance);
        assert_true(stage.last[SOUND_LURKER_STEP].pan > 0);
        distance = stage.last[SOUND_LURKER_STEP].distance;
    }
    lurker->frozen = true;
    stage.world.tick += TICKS_PER_SECOND;
    assert_int_equal(show(&stage, 0), 0);
}

static void a_torch_gutters_for_its_last_three_seconds(void **fixture)
{
    (void)fixture;
    Stage stage;
    set_stage(&stage, HALL);
    for (int left = 300; left > 0; left--) {
        stage.world.torches[2] = (Torch){.kind = TORCH_WOOD, .ticks_left = left};
        stage.world.tick++;
        show(&stage, 0);
        assert_int_equal(stage.heard[SOUND_TORCH_GUTTER] > 0, left <= 180);
    }
    assert_in_range(stage.heard[SOUND_TORCH_GUTTER], 6, 18);
}

static void a_turn_is_heard_coming_and_says_which_way(void **fixture)
{
    (void)fixture;
    Stage stage;
    set_stage(&stage, "#Lh*l#Uu#\n");
    play(&stage, 8, KEY_RIGHT);
    for (int turn = 0; turn < 2; turn++) {
        play(&stage, 30, KEY_USE);
        assert_int_equal(stage.heard[SOUND_TURN_BEGIN], turn + 1);
        assert_int_equal(stage.heard[SOUND_TURN_UP] + stage.heard[SOUND_TURN_DOWN], turn);
        play(&stage, 10, 0);
        assert_int_equal(stage.heard[SOUND_TURN_UP], 1);
        assert_int_equal(stage.heard[SOUND_TURN_DOWN], turn);
    }
}

static void a_faster_rewind_is_higher_and_what_it_undid_is_heard_again(void **fixture)
{
    (void)fixture;
    Stage stage;
    set_stage(&stage, HALL);
    World start = stage.world;
    play(&stage, 50, KEY_RIGHT | KEY_JUMP);
    Director slow = stage.director;
    World just_before = stage.world;
    just_before.tick -= 5;
    SoundCue fast = director_rewind(&stage.director, &start);
    assert_int_equal(fast.sound, SOUND_REWIND);
    assert_true(fast.semitones > director_rewind(&slow, &just_before).semitones);

    int steps = stage.heard[SOUND_LUMEN_STEP];
    stage.world = start;
    play(&stage, 20, KEY_RIGHT);
    play(&stage, 1, KEY_JUMP);
    assert_true(stage.heard[SOUND_LUMEN_STEP] > steps);
    assert_int_equal(stage.heard[SOUND_LUMEN_JUMP], 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_has_a_sound_of_its_own),
        cmocka_unit_test(standing_and_leaning_on_a_wall_are_silent),
        cmocka_unit_test(a_rollback_repeats_nothing),
        cmocka_unit_test(an_event_that_a_rollback_moves_sounds_once),
        cmocka_unit_test(an_event_that_a_rollback_reveals_is_heard),
        cmocka_unit_test(an_attempt_ends_once_and_the_next_is_heard_afresh),
        cmocka_unit_test(a_draining_shield_rises_in_pitch_until_the_end),
        cmocka_unit_test(a_lurker_is_heard_coming_from_its_side),
        cmocka_unit_test(a_torch_gutters_for_its_last_three_seconds),
        cmocka_unit_test(a_turn_is_heard_coming_and_says_which_way),
        cmocka_unit_test(a_faster_rewind_is_higher_and_what_it_undid_is_heard_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
