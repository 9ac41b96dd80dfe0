#include "client/input/bindings.h"
#include "client/screens/level_controls.h"
#include "tests/unit/client/driver.h"

static void draw_controls(Screen *screen, App *app)
{
    (void)screen;
    ControlsStyle style = {app->input.solo ? UMBRA : BOTH_SPIRITS, .has_torches = true};
    Rect area = app->ui.window, strip;
    controls_cut(app, &area, &strip, style);
    controls_draw(app, strip, style);
}

static App *begin(void **state)
{
    static const ScreenType type = {.draw = draw_controls};
    app_push(*state, &type, sizeof(Screen));
    driver_settle(*state);
    return *state;
}

/* What the two spirits are given for the next tick. */
#define assert_tick(app, lumen, umbra)                                                             \
    do {                                                                                           \
        driver_tick(app, 1);                                                                       \
        assert_int_equal(input_take(&(app)->input, LUMEN), lumen);                                 \
        assert_int_equal(input_take(&(app)->input, UMBRA), umbra);                                 \
    } while (0)

static void arrows_are_lumens_and_wasd_umbras(void **state)
{
    static const struct {
        SDL_Scancode lumen, umbra;
        Keys keys;
    } table[] = {
        {SDL_SCANCODE_LEFT, SDL_SCANCODE_A, KEY_LEFT},
        {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D, KEY_RIGHT},
        {SDL_SCANCODE_UP, SDL_SCANCODE_W, KEY_JUMP},
        {SDL_SCANCODE_DOWN, SDL_SCANCODE_S, KEY_USE},
    };
    App *app = begin(state);
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        driver_key(table[i].lumen, true);
        assert_tick(app, table[i].keys, 0);
        driver_key(table[i].umbra, true);
        assert_tick(app, table[i].keys, table[i].keys);
        driver_key(table[i].lumen, false);
        driver_key(table[i].umbra, false);
        assert_tick(app, 0, 0);
    }
    assert_false(SDL_IsTextInputActive());
}

static void keys_go_by_position_in_any_layout(void **state)
{
    App *app = begin(state);
    SDL_Event azerty = {.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_A, .sym = SDLK_q}}};
    SDL_PushEvent(&azerty);
    assert_tick(app, 0, KEY_LEFT);
}

static void a_tap_shorter_than_a_tick_counts_once(void **state)
{
    App *app = begin(state);
    driver_key(SDL_SCANCODE_UP, true);
    driver_key(SDL_SCANCODE_UP, false);
    assert_tick(app, KEY_JUMP, 0);
    assert_tick(app, 0, 0);
}

static void a_release_shorter_than_a_tick_makes_a_new_jump(void **state)
{
    App *app = begin(state);
    driver_key(SDL_SCANCODE_W, true);
    assert_tick(app, 0, KEY_JUMP);
    driver_key(SDL_SCANCODE_W, false);
    driver_key(SDL_SCANCODE_W, true);
    assert_tick(app, 0, 0);
    assert_tick(app, 0, KEY_JUMP);
}

static void losing_focus_releases_every_key(void **state)
{
    App *app = begin(state);
    driver_key(SDL_SCANCODE_RIGHT, true);
    driver_key(SDL_SCANCODE_A, true);
    assert_tick(app, KEY_RIGHT, KEY_LEFT);
    driver_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_tick(app, 0, 0);
}

static void a_controller_unplugged_mid_run_lets_go_and_the_other_stays(void **state)
{
    App *app = begin(state);
    SDL_Joystick *first = driver_plug_pad(), *second = driver_plug_pad();
    driver_tick(app, 1);
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTX, 30000);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, 1);
    assert_tick(app, KEY_RIGHT, KEY_LEFT | KEY_JUMP);

    driver_unplug_pad(first);
    assert_tick(app, 0, KEY_LEFT | KEY_JUMP);

    first = driver_plug_pad();
    driver_tick(app, 1);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_X, 1);
    assert_tick(app, KEY_USE, KEY_LEFT | KEY_JUMP);
    driver_unplug_pad(first);
    driver_unplug_pad(second);
}

static void touch_button(App *app, SDL_EventType type, int finger, SpiritId spirit, Binding binding)
{
    SDL_FRect box = app->input.touch_buttons[spirit][binding];
    assert_true(box.y > 0.5f);
    assert_true(box.w * app->ui.window.w >= 44 && box.h * app->ui.window.h >= 44);
    driver_finger(type, finger, box.x + box.w / 2, box.y + box.h / 2);
}

