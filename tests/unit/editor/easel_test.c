#include <stdlib.h>
#include <string.h>

#include "client/editor/easel.h"
#include "client/editor/leaps.h"
#include "client/editor/palette.h"
#include "common/base/random.h"
#include "common/level/catalog.h"
#include "common/level/parse.h"
#include "common/sim/light.h"
#include "tests/support/grid.h"
#include "tests/support/test.h"

#define ROOM                                                                                       \
    "########\n"                                                                                   \
    "#......#\n"                                                                                   \
    "#......#\n"                                                                                   \
    "#LU..lu#\n"                                                                                   \
    "########\n"

static Easel easel;

static void open_file(Manuscript file)
{
    Diagnostics report;
    draft_close(&easel.draft);
    easel = (Easel){.glyph = '#'};
    assert_true(draft_open(&easel.draft, "", file, &report));
    easel_settle(&easel);
}

static void open_text(const char *text)
{
    open_file((Manuscript){(const uint8_t *)text, strlen(text)});
}

static const char *text(void)
{
    static char copy[LEVEL_MAX_BYTES + 1];
    easel_settle(&easel);
    Manuscript file = draft_text(&easel.draft);
    snprintf(copy, sizeof copy, "%.*s", (int)file.size, file.bytes);
    return copy;
}

static void point(int x, int y)
{
    easel_point(&easel, cell_centre((Cell){(int16_t)x, (int16_t)y}));
}

static void drag(Press press, int from_x, int from_y, int to_x, int to_y)
{
    point(from_x, from_y);
    easel_press(&easel, press);
    point(to_x, to_y);
    easel_release(&easel);
}

static void a_stroke_is_tight_spares_landmarks_and_is_one_step(void **state)
{
    (void)state;
    open_text(ROOM);
    drag(PRESS_PLAIN, 3, 1, 5, 3);
    assert_string_equal(text(), "########\n#..#...#\n#..##..#\n#LU.#lu#\n########\n");
    easel_undo(&easel);
    assert_string_equal(text(), ROOM);
    assert_false(draft_can_undo(&easel.draft));
    easel_redo(&easel);
    drag(PRESS_ERASING, 1, 3, 6, 3);
    assert_int_equal(easel.objection, OBJECTION_LANDMARK);
    assert_string_equal(text(), "########\n#..#...#\n#..##..#\n#LU..lu#\n########\n");
}

static void a_single_piece_follows_the_pointer_and_a_landmark_moves(void **state)
{
    (void)state;
    open_text(ROOM);
    easel_take_glyph(&easel, 'o');
    drag(PRESS_PLAIN, 0, 1, 3, 1);
    easel_take_glyph(&easel, 'U');
    drag(PRESS_PLAIN, 6, 1, 6, 1);
    assert_string_equal(text(), "########\n#..o..U#\n#......#\n#L...lu#\n########\n");
}

static void a_rectangle_can_shrink_again_or_be_cancelled(void **state)
{
    (void)state;
    open_text(ROOM);
    easel_take_tool(&easel, TOOL_RECTANGLE);
    easel_take_glyph(&easel, 'B');
    point(3, 1);
    easel_press(&easel, PRESS_PLAIN);
    point(99, 99);
    easel_settle(&easel);
    point(4, 2);
    assert_string_equal(text(), "########\n#..BB..#\n#..BB..#\n#LU..lu#\n########\n");
    assert_true(easel_cancel(&easel));
    assert_string_equal(text(), ROOM);
    assert_false(easel_cancel(&easel));
}

static void a_selection_is_moved_copied_and_erased(void **state)
{
    (void)state;
    open_text("########\n#......#\n#*#....#\n#LU..lu#\n########\n");
    easel_take_tool(&easel, TOOL_SELECT);
    drag(PRESS_PLAIN, 2, 2, 1, 3);
    drag(PRESS_PLAIN, 1, 2, 3, 1);
    assert_string_equal(text(), "########\n#..*#..#\n#..LU..#\n#....lu#\n########\n");
    drag(PRESS_COPYING, 3, 1, 1, 1);
    assert_string_equal(text(), "########\n#*#*#..#\n#..LU..#\n#....lu#\n########\n");
    easel_press(&easel, PRESS_ERASING);
    /* A piece needs no frame, and does not land on a door. */
    drag(PRESS_PLAIN, 3, 2, 6, 3);
    drag(PRESS_PLAIN, 4, 2, 1, 3);
    assert_string_equal(text(), "########\n#..*#..#\n#..L...#\n#U...lu#\n########\n");
}

