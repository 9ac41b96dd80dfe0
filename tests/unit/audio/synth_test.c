/* Tests on the rendered sound. */
#include "client/audio/synth.h"

#include <math.h>

#include "client/audio/director.h"
#include "client/audio/tunes.h"
#include "common/level/catalog.h"
#include "tests/support/grid.h"
#include "tests/support/test.h"

enum {
    MS = SAMPLE_RATE / 1000,
    TAPE_FRAMES = 8000 * MS,
    TICK_FRAMES = SAMPLE_RATE / TICKS_PER_SECOND,
};

typedef struct {
    Synth synth;
    float samples[2 * TAPE_FRAMES];
    int frames;
} Tape;

static Tape *blank_tape(void)
{
    static Tape tape;
    synth_init(&tape.synth, 7);
    tape.frames = 0;
    return &tape;
}

static void record(Tape *tape, int frames)
{
    assert_true(tape->frames + frames <= TAPE_FRAMES);
    synth_render(&tape->synth, tape->samples + 2 * tape->frames, frames);
    tape->frames += frames;
}

static float peak(const Tape *tape, int from, int to)
{
    float most = 0;
    for (int i = 2 * from; i < 2 * to; i++)
        most = isnan(tape->samples[i]) ? INFINITY : fmaxf(most, fabsf(tape->samples[i]));
    return most;
}

static float largest_jump(const Tape *tape, int from, int to)
{
    float most = 0;
    for (int i = 2 * from; i < 2 * to; i++)
        most = fmaxf(most, fabsf(tape->samples[i] - tape->samples[i - 2]));
    return most;
}

/* The frequency of a sine that changes as fast as the sound does. */
static double brightness_hertz(const Tape *tape)
{
    double power = 0, change = 0;
    for (int i = 2; i < 2 * tape->frames; i++) {
        double step = tape->samples[i] - tape->samples[i - 2];
        power += (double)tape->samples[i] * tape->samples[i];
        change += step * step;
    }
    return sqrt(change / power) * SAMPLE_RATE / (2 * M_PI);
}

static Tape *recording_of(Sound sound)
{
    Tape *tape = blank_tape();
    synth_play(&tape->synth, (SoundCue){.sound = sound});
    do
        record(tape, 100 * MS);
    while (peak(tape, tape->frames - 100 * MS, tape->frames) > 0);
    return tape;
}

static void every_sound_is_heard_and_has_no_click_at_either_end(void **fixture)
{
    (void)fixture;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        const Tape *tape = recording_of(sound);
        float loudest = peak(tape, 0, tape->frames);
        assert_true(loudest > 0.03f && loudest < 0.7f);
        assert_true(peak(tape, 0, 1 * MS) < 0.03f * loudest);
        assert_true(peak(tape, 0, 4 * MS) < 0.35f * loudest);
        assert_true(peak(tape, tape->frames - 200 * MS, tape->frames) < 1.0f / 32768);
        assert_true(brightness_hertz(tape) < 4000);
    }
}

static void a_note_peaks_after_14_ms(void **fixture)
{
    (void)fixture;
    const Tape *tape = recording_of(SOUND_MENU_MOVE); /* one pure note */
    assert_true(peak(tape, 13 * MS, 15 * MS) == peak(tape, 0, tape->frames));
}

static void everything_at_once_does_not_clip(void **fixture)
{
    (void)fixture;
    Tape *tape = blank_tape();
    synth_set_ambience(&tape->synth, AMBIENCE_ROOM);
    for (int tick = 0; tick < 30; tick++) {
        for (int i = 0; i < SOUND_COUNT; i++)
            synth_play(&tape->synth, (SoundCue){.sound = (Sound)i, .pan = -1});
        record(tape, TICK_FRAMES);
    }
    float loudest = peak(tape, 0, tape->frames);
    assert_true(loudest > 0.4f && loudest < 0.96f);

    /* Copies of one sound add up in step, which is worse. */
    tape = blank_tape();
    for (int i = 0; i < 500; i++)
        synth_play(&tape->synth, (SoundCue){.sound = SOUND_LAMP_LAND});
    record(tape, 300 * MS);
    assert_true(peak(tape, 0, tape->frames) < 0.96f);
}