static void bring_up_buttons(App *app)
{
    assert_true(app->input.touch_buttons[UMBRA][BINDING_LEFT].w == 0);
    driver_finger(SDL_FINGERDOWN, 0, 0.5f, 0.2f);
    driver_finger(SDL_FINGERUP, 0, 0.5f, 0.2f);
    driver_settle(app);
}

static void four_fingers_move_and_jump_both_spirits(void **state)
{
    App *app = begin(state);
    bring_up_buttons(app);
    touch_button(app, SDL_FINGERDOWN, 1, LUMEN, BINDING_RIGHT);
    touch_button(app, SDL_FINGERDOWN, 2, LUMEN, BINDING_JUMP);
    touch_button(app, SDL_FINGERDOWN, 3, UMBRA, BINDING_LEFT);
    touch_button(app, SDL_FINGERDOWN, 4, UMBRA, BINDING_JUMP);
    assert_tick(app, KEY_RIGHT | KEY_JUMP, KEY_LEFT | KEY_JUMP);

    touch_button(app, SDL_FINGERUP, 2, LUMEN, BINDING_JUMP);
    touch_button(app, SDL_FINGERMOTION, 3, UMBRA, BINDING_RIGHT);
    assert_tick(app, KEY_RIGHT, KEY_RIGHT | KEY_JUMP);
}

static void alone_every_device_moves_ones_own_spirit(void **state)
{
    App *app = *state;
    app->input.solo = true;
    begin(state);
    bring_up_buttons(app);
    driver_key(SDL_SCANCODE_LEFT, true);
    driver_key(SDL_SCANCODE_D, true);
    driver_key(SDL_SCANCODE_SPACE, true);
    touch_button(app, SDL_FINGERDOWN, 1, UMBRA, BINDING_USE);
    assert_tick(app, KEYS_ALL, KEYS_ALL);
}

static void a_jump_held_over_from_a_menu_waits_to_be_pressed_again(void **state)
{
    App *app = begin(state);
    driver_key(SDL_SCANCODE_UP, true);
    driver_key(SDL_SCANCODE_RIGHT, true);
    driver_tick(app, 1);
    input_forget_presses(&app->input);
    assert_tick(app, KEY_RIGHT, 0);
    driver_key(SDL_SCANCODE_UP, false);
    driver_key(SDL_SCANCODE_UP, true);
    assert_tick(app, KEY_RIGHT | KEY_JUMP, 0);
}

static bool rebind(App *app, int *place, SDL_Scancode key)
{
    return bindings_set_key(&app->settings, place,
                            &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {key}}});
}

static void a_rebound_key_swaps_and_is_no_longer_a_shortcut(void **state)
{
    App *app = begin(state);
    assert_true(rebind(app, &app->settings.keys[LUMEN][BINDING_JUMP], SDL_SCANCODE_W));
    assert_true(rebind(app, &app->settings.keys[UMBRA][BINDING_RIGHT], SDL_SCANCODE_M));
    assert_false(rebind(app, &app->settings.keys[UMBRA][BINDING_LEFT], SDL_SCANCODE_ESCAPE));
    driver_key(SDL_SCANCODE_UP, true);
    driver_key(SDL_SCANCODE_M, true);
    assert_tick(app, 0, KEY_JUMP | KEY_RIGHT);
    assert_false(app->settings.muted);
    assert_null(input_shortcut_name(&app->input, SDL_SCANCODE_M));
    assert_string_equal(input_shortcut_name(&app->input, SDL_SCANCODE_F), "F");
}

static GameCommand last_command;

static bool note_command(Screen *screen, App *app, const SDL_Event *event)
{
    (void)screen;
    if (input_command(&app->input, event) != COMMAND_NONE)
        last_command = input_command(&app->input, event);
    return false;
}

static GameCommand command_asked(App *app)
{
    last_command = COMMAND_NONE;
    driver_tick(app, 1);
    return last_command;
}

