/* The shell around the synthesizer, on SDL's drivers that need no hardware. */
#include "client/audio/audio.h"

#include <SDL.h>
#include <signal.h>
#include <sys/resource.h>

#include "tests/support/grid.h"
#include "tests/support/scratch.h"

static void use_everything(Audio *audio)
{
    const Level *level = grid("#####\n"
                              "#L*l#\n"
                              "#####\n"
                              "#U.u#\n"
                              "#####\n");
    World world;
    world_start(level, &world);
    audio_set_volumes(audio, 80, 60, false);
    audio_start_level(audio, level);
    audio_follow_world(audio, level, &world, event_bit(EVENT_WIN));
    audio_play(audio, SOUND_CHAT);
    audio_update(audio);
}

static void no_device_is_no_error(void **fixture)
{
    (void)fixture;
    SDL_setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    Audio *audio = audio_open();
    assert_non_null(audio);
    use_everything(audio);
    assert_false(audio_has_device(audio));
    audio_close(audio);
}

static void the_device_is_open_before_the_first_sound(void **fixture)
{
    (void)fixture;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Audio *audio = audio_open();
    assert_true(audio_has_device(audio));
    use_everything(audio);
    audio_close(audio);
}

/* The disk driver loses its device when it cannot write. */
static void a_device_that_goes_away_is_replaced(void **fixture)
{
    (void)fixture;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "mix.raw", 1);
    Audio *audio = audio_open();
    assert_true(audio_has_device(audio));

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    for (int waits = 0; waits < 6000 && audio_has_device(audio); waits++)
        SDL_Delay(10);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(audio_has_device(audio));

    use_everything(audio);
    assert_true(audio_has_device(audio));
    audio_close(audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_device_is_no_error),
        cmocka_unit_test(the_device_is_open_before_the_first_sound),
        IN_SCRATCH(a_device_that_goes_away_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
