/* The room's screens against a real room, with a friend who has no window. */
#include <stdlib.h>
#include <string.h>

#include "client/play/campaign.h"
#include "client/play/online_source.h"
#include "client/screens/room_flip.h"
#include "common/os/file.h"
#include "tests/unit/room/table.h"

static const char stroll[] = "name: Mine\n######\n#.*..#\n#L..l#\n######\n#U..u#\n######\n";

static bool was_refused(const Table *table, Refusal refusal)
{
    return table->seen.status == SESSION_ENDED && table->seen.ending.refusal == refusal;
}

static const PlayView *shown(const Table *table)
{
    return &table->room->level_screen->view.play;
}

static void one_key_copies_an_invite_that_changes_when_the_guest_is_removed(void **state)
{
    Table *table = *state;
    table_host_friend(table);
    table_choose(table, "lobby.remove");
    AWAIT(table, was_refused(table, REFUSAL_REMOVED) && !table->room->partner.presence);
    RoomCode old_code = table->seen.room.code;

    driver_press(table->app, SDL_SCANCODE_C);
    Invite copied;
    char *text = SDL_GetClipboardText();
    assert_true(invite_parse(text, &copied) && copied.has_key);
    SDL_free(text);
    assert_false(room_code_equal(&copied.code, &old_code));
    assert_true(room_code_equal(&copied.code, &table->room->view.room.code));
}

static void a_knock_is_answered_with_one_key_but_not_by_accident(void **state)
{
    Table *table = *state;
    table_host_alone(table);
    RunnerOptions knocking = {ENTRY_KNOCK, .invite = table->room->view.invite};
    table_send_friend(table, knocking);
    AWAIT(table, table->room->knock);
    driver_settle(table->app);
    driver_press(table->app, SDL_SCANCODE_RETURN);
    table_wait(table, SECOND);
    driver_press(table->app, SDL_SCANCODE_ESCAPE);
    AWAIT(table, was_refused(table, REFUSAL_DECLINED) && !table->room->knock);

    table_send_friend(table, knocking);
    AWAIT(table, table->room->knock);
    table_wait(table, SECOND);
    driver_settle(table->app);
    driver_press(table->app, SDL_SCANCODE_RETURN);
    AWAIT(table, table->seen.status == SESSION_IN_ROOM);
}

static void expect_words_a_phrase_and_a_ping(Table *table)
{
    driver_press(table->app, SDL_SCANCODE_T);
    driver_type(table->app, "你好 %s");
    driver_press(table->app, SDL_SCANCODE_RETURN);
    driver_press(table->app, SDL_SCANCODE_2);
    Rect area = table->room->level_screen->view.area, window = table->app->ui.window;
    SDL_FPoint tap = {window.w / 2, area.y + area.h / 2};
    float scale = table->app->ui.paint.scale;
    Point spot = scene_to_world(table->app->scene, (SDL_FPoint){tap.x * scale, tap.y * scale});
    driver_finger(SDL_FINGERDOWN, 1, 0.5f, tap.y / window.h);
    driver_finger(SDL_FINGERUP, 1, 0.5f, tap.y / window.h);
    driver_settle(table->app);
    table_wait(table, SECOND / 2);

    ChatNotice text = {0}, phrase = {0}, ping = {0};
    assert_true(runner_take_chat(table->runner, &text) &&
                runner_take_chat(table->runner, &phrase) && runner_take_chat(table->runner, &ping));
    assert_string_equal(text.chat.text, "你好 %s");
    assert_true(phrase.chat.kind == CHAT_PHRASE && phrase.chat.phrase == PHRASE_GO);
    assert_int_equal(ping.chat.kind, CHAT_PING);
    assert_true(abs_i32(ping.chat.x - spot.x / PIXEL) < 2 &&
                abs_i32(ping.chat.y - spot.y / PIXEL) < 2);
}

static void words_phrases_and_pings_reach_the_friend_also_in_a_pause(void **state)
{
    Table *table = *state;
    table_host_friend(table);
    table_start_game(table, ROOM_LEVEL);
    expect_words_a_phrase_and_a_ping(table);
    driver_press(table->app, SDL_SCANCODE_ESCAPE);
    AWAIT(table, table->play.status == PLAY_PAUSED_BY_PARTNER);
    expect_words_a_phrase_and_a_ping(table);
    assert_int_equal(table->play.status, PLAY_PAUSED_BY_PARTNER);
}

