/* The room's screen against a real room on loopback, with a friend who has no window. */
#include <string.h>

#include "client/room/room_screen.h"
#include "client/screens/title.h"
#include "common/os/file.h"
#include "tests/unit/client/driver.h"

enum {
    PATIENCE_MS = 60000,
};

typedef struct {
    App *app;
    RoomScreen *room;
    Party *party; /* the friend's */
    Session seen; /* a copy of theirs, to read */
} Table;

static void turn(Table *table)
{
    if (table->party) {
        Session *session = party_lock(table->party);
        while (session_tick_is_due(session, party_now()))
            session_play_tick(session, KEY_RIGHT);
        table->seen = *session;
        party_unlock(table->party);
    }
    driver_tick(table->app, 1);
    /* A new page takes no events until it has been drawn. */
    if (isnan(table->app->faded_at))
        app_draw(table->app);
    SDL_Delay(2);
}

#define AWAIT(table, condition)                                                                    \
    for (Uint32 began = SDL_GetTicks(); turn(table), !(condition);)                                \
    assert_true(SDL_GetTicks() - began < PATIENCE_MS)

#define FRIEND_DOES(table, call, ...)                                                              \
    do {                                                                                           \
        call(party_lock((table)->party), __VA_ARGS__);                                             \
        party_unlock((table)->party);                                                              \
    } while (0)

static const PartyOptions on_loopback = {.kind = PARTY_HOST_HERE, .bind_ip = IP_LOOPBACK};

static void enter_room(Table *table, PartyOptions options)
{
    assert_int_equal(room_screen_open(table->app, &(RoomRequest){.party = options}), 0);
    table->room = (RoomScreen *)app_top(table->app);
    AWAIT(table, table->room->page == ROOM_LOBBY);
}

static void send_friend(Table *table, PartyKind kind)
{
    party_destroy(table->party);
    PartyOptions options = {.kind = kind, .invite = table->room->visit.invite, .name = "Bo"};
    assert_int_equal(party_start(&table->party, &options), 0);
}

static void host_alone(Table *table, void **state)
{
    *table = (Table){.app = *state};
    title_open(table->app);
    enter_room(table, on_loopback);
    AWAIT(table, table->room->visit.level_serial != 0);
}

static void host_friend(Table *table, void **state)
{
    host_alone(table, state);
    send_friend(table, PARTY_JOIN);
    AWAIT(table,
          table->room->partner.presence == PRESENCE_HERE && table->seen.status == SESSION_IN_ROOM);
    driver_settle(table->app);
}

static void start_game(Table *table, RoomPage page)
{
    FRIEND_DOES(table, session_set_ready, true);
    ui_focus(&table->app->ui, ui_id("lobby.ready", 0));
    driver_press(table->app, SDL_SCANCODE_RETURN);
    AWAIT(table, table->room->page == page && table->seen.room.phase != PHASE_LOBBY);
    driver_settle(table->app);
}

static void choose(Table *table, const char *key)
{
    driver_settle(table->app);
    assert_true(driver_shows(table->app, key, 0));
    ui_focus(&table->app->ui, ui_id(key, 0));
    driver_press(table->app, SDL_SCANCODE_RETURN);
}

static bool was_refused(const Table *table, Refusal refusal)
{
    return table->seen.status == SESSION_ENDED && table->seen.ending.refusal == refusal;
}

static void one_key_copies_an_invite_that_changes_when_the_guest_is_removed(void **state)
{
    Table table;
    host_friend(&table, state);
    choose(&table, "lobby.remove");
    AWAIT(&table, was_refused(&table, REFUSAL_REMOVED) && !table.room->partner.presence);
    RoomCode old_code = table.seen.room.code;

    driver_press(table.app, SDL_SCANCODE_C);
    Invite copied;
    char *text = SDL_GetClipboardText();
    assert_true(invite_parse(text, &copied) && copied.has_key);
    SDL_free(text);
    assert_false(room_code_equal(&copied.code, &old_code));
    assert_true(room_code_equal(&copied.code, &table.room->visit.room.code));
    party_destroy(table.party);
}

