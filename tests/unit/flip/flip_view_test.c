/* The view on a screen of the test's own, which stands in for a room: it notes what the player asks
 * for, and changes the state only when the test says so. */
#include <string.h>

#include "client/app/page.h"
#include "client/flip/view.h"
#include "client/screens/title.h"
#include "common/flip/corridor.h"
#include "tests/unit/client/driver.h"

typedef struct {
    Screen screen;
    App *app;
    FlipView view;
    FlipAction asked;
} Table;

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    Table *table = (Table *)screen;
    FlipAction action;
    bool taken = flip_view_event(&table->view, app, event, &action);
    table->asked = action ? action : table->asked;
    return taken;
}

static void draw(Screen *screen, App *app)
{
    Table *table = (Table *)screen;
    Page page = page_begin(&app->ui, ui_tr(&app->ui, "flip.title"), 1040);
    FlipAction action = flip_view_draw(&table->view, app, page.body);
    table->asked = action ? action : table->asked;
}

static void resize(Table *table, int height)
{
    driver_resize(table->app, 390, height);
    driver_settle(table->app);
}

static Table *open_table(App *app)
{
    static const ScreenType type = {.event = on_event, .draw = draw};
    Table *table = app_push(app, &type, sizeof *table);
    table->app = app;

    FlipCourse course;
    FlipState start = flip_start();
    assert_true(flip_course_load(&course));
    flip_view_open(&table->view, &course, &start);
    resize(table, 600);
    return table;
}

static FlipAction take_request(Table *table)
{
    FlipAction asked = table->asked;
    table->asked = FLIP_NO_ACTION;
    return asked;
}

static FlipAction key(Table *table, SDL_Scancode code)
{
    driver_press(table->app, code);
    return take_request(table);
}

static FlipAction click(Table *table, const char *name)
{
    driver_click(table->app, name, 0);
    return take_request(table);
}

static void draw_after(Table *table, double seconds)
{
    app_update(table->app, table->app->now + seconds);
    ui_redraw_in(&table->app->ui, 0);
    app_draw(table->app);
}

static FlipState after(const Table *table, const char *moves)
{
    FlipState state = flip_start();
    for (; *moves; moves++)
        state = flip_reduce(&table->view.course, state,
                            *moves == 'a' ? FLIP_ADVANCE : FLIP_FLIP_ADVANCE, NULL);
    return state;
}

static FlipResult show(Table *table, const char *moves)
{
    FlipState state = after(table, moves);
    FlipAction last = !moves[0]                         ? FLIP_RESTART
                      : moves[strlen(moves) - 1] == 'a' ? FLIP_ADVANCE
                                                        : FLIP_FLIP_ADVANCE;
    flip_view_show(&table->view, table->app, last, &state);
    return table->view.turn.result;
}

static void the_keys_work_once_and_only_on_the_board(void **fixture)
{
    Table *table = open_table(*fixture);
    assert_int_equal(key(table, SDL_SCANCODE_A), FLIP_ADVANCE);
    assert_int_equal(key(table, SDL_SCANCODE_RIGHT), FLIP_ADVANCE);
    assert_int_equal(key(table, SDL_SCANCODE_F), FLIP_FLIP_ADVANCE);
    SDL_KeyboardEvent held = {SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_F};
    SDL_PushEvent(&(SDL_Event){.key = held});
    driver_settle(table->app);
    assert_int_equal(take_request(table), FLIP_NO_ACTION);

    key(table, SDL_SCANCODE_TAB);
    assert_int_equal(key(table, SDL_SCANCODE_F), FLIP_NO_ACTION);
    assert_int_equal(key(table, SDL_SCANCODE_A), FLIP_NO_ACTION);
    assert_int_equal(key(table, SDL_SCANCODE_RIGHT), FLIP_NO_ACTION);
    assert_int_equal(key(table, SDL_SCANCODE_SPACE), FLIP_FLIP_ADVANCE);
    assert_false(table->app->settings.full_screen);
}