static void a_hidden_window_pauses_both_until_the_player_resumes(void **state)
{
    Table *table = *state;
    table_host_friend(table);
    table_start_game(table, ROOM_LEVEL);
    driver_window_event(SDL_WINDOWEVENT_MINIMIZED);
    AWAIT(table, table->seen.room.seats[SEAT_HOST].paused && !table->seen.room.running);
    driver_window_event(SDL_WINDOWEVENT_RESTORED);
    table_choose(table, "pause.resume");
    AWAIT(table, shown(table)->status == PLAY_COUNTDOWN);

    table->intent.paused = true;
    AWAIT(table, shown(table)->status == PLAY_PAUSED_BY_PARTNER);
}

static void going_to_the_lobby_from_a_pause_ends_the_pause(void **state)
{
    Table *table = *state;
    table_host_friend(table);
    table_start_game(table, ROOM_LEVEL);
    driver_press(table->app, SDL_SCANCODE_ESCAPE);
    table_choose(table, "lobby.title");
    AWAIT(table, table->room->page == ROOM_LOBBY && !table->seen.room.seats[SEAT_HOST].paused);
}

static void the_players_can_slow_the_room_down(void **state)
{
    Table *table = *state;
    table_host_friend(table);
    runner_ask(table->runner, (Request){REQUEST_READY, .yes = true});
    for (int slowdown = 25; slowdown <= 50; slowdown += 25) {
        table_choose(table, "room.speed");
        AWAIT(table,
              table->room->view.room.slowdown == slowdown && table->seen.room.slowdown == slowdown);
    }
    assert_false(table->seen.room.seats[SEAT_GUEST].ready);
    table_start_game(table, ROOM_LEVEL);
    table_wait(table, SECOND);
    uint32_t before = shown(table)->current.tick;
    table_wait(table, 10 * SECOND);
    assert_in_range(shown(table)->current.tick - before, 5 * TICKS_PER_SECOND - 3,
                    5 * TICKS_PER_SECOND + 3);
    assert_true(shown(table)->attempt.was_slowed);
}

static void a_rewind_shows_for_both_and_a_restart_says_who_asked(void **state)
{
    Table *table = *state;
    table_host_friend(table);
    table_start_game(table, ROOM_LEVEL);
    table_wait(table, 10 * SECOND);
    driver_key(SDL_SCANCODE_BACKSPACE, true);
    table_wait(table, SECOND);
    assert_true(table->play.status == PLAY_REWINDING &&
                table->play.current.tick < 9 * TICKS_PER_SECOND);
    uint32_t seen = shown(table)->current.tick;
    driver_key(SDL_SCANCODE_BACKSPACE, false);
    AWAIT(table, table->play.status == PLAY_RESUMING);
    assert_int_equal(table->play.current.tick, seen);
    AWAIT(table, table->play.status == PLAY_RUNNING);

    runner_ask(table->runner, (Request){REQUEST_RESTART, .number = table->play.attempt.number});
    table_wait(table, SECOND);
    assert_string_equal(table->app->ui.toast, "Bo restarted the level");
    driver_key(SDL_SCANCODE_BACKSPACE, true);
    AWAIT(table, shown(table)->attempt.began == BEGAN_BY_UNDO);
    assert_in_range(shown(table)->current.tick, seen, seen + 10);
}

static void a_hint_that_the_friend_asks_for_is_the_same_for_both(void **state)
{
    Table *table = *state;
    table_host_friend(table);
    table_start_game(table, ROOM_LEVEL);
    table_wait(table, 4 * SECOND);
    OnlineSource online;
    Guide theirs = {0};
    const Guide *ours = &table->room->level_screen->help.guide;
    online_source_open(&online, table->runner, &table->level);
    table->keys = KEY_JUMP;
    for (HintDepth depth = HINT_PLACE; depth <= HINT_SOLUTION; depth++) {
        online.source.view = table->play;
        guide_follow(&theirs, &online.source, 0, false);
        guide_ask(&theirs, &online.source);
        AWAIT(table, (online.source.view = table->play,
                      guide_follow(&theirs, &online.source, duration_of(1), false),
                      ours->answers == depth && theirs.answers == depth));
        assert_true(ours->state == GUIDE_STEP && ours->depth == depth && theirs.depth == depth);
        const Route *a = &ours->hint->solution, *b = &theirs.hint->solution;
        assert_int_equal(a->ticks, b->ticks);
        assert_memory_equal(a->keys, b->keys, a->ticks * sizeof *a->keys);
    }
    assert_true(table->play.attempt.is_aided);
    AWAIT(table, table->play.status == PLAY_PAUSED_BY_PARTNER);
    driver_settle(table->app);
    driver_click(table->app, "ending.done", 0);
    AWAIT(table, table->play.status == PLAY_RUNNING);
    guide_close(&theirs);
}

