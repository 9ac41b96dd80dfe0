/* The editor's screen, by each kind of device. */
#include <string.h>

#include "client/screens/editor.h"
#include "client/screens/editor_state.h"
#include "client/store/own_levels.h"
#include "tests/support/scratch.h"
#include "tests/unit/client/driver.h"

#define HEADER "; by Ann\nname: Hall\nmood: sad\n\n"
#define HALL(top, middle)                                                                          \
    "############\n" top "\n" middle "\n"                                                          \
    "#L.......l.#\n"                                                                               \
    "############\n"                                                                               \
    "#U.......u.#\n"                                                                               \
    "############\n"
#define EMPTY "#..........#"
#define LAMP "#....*.....#"

static Editor *open_hall(App *app)
{
    driver_resize(app, 844, 390);
    write_text(driver_path("hall.level"), HEADER HALL(LAMP, EMPTY));
    editor_open(app, driver_path("hall.level"));
    driver_settle(app);
    return (Editor *)app_top(app);
}

static const char *saved(App *app)
{
    driver_tick(app, TICKS_PER_SECOND);
    return text_of(driver_path("hall.level"));
}

static void await_verdict(App *app, const Editor *editor)
{
    do
        driver_tick(app, 1);
    while (proof_is_busy(&editor->proof));
    driver_settle(app);
}

static SDL_Point middle_of(const Editor *editor, int x, int y)
{
    const Viewport *view = &editor->viewport;
    return (SDL_Point){view->left + x * view->cell + view->cell / 2,
                       view->top + y * view->cell + view->cell / 2};
}

static void drag(App *app, const Editor *editor, Uint8 button, Cell from, Cell to)
{
    driver_drag(app, button, middle_of(editor, from.x, from.y), middle_of(editor, to.x, to.y));
}

static void finger(App *app, const Editor *editor, SDL_EventType type, int id, int x, int y)
{
    SDL_Point at = middle_of(editor, x, y);
    driver_finger(type, id, (float)at.x / app->ui.window.w, (float)at.y / app->ui.window.h);
    driver_settle(app);
}

static int slot_of(char glyph)
{
    Palette palette;
    palette_choose_glyph(&palette, glyph);
    return palette.slot;
}

static void press_each(App *app, const SDL_Scancode *keys)
{
    for (; *keys; keys++)
        driver_press(app, *keys);
}

static void a_mouse_makes_a_puzzle_sees_its_shortcut_and_mends_it(void **state)
{
    App *app = *state;
    Editor *editor = open_hall(app);
    driver_click(app, "editor.piece", slot_of('B'));
    driver_click(app, "editor.variant", 1);
    drag(app, editor, SDL_BUTTON_LEFT, (Cell){10, 3}, (Cell){10, 3});
    drag(app, editor, SDL_BUTTON_RIGHT, (Cell){10, 3}, (Cell){10, 3});
    drag(app, editor, SDL_BUTTON_LEFT, (Cell){3, 5}, (Cell){3, 5});
    await_verdict(app, editor);
    assert_int_equal(editor->proof.state, PROOF_NO_WAY);
    assert_string_equal(editor->easel.draft.slips.items[0].name, "gate-without-plate");

    driver_click(app, "editor.piece", slot_of('2'));
    drag(app, editor, SDL_BUTTON_LEFT, (Cell){6, 3}, (Cell){7, 3});
    drag(app, editor, SDL_BUTTON_LEFT, (Cell){2, 5}, (Cell){2, 5});
    await_verdict(app, editor);
    assert_int_equal(editor->proof.shortcut_count, 2);
    driver_click(app, "editor.verdict", 0);
    driver_click(app, "report.watch", 1);
    assert_true(driver_shows(app, "replay.track", 0));
    press_each(app, (SDL_Scancode[]){SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, 0});

    driver_click(app, "editor.undo", 0);
    await_verdict(app, editor);
    assert_true(editor->proof.state == PROOF_WON && editor->notes.count == 0);
    assert_non_null(strstr(saved(app), HEADER));
    assert_non_null(strstr(saved(app), "#L....22.l.#\n############\n#U.B.....u.#\n"));
    driver_click(app, "editor.share", 0);
    assert_true(driver_shows(app, "share.copy", 0));
}