static void a_knock_is_answered_with_one_key_but_not_by_accident(void **state)
{
    Table table;
    host_alone(&table, state);
    send_friend(&table, PARTY_KNOCK);
    AWAIT(&table, table.room->knock);
    driver_settle(table.app);
    driver_press(table.app, SDL_SCANCODE_RETURN);
    driver_tick(table.app, TICKS_PER_SECOND);
    driver_press(table.app, SDL_SCANCODE_ESCAPE);
    AWAIT(&table, was_refused(&table, REFUSAL_DECLINED) && !table.room->knock);

    send_friend(&table, PARTY_KNOCK);
    AWAIT(&table, table.room->knock);
    driver_tick(table.app, TICKS_PER_SECOND);
    driver_settle(table.app);
    driver_press(table.app, SDL_SCANCODE_RETURN);
    AWAIT(&table, table.seen.status == SESSION_IN_ROOM);
    party_destroy(table.party);
}

static void words_phrases_and_pings_reach_the_friend(void **state)
{
    Table table;
    host_friend(&table, state);
    start_game(&table, ROOM_LEVEL);
    driver_press(table.app, SDL_SCANCODE_T);
    driver_type(table.app, "你好 %s");
    driver_press(table.app, SDL_SCANCODE_RETURN);
    driver_press(table.app, SDL_SCANCODE_2);
    Rect area = table.room->level.view.area, window = table.app->ui.window;
    driver_finger(SDL_FINGERDOWN, 1, 0.5f, (area.y + area.h / 2) / window.h);
    AWAIT(&table, table.seen.chat_count == 3);

    const Chat *text = &table.seen.chat[0].chat, *phrase = &table.seen.chat[1].chat;
    const Chat *ping = &table.seen.chat[2].chat;
    assert_string_equal(text->text, "你好 %s");
    assert_true(phrase->kind == CHAT_PHRASE && phrase->phrase == PHRASE_GO);
    assert_int_equal(ping->kind, CHAT_PING);
    assert_true(abs_i32(ping->x - table.seen.level.width * CELL_PIXELS / 2) < CELL_PIXELS);
    assert_true(abs_i32(ping->y - table.seen.level.height * CELL_PIXELS / 2) < CELL_PIXELS);
    party_destroy(table.party);
}

static void a_hidden_window_pauses_both_until_the_player_resumes(void **state)
{
    Table table;
    host_friend(&table, state);
    start_game(&table, ROOM_LEVEL);
    driver_window_event(SDL_WINDOWEVENT_MINIMIZED);
    AWAIT(&table, table.seen.room.seats[SEAT_HOST].paused && !table.seen.room.running);
    driver_window_event(SDL_WINDOWEVENT_RESTORED);
    choose(&table, "pause.resume");
    AWAIT(&table, table.room->status.countdown > 0);

    FRIEND_DOES(&table, session_set_paused, true);
    AWAIT(&table, table.room->status.hold == HOLD_PARTNER_PAUSED);
    party_destroy(table.party);
}

static void drop_file(Table *table, const char *name, const char *text)
{
    assert_int_equal(file_replace(driver_path(name), text, strlen(text)), 0);
    char path[STORE_PATH_SIZE];
    SDL_strlcpy(path, driver_path(name), sizeof path);
    SDL_Event drop = {.drop = {SDL_DROPFILE, .file = path}};
    room_screen_event(&table->room->screen, table->app, &drop);
    driver_settle(table->app);
}

static void a_dropped_file_is_played_and_leaves_no_record(void **state)
{
    Table table;
    host_friend(&table, state);
    drop_file(&table, "bad.level", "name: Bad\n#?#\n");
    choose(&table, "ok");
    drop_file(&table, "mine.level", "name: Mine\n######\n#.*..#\n#L..l#\n######\n#U..u#\n######\n");
    AWAIT(&table, strcmp(table.seen.level.name[LANGUAGE_EN], "Mine") == 0);
    choose(&table, "lobby.swap");
    AWAIT(&table,
          session_spirit(&table.seen) == LUMEN && visit_spirit(&table.room->visit) == UMBRA);

    start_game(&table, ROOM_LEVEL);
    driver_key(SDL_SCANCODE_RIGHT, true);
    AWAIT(&table, table.seen.has_verdict && table.room->page == ROOM_LOBBY);
    assert_int_equal(table.seen.verdict.world.outcome, OUTCOME_WON);
    assert_false(store_level(table.app->store, "mine").won);
    party_destroy(table.party);
}

