/* Draws every state of the online screens in every language, and fails on any text that is missing
 * or had to be cut. No screen is ever updated, so nothing is sent. */
#include <string.h>

#include "client/app/notice.h"
#include "client/room/doorway.h"
#include "client/room/host_screen.h"
#include "client/room/join_screen.h"
#include "client/room/room_screen.h"
#include "client/room/words.h"
#include "common/flip/corridor.h"
#include "tests/support/grid.h"
#include "tests/unit/client/driver.h"

static const char invite_text[] =
    "darkroom://203.0.113.200:28418/CED-3Y3-N9G/00112233445566778899aabbccddeeff";

static void inspect_language(App *app)
{
    /* Text is measured all the same, and the test is spared the painting. */
    SDL_RenderSetViewport(app->renderer, &(SDL_Rect){0, 0, 1, 1});
    ui_redraw_in(&app->ui, 0);
    app_draw(app);
    if (app->ui.flaw_count > 0)
        fail_msg("'%s' does not fit in %s at %.0f x %.0f", app->ui.flaw,
                 language_tag(app->lang.language), app->ui.window.w, app->ui.window.h);
}

static void inspect(App *app)
{
    for (app->lang.language = 0; app->lang.language < LANGUAGE_COUNT; app->lang.language++)
        inspect_language(app);
    app->lang.language = LANGUAGE_EN;
}

static void inspect_at_each_size(App *app, void (*tour)(App *app))
{
    static const SDL_Point sizes[] = {{390, 700}, {720, 400}, {900, 600}, {1280, 720}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        app_pop_to(app, NULL);
        driver_resize(app, sizes[i].x, sizes[i].y);
        tour(app);
    }
}

static void close_room(Screen *screen, App *app)
{
    (void)app;
    lobby_close(&((RoomScreen *)screen)->lobby);
    flip_view_close(&((RoomScreen *)screen)->flip);
}

static RoomScreen *stage_room(App *app, RoomPage page)
{
    static const ScreenType type = {.draw = room_screen_draw, .close = close_room};
    RoomScreen *room = app_push(app, &type, sizeof *room);
    room->page = page;
    room->visit = (Visit){.status = SESSION_IN_ROOM,
                          .port = 28418,
                          .room.seats = {{PRESENCE_HERE, "Annabel"}, {PRESENCE_HERE}},
                          .pings_ms = {240, 999},
                          .level_serial = 1,
                          .level = *grid("LUlu")};
    assert_true(invite_parse(invite_text, &room->visit.invite));
    room->visit.server = room->visit.invite.endpoints[0];
    return room;
}

static void inspect_nearby(App *app, bool dedicated)
{
    ServerInfo info = {.protocol_newest = PROTOCOL_VERSION, .max_rooms = 1, .dedicated = dedicated};
    Listings *nearby = &((Doorway *)app_top(app))->nearby;
    inspect(app);
    for (nearby->count = 0; nearby->count < 4; nearby->count++)
        nearby->list[nearby->count] =
            (Listing){{.ip = IP(192, 168, 100, 200), .port = 28418}, info, 0};
    nearby->list[0].info.protocol_newest = 0;
    nearby->list[1].info.needs_password = true;
    nearby->list[2].info.rooms = 1;
    nearby->list[2].info.players = SEAT_COUNT;
    /* The longest name, of the widest letter. */
    memset(nearby->list[3].info.name, 'W', PLAYER_NAME_SIZE - 1);
    inspect(app);
}

static void tour_doorways(App *app)
{
    Ticket ticket = {0};
    assert_true(invite_parse(invite_text, &ticket.invite));
    ticket_keep(app->store, &(SavedTicket){0}, &ticket);
    host_screen_open(app);
    inspect_nearby(app, true);
    join_screen_open(app);
    inspect_nearby(app, false);
    assert_true(driver_shows(app, "join.rejoin", 0));

    Visit *visit = &stage_room(app, ROOM_CONNECTING)->visit;
    inspect(app);
    visit->kind = PARTY_JOIN;
    inspect(app);
    visit->status = SESSION_KNOCKING;
    inspect(app);
}

static void inspect_overlays(App *app, RoomScreen *room)
{
    for (room->overlay = OVERLAY_LEAVING; room->overlay > OVERLAY_NONE; room->overlay--)
        inspect(app);
    room->knock = 1;
    inspect(app);
    room->knock = 0;
    inspect(app);
}