static void the_spirits_steps_differ(void **fixture)
{
    (void)fixture;
    double lumen = brightness_hertz(recording_of(SOUND_LUMEN_STEP));
    assert_true(lumen > 1.5 * brightness_hertz(recording_of(SOUND_UMBRA_STEP)));
}

static void ambience_is_quiet_and_unbroken_and_has_its_own_volume(void **fixture)
{
    (void)fixture;
    for (Ambience ambience = AMBIENCE_ROOM; ambience < AMBIENCE_COUNT; ambience++) {
        Tape *tape = blank_tape();
        synth_set_volumes(&tape->synth, 0, 100);
        synth_set_ambience(&tape->synth, ambience);
        record(tape, TAPE_FRAMES);
        assert_true(peak(tape, 0, TAPE_FRAMES) < 0.25f);
        for (int at = 2000 * MS; at < TAPE_FRAMES; at += 250 * MS)
            assert_true(peak(tape, at, at + 250 * MS) > 0.01f);

        tape = blank_tape();
        synth_set_volumes(&tape->synth, 100, 0);
        synth_set_ambience(&tape->synth, ambience);
        record(tape, 2000 * MS);
        assert_true(peak(tape, 0, tape->frames) == 0);
    }
}

static Tape *recording_of_tune(Ambience place, int volume)
{
    Tape *tape = blank_tape();
    synth_set_volumes(&tape->synth, 0, 0);
    synth_set_music_volume(&tape->synth, volume);
    synth_set_ambience(&tape->synth, place);
    record(tape, TAPE_FRAMES);
    return tape;
}

static void each_tune_is_quiet_and_has_its_own_volume(void **fixture)
{
    (void)fixture;
    for (Ambience place = AMBIENCE_ROOM; place < AMBIENCE_COUNT; place++) {
        const Tape *tape = recording_of_tune(place, 100);
        float loudest = peak(tape, 0, TAPE_FRAMES);
        assert_true(loudest > 0.05f && loudest < 0.25f);
        assert_true(brightness_hertz(tape) < 1500);
        assert_true(peak(recording_of_tune(place, 40), 0, TAPE_FRAMES) < loudest / 3);
    }
    assert_true(peak(recording_of_tune(AMBIENCE_ROOM, 0), 0, TAPE_FRAMES) == 0);
}

static void the_tunes_differ_and_keep_to_the_scale_of_the_effects(void **fixture)
{
    (void)fixture;
    uint64_t shapes[AMBIENCE_COUNT] = {0};
    for (Ambience place = AMBIENCE_ROOM; place < AMBIENCE_COUNT; place++) {
        for (unsigned bar = 0; bar < 2 * TUNE_BARS; bar++) {
            Note notes[TUNE_MAX_NOTES];
            int count = tune_compose(place, bar, notes);
            assert_true(count > 0);
            for (const Note *note = notes; note < notes + count; note++) {
                int degree = (note->pitch - D2) % 12;
                assert_true(degree == 0 || degree == 2 || degree == 4 || degree == 7 ||
                            degree == 9);
                assert_in_range(note->start_ms, 0, AMBIENCE_BAR_MS - 1);
                shapes[place] = random_mix(shapes[place] + (uint64_t)note->pitch);
            }
        }
        for (Ambience other = AMBIENCE_ROOM; other < place; other++)
            assert_true(shapes[other] != shapes[place]);
    }
}

