/* Visits every screen in every language, and fails on any text that the widgets had to cut. */
#include "client/app/alert.h"
#include "client/play/campaign.h"
#include "client/screens/chapter_end.h"
#include "client/screens/editor.h"
#include "client/screens/editor_state.h"
#include "client/screens/levels.h"
#include "client/screens/pause.h"
#include "client/screens/replay.h"
#include "client/screens/same_screen.h"
#include "client/screens/settings.h"
#include "client/screens/title.h"
#include "tests/support/grid.h"
#include "tests/unit/client/driver.h"

/* Larger windows are laid out as the last of these, and scaled. */
static const SDL_Point sizes[] = {{390, 700}, {720, 400}, {1280, 720}};

static void inspect(App *app)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        app->lang.language = language;
        app_update(app, app->now);
        /* Text is measured all the same, and the test is spared the painting. */
        SDL_RenderSetViewport(app->renderer, &(SDL_Rect){0, 0, 1, 1});
        ui_redraw_in(&app->ui, 0);
        app_draw(app);
        if (app->ui.flaw_count > 0)
            fail_msg("'%s' does not fit in %s at %.0f x %.0f", app->ui.flaw, language_tag(language),
                     app->ui.window.w, app->ui.window.h);
    }
}

static void inspect_at_each_size(App *app, void (*tour)(App *app))
{
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        driver_resize(app, sizes[i].x, sizes[i].y);
        tour(app);
        app_pop_to(app, NULL);
    }
}

static void inspect_each_widget(App *app)
{
    inspect(app);
    for (int i = 0; i < app->ui.widget_count; i++) {
        ui_focus(&app->ui, app->ui.widgets[i].id);
        inspect(app);
    }
}

static void tour_menus(App *app)
{
    title_open(app);
    inspect(app);
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++) {
        chapter_end_open(app, chapter, true);
        inspect(app);
    }
    for (StoreProblem problem = STORE_DAMAGED; problem <= STORE_NOT_SAVED; problem++) {
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            app_pop_to(app, app->screens[0]);
            app->lang.language = language;
            alert_from_store(app,
                             &(StoreNotice){problem, "/home/ann/.local/share/darkroom/progress.txt",
                                            "no space left on device"});
            inspect(app);
        }
    }
}

static void tour_settings(App *app)
{
    settings_open(app);
    for (int tab = 0; tab < 3; tab++) {
        inspect_each_widget(app);
        ui_focus(&app->ui, ui_id("settings.tabs", 0));
        driver_press(app, SDL_SCANCODE_RIGHT);
    }
    inspect(app);
    driver_click(app, "keys.left", UMBRA);
    inspect(app);
}

static void tour_levels(App *app)
{
    CatalogEntry entry;
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++) {
        assert_true(catalog_at(catalog_chapter(chapter), 0, &entry));
        levels_open(app, entry.id);
        inspect_each_widget(app);
    }
}

static void inspect_outcomes(App *app, LevelScreen *level)
{
    World *death = &level->view.death;
    level->view.died_at = app->now;
    for (death->outcome = OUTCOME_DISSOLVED; death->outcome <= OUTCOME_CAUGHT; death->outcome++)
        for (death->victim = 0; death->victim < SPIRIT_COUNT; death->victim++)
            inspect(app);
    *death = (World){0};
    pause_open(level, app);
    inspect(app);
    replay_open(app, "", grid("LUlu"), NULL, &(Route){0});
    inspect(app);
}

static void tour_play(App *app)
{
    CatalogEntry entry;
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++) {
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, &entry); i++) {
            app_pop_to(app, NULL);
            same_screen_open(app, entry.id, NULL);
            app_update(app, app->now);
            /* The picture is costly and holds no text. */
            scene_set_level(app->scene, grid("LUlu"));
            inspect(app);
        }
    }
    inspect_outcomes(app, (LevelScreen *)app_top(app));
}

static void inspect_editor_layers(App *app, Editor *editor)
{
    editor_report_open(editor, app);
    for (ProofState state = PROOF_LOOKING; state <= PROOF_GAVE_UP; state++) {
        editor->proof.state = state;
        editor->proof.level.width = 0; /* so that it does not go on looking */
        inspect(app);
    }
    app_pop(app);
    editor_details_open(editor, app);
    inspect(app);
    app_pop(app);
    editor->file.error = OS_NAME_TOO_LONG;
    for (SyncResult sync = SYNC_FAILED; sync <= SYNC_THEIRS_BROKEN; sync++) {
        editor->sync = sync;
        inspect(app);
    }
    app_pop(app);
    editor->sync = SYNC_SAME;
    editor_trial_open(editor, app, false);
    inspect(app);
}

static void tour_editor(App *app)
{
    /* With a shortcut, and a slip. */
    static const char level[] =
        "#########\n#..*...1#\n#.......#\n#L.A.l..#\n#########\n#U..u..##\n";
    assert_int_equal(file_replace(driver_path("a.level"), level, sizeof level - 1), 0);
    editor_open(app, driver_path("a.level"));
    Editor *editor = (Editor *)app_top(app);
    while (proof_is_busy(&editor->proof))
        app_update(app, app->now += 0.001);
    editor_take_piece(editor, app, 4, 0);
    easel_switch_gates(&editor->easel);
    inspect_each_widget(app);
    for (Tool tool = TOOL_COUNT; tool-- > 0;) {
        editor_take_tool(editor, app, tool);
        inspect(app);
    }
    for (int i = 0; design_slip_name(i); i++) {
        char key[UI_TEXT_SIZE];
        snprintf(key, sizeof key, "slip.%s", design_slip_name(i));
        editor_say(editor, app, key);
        inspect(app);
    }
    editor->tip = NULL;
    inspect_editor_layers(app, editor);
}

static void editor_fits(void **state)
{
    inspect_at_each_size(*state, tour_editor);
}

static void menus_fit(void **state)
{
    inspect_at_each_size(*state, tour_menus);
}

static void settings_fit(void **state)
{
    inspect_at_each_size(*state, tour_settings);
}

static void level_select_fits(void **state)
{
    App *app = *state;
    CatalogEntry entry;
    /* The last level is left locked. */
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++)
        for (int i = 0; catalog_at(catalog_chapter(chapter), i + 2 * chapter, &entry); i++)
            if (catalog_at(catalog_chapter(chapter), i, &entry))
                store_record_win(app->store, entry.id, 45000);
    inspect_at_each_size(app, tour_levels);
}

static void play_fits(void **state)
{
    inspect_at_each_size(*state, tour_play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(menus_fit), DRIVER_TEST(settings_fit), DRIVER_TEST(level_select_fits),
        DRIVER_TEST(play_fits), DRIVER_TEST(editor_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
