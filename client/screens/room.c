#include "client/screens/room.h"

#include <stdio.h>
#include <string.h>

#include "client/app/alert.h"
#include "client/platform/platform.h"
#include "client/play/campaign.h"
#include "client/screens/chapter_end.h"
#include "client/screens/invitation.h"
#include "client/screens/lobby.h"
#include "client/screens/reply.h"
#include "client/screens/room_dialogs.h"
#include "client/screens/room_flip.h"
#include "client/screens/room_level.h"
#include "client/screens/room_news.h"
#include "client/screens/room_status.h"
#include "client/screens/room_words.h"
#include "common/match/sequel.h"

enum {
    NO_CHAPTER = -1,
    SLOWDOWN_STEP = 25,
};

/* How long a program that is about to exit shows why, to a player who was in the room. */
static const double LAST_WORD_SECONDS = 3;
static const double LOOK_SECONDS = 0.25;

bool room_ask(RoomScreen *room, Request request)
{
    room->host_has_picked |= request.type == REQUEST_PICK;
    return room->runner && runner_ask(room->runner, request);
}

bool room_event(RoomScreen *room, App *app, const SDL_Event *event)
{
    if (!app->ui.typing && input_is_shortcut(&app->input, event, SDL_SCANCODE_C))
        invitation_copy(app, &room->view);
    else if (!app->ui.typing && input_is_shortcut(&app->input, event, SDL_SCANCODE_L))
        invitation_copy_link(app, &room->view);
    else
        return reply_paste_event(room, app, event) || chat_phrase_event(room, app, event);
    return true;
}

void room_say_who_must_update(const RoomScreen *room, App *app, Features wanted)
{
    ui_toast(&app->ui,
             UI_TR(&app->ui, "update.for_this", words_for_laggard(&app->ui, &room->view, wanted)));
}

Button room_speed_button(const RoomScreen *room, Ui *ui)
{
    const char *percent = ui_format(ui, "%d%%", FULL_SPEED - room->view.room.slowdown);
    return (Button){
        .key = "room.speed", .label = UI_TR(ui, "room.speed", percent), .icon = ICON_CLOCK};
}

void room_change_speed(RoomScreen *room, App *app)
{
    int slowdown = room->view.room.slowdown + SLOWDOWN_STEP;
    if (!room_offers(&room->view.room, FEATURE_SECOND_CHANCES))
        room_say_who_must_update(room, app, FEATURE_SECOND_CHANCES);
    else
        room_ask(room, (Request){REQUEST_SLOWDOWN, .number = slowdown > FULL_SPEED - SLOWEST_SPEED
                                                                 ? 0
                                                                 : (uint32_t)slowdown});
}

static void print_line(const char *line)
{
    puts(line);
    fflush(stdout);
}

static void print_invite(RoomScreen *room, App *app)
{
    const RoomView *view = &room->view;
    char invite[INVITE_TEXT_SIZE];
    if (!view->has_entered || !view_is_host(view) || view->reach == REACH_ASKING_ROUTER)
        return;
    if (view->reach != room->printed_reach)
        words_print_reach(&app->lang, room);
    room->printed_reach = view->reach;
    invite_format(&view->invite, invite);
    if (strcmp(invite, room->printed_invite) == 0)
        return;
    print_line(invite);
    memcpy(room->printed_invite, invite, sizeof invite);
}

void room_suggest_level(RoomScreen *room, App *app)
{
    CatalogEntry entry;
    if (campaign_next_for_two(app->store, view_partner(&room->view)->first_unwon, &entry) &&
        strcmp(entry.id, room->level.id) != 0)
        runner_ask(room->runner, request_for_built_in(&entry, false));
}

static RoomPage page_for(const RoomScreen *room)
{
    if (!room->view.has_entered)
        return ROOM_CONNECTING;
    switch (room->view.room.phase) {
    case PHASE_PLAYING: return ROOM_LEVEL;
    case PHASE_FLIPPING: return ROOM_FLIP;
    /* One level stays on show until the next has arrived. */
    case PHASE_STARTING: return room->page == ROOM_LEVEL ? ROOM_LEVEL : ROOM_LOBBY;
    default: return ROOM_LOBBY;
    }
}