static void tour_lobby(App *app)
{
    RoomScreen *room = stage_room(app, ROOM_LOBBY);
    Visit *visit = &room->visit;
    SeatState *guest = &visit->room.seats[SEAT_GUEST];
    for (int phrase = 0; phrase < PHRASE_COUNT; phrase++) {
        inspect(app);
        talk_hear(&room->talk, app, visit, &(ChatNotice){.chat = {CHAT_PHRASE, .phrase = phrase}});
    }
    inspect_overlays(app, room);
    visit->seat = SEAT_GUEST;
    visit->room.game = GAME_GRAVITY_FLIP;
    guest->ready = true;
    inspect_overlays(app, room);
    visit->seat = SEAT_HOST;
    *guest = (SeatState){.presence = PRESENCE_AWAY};
    inspect_overlays(app, room);

    guest->presence = PRESENCE_EMPTY;
    visit->room.phase = PHASE_STARTING;
    for (visit->reach = 0; visit->reach <= REACH_SECOND_ROUTER; visit->reach++)
        for (visit->kind = PARTY_HOST_HERE; visit->kind <= PARTY_HOST_ON_SERVER; visit->kind++)
            inspect(app);

    room->lobby.page = LOBBY_FILES;
    chooser_open(&room->lobby.chooser);
    inspect(app);
    memset(room->lobby.chooser.names[room->lobby.chooser.count++], 'W', CHOOSER_NAME_SIZE - 1);
    inspect(app);
}

static void tour_games(App *app)
{
    RoomScreen *room = stage_room(app, ROOM_LEVEL);
    Visit *visit = &room->visit;
    visit->attempt = 1;
    world_start(&visit->level, &visit->current);
    online_level_update(&room->level, app, visit, &(VisitNews){0});
    room->level.debug.shown = true;
    inspect_overlays(app, room);
    for (Hold hold = 0; hold < HOLD_COUNT; hold++) {
        room->status = (Status){.hold = hold, .countdown = 3};
        inspect(app);
    }

    FlipCourse course;
    FlipState state = flip_start();
    assert_true(flip_course_load(&course));
    room->page = ROOM_FLIP;
    flip_view_open(&room->flip, &course, &state);
    room->flip.partners_move = FLIP_ADVANCE;
    inspect_overlays(app, room);
}

enum {
    WAYS_TO_END = ENDING_COUNT + REFUSAL_COUNT,
};

/* Each kind but a refusal, each refusal, and in that kind's place a silent server. */
static Explanation explain(App *app, int way)
{
    Visit visit = {.kind = PARTY_JOIN, .server = {"darkroom.example.org", 28418}};
    visit.ending = (Ending){(EndingKind)way, .server_version = "12.34.56"};
    if (way == ENDING_REFUSED) {
        visit.kind = PARTY_HOST_ON_SERVER;
        visit.ending.kind = ENDING_NO_ANSWER;
    } else if (way >= ENDING_COUNT) {
        visit.ending = (Ending){ENDING_REFUSED, .refusal = (Refusal)(way - ENDING_COUNT)};
    }
    return words_for_ending(&app->ui, &visit);
}

static void tour_endings(App *app)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        app->lang.language = language;
        for (int way = 0; way < WAYS_TO_END; way++) {
            Explanation words = explain(app, way);
            notice_open(app, words.title, words.advice);
            inspect_language(app);
            app_pop(app);
        }
    }
}

static void host_and_join_fit(void **state)
{
    inspect_at_each_size(*state, tour_doorways);
}

static void the_lobby_fits(void **state)
{
    inspect_at_each_size(*state, tour_lobby);
}

static void games_fit(void **state)
{
    inspect_at_each_size(*state, tour_games);
}

static void endings_fit(void **state)
{
    inspect_at_each_size(*state, tour_endings);
}

static void each_ending_has_words_of_its_own(void **state)
{
    App *app = *state;
    for (app->lang.language = 0; app->lang.language < LANGUAGE_COUNT; app->lang.language++) {
        for (int a = 0; a < WAYS_TO_END; a++) {
            for (int b = 0; b < a; b++) {
                Explanation first = explain(app, a), second = explain(app, b);
                assert_string_not_equal(first.title, second.title);
                assert_string_not_equal(first.advice, second.advice);
            }
        }
        assert_non_null(strstr(explain(app, ENDING_NO_ANSWER).advice, "28418"));
        assert_non_null(strstr(explain(app, ENDING_SERVER_IS_NEWER).advice, "12.34.56"));
    }
    app->lang.language = LANGUAGE_EN;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(host_and_join_fit),
        DRIVER_TEST(the_lobby_fits),
        DRIVER_TEST(games_fit),
        DRIVER_TEST(endings_fit),
        DRIVER_TEST(each_ending_has_words_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
