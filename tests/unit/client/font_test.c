/* Names and chat in scripts that the game's own font lacks. */
#include <limits.h>

#include "tests/unit/client/driver.h"

enum {
    SIZE = 24,
    SIDE = 200,
};

typedef struct {
    uint32_t pixels[SIDE / 4][SIDE];
    int width;
} Image;

static Image draw(App *app, const char *text)
{
    Image image;
    TextShape shape = {SIZE, SIDE, 1, ALIGN_LEFT};
    TextExtent extent = font_measure(app->ui.font, text, shape);
    SDL_SetRenderDrawColor(app->renderer, 0, 0, 0, 255);
    SDL_RenderClear(app->renderer);
    paint_texture(&app->ui.paint, font_render(app->ui.font, text, shape), NULL,
                  (SDL_Rect){0, 0, extent.width, extent.height}, COLOR_WHITE);
    assert_int_equal(SDL_RenderReadPixels(app->renderer, &(SDL_Rect){0, 0, SIDE, SIDE / 4},
                                          SDL_PIXELFORMAT_ARGB8888, image.pixels, SIDE * 4),
                     0);
    image.width = extent.width;
    return image;
}

/* Whether the left of `whole` looks as `part` does, short of its edge. */
static bool starts_with(App *app, const char *whole, const char *part)
{
    Image a = draw(app, whole), b = draw(app, part);
    assert_true(b.width > 4);
    for (size_t y = 0; y < COUNT_OF(a.pixels); y++)
        if (SDL_memcmp(a.pixels[y], b.pixels[y], (size_t)(b.width - 2) * 4) != 0)
            return false;
    return true;
}

static void right_to_left_is_ordered_and_joined(void **state)
{
    App *app = *state;
    assert_false(starts_with(app, "ש", "ל")); /* as two boxes would be */
    assert_true(starts_with(app, "של", "ל"));
    assert_false(starts_with(app, "של!", "ל"));
    assert_true(starts_with(app, "A: של!", "A: ל"));
    /* The same two letters in their final and initial forms, which Unicode also has by number. */
    assert_true(starts_with(app, "عب", "\uFECB\uFE90"));
    assert_false(starts_with(app, "عب", "ب"));
}

static void emoji_have_their_colours(void **state)
{
    Image image = draw(*state, "😀");
    int yellow = 0;
    for (size_t y = 0; y < COUNT_OF(image.pixels); y++)
        for (int x = 0; x < image.width; x++)
            yellow += (image.pixels[y][x] >> 16 & 0xFF) > 200 && (image.pixels[y][x] & 0xFF) < 100;
    assert_true(yellow > SIZE * SIZE / 4);
}

static void a_mark_stays_on_its_letter_when_a_line_breaks(void **state)
{
    App *app = *state;
    int one = draw(app, "ก").width;
    assert_int_equal(draw(app, "กี่").width, one);
    TextExtent narrow =
        font_measure(app->ui.font, "กี่กี่กี่", (TextShape){SIZE, 1, INT_MAX, ALIGN_LEFT});
    assert_int_equal(narrow.height, 3 * font_line_height(SIZE));
}

static void bytes_that_are_not_text_are_question_marks(void **state)
{
    assert_true(starts_with(*state, "\xFFש\xC3", "?ש?"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(right_to_left_is_ordered_and_joined),
        DRIVER_TEST(emoji_have_their_colours),
        DRIVER_TEST(a_mark_stays_on_its_letter_when_a_line_breaks),
        DRIVER_TEST(bytes_that_are_not_text_are_question_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
