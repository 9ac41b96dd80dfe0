/* The settings screen, and what the app does for every screen. */
#include "client/app/alert.h"
#include "client/app/window.h"
#include "client/screens/settings.h"
#include "tests/unit/client/driver.h"

enum {
    PAD_COLUMN = 2,
};

static App *open_controls(void **state, int width, int height)
{
    App *app = *state;
    driver_resize(app, width, height);
    settings_open(app);
    driver_settle(app);
    for (int i = 0; i < 3; i++)
        driver_press(app, SDL_SCANCODE_E);
    return app;
}

static void a_pad_rebinds_its_own_buttons_and_they_are_kept(void **state)
{
    App *app = open_controls(state, 480, 720);
    SDL_Joystick *pad = driver_plug_pad();
    driver_settle(app);
    ui_focus(&app->ui, ui_id("keys.jump", PAD_COLUMN));
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_A);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(app->settings.buttons[BINDING_JUMP], SDL_CONTROLLER_BUTTON_A);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_A);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_B);
    driver_click(app, "keys.rewind", PAD_COLUMN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 32000);
    driver_settle(app);
    driver_click(app, "keys.rewind", LUMEN);
    driver_press(app, SDL_SCANCODE_RETURN);
    driver_press(app, SDL_SCANCODE_Z);
    driver_unplug_pad(pad);

    app = driver_restart(state);
    assert_string_equal(input_binding_name(&app->input, UMBRA, BINDING_JUMP, true), "B");
    assert_string_equal(input_command_name(&app->input, COMMAND_REWIND, true), "LT");
    assert_string_equal(input_command_name(&app->input, COMMAND_HINT, true), "LB");
    assert_string_equal(input_command_name(&app->input, COMMAND_REWIND, false), "Z");

    open_controls(state, 480, 720);
    ui_focus(&app->ui, ui_id("keys.reset", 0));
    driver_press(app, SDL_SCANCODE_RETURN);
    assert_string_equal(input_command_name(&app->input, COMMAND_REWIND, true), "LB");
    assert_string_equal(input_command_name(&app->input, COMMAND_REWIND, false), "Backspace");
}

static void the_controls_fit_a_phone_in_every_language(void **state)
{
    App *app = open_controls(state, 390, 400);
    for (int i = 0; i < app->ui.widget_count; i++) {
        ui_focus(&app->ui, app->ui.widgets[i].id);
        for (app->lang.language = 0; app->lang.language < LANGUAGE_COUNT; app->lang.language++) {
            ui_redraw_in(&app->ui, 0);
            app_draw(app);
        }
    }
    assert_string_equal(app->ui.flaw, "");
}

static void the_first_window_has_room_for_its_frame_and_a_kept_one_still_fits(void **state)
{
    (void)state;
    static const struct {
        SDL_Point desktop, kept, size;
    } table[] = {
        {{1280, 720}, {0}, {1137, 639}},         {{1366, 728}, {0}, {1152, 648}},
        {{1920, 1040}, {0}, {1280, 720}},        {{2560, 1400}, {0}, {1920, 1080}},
        {{800, 450}, {0}, {800, 450}},           {{1920, 1040}, {900, 1000}, {900, 1000}},
        {{1280, 720}, {1900, 600}, {1248, 600}}, {{1280, 720}, {1, 1}, {390, 360}},
    };
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        Settings settings = {.window_width = table[i].kept.x, .window_height = table[i].kept.y};
        SDL_Point size =
            window_size_for(&settings, (SDL_Rect){0, 0, table[i].desktop.x, table[i].desktop.y});
        assert_int_equal(size.x, table[i].size.x);
        assert_int_equal(size.y, table[i].size.y);
    }
}

enum {
    WIDTH = 800,
    HEIGHT = 500,
};

static uint64_t brightness_after_fading_in(App *app)
{
    driver_settle(app);
    driver_tick(app, TICKS_PER_SECOND);
    driver_settle(app);
    static uint8_t pixels[HEIGHT * WIDTH * 3];
    assert_int_equal(
        SDL_RenderReadPixels(app->renderer, NULL, SDL_PIXELFORMAT_RGB24, pixels, WIDTH * 3), 0);
    uint64_t sum = 0;
    for (size_t i = 0; i < sizeof pixels; i++)
        sum += pixels[i];
    return sum;
}

static void a_covered_screen_gets_its_picture_back_after_a_device_reset(void **state)
{
    App *app = *state;
    driver_resize(app, WIDTH, HEIGHT);
    settings_open(app);
    uint64_t whole = brightness_after_fading_in(app);
    static const uint32_t nothing[WIDTH * HEIGHT];
    SDL_UpdateTexture(app->pictures.stills[0].texture, NULL, nothing, WIDTH * 4);
    assert_true(brightness_after_fading_in(app) < whole);

    alert_open(app, "A", "B");
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    driver_settle(app);
    driver_click(app, "ok", 0);
    assert_int_equal(brightness_after_fading_in(app), whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_pad_rebinds_its_own_buttons_and_they_are_kept),
        DRIVER_TEST(the_controls_fit_a_phone_in_every_language),
        cmocka_unit_test(the_first_window_has_room_for_its_frame_and_a_kept_one_still_fits),
        DRIVER_TEST(a_covered_screen_gets_its_picture_back_after_a_device_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