static void turn_to(RoomScreen *room, App *app, RoomPage page)
{
    app_pop_to(app, &room->screen);
    room->page = page;
    room->page_since = app->now;
    room->level_screen = page == ROOM_LEVEL ? room_level_open(room, app) : NULL;
    room->host_has_picked |= page == ROOM_LEVEL || page == ROOM_FLIP;
    if (page == ROOM_FLIP)
        room_flip_open(room, app);
    if (page == ROOM_LOBBY)
        lobby_open(room, app);
    if (page == ROOM_LOBBY && room->finished_chapter != NO_CHAPTER) {
        chapter_end_open(app, room->finished_chapter, false);
        if (view_is_host(&room->view))
            room_suggest_level(room, app);
    }
    room->finished_chapter = NO_CHAPTER;
}

static void take_verdict(RoomScreen *room, App *app, const Verdict *verdict)
{
    CatalogEntry entry;
    int index;
    print_line(verdict->text);
    room->finished_chapter = NO_CHAPTER;
    if (verdict->outcome != OUTCOME_WON)
        return;
    Level level;
    if (room->level_screen && strcmp(verdict->level_id, room->level.id) == 0) {
        level_screen_record_win(room->level_screen, app, &verdict->attempt, verdict->tick);
    } else if (catalog_find(verdict->level_id, &entry) && campaign_load(&entry, &level)) {
        /* The room has moved on, and only the level's name is known. */
        LevelIdentity identity = level_identify(&level);
        store_record_result(app->store, &identity, (Win){.ticks = verdict->tick});
    }
    if (sequel_of(verdict->level_id, &entry) == SEQUEL_ENDING)
        campaign_locate(verdict->level_id, &room->finished_chapter, &index);
}

static bool is_finished(void *network)
{
    return network_is_finished(network);
}

static void destroy_network(void *network)
{
    network_destroy(network);
}

/* Says goodbye in the background. */
static void leave(Screen *screen, App *app)
{
    RoomScreen *room = (RoomScreen *)screen;
    if (room->runner)
        runner_leave(room->runner);
    if (room->runner && room->view.has_entered && platform_tab())
        platform_tab()->mark_room(NULL);
    hosting_stop(room->hosting);
    keepsake_close(&room->keepsake);
    if (room->network)
        app_add_errand(app, (Errand){is_finished, destroy_network, room->network});
    room->runner = NULL;
    room->hosting = NULL;
    room->network = NULL;
}

static void close_room(RoomScreen *room, App *app)
{
    turn_to(room, app, ROOM_CLOSED);
    if (room->prints) {
        char text[ENDING_TEXT_SIZE];
        ending_describe(&room->view.ending, &room->server, text);
        fprintf(stderr, "darkroom: %s\n", text);
        app->failed = true;
    }
    Explanation words = words_for_ending(&app->ui, room);
    alert_open(app, words.title, words.advice);
    leave(&room->screen, app);
}

static void exit_when_read(const RoomScreen *room, App *app)
{
    double left = room->page_since + LAST_WORD_SECONDS - app->now;
    app->quitting |= !room->view.has_entered || left <= 0;
    app_wake_in(app, app->quitting ? 0 : left);
}

static void follow_room(RoomScreen *room, App *app, const RoomView *before)
{
    if (room->prints)
        print_invite(room, app);
    if (room->view.has_entered && !before->has_entered && platform_tab())
        platform_tab()->mark_room(&room->view.invite);
    if (page_for(room) != room->page)
        turn_to(room, app, page_for(room));
    for (ChatNotice notice; runner_take_chat(room->runner, &notice);) {
        if (notice.chat.kind != CHAT_PING)
            chat_hear(room, app, &notice);
        else if (room->level_screen)
            room_level_show_ping(room->level_screen, app, &notice);
    }
    reply_follow(room, app, before);
    room_announce(room, app, before);
    status_update(room, app);
}

static void follow_level(RoomScreen *room)
{
    uint32_t serial = room->level.serial;
    runner_copy_level(room->runner, &room->level);
    if (room->level.serial == serial)
        return;
    LevelSource source = {0};
    SDL_strlcpy(source.name, room->level.id, sizeof source.name);
    source.bytes = runner_copy_level_file(room->runner, &room->level, &source.size);
    keepsake_close(&room->keepsake);
    if (source.bytes)
        keepsake_offer(&room->keepsake, &source);
    level_source_free(&source);
}

/* A level's link needs a page that stays where it is, on a server of the player's own choice. */
static void remember_page(const RoomScreen *room, App *app)
{
    char page[WEB_ADDRESS_TEXT_SIZE];
    if (room->way != ROOM_HOST_ON_SERVER || !room->view.has_page || room->view.is_in_a_game)
        return;
    web_address_format(&room->view.page, page);
    if (strcmp(page, app->settings.page) == 0 || strlen(page) >= sizeof app->settings.page)
        return;
    SDL_strlcpy(app->settings.page, page, sizeof app->settings.page);
    app_save_settings(app);
}

