#include "tests/unit/client/driver.h"

enum {
    ROWS = 20,
};

/* A field over a long list of buttons, two to a row. */
typedef struct {
    Screen screen;
    TextField field;
    Scroll scroll;
    int used;
} Form;

static void draw_form(Screen *screen, App *app)
{
    Form *form = (Form *)screen;
    Ui *ui = &app->ui;
    Rect area = ui->window;
    ui_text_field(ui, cut_top(&area, UI_ROW, UI_MARGIN), "settings.name", &form->field);
    Rect list = ui_scroll_begin(ui, &form->scroll, area, ROWS * UI_ROW);
    for (int i = 0; i < 2 * ROWS; i++)
        if (ui_button(ui, rect_cell(list, i, 2, UI_ROW, 0), (Button){.key = "ok", .index = i}))
            form->used = i;
    ui_scroll_end(ui, &form->scroll);
}

static Form *open_form(App *app)
{
    static const ScreenType type = {.draw = draw_form};
    Form *form = app_push(app, &type, sizeof *form);
    form->used = -1;
    app->ui.calm = true;
    driver_settle(app);
    return form;
}

static void press_with_control(App *app, SDL_Keycode key)
{
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = KMOD_LCTRL}}});
    driver_settle(app);
}

static void keys_pressed_within_one_frame_all_count_in_order(void **state)
{
    Form *form = open_form(*state);
    const SDL_Scancode keys[] = {SDL_SCANCODE_TAB, SDL_SCANCODE_DOWN, SDL_SCANCODE_S,
                                 SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        driver_key(keys[i], true);
    driver_settle(*state);
    assert_int_equal(form->used, 5);
}

static void a_list_scrolls_to_the_focus(void **state)
{
    App *app = *state;
    Form *form = open_form(app);
    driver_press(app, SDL_SCANCODE_UP);
    driver_settle(app);
    driver_click(app, "ok", 2 * ROWS - 1);
    assert_int_equal(form->used, 2 * ROWS - 1);
}

static void a_drag_scrolls_and_presses_nothing(void **state)
{
    App *app = *state;
    Form *form = open_form(app);
    driver_finger(SDL_FINGERDOWN, 1, 0.25f, 0.75f);
    driver_finger(SDL_FINGERMOTION, 1, 0.25f, 0.25f);
    driver_settle(app);
    driver_finger(SDL_FINGERUP, 1, 0.25f, 0.25f);
    driver_settle(app);
    assert_float_equal(form->scroll.offset, app->ui.window.h / 2, 1);
    assert_int_equal(form->used, -1);
}

static void a_field_edits_whole_characters(void **state)
{
    App *app = *state;
    Form *form = open_form(app);
    driver_type(app, "a光影");
    driver_press(app, SDL_SCANCODE_LEFT);
    driver_press(app, SDL_SCANCODE_BACKSPACE);
    driver_type(app, "与");
    driver_press(app, SDL_SCANCODE_HOME);
    driver_press(app, SDL_SCANCODE_DELETE);
    assert_string_equal(form->field.text, "与影");
}

static void a_paste_is_made_plain_and_kept_within_the_limit(void **state)
{
    App *app = *state;
    Form *form = open_form(app);
    form->field.limit = 9;
    driver_type(app, "old");
    SDL_SetClipboardText("a\nb\x1b光影");
    press_with_control(app, SDLK_a);
    press_with_control(app, SDLK_v);
    assert_string_equal(form->field.text, "a b光");
}

static void only_a_field_has_an_input_method_and_keeps_the_shortcuts(void **state)
{
    App *app = *state;
    Form *form = open_form(app);
    assert_true(SDL_IsTextInputActive());
    driver_press(app, SDL_SCANCODE_M);
    assert_false(app->settings.muted);

    SDL_PushEvent(&(SDL_Event){.edit = {SDL_TEXTEDITING, .text = "guang"}});
    driver_press(app, SDL_SCANCODE_DOWN); /* picks among the input method's candidates */
    driver_type(app, "光");
    assert_string_equal(form->field.text, "光");

    driver_press(app, SDL_SCANCODE_DOWN);
    assert_false(SDL_IsTextInputActive());
    driver_press(app, SDL_SCANCODE_M);
    assert_true(app->settings.muted);
}

static void a_pad_can_type(void **state)
{
    App *app = *state;
    Form *form = open_form(app);
    SDL_Joystick *pad = driver_plug_pad();
    driver_settle(app);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_Y);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_Y);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_string_equal(form->field.text, "AB");
    driver_unplug_pad(pad);
}

static void text_wraps_between_words_and_between_chinese_characters(void **state)
{
    Font *font = ((App *)*state)->ui.font;
    TextShape shape = {.size = 20, .max_width = 65, .max_lines = 9};
    TextExtent extent = font_measure(font, "一二三四五六七", shape);
    assert_int_equal(extent.height, 3 * font_line_height(20));
    assert_int_equal(extent.width, 60);

    /* The full stop may not start a line, so it takes a character along. */
    assert_int_equal(font_measure(font, "一二三。", shape).width, 40);
    assert_int_equal(font_measure(font, "lamp lamp", shape).width, font_width(font, 20, "lamp", 4));
}

static void centred_text_leaves_no_character_alone_on_its_last_line(void **state)
{
    Font *font = ((App *)*state)->ui.font;
    TextShape shape = {.size = 20, .max_width = 205, .max_lines = 9, .align = ALIGN_CENTRE};
    TextExtent extent = font_measure(font, "一二三四五六七八九十百", shape);
    assert_int_equal(extent.height, 2 * font_line_height(20));
    assert_int_equal(extent.width, 6 * 20);
}

static void text_that_cannot_fit_is_noted(void **state)
{
    Ui *ui = &((App *)*state)->ui;
    ui_label(ui, (Rect){0, 0, 200, 30}, "Short", (TextStyle){0});
    ui_label(ui, (Rect){0, 0, 40, 30}, "Somebody's long name", (TextStyle){.may_cut = true});
    assert_int_equal(ui->flaw_count, 0);
    ui_label(ui, (Rect){0, 0, 40, 30}, "Far too long for this", (TextStyle){.wrap = true});
    ui_tr(ui, "no.such.key");
    assert_int_equal(ui->flaw_count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(keys_pressed_within_one_frame_all_count_in_order),
        DRIVER_TEST(a_list_scrolls_to_the_focus),
        DRIVER_TEST(a_drag_scrolls_and_presses_nothing),
        DRIVER_TEST(a_field_edits_whole_characters),
        DRIVER_TEST(a_paste_is_made_plain_and_kept_within_the_limit),
        DRIVER_TEST(only_a_field_has_an_input_method_and_keeps_the_shortcuts),
        DRIVER_TEST(a_pad_can_type),
        DRIVER_TEST(text_wraps_between_words_and_between_chinese_characters),
        DRIVER_TEST(centred_text_leaves_no_character_alone_on_its_last_line),
        DRIVER_TEST(text_that_cannot_fit_is_noted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