static void mouse_touch_and_pad_work_the_buttons(void **fixture)
{
    Table *table = open_table(*fixture);
    assert_int_equal(click(table, "flip.flip"), FLIP_FLIP_ADVANCE);
    assert_int_equal(key(table, SDL_SCANCODE_A), FLIP_ADVANCE);
    driver_tap(table->app, "flip.restart", 0);
    assert_int_equal(take_request(table), FLIP_RESTART);

    SDL_Joystick *pad = driver_plug_pad();
    driver_settle(table->app);
    driver_press_pad(table->app, pad, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(take_request(table), FLIP_FLIP_ADVANCE);
    driver_press_pad(table->app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    driver_press_pad(table->app, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    driver_press_pad(table->app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(take_request(table), FLIP_FLIP_ADVANCE);
    driver_unplug_pad(pad);
}

static void the_partners_move_cannot_be_asked_for(void **fixture)
{
    Table *table = open_table(*fixture);
    table->view.partners_move = FLIP_ADVANCE;
    assert_int_equal(key(table, SDL_SCANCODE_A), FLIP_NO_ACTION);
    assert_int_equal(click(table, "flip.advance"), FLIP_NO_ACTION);
    assert_int_equal(key(table, SDL_SCANCODE_F), FLIP_FLIP_ADVANCE);
    assert_int_equal(key(table, SDL_SCANCODE_R), FLIP_RESTART);
}

static void it_works_out_each_move_from_the_states_and_then_rests(void **fixture)
{
    Table *table = open_table(*fixture);
    assert_int_equal(show(table, "a"), FLIP_BUMPED);
    assert_int_equal(show(table, "aa"), FLIP_BUMPED_AGAIN);
    assert_int_equal(show(table, "af"), FLIP_MOVED);
    assert_int_equal(show(table, "afa"), FLIP_STUCK);
    assert_int_equal(show(table, ""), FLIP_RESTARTED);
    assert_int_equal(show(table, "ff"), FLIP_IGNORED); /* two moves on, so it cuts */
    assert_int_equal(table->view.turn.after.column, 2);

    show(table, "ffa");
    draw_after(table, 0.02);
    assert_true(table->app->ui.redraw_at < INFINITY);
    draw_after(table, 3);
    assert_true(table->app->ui.redraw_at == INFINITY);
}

static void assert_fits(Table *table, const char *moves)
{
    FlipState state = after(table, moves);
    FlipCourse course = table->view.course;
    FlipAction partners_move = table->view.partners_move;
    flip_view_open(&table->view, &course, &state);
    table->view.partners_move = partners_move;
    draw_after(table, 1);

    assert_string_equal(table->app->ui.flaw, "");
    static const char *const widgets[] = {"flip.board", "flip.advance", "flip.flip",
                                          "flip.restart"};
    for (size_t i = 0; i < COUNT_OF(widgets); i++) {
        assert_true(driver_shows(table->app, widgets[i], 0));
        Rect box = ui_find(&table->app->ui, ui_id(widgets[i], 0))->visible;
        assert_true(fminf(box.w, box.h) * table->app->ui.paint.scale >= 44);
    }
}

#define FOUR_LEVELS "ffafaffffafafaafff"

static void everything_fits_the_narrowest_window_in_every_language(void **fixture)
{
    Table *table = open_table(*fixture);
    for (int height = 360; height <= 600; height += 240) {
        resize(table, height);
        assert_true(table->app->ui.window.w == 390);
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            table->app->lang.language = language;
            for (FlipAction move = 0; move <= FLIP_FLIP_ADVANCE; move++) {
                table->view.partners_move = move;
                assert_fits(table, FOUR_LEVELS "f");
            }
            assert_fits(table, FOUR_LEVELS "a");
            assert_fits(table, FOUR_LEVELS "afa");
            assert_fits(table, FOUR_LEVELS "fffaff");
        }
    }
}

static void the_title_screen_leads_to_it_and_back(void **fixture)
{
    App *app = *fixture;
    title_open(app);
    driver_resize(app, 480, 800);
    driver_settle(app);
    driver_click(app, "flip.title", 0);
    assert_true(driver_shows(app, "flip.board", 0));
    driver_press(app, SDL_SCANCODE_ESCAPE);
    assert_true(driver_shows(app, "flip.title", 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_keys_work_once_and_only_on_the_board),
        DRIVER_TEST(mouse_touch_and_pad_work_the_buttons),
        DRIVER_TEST(the_partners_move_cannot_be_asked_for),
        DRIVER_TEST(it_works_out_each_move_from_the_states_and_then_rests),
        DRIVER_TEST(everything_fits_the_narrowest_window_in_every_language),
        DRIVER_TEST(the_title_screen_leads_to_it_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
