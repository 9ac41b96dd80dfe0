#include <stdlib.h>
#include <string.h>

#include "client/play/own_cards.h"
#include "client/screens/level.h"
#include "client/screens/own_actions.h"
#include "client/screens/title.h"
#include "client/screens/your_levels.h"
#include "common/design/design.h"
#include "common/os/file.h"
#include "tests/unit/client/driver.h"

#define GRID "######\n#.*..#\n#L..l#\n######\n#U..u#\n######\n"
#define HALL "; mine\nname: Hall\n" GRID
#define DEADLY "name: Deadly\n#######\n#LU*lu#\n#######\n"

/* These results are valid until the next call. */
static const char *code_for(const char *file, Keys keys, uint32_t ticks)
{
    static char code[LEVEL_CODE_SIZE];
    Parcel parcel = {"../../out", .file = (uint8_t *)file, strlen(file)};
    route_append(&parcel.proof, (Keys[]){keys, keys}, ticks);
    assert_int_equal(level_code_format(&parcel, NULL, code), CODE_OK);
    route_free(&parcel.proof);
    return code;
}

static const char *saved(const char *name)
{
    static char text[2048];
    FileContents contents;
    file_read(driver_path(name), sizeof text - 2, &contents);
    SDL_strlcpy(text, contents.bytes ? (char *)contents.bytes : "", sizeof text);
    free(contents.bytes);
    return text;
}

static void save(const char *name, const char *text)
{
    assert_int_equal(folder_make_for(driver_path(name)), 0);
    assert_int_equal(file_replace(driver_path(name), text, strlen(text)), 0);
}

static void drop(SDL_EventType type, const char *text)
{
    SDL_PushEvent(&(SDL_Event){.drop = {type, .file = SDL_strdup(text)}});
} // NOLINT(clang-analyzer-unix.Malloc): the game frees the copy

static void paste(App *app, const char *text)
{
    SDL_SetClipboardText(text);
    driver_press(app, SDL_SCANCODE_PASTE);
}

static App *at_title(void **state)
{
    title_open(*state);
    driver_settle(*state);
    return *state;
}

static App *at_your_levels(void **state)
{
    driver_click(at_title(state), "yours.title", 0);
    return *state;
}

static void choose(App *app, int card, const char *key)
{
    driver_click(app, "yours.level", card);
    driver_click(app, key, 0);
}

static void walk_to_win(App *app)
{
    const Keys none[SPIRIT_COUNT] = {0}, right[] = {KEY_RIGHT, KEY_RIGHT};
    driver_change_keys(none, right);
    driver_tick(app, 2 * TICKS_PER_SECOND);
    driver_change_keys(right, none);
    driver_settle(app);
    assert_true(driver_shows(app, "win.again", 0));
}

/* Waits for the dialog's search, and returns the ticks of the proof in the code that it copies. */
static uint32_t copy_code(App *app, const char *file)
{
    for (int turns = 0; !driver_shows(app, "share.copy", 0); turns++) {
        assert_true(turns < 1000);
        driver_tick(app, 1);
        driver_settle(app);
    }
    driver_click(app, "share.copy", 0);
    Level level;
    LevelSource source;
    Diagnostics report;
    char *code = SDL_GetClipboardText();
    assert_true(load_level(&level, &source, code, &report));
    assert_string_equal((char *)source.bytes, file);
    assert_true(source.proof.ticks == 0 || proof_holds(&level, &source.proof));
    uint32_t ticks = source.proof.ticks;
    level_source_free(&source);
    SDL_free(code);
    driver_press(app, SDL_SCANCODE_ESCAPE);
    return ticks;
}

static void a_new_level_has_no_slips_and_is_shared_with_the_solvers_proof(void **state)
{
    App *app = at_title(state);
    char path[PATH_SIZE];
    Level level;
    Diagnostics report;
    Slips slips;
    assert_true(own_make_new(app, path) && own_make_new(app, path));
    assert_true(load_level(&level, NULL, path, &report));
    assert_string_equal(level.name[LANGUAGE_EN], "New level 2");
    design_find_slips(&level, NULL, &slips);
    assert_int_equal(slips.count + report.warning_count, 0);

    driver_click(app, "yours.title", 0);
    choose(app, 0, "yours.share");
    assert_true(copy_code(app, saved("levels/New level.level")) > 0);
}