static void commands_come_from_keys_buttons_and_triggers_as_they_are_bound(void **state)
{
    static const ScreenType type = {.event = note_command, .draw = draw_controls};
    App *app = *state;
    app_push(app, &type, sizeof(Screen));
    SDL_Joystick *pad = driver_plug_pad();
    driver_settle(app);
    driver_key(SDL_SCANCODE_BACKSPACE, true);
    assert_int_equal(command_asked(app), COMMAND_REWIND);
    assert_true(input_holds(&app->input, COMMAND_REWIND));
    driver_key(SDL_SCANCODE_BACKSPACE, false);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 30000);
    assert_int_equal(command_asked(app), COMMAND_HINT);
    assert_false(input_holds(&app->input, COMMAND_REWIND));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 32000);
    assert_int_equal(command_asked(app), COMMAND_NONE);

    /* B is no longer a second Use, and A goes to what B's new owner had. */
    Settings *settings = &app->settings;
    assert_true(
        bindings_set_button(settings, &settings->buttons[BINDING_JUMP], SDL_CONTROLLER_BUTTON_B));
    assert_true(bindings_set_button(settings, &settings->command_buttons[COMMAND_REWIND],
                                    SDL_CONTROLLER_BUTTON_X));
    assert_false(bindings_set_button(settings, &settings->buttons[BINDING_USE],
                                     SDL_CONTROLLER_BUTTON_START));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, 1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, 1);
    assert_int_equal(command_asked(app), COMMAND_REWIND);
    assert_tick(app, KEY_JUMP, 0);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 1);
    assert_tick(app, KEY_JUMP | KEY_USE, 0);
    driver_unplug_pad(pad);

    /* The first release let a spirit have a key that is now a command's. */
    settings->keys[UMBRA][BINDING_LEFT] = SDL_SCANCODE_H;
    driver_key(SDL_SCANCODE_H, true);
    assert_int_equal(command_asked(app), COMMAND_NONE);
    assert_null(input_command_name(&app->input, COMMAND_HINT, false));
}

#define PRESS(position, meaning, modifiers)                                                        \
    (&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_##position, meaning, modifiers}}})

static void a_key_is_known_by_position_or_meaning(void **state)
{
    (void)state;
    assert_true(key_is(PRESS(CAPSLOCK, SDLK_ESCAPE, 0), SDL_SCANCODE_ESCAPE));
    assert_true(key_is(PRESS(ESCAPE, SDLK_UNKNOWN, 0), SDL_SCANCODE_ESCAPE));
    assert_true(key_is(PRESS(CAPSLOCK, SDLK_BACKSPACE, 0), SDL_SCANCODE_BACKSPACE));
    assert_true(key_is(PRESS(KP_ENTER, SDLK_KP_ENTER, 0), SDL_SCANCODE_RETURN));
    assert_false(key_is(PRESS(O, SDLK_r, 0), SDL_SCANCODE_R));
    assert_int_equal(key_digit(PRESS(KP_3, SDLK_KP_3, 0)), 3);
    assert_int_equal(key_digit(PRESS(KP_0, SDLK_KP_0, 0)), 0);
    assert_int_equal(key_digit(PRESS(1, SDLK_AMPERSAND, 0)), 1);
    assert_int_equal(key_digit(PRESS(2, SDLK_7, 0)), 7);
    assert_int_equal(key_digit(PRESS(A, SDLK_a, 0)), -1);
    assert_true(key_is_paste(PRESS(V, U'м', KMOD_LCTRL)));
    assert_true(key_is_paste(PRESS(PERIOD, SDLK_v, KMOD_RCTRL)));
    assert_true(key_is_paste(PRESS(INSERT, SDLK_INSERT, KMOD_LSHIFT)));
    assert_false(key_is_paste(PRESS(V, SDLK_k, KMOD_LCTRL)));
    assert_false(key_is_paste(PRESS(V, SDLK_v, KMOD_LCTRL | KMOD_RALT)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(arrows_are_lumens_and_wasd_umbras),
        DRIVER_TEST(keys_go_by_position_in_any_layout),
        DRIVER_TEST(a_tap_shorter_than_a_tick_counts_once),
        DRIVER_TEST(a_release_shorter_than_a_tick_makes_a_new_jump),
        DRIVER_TEST(losing_focus_releases_every_key),
        DRIVER_TEST(a_controller_unplugged_mid_run_lets_go_and_the_other_stays),
        DRIVER_TEST(four_fingers_move_and_jump_both_spirits),
        DRIVER_TEST(alone_every_device_moves_ones_own_spirit),
        DRIVER_TEST(a_jump_held_over_from_a_menu_waits_to_be_pressed_again),
        DRIVER_TEST(a_rebound_key_swaps_and_is_no_longer_a_shortcut),
        DRIVER_TEST(commands_come_from_keys_buttons_and_triggers_as_they_are_bound),
        cmocka_unit_test(a_key_is_known_by_position_or_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
