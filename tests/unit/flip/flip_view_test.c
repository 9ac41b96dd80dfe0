/* The view on a screen of the test's own, which stands in for a room: it notes what the player asks
 * for, and changes the state only when the test says so. */
#include "client/app/page.h"
#include "client/flip/view.h"
#include "common/flip/corridor.h"
#include "tests/support/test.h"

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

static void on_close(Screen *screen, App *app)
{
    (void)app;
    flip_view_close(&((Table *)screen)->view);
}

static void step(Table *table, double seconds)
{
    app_update(table->app, table->app->now + seconds);
    app_draw(table->app);
}

static void resize(Table *table, int width, int height)
{
    SDL_SetWindowSize(table->app->window, width, height);
    step(table, 1);
    step(table, 1);
}

static int open_table(void **fixture)
{
    static const ScreenType type = {.event = on_event, .draw = draw, .close = on_close};
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("DARKROOM_HOME", "never-saved", 1);
    App *app = app_open();
    assert_non_null(app);
    Table *table = app_push(app, &type, sizeof *table);
    table->app = app;

    FlipCourse course;
    FlipState start = flip_start();
    assert_true(flip_course_load(&course));
    flip_view_open(&table->view, &course, &start);
    resize(table, 390, 600);
    *fixture = table;
    return 0;
}

static int close_table(void **fixture)
{
    app_close(((Table *)*fixture)->app);
    return 0;
}

static FlipAction send(Table *table, SDL_Event event)
{
    table->asked = FLIP_NO_ACTION;
    SDL_PushEvent(&event);
    while (SDL_HasEvent(event.type))
        step(table, 0.02);
    return table->asked;
}

static FlipAction key(Table *table, SDL_Scancode code)
{
    return send(table, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = code}});
}

static FlipAction pad(Table *table, SDL_GameControllerButton button)
{
    SDL_ControllerButtonEvent down = {SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)button,
                                      .state = SDL_PRESSED};
    SDL_ControllerButtonEvent up = {SDL_CONTROLLERBUTTONUP, .button = (Uint8)button};
    FlipAction asked = send(table, (SDL_Event){.cbutton = down});
    send(table, (SDL_Event){.cbutton = up});
    return asked;
}

static Rect box_of(const Table *table, const char *name)
{
    const Widget *widget = ui_find(&table->app->ui, ui_id(name, 0));
    assert_non_null(widget);
    return widget->visible;
}

static FlipAction click(Table *table, const char *name)
{
    Rect box = box_of(table, name);
    SDL_MouseButtonEvent event = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                  .state = SDL_PRESSED, .x = (int)box.x + 9, .y = (int)box.y + 9};
    send(table, (SDL_Event){.button = event});
    event.type = SDL_MOUSEBUTTONUP;
    event.state = SDL_RELEASED;
    return send(table, (SDL_Event){.button = event});
}

static FlipAction tap(Table *table, const char *name)
{
    Rect box = box_of(table, name), window = table->app->ui.window;
    SDL_TouchFingerEvent event = {SDL_FINGERDOWN, .x = (box.x + 9) / window.w,
                                  .y = (box.y + 9) / window.h};
    send(table, (SDL_Event){.tfinger = event});
    event.type = SDL_FINGERUP;
    return send(table, (SDL_Event){.tfinger = event});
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
    flip_view_show(&table->view, table->app, &state);
    return table->view.turn.result;
}

static void the_keys_work_once_and_only_on_the_board(void **fixture)
{
    Table *table = *fixture;
    assert_int_equal(key(table, SDL_SCANCODE_A), FLIP_ADVANCE);
    assert_int_equal(key(table, SDL_SCANCODE_RIGHT), FLIP_ADVANCE);
    assert_int_equal(key(table, SDL_SCANCODE_F), FLIP_FLIP_ADVANCE);
    SDL_KeyboardEvent held = {SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_F};
    assert_int_equal(send(table, (SDL_Event){.key = held}), FLIP_NO_ACTION);

    key(table, SDL_SCANCODE_TAB);
    assert_int_equal(key(table, SDL_SCANCODE_F), FLIP_NO_ACTION);
    assert_int_equal(key(table, SDL_SCANCODE_A), FLIP_NO_ACTION);
    assert_int_equal(key(table, SDL_SCANCODE_RIGHT), FLIP_NO_ACTION);
    assert_int_equal(key(table, SDL_SCANCODE_SPACE), FLIP_FLIP_ADVANCE);
    assert_false(table->app->settings.full_screen);
}