static void keys_alone_draw_resize_and_name(void **state)
{
    App *app = *state;
    open_hall(app);
    driver_press(app, SDL_SCANCODE_UP);
    driver_key(SDL_SCANCODE_SPACE, true);
    press_each(app, (SDL_Scancode[]){SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, 0});
    driver_key(SDL_SCANCODE_SPACE, false);
    press_each(app, (SDL_Scancode[]){SDL_SCANCODE_LEFT, SDL_SCANCODE_DELETE, 0});
    assert_string_equal(saved(app), HEADER HALL(LAMP, "#.....#.#..#"));

    press_each(app, (SDL_Scancode[]){SDL_SCANCODE_C, SDL_SCANCODE_DOWN, SDL_SCANCODE_N, 0});
    driver_type(app, "大厅");
    press_each(app, (SDL_Scancode[]){SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, 0});
    assert_int_equal(app->depth, 1);
    driver_key(SDL_SCANCODE_ESCAPE, true);
    driver_settle(app);
    assert_int_equal(app->depth, 0);
    assert_string_equal(
        text_of(driver_path("hall.level")),
        "; by Ann\nname: 大厅\nmood: sad\n\n" HALL(LAMP, "#.....#.#..#") "############\n");
}

static void one_finger_draws_and_two_zoom(void **state)
{
    App *app = *state;
    Editor *editor = open_hall(app);
    finger(app, editor, SDL_FINGERDOWN, 1, 2, 2);
    finger(app, editor, SDL_FINGERMOTION, 1, 3, 2);
    finger(app, editor, SDL_FINGERUP, 1, 3, 2);
    finger(app, editor, SDL_FINGERDOWN, 1, 6, 2);
    finger(app, editor, SDL_FINGERDOWN, 2, 8, 2);
    finger(app, editor, SDL_FINGERMOTION, 2, 10, 2);
    finger(app, editor, SDL_FINGERUP, 2, 10, 2);
    finger(app, editor, SDL_FINGERMOTION, 1, 7, 2);
    finger(app, editor, SDL_FINGERUP, 1, 7, 2);
    assert_true(viewport_is_zoomed(&editor->viewport));
    assert_string_equal(saved(app), HEADER HALL(LAMP, "#.##.......#"));
    driver_tap(app, "editor.undo", 0);
    assert_string_equal(saved(app), HEADER HALL(LAMP, EMPTY));
}

static void a_pad_draws_reaches_the_buttons_and_plays(void **state)
{
    App *app = *state;
    Editor *editor = open_hall(app);
    SDL_Joystick *pad = driver_plug_pad();
    driver_settle(app);
    static const SDL_GameControllerButton buttons[] = {
        SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_Y,       SDL_CONTROLLER_BUTTON_DPAD_DOWN,    SDL_CONTROLLER_BUTTON_A};
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        driver_press_pad(app, pad, buttons[i]);
    assert_string_equal(saved(app), HEADER HALL(LAMP, "#.....+....#"));
    assert_int_equal(editor->easel.tool, TOOL_RECTANGLE);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_START);
    assert_true(driver_shows(app, "trial.back", 0));
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_START);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_ptr_equal(app_top(app), editor);
    driver_unplug_pad(pad);
}

static void hold_right(App *app, const Editor *editor)
{
    static const Keys none[SPIRIT_COUNT] = {0}, right[SPIRIT_COUNT] = {KEY_RIGHT, KEY_RIGHT};
    driver_change_keys(none, right);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND && app_top(app) != &editor->screen; tick++)
        driver_tick(app, 1);
    driver_change_keys(right, none);
    assert_ptr_equal(app_top(app), editor);
    driver_settle(app);
}

