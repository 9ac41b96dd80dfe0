/* Draws every state of the online screens in every language, and fails on any text that is missing
 * or had to be cut. No screen is ever updated, so nothing is sent. */
#include <string.h>

#include "client/app/alert.h"
#include "client/screens/host.h"
#include "client/screens/join.h"
#include "client/screens/lobby.h"
#include "client/screens/pause.h"
#include "client/screens/reply.h"
#include "client/screens/room.h"
#include "client/screens/room_dialogs.h"
#include "client/screens/room_finder.h"
#include "client/screens/room_flip.h"
#include "client/screens/room_level.h"
#include "client/screens/room_words.h"
#include "common/flip/corridor.h"
#include "tests/support/grid.h"
#include "tests/unit/client/driver.h"

static const char invite_text[] =
    "darkroom://203.0.113.200:28418/CED-3Y3-N9G/00112233445566778899aabbccddeeff";

static void inspect_language(App *app)
{
    /* Text is measured all the same, and the test is spared the painting. */
    SDL_RenderSetViewport(app->renderer, &(SDL_Rect){0, 0, 1, 1});
    /* A screen that has just been opened is entered by the first. */
    for (int frames = app->entering ? 2 : 1; frames > 0; frames--) {
        ui_redraw_in(&app->ui, 0);
        app_draw(app);
    }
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

static void draw_connecting(Screen *screen, App *app)
{
    RoomScreen *room = (RoomScreen *)screen;
    (room->view.is_replying ? reply_draw : room_connecting_draw)(room, app);
}

/* A room's screen with no runner. */
static RoomScreen *stage_room(App *app)
{
    static const ScreenType type = {.draw = draw_connecting};
    RoomScreen *room = app_push(app, &type, sizeof *room);
    room->view = (RoomView){.status = SESSION_IN_ROOM,
                            .room = {.seats = {{PRESENCE_HERE, "Annabel", .features = FEATURES_OWN},
                                               {PRESENCE_HERE, .features = FEATURES_OWN}},
                                     .server_features = FEATURES_OWN},
                            .pings_ms = {240, 999}};
    room->level = (LevelInPlay){.serial = 1, .level = *grid("LUlu")};
    room->keepsake.source.bytes = (uint8_t *)"LUlu";
    assert_true(invite_parse(invite_text, &room->view.invite));
    room->server = room->view.invite.endpoints[0];
    return room;
}

static void inspect_nearby(App *app, bool dedicated)
{
    ServerInfo info = {.protocol_newest = PROTOCOL_VERSION, .max_rooms = 1, .dedicated = dedicated};
    Listings *nearby = &((RoomFinder *)app_top(app))->nearby;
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

static void tour_ways_in(App *app)
{
    Ticket ticket = {0};
    char line[TICKET_TEXT_SIZE];
    assert_true(invite_parse(invite_text, &ticket.invite));
    ticket_format(&ticket, line);
    store_add_ticket(app->store, line);
    host_screen_open(app);
    inspect_nearby(app, true);
    join_screen_open(app);
    inspect_nearby(app, false);
    assert_true(driver_shows(app, "join.rejoin", 0));

    RoomScreen *room = stage_room(app);
    inspect(app);
    room->way = ROOM_JOIN;
    inspect(app);
    room->view.is_replying = true;
    inspect(app);
    reply_format(&(Reply){0}, room->view.reply);
    inspect(app);
    assert_true(driver_shows(app, "reply.copy", 0));
    room->view.is_replying = false;
    room->view.status = SESSION_KNOCKING;
    inspect(app);
    room->view.level_coming = LEVEL_MAX_BYTES;
    inspect(app);
}

static void inspect_layers(App *app, RoomScreen *room)
{
    inspect(app);
    room_ask_to_leave(room, app);
    inspect(app);
    app_pop(app);
    chat_open(room, app, NULL);
    inspect(app);
    app_pop(app);
    room->knock = 1;
    room_knock_follow(room, app);
    inspect(app);
    room->knock = 0;
    room_knock_follow(room, app);
}

static void tour_lobby(App *app)
{
    RoomScreen *room = stage_room(app);
    RoomView *view = &room->view;
    SeatState *guest = &view->room.seats[SEAT_GUEST];
    lobby_open(room, app);
    for (int phrase = 0; phrase < PHRASE_COUNT; phrase++) {
        inspect(app);
        chat_hear(room, app, &(ChatNotice){.chat = {CHAT_PHRASE, .phrase = phrase}});
    }
    inspect_layers(app, room);
    view->is_on_websocket = true;
    view->seat = SEAT_GUEST;
    view->room.game = GAME_GRAVITY_FLIP;
    guest->ready = true;
    inspect_layers(app, room);
    view->seat = SEAT_HOST;
    *guest = (SeatState){.presence = PRESENCE_AWAY};
    inspect_layers(app, room);

    guest->presence = PRESENCE_AWAY;
    view->reach = REACH_BY_REPLY;
    inspect(app);
    assert_true(driver_shows(app, "reply.paste", 0));

    guest->presence = PRESENCE_EMPTY;
    view->room.phase = PHASE_STARTING;
    for (view->reach = 0; view->reach <= REACH_RANDOM_PORTS; view->reach++)
        for (room->way = ROOM_HOST_HERE; room->way <= ROOM_HOST_ON_SERVER; room->way++)
            inspect(app);
}

static void tour_games(App *app)
{
    RoomScreen *room = stage_room(app);
    LevelScreen *level = room_level_open(room, app);
    PlayView *play = &level->source->view;
    *play = (PlayView){PLAY_RUNNING, .level_serial = 1, .attempt.number = 1};
    world_start(&room->level.level, &play->current);
    inspect_layers(app, room);
    chat_hear(room, app, &(ChatNotice){.chat = {CHAT_PHRASE, .phrase = PHRASE_PUSH_THE_LAMP}});
    for (room->hold = HOLD_COUNT; room->hold-- > HOLD_NONE;)
        inspect(app);
    room->hold = HOLD_NONE;
    room->view.room.seats[SEAT_GUEST].paused = true;
    inspect(app);
    pause_open(level, app);
    inspect(app);
    room->view.room.seats[SEAT_GUEST].features = 0;
    inspect(app);
    app_pop_to(app, &room->screen);

    assert_true(flip_course_load(&room->view.flip.course));
    room->view.flip.state = flip_start();
    room_flip_open(room, app);
    inspect_layers(app, room);
    app->ui.action = UI_BACK;
    inspect(app);
    assert_true(driver_shows(app, "room.to_lobby", 0));
}

enum {
    FIRST_SILENCE = ENDING_COUNT + REFUSAL_COUNT,
    WAYS_TO_END = FIRST_SILENCE + SILENCE_COUNT,
};

/* Each kind but a refusal, each refusal, in that kind's place a silent server, a host's game
 * that is gone, and each silence that can be explained. */
static Explanation explain(App *app, int way)
{
    static RoomScreen room;
    room = (RoomScreen){.way = ROOM_JOIN, .server = {"darkroom.example.org", 28418}};
    Ending *ending = &room.view.ending;
    *ending = (Ending){(EndingKind)way, .server_version = "12.34.56"};
    if (way == ENDING_REFUSED) {
        room.way = ROOM_HOST_ON_SERVER;
        ending->kind = ENDING_NO_ANSWER;
    } else if (way > FIRST_SILENCE) {
        *ending = (Ending){ENDING_NO_ANSWER, .silence = (Silence)(way - FIRST_SILENCE)};
    } else if (way == FIRST_SILENCE) {
        room.view.is_in_a_game = true;
        ending->kind = ENDING_CONNECTION_LOST;
    } else if (way >= ENDING_COUNT) {
        *ending = (Ending){ENDING_REFUSED, .refusal = (Refusal)(way - ENDING_COUNT)};
    }
    return words_for_ending(&app->ui, &room);
}

static void tour_endings(App *app)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        app->lang.language = language;
        for (int way = 0; way < WAYS_TO_END; way++) {
            Explanation words = explain(app, way);
            alert_open(app, words.title, words.advice);
            inspect_language(app);
            app_pop(app);
        }
    }
}

static void every_problem_with_a_paste_has_words(void **state)
{
    App *app = *state;
    Ui *ui = &app->ui;
    for (InviteProblem problem = 0; problem < INVITE_OK; problem++)
        ui_tr(ui, ui_format(ui, "join.problem.%s", invite_problem_name(problem)));
    for (ReplyProblem problem = REPLY_MISSING; problem <= REPLY_NOT_TAKEN; problem++)
        ui_tr(ui, ui_format(ui, "reply.problem.%s", reply_problem_name(problem)));
    assert_int_equal(ui->flaw_count, 0);
}

static void host_and_join_fit(void **state)
{
    inspect_at_each_size(*state, tour_ways_in);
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
        DRIVER_TEST(every_problem_with_a_paste_has_words),
        DRIVER_TEST(each_ending_has_words_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