static void mouse_touch_and_pad_work_the_buttons(void **fixture)
{
    Table *table = *fixture;
    assert_int_equal(click(table, "flip.flip"), FLIP_FLIP_ADVANCE);
    assert_int_equal(key(table, SDL_SCANCODE_A), FLIP_ADVANCE);
    assert_int_equal(tap(table, "flip.advance"), FLIP_ADVANCE);
    assert_int_equal(tap(table, "flip.restart"), FLIP_RESTART);

    assert_int_equal(pad(table, SDL_CONTROLLER_BUTTON_X), FLIP_FLIP_ADVANCE);
    pad(table, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    pad(table, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(pad(table, SDL_CONTROLLER_BUTTON_A), FLIP_FLIP_ADVANCE);
}

static void the_partners_move_cannot_be_asked_for(void **fixture)
{
    Table *table = *fixture;
    table->view.partners_move = FLIP_ADVANCE;
    assert_int_equal(key(table, SDL_SCANCODE_A), FLIP_NO_ACTION);
    assert_int_equal(click(table, "flip.advance"), FLIP_NO_ACTION);
    assert_int_equal(key(table, SDL_SCANCODE_F), FLIP_FLIP_ADVANCE);
    assert_int_equal(key(table, SDL_SCANCODE_R), FLIP_RESTART);
}

static void it_works_out_each_move_from_the_states_and_then_rests(void **fixture)
{
    Table *table = *fixture;
    assert_int_equal(show(table, "a"), FLIP_BUMPED);
    key(table, SDL_SCANCODE_A);
    assert_int_equal(table->view.turn.result, FLIP_BUMPED_AGAIN);
    assert_int_equal(show(table, "af"), FLIP_MOVED);
    assert_int_equal(show(table, "afa"), FLIP_STUCK);
    assert_int_equal(show(table, ""), FLIP_RESTARTED);
    assert_int_equal(show(table, "ff"), FLIP_IGNORED); /* two moves on, so it cuts */
    assert_int_equal(table->view.turn.after.column, 2);

    show(table, "ffa");
    step(table, 0.02);
    assert_true(table->app->ui.redraw_at < INFINITY);
    step(table, 3);
    assert_true(table->app->ui.redraw_at == INFINITY);
}

static void assert_fits(Table *table, const char *moves)
{
    FlipState state = after(table, moves);
    FlipCourse course = table->view.course;
    FlipAction partners_move = table->view.partners_move;
    flip_view_close(&table->view);
    flip_view_open(&table->view, &course, &state);
    table->view.partners_move = partners_move;
    ui_redraw_in(&table->app->ui, 0);
    step(table, 1);

    assert_string_equal(table->app->ui.flaw, "");
    static const char *const widgets[] = {"flip.board", "flip.advance", "flip.flip",
                                          "flip.restart"};
    for (size_t i = 0; i < COUNT_OF(widgets); i++) {
        Rect box = box_of(table, widgets[i]);
        assert_true(fminf(box.w, box.h) * table->app->ui.paint.scale >= 44);
    }
}

#define FOUR_LEVELS "ffafaffffafafaafff"

static void everything_fits_the_narrowest_window_in_every_language(void **fixture)
{
    Table *table = *fixture;
    for (int height = 360; height <= 600; height += 240) {
        resize(table, 390, height);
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

#define AT_TABLE(test) cmocka_unit_test_setup_teardown(test, open_table, close_table)

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_TABLE(the_keys_work_once_and_only_on_the_board),
        AT_TABLE(mouse_touch_and_pad_work_the_buttons),
        AT_TABLE(the_partners_move_cannot_be_asked_for),
        AT_TABLE(it_works_out_each_move_from_the_states_and_then_rests),
        AT_TABLE(everything_fits_the_narrowest_window_in_every_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