static void only_a_win_from_the_start_is_the_authors_proof(void **state)
{
    App *app = *state;
    Editor *editor = open_hall(app);
    LevelIdentity identity = level_identify(&editor->easel.draft.level);
    driver_click(app, "editor.tool", TOOL_PLAY);
    drag(app, editor, SDL_BUTTON_LEFT, (Cell){2, 1}, (Cell){2, 1});
    hold_right(app, editor);
    assert_false(store_level(app->store, identity.id).won);

    driver_press(app, SDL_SCANCODE_RETURN);
    hold_right(app, editor);
    assert_true(store_level(app->store, identity.id).won);
    app = driver_restart(state);
    editor = open_hall(app);
    await_verdict(app, editor);
    assert_true(editor->proof.state == PROOF_WON && editor->proof.is_authors);
}

static void a_long_stroke_is_saved_while_it_goes_on(void **state)
{
    App *app = *state;
    Editor *editor = open_hall(app);
    finger(app, editor, SDL_FINGERDOWN, 1, 1, 2);
    for (int x = 2; x <= 10; x++) {
        driver_tick(app, TICKS_PER_SECOND / 4);
        finger(app, editor, SDL_FINGERMOTION, 1, x, 2);
    }
    assert_non_null(strstr(text_of(driver_path("hall.level")), LAMP "\n#######"));
}

static void a_text_editors_change_is_not_written_over_unasked(void **state)
{
    App *app = *state;
    Editor *editor = open_hall(app);
    write_text(driver_path("hall.level"), HALL(LAMP, "#+.........#"));
    driver_tick(app, 2 * TICKS_PER_SECOND);
    assert_int_equal(level_glyph(&editor->easel.draft.level, 1, 2), '+');

    drag(app, editor, SDL_BUTTON_LEFT, (Cell){2, 2}, (Cell){2, 2});
    write_text(driver_path("hall.level"), HALL(LAMP, EMPTY));
    assert_string_equal(saved(app), HALL(LAMP, EMPTY));
    driver_settle(app);
    driver_click(app, "conflict.both", 0);
    assert_string_equal(saved(app), HALL(LAMP, EMPTY));
    OwnLevels own;
    char copy[PATH_SIZE];
    own_levels_list(&own);
    assert_int_equal(own.count, 1);
    own_levels_path(&own, 0, copy);
    assert_string_equal(text_of(copy), HALL(LAMP, "#+#........#"));
    own_levels_free(&own);
}

static void a_warning_that_is_meant_is_allowed_in_the_file(void **state)
{
    App *app = *state;
    Editor *editor = open_hall(app);
    driver_click(app, "editor.piece", slot_of('*'));
    drag(app, editor, SDL_BUTTON_LEFT, (Cell){10, 3}, (Cell){10, 3});
    await_verdict(app, editor);
    driver_press(app, SDL_SCANCODE_V);
    driver_click(app, "report.allow", 0);
    assert_non_null(strstr(saved(app), "mood: sad\nallow: lamp-on-walkway\n"));
    assert_int_equal(editor->notes.count, 0);
}

static void a_file_that_is_no_level_is_explained_and_left(void **state)
{
    App *app = *state;
    write_text(driver_path("hall.level"), "#LU#\n");
    editor_open(app, driver_path("hall.level"));
    driver_settle(app);
    assert_true(driver_shows(app, "ok", 0));
    assert_string_equal(saved(app), "#LU#\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_mouse_makes_a_puzzle_sees_its_shortcut_and_mends_it),
        DRIVER_TEST(keys_alone_draw_resize_and_name),
        DRIVER_TEST(one_finger_draws_and_two_zoom),
        DRIVER_TEST(a_pad_draws_reaches_the_buttons_and_plays),
        DRIVER_TEST(only_a_win_from_the_start_is_the_authors_proof),
        DRIVER_TEST(a_long_stroke_is_saved_while_it_goes_on),
        DRIVER_TEST(a_text_editors_change_is_not_written_over_unasked),
        DRIVER_TEST(a_warning_that_is_meant_is_allowed_in_the_file),
        DRIVER_TEST(a_file_that_is_no_level_is_explained_and_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