static void muting_and_changing_the_ambience_do_not_click(void **fixture)
{
    (void)fixture;
    Tape *tape = blank_tape();
    synth_set_ambience(&tape->synth, AMBIENCE_ROOM);
    record(tape, 3000 * MS);
    float usual = largest_jump(tape, 2500 * MS, 3000 * MS);
    synth_set_ambience(&tape->synth, AMBIENCE_MINE);
    record(tape, 20 * MS);
    synth_set_volumes(&tape->synth, 0, 0);
    synth_play(&tape->synth, (SoundCue){.sound = SOUND_WIN});
    record(tape, 3000 * MS);
    assert_true(largest_jump(tape, 3000 * MS, tape->frames) < 1.2f * usual);
    assert_true(peak(tape, tape->frames - 200 * MS, tape->frames) == 0);
}

/* Holds Lumen's right key for two seconds, and records the cues from `first` to `last`. */
static const Tape *record_walk(const Level *level, Sound first, Sound last)
{
    Tape *tape = blank_tape();
    Director director;
    World world;
    director_start(&director, level);
    world_start(level, &world);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        Events events = world_step(level, &world, (Keys[]){KEY_RIGHT, 0});
        SoundCues cues;
        director_follow(&director, level, &world, events, &cues);
        for (int i = 0; i < cues.count; i++)
            if (cues.cues[i].sound >= first && cues.cues[i].sound <= last)
                synth_play(&tape->synth, cues.cues[i]);
        record(tape, TICK_FRAMES);
    }
    return tape;
}

static int bursts_in(const Tape *tape)
{
    float loudest = peak(tape, 0, tape->frames);
    int bursts = 0;
    bool inside = false;
    for (int at = 0; at < tape->frames; at += TICK_FRAMES) {
        float share = peak(tape, at, at + TICK_FRAMES) / loudest;
        bursts += !inside && share > 0.4f;
        inside = share > (inside ? 0.2f : 0.4f);
    }
    return bursts;
}

static void steps_slow_down_behind_a_lamp(void **fixture)
{
    (void)fixture;
    static const char open_hall[] = "##################\n"
                                    "#..*....*....*...#\n"
                                    "#................#\n"
                                    "#L..............l#\n"
                                    "##################\n"
                                    "#U..............u#\n"
                                    "##################\n";
    static const char with_lamp[] = "##################\n"
                                    "#Lo.............l#\n"
                                    "##################\n"
                                    "#U..............u#\n"
                                    "##################\n";
    int running = bursts_in(record_walk(grid(open_hall), SOUND_LUMEN_STEP, SOUND_LUMEN_STEP));
    int pushing = bursts_in(record_walk(grid(with_lamp), SOUND_LUMEN_STEP, SOUND_LUMEN_STEP));
    assert_in_range(running, 8, 10); /* 190 px/s */
    assert_in_range(pushing, 5, 6);  /* and 60% of that */
}

static void walking_through_the_first_level_is_not_silent(void **fixture)
{
    (void)fixture;
    CatalogEntry entry;
    assert_true(catalog_at(CHAPTER_LIGHT_AND_SHADOW, 0, &entry));
    const Tape *tape = record_walk(grid((const char *)entry.level->bytes), 0, SOUND_COUNT);
    assert_true(peak(tape, 0, 500 * MS) > 0.03f);
    assert_true(peak(tape, 500 * MS, 1000 * MS) > 0.03f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_heard_and_has_no_click_at_either_end),
        cmocka_unit_test(a_note_peaks_after_14_ms),
        cmocka_unit_test(everything_at_once_does_not_clip),
        cmocka_unit_test(the_spirits_steps_differ),
        cmocka_unit_test(ambience_is_quiet_and_unbroken_and_has_its_own_volume),
        cmocka_unit_test(each_tune_is_quiet_and_has_its_own_volume),
        cmocka_unit_test(the_tunes_differ_and_keep_to_the_scale_of_the_effects),
        cmocka_unit_test(muting_and_changing_the_ambience_do_not_click),
        cmocka_unit_test(steps_slow_down_behind_a_lamp),
        cmocka_unit_test(walking_through_the_first_level_is_not_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