static void drop_file(Table *table, const char *name, const char *text)
{
    assert_int_equal(file_replace(driver_path(name), text, strlen(text)), 0);
    char path[STORE_PATH_SIZE];
    SDL_strlcpy(path, driver_path(name), sizeof path);
    Screen *top = app_top(table->app);
    top->type->event(top, table->app, &(SDL_Event){.drop = {SDL_DROPFILE, .file = path}});
    driver_settle(table->app);
}

static void win_by_walking(Table *table)
{
    table->keys = KEY_RIGHT;
    driver_key(SDL_SCANCODE_RIGHT, true);
    AWAIT(table, table->room->level_screen->celebrated != 0);
    driver_key(SDL_SCANCODE_RIGHT, false);
    table->keys = 0;
    driver_settle(table->app);
    table_wait(table, 3 * SECOND);
}

static void a_dropped_file_is_played_again_with_the_spirits_swapped(void **state)
{
    Table *table = *state;
    table_host_friend(table);
    drop_file(table, "bad.level", "name: Bad\n#?#\n");
    table_choose(table, "ok");
    drop_file(table, "mine.level", stroll);
    AWAIT(table, strcmp(table->level.level.name[LANGUAGE_EN], "Mine") == 0);
    table_choose(table, "lobby.swap");
    AWAIT(table, view_spirit(&table->seen) == LUMEN && view_spirit(&table->room->view) == UMBRA);

    table_start_game(table, ROOM_LEVEL);
    win_by_walking(table);
    table_choose(table, "win.swapped");
    AWAIT(table, shown(table)->own == LUMEN && table->play.own == UMBRA);
    win_by_walking(table);
    table_choose(table, "win.next");
    AWAIT(table, table->room->page == ROOM_LOBBY);
}

static void a_guest_keeps_the_hosts_level_with_one_press(void **state)
{
    Table *table = *state;
    table_let_friend_host(table);
    runner_ask(
        table->runner,
        request_for_level("../../x", (Bytes){(const uint8_t *)stroll, strlen(stroll)}, false));
    table_enter(table, (RoomOptions){ROOM_JOIN, .invite = table->seen.invite});
    AWAIT(table, table->room->page == ROOM_LOBBY && strcmp(table->room->level.id, "../../x") == 0);
    table_choose(table, "yours.keep");
    FileContents kept;
    assert_int_equal(file_read(driver_path("levels/Mine.level"), LEVEL_MAX_BYTES, &kept), 0);
    assert_string_equal((char *)kept.bytes, stroll);
    free(kept.bytes);
    assert_false(driver_shows(table->app, "yours.keep", 0));
}

static void every_file_in_a_long_folder_can_be_picked(void **state)
{
    enum {
        FILES = 300
    };
    Table *table = *state;
    assert_int_equal(folder_make(driver_path("levels")), 0);
    char name[32];
    for (int i = 1; i <= FILES; i++) {
        SDL_snprintf(name, sizeof name, "levels/%d.level", i);
        FILE *file = fopen(driver_path(name), "w");
        assert_true(file && fputs(stroll, file) >= 0 && fclose(file) == 0);
    }
    table_host_alone(table);
    table_choose(table, "yours.title");
    table->app->ui.calm = true;
    SDL_RenderSetViewport(table->app->renderer, &(SDL_Rect){0, 0, 1, 1});
    for (int i = 1; i < FILES; i++)
        driver_press(table->app, SDL_SCANCODE_TAB);
    driver_press(table->app, SDL_SCANCODE_RETURN);
    AWAIT(table, strcmp(table->room->level.id, "300") == 0);
}