static void a_win_earns_medals_and_becomes_the_proof(void **state)
{
    save("levels/a.level", HALL);
    App *app = at_your_levels(state);
    choose(app, 0, "yours.play");
    driver_tick(app, 100);
    walk_to_win(app);
    assert_false(driver_shows(app, "yours.keep", 0));
    LevelIdentity identity = level_identify(&((LevelScreen *)app_base(app))->view.level.level);
    driver_press(app, SDL_SCANCODE_ESCAPE);
    driver_click(app, "pause.leave", 0);

    LevelRecord record = store_level(app->store, identity.id);
    assert_int_equal(record.medal, MEDAL_CLEAN);
    choose(app, 0, "yours.share");
    assert_int_equal(copy_code(app, HALL), record.best_ticks);

    choose(app, 0, "yours.play");
    driver_click(app, "run.race", 0);
    walk_to_win(app);
    assert_true(store_level(app->store, identity.id).best_ticks < record.best_ticks);
}

static void a_level_with_no_way_is_shared_without_proof(void **state)
{
    const char *walled = "######\n#L*#l#\n######\n#U..u#\n######\n";
    save("levels/a.level", walled);
    App *app = at_your_levels(state);
    choose(app, 0, "yours.share");
    assert_int_equal(copy_code(app, walled), 0);
}

static void renaming_and_copying_keep_the_authors_comments(void **state)
{
    save("levels/a.level", HALL);
    App *app = at_your_levels(state);
    choose(app, 0, "yours.rename");
    driver_type(app, " Up/Down ");
    driver_press(app, SDL_SCANCODE_RETURN);
    assert_string_equal(saved("levels/Up Down.level"), "; mine\nname: Up/Down\n" GRID);
    assert_string_equal(saved("levels/a.level"), "");

    choose(app, 0, "yours.copy");
    assert_string_equal(saved("levels/Up Down (copy).level"),
                        "; mine\nname: Up/Down (copy)\n" GRID);
    driver_click(app, "yours.from_built_in", 0);
    driver_click(app, "level", 0);
    assert_non_null(strstr(saved("levels/Parting Ways (copy).level"), "name.zh-Hans: 分道\n"));
    assert_int_equal(app->ui.focus, ui_id("yours.level", 0));
}

