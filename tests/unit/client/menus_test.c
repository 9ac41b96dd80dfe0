#include "client/input/bindings.h"
#include "client/play/campaign.h"
#include "client/screens/join.h"
#include "client/screens/settings.h"
#include "client/screens/title.h"
#include "common/os/file.h"
#include "tests/unit/client/driver.h"

static App *open_title(void **state)
{
    driver_resize(*state, 400, 720);
    title_open(*state);
    driver_settle(*state);
    return *state;
}

static void assert_playing(App *app, const char *title)
{
    assert_string_equal(SDL_GetWindowTitle(app->window), title);
}

static void a_chapter_keeps_three_unwon_levels_open(void **state)
{
    App *app = open_title(state);
    store_record_win(app->store, CHAPTER_LIGHT_AND_SHADOW "/01", 600);
    store_record_win(app->store, CHAPTER_LIGHT_AND_SHADOW "/03", 600);
    store_record_win(app->store, CHAPTER_LIGHT_AND_SHADOW "/09", 600);
    for (int i = 0; i < 18; i++)
        assert_int_equal(campaign_is_open(app->store, 0, i), i < 5 || i == 8);
    for (int chapter = 1; chapter < catalog_chapter_count(); chapter++) {
        assert_true(driver_shows(app, "title.chapter", chapter));
        assert_true(campaign_is_open(app->store, chapter, 2));
        assert_false(campaign_is_open(app->store, chapter, 3));
    }
    driver_click(app, "title.chapter", 0);
    assert_int_equal(app->ui.focus, ui_id("level", 1));
    driver_click(app, "level", 5);
    assert_playing(app, "Darkroom");
    driver_click(app, "level", 1);
    assert_playing(app, "Borrowed Light - Darkroom");
}

static void a_finger_gets_into_a_level_and_out_again(void **state)
{
    App *app = open_title(state);
    driver_tap(app, "title.play", 0);
    assert_playing(app, "Parting Ways - Darkroom");
    driver_tap(app, "play.pause", 0);
    driver_tap(app, "pause.leave", 0);
    assert_true(driver_shows(app, "title.play", 0));
}

static void a_pad_gets_into_a_level_and_out_again(void **state)
{
    App *app = open_title(state);
    SDL_Joystick *pad = driver_plug_pad();
    driver_settle(app);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_playing(app, "Parting Ways - Darkroom");
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_B);
    assert_false(driver_shows(app, "pause.resume", 0));
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_START);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    for (int i = 0; i < 7 && app->ui.focus != ui_id("pause.leave", 0); i++)
        driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_true(driver_shows(app, "title.play", 0));
    driver_unplug_pad(pad);
}

static void settings_are_there_after_a_restart(void **state)
{
    App *app = *state;
    settings_open(app);
    driver_settle(app);
    driver_press(app, SDL_SCANCODE_DOWN);
    driver_press(app, SDL_SCANCODE_RETURN);
    driver_press(app, SDL_SCANCODE_RIGHT);
    driver_press(app, SDL_SCANCODE_DOWN);
    driver_press(app, SDL_SCANCODE_LEFT);
    driver_press(app, SDL_SCANCODE_DOWN);
    driver_type(app, "阿明");
    ui_focus(&app->ui, ui_id("settings.tabs", 0));
    for (int i = 0; i < 3; i++)
        driver_press(app, SDL_SCANCODE_RIGHT);
    driver_click(app, "keys.jump", LUMEN);
    driver_press(app, SDL_SCANCODE_F);

    app = driver_restart(state);
    assert_int_equal(app->lang.language, LANGUAGE_ZH_HANS);
    assert_int_equal(app->settings.game_speed, 95);
    assert_string_equal(app->settings.name, "阿明");
    assert_int_equal(app->settings.keys[LUMEN][BINDING_JUMP], SDL_SCANCODE_F);
    assert_false(app->settings.full_screen);
}

static void a_button_bound_to_a_command_still_steers_the_pause(void **state)
{
    App *app = open_title(state);
    bindings_set_button(&app->settings, &app->settings.command_buttons[COMMAND_RESTART],
                        SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    SDL_Joystick *pad = driver_plug_pad();
    driver_click(app, "title.play", 0);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_START);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_true(driver_shows(app, "pause.resume", 0));
    assert_int_not_equal(app->ui.focus, ui_id("pause.resume", 0));
    driver_unplug_pad(pad);
}

static void v_pastes_on_the_join_screen_in_a_russian_layout(void **state)
{
    App *app = *state;
    join_screen_open(app);
    SDL_SetClipboardText("");
    /* Handed over without a turn, in which the screen would look for rooms on the real network. */
    SDL_Event press = {.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, U'м'}}};
    app_top(app)->type->event(app_top(app), app, &press);
    assert_string_equal(app->ui.toast, ui_tr(&app->ui, "join.problem.missing"));
}

static void three_keys_toggle_full_screen(void **state)
{
    App *app = *state;
    settings_open(app);
    driver_press(app, SDL_SCANCODE_F);
    assert_true(SDL_GetWindowFlags(app->window) & SDL_WINDOW_FULLSCREEN);
    driver_press(app, SDL_SCANCODE_F11);
    assert_false(SDL_GetWindowFlags(app->window) & SDL_WINDOW_FULLSCREEN);
    SDL_PushEvent(
        &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN, .mod = KMOD_LALT}}});
    driver_settle(app);
    assert_true(SDL_GetWindowFlags(app->window) & SDL_WINDOW_FULLSCREEN);
}

static void a_damaged_save_is_reported_before_the_title(void **state)
{
    assert_int_equal(file_replace(driver_path("progress.txt"), "\xff\0\1", 3), 0);
    driver_restart(state);
    App *app = open_title(state);
    driver_click(app, "ok", 0);
    assert_true(driver_shows(app, "title.play", 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_chapter_keeps_three_unwon_levels_open),
        DRIVER_TEST(a_finger_gets_into_a_level_and_out_again),
        DRIVER_TEST(a_pad_gets_into_a_level_and_out_again),
        DRIVER_TEST(settings_are_there_after_a_restart),
        DRIVER_TEST(a_button_bound_to_a_command_still_steers_the_pause),
        DRIVER_TEST(v_pastes_on_the_join_screen_in_a_russian_layout),
        DRIVER_TEST(three_keys_toggle_full_screen),
        DRIVER_TEST(a_damaged_save_is_reported_before_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