static void resizing_stretches_the_room_and_loses_no_landmark(void **state)
{
    (void)state;
    open_text(ROOM);
    easel_resize(&easel, BORDER_RIGHT, false);
    assert_int_equal(easel.objection, OBJECTION_LANDMARK);
    easel_resize(&easel, BORDER_LEFT, true);
    easel_resize(&easel, BORDER_TOP, false);
    easel_resize(&easel, BORDER_BOTTOM, true);
    assert_string_equal(text(), "#########\n#.......#\n#.LU..lu#\n#########\n#########\n");
    for (int i = 0; i < LEVEL_MAX_WIDTH; i++)
        easel_resize(&easel, BORDER_RIGHT, true);
    assert_int_equal(easel.draft.level.width, LEVEL_MAX_WIDTH);
    assert_int_equal(easel.objection, OBJECTION_SIZE);
}

static void one_piece_past_a_limit_is_refused(void **state)
{
    (void)state;
    open_text(
        "........................................\nLUlu....................................\n");
    easel_take_glyph(&easel, '*');
    for (int x = 0; x <= LEVEL_MAX_BLOCKS; x++) {
        assert_int_equal(easel.objection, OBJECTION_NONE);
        drag(PRESS_PLAIN, x, 0, x, 0);
    }
    assert_int_equal(easel.objection, OBJECTION_TOO_MANY_PIECES);
    assert_int_equal(grid(text())->block_count, LEVEL_MAX_BLOCKS);
}

static void a_first_row_that_would_be_read_as_a_title_is_refused(void **state)
{
    (void)state;
    open_text("b.ab\nLUlu\n");
    easel_take_glyph(&easel, 'k');
    drag(PRESS_PLAIN, 1, 0, 1, 0);
    assert_int_equal(easel.objection, OBJECTION_UNWRITABLE);
    assert_string_equal(text(), "b.ab\nLUlu\n");
}

static bool lit(int x, int y)
{
    return is_lit(&easel.draft.level, &easel.preview, cell_centre((Cell){(int16_t)x, (int16_t)y}));
}

static void trying_the_light_changes_the_preview_alone(void **state)
{
    (void)state;
    const char *level = "#########\n#...A...#\n#Lo.A.Ul#\n########u\n";
    open_text(level);
    easel_take_tool(&easel, TOOL_LIGHT);
    assert_false(lit(5, 2));
    drag(PRESS_PLAIN, 4, 1, 4, 1);
    assert_true(lit(5, 2));
    easel_switch_gates(&easel);
    drag(PRESS_PLAIN, 2, 2, 7, 1);
    assert_int_equal(cell_of(easel.preview.bodies[0].at.y), 2);
    assert_true(lit(5, 2) && !lit(1, 2));
    easel_take_tool(&easel, TOOL_BRUSH);
    assert_true(lit(1, 2));
    assert_string_equal(text(), level);
}

/* The manual's figures: two cells up, and a gap of three. */
static void a_jump_reaches_what_the_rules_say(void **state)
{
    (void)state;
    static Leaps leaps;
    open_text("LUlu..........\n"
              "..............\n"
              "..............\n"
              "..............\n"
              "...#..........\n"
              "...#.#........\n"
              "...#.#........\n"
              "########...###\n"
              "########...###\n");
    leaps_find(&leaps, &easel.draft.level, &easel.preview, (Cell){7, 6});
    assert_true(leaps.lands[4][5] && leaps.lands[6][11] && leaps.lands[8][9]);
    assert_false(leaps.lands[3][3] || leaps.lands[6][13]);
}

static void the_palette_has_every_glyph(void **state)
{
    (void)state;
    Palette palette = {0};
    for (const char *glyph = glyph_alphabet; *glyph; glyph++) {
        palette_choose_glyph(&palette, *glyph);
        assert_int_equal(palette_glyph(&palette, palette.slot), *glyph);
    }
}

static void change_header(Random *random)
{
    static const char *const texts[] = {"",    "Mill",   "a, b, c, d, e, f", "#.#.#.#",
                                        "; x", "光 = [", "\"quoted\"",       "dark: yes"};
    const char *value = texts[random_between(random, 0, COUNT_OF(texts) - 1)];
    Language language = (Language)random_between(random, 0, LANGUAGE_COUNT - 1);
    Manuscript file = draft_text(&easel.draft);
    easel_try_text(&easel, random_chance(random, 70)
                               ? manuscript_with_text(file, "name", language, value)
                               : manuscript_with_value(file, "dark", *value ? "yes" : ""));
}

static void act_at_random(Random *random)
{
    const Level *level = &easel.draft.level;
    int roll = random_between(random, 0, 99);
    if (roll < 35)
        point(random_between(random, -1, level->width), random_between(random, -1, level->height));
    else if (roll < 55)
        easel_press(&easel, (Press)random_between(random, PRESS_PLAIN, PRESS_COPYING));
    else if (roll < 62)
        easel_release(&easel);
    else if (roll < 70)
        easel_take_glyph(
            &easel, glyph_alphabet[random_between(random, 0, (int)strlen(glyph_alphabet) - 1)]);
    else if (roll < 78)
        easel_take_tool(&easel, (Tool)random_between(random, 0, TOOL_LIGHT));
    else if (roll < 86)
        easel_resize(&easel, (Border)random_between(random, 0, BORDER_COUNT - 1), roll % 2);
    else if (roll < 89)
        easel_cancel(&easel);
    else if (roll < 95)
        (roll % 2 ? easel_undo : easel_redo)(&easel);
    else
        change_header(random);
}

