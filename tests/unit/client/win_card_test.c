#include "client/play/campaign.h"
#include "client/screens/win_card.h"
#include "tests/unit/client/driver.h"

enum {
    EVERYTHING = WIN_NEXT | WIN_AGAIN | WIN_SWAPPED,
};

typedef struct {
    Screen screen;
    bool is_won;
    WinCard card;
    WinChoice chosen;
} Table;

static void draw(Screen *screen, App *app)
{
    Table *table = (Table *)screen;
    if (table->is_won && !table->chosen)
        table->chosen = win_card_draw(&table->card, app, EVERYTHING);
}

static Table *open_table(App *app)
{
    static const ScreenType type = {.draw = draw};
    Table *table = app_push(app, &type, sizeof *table);
    driver_settle(app);
    return table;
}

static void win(Table *table, App *app, Win result)
{
    CatalogEntry entry;
    Level level;
    assert_true(catalog_at(catalog_chapter(0), 0, &entry) && campaign_load(&entry, &level));
    table->card = win_card_record(app, &level, result);
    table->is_won = true;
    driver_settle(app);
}

static void keys_held_over_from_play_choose_nothing(void **state)
{
    App *app = *state;
    Table *table = open_table(app);
    driver_key(SDL_SCANCODE_RIGHT, true);
    driver_settle(app);
    win(table, app, (Win){.ticks = 400});
    driver_tick(app, TICKS_PER_SECOND);
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_RIGHT}}});
    driver_settle(app);
    assert_int_equal(app->ui.focus, ui_id("win.next", 0));

    win(table, app, (Win){.ticks = 400});
    driver_press(app, SDL_SCANCODE_SPACE);
    assert_int_equal(table->chosen, WIN_NOTHING);
    driver_tick(app, TICKS_PER_SECOND);
    driver_press(app, SDL_SCANCODE_TAB);
    driver_press(app, SDL_SCANCODE_SPACE);
    assert_int_equal(table->chosen, WIN_AGAIN);
}

static void every_kind_of_win_fits_a_phone_in_every_language(void **state)
{
    static const Win wins[] = {{.ticks = 300000},
                               {900, true, .was_slowed = true},
                               {900, .is_clean = true},
                               {950, .is_clean = true},
                               {300, .is_clean = true}};
    App *app = *state;
    Table *table = open_table(app);
    for (size_t i = 0; i < COUNT_OF(wins); i++) {
        win(table, app, wins[i]);
        for (int width = 390; width <= 510; width += 120) {
            driver_resize(app, width, 360);
            for (app->lang.language = 0; app->lang.language < LANGUAGE_COUNT; app->lang.language++)
                driver_settle(app);
            app->lang.language = LANGUAGE_EN;
        }
    }
    assert_string_equal(app->ui.flaw, "");
    assert_int_equal(table->card.award.medal, MEDAL_PAR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(keys_held_over_from_play_choose_nothing),
        DRIVER_TEST(every_kind_of_win_fits_a_phone_in_every_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