static void the_last_level_of_a_chapter_leads_to_its_ending(void **state)
{
    static const char level[] = "name: End\n######\n#.*..#\n#L..l#\n######\n#U..u#\n######\n";
    Table table;
    CatalogEntry last;
    host_friend(&table, state);
    assert_true(catalog_at(CHAPTER_NIGHT_MINE, catalog_count(CHAPTER_NIGHT_MINE) - 1, &last));
    visit_pick_level(&table.room->visit, last.id, (Bytes){(const uint8_t *)level, strlen(level)},
                     true);
    AWAIT(&table, table.room->page == ROOM_LEVEL);
    driver_key(SDL_SCANCODE_D, true);
    AWAIT(&table, table.room->page == ROOM_LOBBY);
    assert_true(store_level(table.app->store, last.id).won);
    driver_settle(table.app);
    driver_click(table.app, "ending.done", 0);
    assert_true(driver_shows(table.app, "lobby.ready", 0));
    party_destroy(table.party);
}

static void each_player_holds_one_move_of_gravity_flip(void **state)
{
    Table table;
    host_friend(&table, state);
    choose(&table, "flip.title");
    AWAIT(&table, table.seen.room.game == GAME_GRAVITY_FLIP);
    start_game(&table, ROOM_FLIP);

    const FlipState *shown = &table.room->flip.turn.after;
    while (shown->phase == FLIP_PLAYING) {
        FlipResult result;
        uint32_t revision = table.room->visit.flip.revision;
        flip_reduce(&table.room->flip.course, *shown, FLIP_ADVANCE, &result);
        /* The host's F must do nothing, whichever move is the right one. */
        driver_key(SDL_SCANCODE_F, true);
        if (result == FLIP_BUMPED) {
            session_flip(party_lock(table.party));
            party_unlock(table.party);
        } else {
            driver_key(SDL_SCANCODE_A, true);
        }
        AWAIT(&table,
              table.room->visit.flip.revision > revision && table.seen.flip.revision > revision);
    }
    assert_int_equal(store_flip_best(table.app->store), 1000);
    party_destroy(table.party);
}

static void a_guest_keeps_a_ticket_until_the_host_leaves(void **state)
{
    Table table = {.app = *state};
    Ticket ticket;
    title_open(table.app);
    assert_int_equal(party_start(&table.party, &on_loopback), 0);
    AWAIT(&table, table.seen.status == SESSION_IN_ROOM);
    party_lock(table.party);
    party_ticket(table.party, &ticket);
    party_unlock(table.party);
    enter_room(&table, (PartyOptions){.kind = PARTY_JOIN, .invite = ticket.invite});
    assert_true(ticket_find(table.app->store, NULL, &ticket));

    party_destroy(table.party);
    table.party = NULL;
    AWAIT(&table, table.room->page == ROOM_CLOSED);
    assert_int_equal(table.room->visit.ending.refusal, REFUSAL_HOST_LEFT);
    assert_false(ticket_find(table.app->store, NULL, &ticket));
    choose(&table, "ok");
    assert_true(driver_shows(table.app, "title.join", 0));
}

static void leaving_asks_first_and_says_goodbye(void **state)
{
    Table table;
    host_friend(&table, state);
    driver_press(table.app, SDL_SCANCODE_ESCAPE);
    driver_press(table.app, SDL_SCANCODE_RETURN);
    assert_int_equal(table.app->ui.focus, ui_id("lobby.ready", 0));
    driver_press(table.app, SDL_SCANCODE_ESCAPE);
    choose(&table, "leave.go");
    assert_true(driver_shows(table.app, "title.host", 0));
    AWAIT(&table, was_refused(&table, REFUSAL_HOST_LEFT) && table.app->errand_count == 0);
    party_destroy(table.party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(one_key_copies_an_invite_that_changes_when_the_guest_is_removed),
        DRIVER_TEST(a_knock_is_answered_with_one_key_but_not_by_accident),
        DRIVER_TEST(words_phrases_and_pings_reach_the_friend),
        DRIVER_TEST(a_hidden_window_pauses_both_until_the_player_resumes),
        DRIVER_TEST(a_dropped_file_is_played_and_leaves_no_record),
        DRIVER_TEST(the_last_level_of_a_chapter_leads_to_its_ending),
        DRIVER_TEST(each_player_holds_one_move_of_gravity_flip),
        DRIVER_TEST(a_guest_keeps_a_ticket_until_the_host_leaves),
        DRIVER_TEST(leaving_asks_first_and_says_goodbye),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