static void
the_last_level_of_a_chapter_leads_to_its_ending_but_only_the_real_one_counts(void **state)
{
    Table *table = *state;
    CatalogEntry last;
    table_host_friend(table);
    assert_true(catalog_at(CHAPTER_NIGHT_MINE, catalog_count(CHAPTER_NIGHT_MINE) - 1, &last));
    room_ask(table->room,
             request_for_level(last.id, (Bytes){(const uint8_t *)stroll, strlen(stroll)}, true));
    AWAIT(table, table->room->page == ROOM_LEVEL);
    win_by_walking(table);
    assert_false(store_level(table->app->store, last.id).won);
    runner_ask(table->runner, (Request){REQUEST_ONWARD, .number = table->play.attempt.number});
    AWAIT(table, table->room->page == ROOM_LOBBY);
    driver_settle(table->app);
    driver_click(table->app, "ending.done", 0);
    assert_true(driver_shows(table->app, "lobby.ready", 0));
}

static void a_clean_win_in_a_room_is_kept_with_its_run(void **state)
{
    Table *table = *state;
    Route run;
    table_host_friend(table);
    table_start_game(table, ROOM_LEVEL);
    win_by_walking(table);
    LevelRecord record = store_level(table->app->store, "light-and-shadow/01");
    assert_true(record.medal >= MEDAL_CLEAN && record.best_ticks == shown(table)->current.tick);
    assert_true(store_best_run(table->app->store, "light-and-shadow/01", &run));
    assert_int_equal(run.ticks, record.best_ticks);
    route_free(&run);
    driver_press(table->app, SDL_SCANCODE_R);
    table_choose(table, "win.next");
    AWAIT(table, strcmp(table->level.id, "light-and-shadow/02") == 0 &&
                     table->play.status == PLAY_RUNNING);
}

static void a_room_opens_on_the_first_level_that_either_has_yet_to_win(void **state)
{
    Table *table = *state;
    CatalogEntry entry;
    Level level;
    for (int i = 0;
         i < 5 && catalog_at(CHAPTER_LIGHT_AND_SHADOW, i, &entry) && campaign_load(&entry, &level);
         i++) {
        LevelIdentity identity = level_identify(&level);
        store_record_result(table->app->store, &identity, (Win){.ticks = 600});
    }
    table_host_alone(table);
    assert_string_equal(table->room->level.id, "light-and-shadow/06");
    static const char *const cases[][2] = {{"light-and-shadow/03", "light-and-shadow/03"},
                                           {"night-mine/02", "light-and-shadow/06"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        table_dismiss_friend(table);
        table_wait(table, SECOND);
        table_send_friend(table, (RunnerOptions){ENTRY_JOIN, table->room->view.invite,
                                                 .first_unwon = cases[i][0]});
        table_wait(table, SECOND);
        assert_string_equal(table->level.id, cases[i][1]);
    }
}

static void ready_needs_no_scroll_in_a_small_window(void **state)
{
    static const SDL_Point sizes[] = {{960, 540}, {844, 390}, {390, 844}};
    Table *table = *state;
    table_host_friend(table);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        driver_resize(table->app, sizes[i].x, sizes[i].y);
        ui_focus(&table->app->ui, ui_id("lobby.swap", 0));
        driver_settle(table->app);
        const Widget *ready = ui_find(&table->app->ui, ui_id("lobby.ready", 0));
        assert_true(ready && ready->visible.h >= UI_ROW);
    }
}

static void nothing_beside_the_spirits_covers_anything_else(void **state)
{
    Table *table = *state;
    driver_resize(table->app, 1280, 720);
    table_host_friend(table);
    for (int swaps = 0; swaps < 2; swaps++) {
        table_choose(table, "lobby.swap");
        table_wait(table, SECOND);
        table_start_game(table, ROOM_LEVEL);
        const LevelView *view = &table->room->level_screen->view;
        /* Two spirits, their names and the keys. */
        assert_int_equal(view->note_count, 5);
        for (const Rect *a = view->notes + SPIRIT_COUNT; a < view->notes + view->note_count; a++)
            for (const Rect *b = view->notes; b < a; b++)
                assert_true(a->x >= b->x + b->w || b->x >= a->x + a->w || a->y >= b->y + b->h ||
                            b->y >= a->y + a->h);
        runner_ask(table->runner, (Request){.type = REQUEST_LOBBY});
        AWAIT(table, table->room->page == ROOM_LOBBY);
    }
}

