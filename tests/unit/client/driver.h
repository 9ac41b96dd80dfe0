/* Plays the whole game in a window that is never shown, with events pushed through SDL's own queue
 * and a clock that the test turns. */
#pragma once

#include "client/app/app.h"
#include "tests/support/test.h"

/* cmocka fixtures. The state is an App with no screen yet, in English, in a small window, with a
 * home folder of its own and no audio device. */
int driver_setup(void **state);
int driver_teardown(void **state);
#define DRIVER_TEST(test) cmocka_unit_test_setup_teardown(test, driver_setup, driver_teardown)

/* Quits and starts again with the same home folder. */
App *driver_restart(void **state);

/* A path in the home folder, valid until the next call. */
const char *driver_path(const char *name);

void driver_resize(App *app, int width, int height);

/* Lets that many sixtieths of a second pass, drawing nothing. */
void driver_tick(App *app, int ticks);

/* Draws until every event has been taken, and what it led to is on show. */
void driver_settle(App *app);

/* These only push events. */
void driver_key(SDL_Scancode key, bool down);
void driver_change_keys(const Keys from[SPIRIT_COUNT], const Keys to[SPIRIT_COUNT]);
void driver_finger(SDL_EventType type, int finger, float x, float y);
void driver_mouse(SDL_EventType type, Uint8 button, SDL_Point at);
void driver_window_event(SDL_WindowEventID what);

/* These also settle. A widget is named as for ui_id, and must be on show. */
void driver_press(App *app, SDL_Scancode key);
void driver_type(App *app, const char *text);
void driver_click(App *app, const char *name, int index);
void driver_drag(App *app, Uint8 button, SDL_Point from, SDL_Point to);
void driver_tap(App *app, const char *name, int index);

bool driver_shows(const App *app, const char *name, int index);

SDL_Joystick *driver_plug_pad(void);
void driver_unplug_pad(SDL_Joystick *pad);
void driver_press_pad(App *app, SDL_Joystick *pad, SDL_GameControllerButton button);