static void deleting_is_undone_with_a_pad_alone(void **state)
{
    save("levels/a.level", HALL);
    save("levels/broken.level", "#?#");
    App *app = at_your_levels(state);
    driver_press(app, SDL_SCANCODE_DELETE);
    assert_string_equal(saved("levels/a.level"), "");

    SDL_Joystick *pad = driver_plug_pad();
    driver_settle(app);
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(saved("levels/a.level"), HALL);
    const SDL_GameControllerButton presses[] = {
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
        SDL_CONTROLLER_BUTTON_A};
    for (size_t i = 0; i < COUNT_OF(presses); i++)
        driver_press_pad(app, pad, presses[i]);
    assert_string_equal(saved("deleted-levels/broken.level"), "#?#");
    driver_press_pad(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(saved("levels/broken.level"), "#?#");
    driver_unplug_pad(pad);
}

static void codes_texts_and_files_are_imported_once_each(void **state)
{
    App *app = at_your_levels(state);
    paste(app, code_for(GRID, KEY_RIGHT, 60));
    paste(app, code_for(GRID, KEY_RIGHT, 60));
    assert_string_equal(saved("levels/out.level"), GRID);
    assert_string_equal(saved("levels/out.route"), "60 R R\n");
    assert_false(driver_shows(app, "yours.level", 1));

    drop(SDL_DROPTEXT, "name: Lines");
    drop(SDL_DROPTEXT, "LUlu");
    driver_settle(app);
    assert_string_equal(saved("levels/Lines.level"), "name: Lines\nLUlu");

    save("message.txt", code_for(HALL, 0, 0));
    drop(SDL_DROPFILE, driver_path("message.txt"));
    driver_settle(app);
    assert_string_equal(saved("levels/Hall.level"), HALL);

    paste(app, "see you at eight");
    assert_string_equal(app->ui.toast, ui_tr(&app->ui, "arrival.unknown"));
    paste(app, "darkroom://level/1/0cAb");
    driver_click(app, "ok", 0);
    assert_false(driver_shows(app, "yours.level", 3));

    save("levels/meanwhile.level", HALL);
    driver_tick(app, 2 * TICKS_PER_SECOND);
    driver_settle(app);
    assert_true(driver_shows(app, "yours.level", 3));
}

static void a_pasted_code_is_checked_played_and_kept_with_one_press(void **state)
{
    App *app = at_title(state);
    paste(app, code_for(HALL, KEY_RIGHT, 60));
    assert_string_equal(app->ui.toast, ui_tr(&app->ui, "code.proven"));
    walk_to_win(app);
    assert_string_equal(saved("levels/Hall.level"), "");
    driver_tap(app, "yours.keep", 0);
    assert_string_equal(saved("levels/Hall.level"), HALL);
    assert_false(driver_shows(app, "yours.keep", 0));
}

static void a_false_proof_and_a_missing_one_are_told(void **state)
{
    App *app = at_title(state);
    paste(app, code_for(HALL, KEY_LEFT, 60));
    driver_click(app, "caution.play", 0);
    walk_to_win(app);
    title_return(app);
    driver_settle(app);
    paste(app, code_for(HALL, 0, 0));
    assert_string_equal(app->ui.toast, ui_tr(&app->ui, "code.unproven"));
    walk_to_win(app);
}

static void a_level_that_only_kills_waits_and_offers_the_editor(void **state)
{
    App *app = at_title(state);
    paste(app, code_for(DEADLY, 0, 0));
    driver_tick(app, 5 * TICKS_PER_SECOND);
    assert_int_equal(((LevelScreen *)app_base(app))->view.play.attempt.deaths, 0);
    driver_click(app, "yours.edit", 0);
    assert_string_equal(saved("levels/Deadly.level"), DEADLY);
    assert_int_equal(app->depth, 2);
}

static void inspect(App *app)
{
    for (Language language = LANGUAGE_COUNT; language-- > 0;) {
        app->lang.language = language;
        app_update(app, app->now);
        SDL_RenderSetViewport(app->renderer, &(SDL_Rect){0, 0, 1, 1});
        ui_redraw_in(&app->ui, 0);
        app_draw(app);
        if (app->ui.flaw_count > 0)
            fail_msg("'%s' does not fit at %.0f x %.0f", app->ui.flaw, app->ui.window.w,
                     app->ui.window.h);
        for (const Widget *widget = app->ui.widgets;
             widget < app->ui.widgets + app->ui.widget_count && !app->ui.scrolling; widget++)
            assert_true(widget->box.y >= 0 && widget->box.y + widget->box.h <= app->ui.window.h);
    }
}

static void tour(App *app)
{
    static const char *const dialogs[] = {"yours.share", "yours.rename"};
    inspect(app);
    driver_click(app, "yours.title", 0);
    inspect(app);
    for (size_t i = 0; i < COUNT_OF(dialogs); i++) {
        driver_click(app, "yours.level", 0);
        inspect(app);
        driver_click(app, dialogs[i], 0);
        inspect(app);
        driver_press(app, SDL_SCANCODE_ESCAPE);
    }
    driver_click(app, "yours.level", 1);
    inspect(app);
    driver_click(app, "yours.delete", 0);
    inspect(app);
    driver_click(app, "yours.undo", 0);
    driver_press(app, SDL_SCANCODE_ESCAPE);

    paste(app, code_for(DEADLY, 0, 0));
    inspect(app);
    driver_press(app, SDL_SCANCODE_ESCAPE);
    paste(app, code_for(GRID, KEY_LEFT, 1));
    inspect(app);
    driver_click(app, "caution.play", 0);
    walk_to_win(app);
    inspect(app);
    driver_press(app, SDL_SCANCODE_ESCAPE);
    inspect(app);
    driver_click(app, "pause.leave", 0);
}

static void every_page_fits_in_every_language(void **state)
{
    static const SDL_Point sizes[] = {{390, 844}, {844, 390}, {720, 400}, {960, 540}};
    save("levels/a.level", HALL);
    save("levels/broken.level", "#?#");
    App *app = at_title(state);
    SDL_strlcpy(app->settings.page, "https://darkroom.example.org/", sizeof app->settings.page);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        driver_resize(app, sizes[i].x, sizes[i].y);
        tour(app);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_new_level_has_no_slips_and_is_shared_with_the_solvers_proof),
        DRIVER_TEST(a_win_earns_medals_and_becomes_the_proof),
        DRIVER_TEST(a_level_with_no_way_is_shared_without_proof),
        DRIVER_TEST(renaming_and_copying_keep_the_authors_comments),
        DRIVER_TEST(deleting_is_undone_with_a_pad_alone),
        DRIVER_TEST(codes_texts_and_files_are_imported_once_each),
        DRIVER_TEST(a_pasted_code_is_checked_played_and_kept_with_one_press),
        DRIVER_TEST(a_false_proof_and_a_missing_one_are_told),
        DRIVER_TEST(a_level_that_only_kills_waits_and_offers_the_editor),
        DRIVER_TEST(every_page_fits_in_every_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