static void update(Screen *screen, App *app)
{
    RoomScreen *room = (RoomScreen *)screen;
    if (room->page == ROOM_CLOSED) {
        if (room->exits)
            exit_when_read(room, app);
        return;
    }
    RoomView *view = &room->view, before = *view;
    runner_look(room->runner, view);
    if (room->hosting) {
        room->hosted = hosting_describe(room->hosting, &view->invite);
        view->reach = room->hosted.reach;
        view->has_page = room->hosted.has_page;
        view->page = room->hosted.page;
    }
    if (view->news != before.news)
        ui_redraw_in(&app->ui, 0);
    app_wake_in(app, LOOK_SECONDS);
    remember_page(room, app);

    /* A verdict is of the level before any that has come since, unless the player has just
     * come back to it. */
    Verdict verdict;
    bool has_verdict = runner_take_verdict(room->runner, &verdict);
    if (has_verdict && room->level_screen)
        take_verdict(room, app, &verdict);
    has_verdict &= !room->level_screen;
    follow_level(room);
    if (view->status != SESSION_ENDED)
        follow_room(room, app, &before);
    if (has_verdict)
        take_verdict(room, app, &verdict);
    if (view->status == SESSION_ENDED)
        close_room(room, app);
}

static void enter(Screen *screen, App *app)
{
    if (((RoomScreen *)screen)->page == ROOM_CLOSED)
        app_pop(app);
}

static void draw(Screen *screen, App *app)
{
    RoomScreen *room = (RoomScreen *)screen;
    if (room->view.is_replying)
        reply_draw(room, app);
    else
        room_connecting_draw(room, app);
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    return reply_copy_event((RoomScreen *)screen, app, event);
}

static void wake_window(void *context)
{
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static NetError connect_room(RoomScreen *room, App *app, const RoomOptions *options)
{
    static const EntryKind entries[] = {[ROOM_HOST_HERE] = ENTRY_CREATE,
                                        [ROOM_HOST_ON_SERVER] = ENTRY_CREATE,
                                        [ROOM_JOIN] = ENTRY_JOIN,
                                        [ROOM_KNOCK] = ENTRY_KNOCK};
    CatalogEntry next;
    RunnerOptions runner = {.kind = entries[options->way],
                            .invite = options->invite,
                            .name = options->name ? options->name : app->settings.name,
                            .password = options->password,
                            .first_unwon = campaign_first_unwon(app->store, &next) ? next.id : "",
                            .advances = true,
                            .stun = stun_list_choose(app->settings.stun),
                            .tickets = app->store,
                            .wake = wake_window};
    if (options->way == ROOM_HOST_HERE) {
        HostingOptions hosting = options->hosting;
        hosting.name = runner.name;
        hosting.stun = runner.stun;
        hosting.wake = wake_window;
        NetError error = hosting_start(&room->hosting, room->network, &hosting);
        if (error)
            return error;
        runner.invite =
            (Invite){.endpoints = {hosting_endpoint(room->hosting)}, .endpoint_count = 1};
        runner.password = hosting_password(room->hosting);
        /* The room ends with this process, so there would be nothing to come back to. */
        runner.tickets = NULL;
    }
    room->server = runner.invite.endpoints[0];
    room->runner = runner_open(room->network, &runner);
    return room->runner ? NET_OK : NET_NO_MEMORY;
}

NetError room_screen_open(App *app, const RoomOptions *options)
{
    static const ScreenType type = {
        .enter = enter, .event = on_event, .update = update, .draw = draw, .close = leave};
    RoomScreen *room = app_push(app, &type, sizeof *room);
    if (!room)
        return NET_NO_MEMORY;
    room->way = options->way;
    room->prints = options->prints;
    room->exits = options->exits;
    room->printed_reach = REACH_ASKING_ROUTER;
    room->finished_chapter = NO_CHAPTER;
    room->network = options->network;
    NetError error = room->network ? NET_OK : platform_open_network(&room->network);
    if (!error)
        error = connect_room(room, app, options);
    if (!error)
        error = network_start(room->network);
    if (error) {
        app_pop(app);
        return error;
    }

    const LevelSource *level = options->level;
    if (level)
        room_ask(room, request_for_level(level->id[0] ? level->id : level->name,
                                         (Bytes){level->bytes, level->size}, true));
    else if (room->way == ROOM_HOST_HERE || room->way == ROOM_HOST_ON_SERVER)
        room_suggest_level(room, app);
    return NET_OK;
}