/* What the tools made is kept apart from the text, in the easel's own grid. */
static void assert_text_reads_as_drawn(void)
{
    static Level level;
    static Grid parsed;
    Diagnostics report;
    bool has_drawn = easel.is_ahead;
    easel_settle(&easel);
    Manuscript file = draft_text(&easel.draft);
    assert_true(level_parse(&level, "", file.bytes, file.size, &report));
    assert_memory_equal(&level, &easel.draft.level, sizeof level);
    grid_of_level(&parsed, &level);
    if (has_drawn)
        assert_memory_equal(&parsed, &easel.grid, sizeof parsed);
}

static void edit_at_random_and_undo(Manuscript file, uint64_t seed, int actions)
{
    Random random = {seed};
    int refusals = 0;
    open_file(file);
    for (int i = 0; i < actions; i++) {
        act_at_random(&random);
        if (random_chance(&random, 50))
            assert_text_reads_as_drawn();
        refusals += easel.objection == OBJECTION_UNWRITABLE;
        easel.objection = OBJECTION_NONE;
    }
    assert_true(refusals <= actions / 50);
    easel_release(&easel);
    char *last = strdup(text());
    int steps = 0;
    for (; draft_can_undo(&easel.draft); steps++)
        easel_undo(&easel);
    assert_true(manuscript_equals(draft_text(&easel.draft), file));
    while (steps-- > 0)
        easel_redo(&easel);
    assert_string_equal(text(), last);
    free(last);
}

static void any_edits_read_back_and_undone_give_the_same_file(void **state)
{
    (void)state;
    static const char *const files[] = {
        ROOM,
        "\xEF\xBB\xBF; mine\r\nThe Mill\r\nmood: sad\r\n\r\n```\r\n  ######\r\n  #LUlu#  \r\n```",
        "name: Mill,,,,,\n#,#,#,#,#,#\n#,L,U,l,u,#\n#,,,,,#\n#,#,#,#,#,#\n",
        "const rows = [\n  \"######\", \"#LUlu#\", // top\n  \"######\"\n];\n",
    };
    for (uint64_t seed = 0; seed < 40; seed++) {
        const char *file = files[seed % COUNT_OF(files)];
        edit_at_random_and_undo((Manuscript){(const uint8_t *)file, strlen(file)}, seed, 150);
    }
}

static void undo_reaches_the_first_version_after_more_steps_than_are_kept(void **state)
{
    (void)state;
    open_text(ROOM);
    for (int i = 0; i <= DRAFT_MAX_VERSIONS + 10; i++)
        drag(i % 2 ? PRESS_ERASING : PRESS_PLAIN, 3, 1 + i / 2 % 2, 3, 1 + i / 2 % 2);
    for (int i = 0; i < DRAFT_MAX_VERSIONS; i++)
        easel_undo(&easel);
    assert_string_equal(text(), ROOM);
}

static void every_shipped_level_is_written_back_unchanged(void **state)
{
    (void)state;
    CatalogEntry entry;
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++) {
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, &entry); i++) {
            edit_at_random_and_undo((Manuscript){entry.level->bytes, entry.level->size},
                                    (uint64_t)i, 20);
            open_file((Manuscript){entry.level->bytes, entry.level->size});
            easel_resize(&easel, BORDER_BOTTOM, true);
            easel_resize(&easel, BORDER_BOTTOM, false);
            assert_int_equal(easel.draft.at, 2);
            assert_string_equal(text(), (const char *)entry.level->bytes);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_is_tight_spares_landmarks_and_is_one_step),
        cmocka_unit_test(a_single_piece_follows_the_pointer_and_a_landmark_moves),
        cmocka_unit_test(a_rectangle_can_shrink_again_or_be_cancelled),
        cmocka_unit_test(a_selection_is_moved_copied_and_erased),
        cmocka_unit_test(resizing_stretches_the_room_and_loses_no_landmark),
        cmocka_unit_test(one_piece_past_a_limit_is_refused),
        cmocka_unit_test(a_first_row_that_would_be_read_as_a_title_is_refused),
        cmocka_unit_test(trying_the_light_changes_the_preview_alone),
        cmocka_unit_test(a_jump_reaches_what_the_rules_say),
        cmocka_unit_test(the_palette_has_every_glyph),
        cmocka_unit_test(any_edits_read_back_and_undone_give_the_same_file),
        cmocka_unit_test(undo_reaches_the_first_version_after_more_steps_than_are_kept),
        cmocka_unit_test(every_shipped_level_is_written_back_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
