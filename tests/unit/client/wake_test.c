/* The loop's sleep, with SDL_PollEvent as SDL 2.0.20 has it. */
#include "client/platform/platform.h"
#include "tests/unit/client/driver.h"

static const double LONG_SLEEP = 20;

/* Takes the place of the library's. Given NULL, that release only looks at its queue. */
int SDL_PollEvent(SDL_Event *event)
{
    if (!event)
        return SDL_HasEvents(SDL_QUIT, SDL_POLLSENTINEL - 1);
    SDL_PumpEvents();
    return SDL_PeepEvents(event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
}

typedef struct {
    SDL_Joystick *pad;
    int turns;
    double first_at, last_at;
} Sleeper;

static Turn take_turn(void *context, double now)
{
    Sleeper *sleeper = context;
    sleeper->last_at = now;
    if (sleeper->turns++ > 0)
        return (Turn){.is_last = true};
    sleeper->first_at = now;
    for (SDL_Event event; SDL_PollEvent(&event);)
        continue;
    SDL_JoystickSetVirtualButton(sleeper->pad, SDL_CONTROLLER_BUTTON_A, 1);
    return (Turn){.next_at = now + LONG_SLEEP};
}

static void a_controllers_button_wakes_a_sleeping_menu(void **state)
{
    Sleeper sleeper = {.pad = driver_plug_pad()};
    platform_run(((App *)*state)->window, take_turn, &sleeper);
    driver_unplug_pad(sleeper.pad);
    assert_true(sleeper.last_at - sleeper.first_at < LONG_SLEEP / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_controllers_button_wakes_a_sleeping_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