static const FlipView *open_gravity_flip(Table *table)
{
    table_host_friend(table);
    table_choose(table, "flip.title");
    AWAIT(table, table->seen.room.game == GAME_GRAVITY_FLIP);
    table_start_game(table, ROOM_FLIP);
    return &((RoomFlip *)app_top(table->app))->view;
}

/* Has whoever holds the move make it. */
static void move(Table *table, FlipAction action)
{
    uint32_t revision = table->seen.flip.revision;
    if (action == FLIP_ADVANCE)
        driver_key(SDL_SCANCODE_A, true);
    else
        runner_ask(table->runner, request_for_flip(action, revision));
    AWAIT(table,
          table->room->view.flip.revision > revision && table->seen.flip.revision > revision);
}

static bool is_blocked(const FlipView *view, FlipAction action)
{
    FlipResult result;
    flip_reduce(&view->course, view->turn.after, action, &result);
    return result == FLIP_BUMPED;
}

static void each_player_holds_one_move_of_gravity_flip(void **state)
{
    Table *table = *state;
    const FlipView *view = open_gravity_flip(table);
    while (view->turn.after.phase == FLIP_PLAYING) {
        /* The host's F must do nothing, whichever move is the right one. */
        driver_key(SDL_SCANCODE_F, true);
        move(table, is_blocked(view, FLIP_ADVANCE) ? FLIP_FLIP_ADVANCE : FLIP_ADVANCE);
    }
    assert_int_equal(store_flip_best(table->app->store), 1000);
}

static void a_repeated_bump_is_shown_to_the_partner(void **state)
{
    Table *table = *state;
    const FlipView *view = open_gravity_flip(table);
    while (!is_blocked(view, FLIP_FLIP_ADVANCE))
        move(table, FLIP_FLIP_ADVANCE);
    move(table, FLIP_FLIP_ADVANCE);
    assert_int_equal(view->turn.result, FLIP_BUMPED);
    move(table, FLIP_FLIP_ADVANCE);
    assert_int_equal(view->turn.result, FLIP_BUMPED_AGAIN);
}

static void leaving_asks_first_and_says_goodbye(void **state)
{
    Table *table = *state;
    table_host_friend(table);
    driver_press(table->app, SDL_SCANCODE_ESCAPE);
    driver_press(table->app, SDL_SCANCODE_RETURN);
    assert_int_equal(table->app->ui.focus, ui_id("lobby.ready", 0));
    driver_press(table->app, SDL_SCANCODE_ESCAPE);
    table_choose(table, "leave.go");
    assert_true(driver_shows(table->app, "title.host", 0));
    AWAIT(table, was_refused(table, REFUSAL_HOST_LEFT) && table->app->errand_count == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(one_key_copies_an_invite_that_changes_when_the_guest_is_removed),
        TABLE_TEST(a_knock_is_answered_with_one_key_but_not_by_accident),
        TABLE_TEST(words_phrases_and_pings_reach_the_friend_also_in_a_pause),
        TABLE_TEST(a_hidden_window_pauses_both_until_the_player_resumes),
        TABLE_TEST(going_to_the_lobby_from_a_pause_ends_the_pause),
        TABLE_TEST(the_players_can_slow_the_room_down),
        TABLE_TEST(a_rewind_shows_for_both_and_a_restart_says_who_asked),
        TABLE_TEST(a_hint_that_the_friend_asks_for_is_the_same_for_both),
        TABLE_TEST(a_dropped_file_is_played_again_with_the_spirits_swapped),
        TABLE_TEST(a_guest_keeps_the_hosts_level_with_one_press),
        TABLE_TEST(every_file_in_a_long_folder_can_be_picked),
        TABLE_TEST(the_last_level_of_a_chapter_leads_to_its_ending_but_only_the_real_one_counts),
        TABLE_TEST(a_clean_win_in_a_room_is_kept_with_its_run),
        TABLE_TEST(a_room_opens_on_the_first_level_that_either_has_yet_to_win),
        TABLE_TEST(ready_needs_no_scroll_in_a_small_window),
        TABLE_TEST(nothing_beside_the_spirits_covers_anything_else),
        TABLE_TEST(each_player_holds_one_move_of_gravity_flip),
        TABLE_TEST(a_repeated_bump_is_shown_to_the_partner),
        TABLE_TEST(leaving_asks_first_and_says_goodbye),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
