/* Following the room. room_pages.c draws it and takes the player's input. */
#include "client/room/room_screen.h"

#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "client/app/notice.h"
#include "client/room/words.h"
#include "client/screens/ending.h"

enum {
    NO_CHAPTER = -1,
};

/* How long a program that is about to exit shows why, to a player who was in the room. */
static const double LAST_WORD_SECONDS = 3;

static void print_line(const char *line)
{
    puts(line);
    fflush(stdout);
}

static void print_invite(RoomScreen *room, App *app)
{
    const Visit *visit = &room->visit;
    char invite[INVITE_TEXT_SIZE];
    if (!visit->has_entered || !visit_is_host(visit) || visit->reach == REACH_ASKING_ROUTER)
        return;
    if (visit->reach != room->printed_reach)
        words_print_reach(&app->lang, visit);
    room->printed_reach = visit->reach;
    invite_format(&visit->invite, invite);
    if (strcmp(invite, room->printed_invite) == 0)
        return;
    print_line(invite);
    memcpy(room->printed_invite, invite, sizeof invite);
}

static void pick_next_level(RoomScreen *room, App *app)
{
    CatalogEntry entry;
    if (campaign_next(app->store, &entry))
        visit_pick_built_in(&room->visit, &entry);
}

static void reset_focus(RoomScreen *room, App *app)
{
    ui_focus(&app->ui, 0);
    if (room->knock)
        ui_focus(&app->ui, ui_id("knock.let_in", 0));
    else if (room->overlay == OVERLAY_TALK)
        talk_focus(&app->ui);
    else if (room->overlay == OVERLAY_NONE && room->page == ROOM_LOBBY)
        lobby_focus(&room->lobby, &app->ui, &room->visit);
    ui_redraw_in(&app->ui, 0);
}

void room_screen_set_overlay(RoomScreen *room, App *app, RoomOverlay overlay)
{
    room->overlay = overlay;
    input_forget_presses(&app->input);
    reset_focus(room, app);
}

static RoomPage page_for(const RoomScreen *room)
{
    const Visit *visit = &room->visit;
    if (!visit->has_entered)
        return ROOM_CONNECTING;
    if (visit->attempt != 0)
        return ROOM_LEVEL;
    if (visit->room.phase == PHASE_FLIPPING)
        return ROOM_FLIP;
    /* One level stays on show until the next has arrived. */
    bool is_between = room->page == ROOM_LEVEL && visit->room.phase != PHASE_LOBBY;
    return is_between ? ROOM_LEVEL : ROOM_LOBBY;
}

static void turn_to(RoomScreen *room, App *app, RoomPage page)
{
    const Visit *visit = &room->visit;
    room->page = page;
    room->page_since = app->now;
    lobby_close(&room->lobby);
    flip_view_close(&room->flip);
    online_level_forget(&room->level);
    room_screen_set_overlay(room, app, OVERLAY_NONE);
    audio_set_ambience(app->audio, AMBIENCE_ROOM);
    SDL_SetWindowTitle(app->window, "Darkroom");
    app_fade_in(app);

    if (page != ROOM_LOBBY)
        app_pop_to(app, &room->screen);
    if (page == ROOM_FLIP) {
        flip_view_open(&room->flip, &visit->flip.course, &visit->flip.state);
        room->flip.partners_move = spirit_flip_action(other_spirit(visit_spirit(visit)));
    } else if (page == ROOM_LOBBY && room->finished_chapter != NO_CHAPTER) {
        ending_open(app, room->finished_chapter, false);
        if (visit_is_host(visit))
            pick_next_level(room, app);
    }
    room->finished_chapter = NO_CHAPTER;
}

/* A host who waits for a friend is likely to be looking at another window. */
static void call_player(App *app, Sound sound)
{
    audio_play(app->audio, sound);
    if (!(SDL_GetWindowFlags(app->window) & SDL_WINDOW_INPUT_FOCUS))
        SDL_FlashWindow(app->window, SDL_FLASH_UNTIL_FOCUSED);
}

static void announce_partner(RoomScreen *room, App *app)
{
    Ui *ui = &app->ui;
    const SeatState *partner = visit_partner(&room->visit);
    bool was_empty = room->partner.presence == PRESENCE_EMPTY;
    bool is_empty = partner->presence == PRESENCE_EMPTY;
    bool was_in = !was_empty && room->partner.presence != PRESENCE_AWAY;
    bool is_in = !is_empty && partner->presence != PRESENCE_AWAY;
    if (is_in != was_in)
        call_player(app, is_in ? SOUND_PARTNER_JOIN : SOUND_PARTNER_LEAVE);
    if (is_empty && !was_empty) {
        const char *name = room->partner.name[0] ? room->partner.name : ui_tr(ui, "seat.guest");
        ui_toast(ui, UI_TR(ui, "room.left", name));
    } else if (is_in && !was_in && visit_is_host(&room->visit)) {
        ui_toast(ui, UI_TR(ui, "room.joined", words_for_partner(ui, &room->visit)));
    }
    room->partner = *partner;
    if (is_empty != was_empty)
        reset_focus(room, app);
}

static void announce_knock(RoomScreen *room, App *app)
{
    const Visit *visit = &room->visit;
    uint32_t knock = visit->status == SESSION_IN_ROOM ? visit->room.knock : 0;
    if (knock == room->knock)
        return;
    room->knock = knock;
    room->knock_since = app->now;
    if (knock) {
        call_player(app, SOUND_KNOCK);
        app_pop_to(app, &room->screen);
    }
    reset_focus(room, app);
}

static void take_verdict(RoomScreen *room, App *app, const Verdict *verdict)
{
    CatalogEntry next;
    int index;
    online_level_judge(&room->level, app, verdict);
    print_line(verdict->text);
    if (verdict->world.outcome == OUTCOME_WON && !catalog_after(verdict->level_id, &next))
        campaign_locate(verdict->level_id, &room->finished_chapter, &index);
}

static void take_chat(RoomScreen *room, App *app, const ChatNotice *notice)
{
    if (notice->chat.kind != CHAT_PING)
        talk_hear(&room->talk, app, &room->visit, notice);
    else if (room->page == ROOM_LEVEL)
        online_level_show_ping(app, &room->visit, notice);
}

static void close_room(RoomScreen *room, App *app)
{
    Visit *visit = &room->visit;
    visit_leave(visit, app);
    room->page = ROOM_CLOSED;
    room->overlay = OVERLAY_NONE;
    room->knock = 0;
    room->page_since = app->now;
    if (room->prints) {
        char text[ENDING_TEXT_SIZE];
        ending_describe(&visit->ending, &visit->server, text);
        fprintf(stderr, "darkroom: %s\n", text);
        app->failed = true;
    }
    Explanation words = words_for_ending(&app->ui, visit);
    app_pop_to(app, &room->screen);
    notice_open(app, words.title, words.advice);
}

static void exit_when_read(const RoomScreen *room, App *app)
{
    double left = room->page_since + LAST_WORD_SECONDS - app->now;
    app->quitting |= !room->visit.has_entered || left <= 0;
    app_wake_in(app, app->quitting ? 0 : left);
}

static void follow_room(RoomScreen *room, App *app, const VisitNews *news)
{
    const Visit *visit = &room->visit;
    if (room->prints)
        print_invite(room, app);
    if (page_for(room) != room->page)
        turn_to(room, app, page_for(room));
    if (room->page == ROOM_LEVEL)
        online_level_update(&room->level, app, visit, news);
    else if (room->page == ROOM_FLIP)
        flip_view_show(&room->flip, app, &visit->flip.state);

    for (int i = 0; i < news->chat_count; i++)
        take_chat(room, app, &news->chat[i]);
    announce_partner(room, app);
    announce_knock(room, app);
    status_update(&room->status, app, visit);
}

static void update(Screen *screen, App *app)
{
    RoomScreen *room = (RoomScreen *)screen;
    if (room->page == ROOM_CLOSED) {
        if (room->exits)
            exit_when_read(room, app);
        return;
    }
    bool in_level = room->page == ROOM_LEVEL;
    bool in_menu = room->overlay == OVERLAY_MENU || room->overlay == OVERLAY_LEAVING;
    if (in_level && !in_menu && (app->hidden || app_top(app) != screen)) {
        room_screen_set_overlay(room, app, OVERLAY_MENU);
        in_menu = true;
    }

    VisitNews news;
    Input *input = room->overlay == OVERLAY_NONE ? &app->input : NULL;
    visit_update(&room->visit, app, input, in_level && in_menu, &news);
    if (room->visit.status != SESSION_ENDED)
        follow_room(room, app, &news);
    if (news.has_verdict)
        take_verdict(room, app, &news.verdict);
    if (room->visit.status == SESSION_ENDED)
        close_room(room, app);
    if (news.changed)
        ui_redraw_in(&app->ui, 0);
}

static void enter(Screen *screen, App *app)
{
    RoomScreen *room = (RoomScreen *)screen;
    if (room->page == ROOM_CLOSED)
        app_pop(app);
    else if (room->page == ROOM_LEVEL)
        level_view_enter(&room->level.view, app);
    if (room->overlay == OVERLAY_NONE || room->knock)
        reset_focus(room, app);
}

static void close_screen(Screen *screen, App *app)
{
    RoomScreen *room = (RoomScreen *)screen;
    visit_leave(&room->visit, app);
    lobby_close(&room->lobby);
    flip_view_close(&room->flip);
}

int room_screen_open(App *app, const RoomRequest *request)
{
    static const ScreenType type = {enter, room_screen_event, update, room_screen_draw,
                                    close_screen};
    RoomScreen *room = app_push(app, &type, sizeof *room);
    if (!room)
        return UV_ENOMEM;
    int error = visit_start(&room->visit, app, request->party);
    if (error) {
        app_pop(app);
        return error;
    }
    room->prints = request->prints;
    room->exits = request->exits;
    room->printed_reach = REACH_ASKING_ROUTER;
    room->finished_chapter = NO_CHAPTER;

    const LevelSource *level = request->level;
    if (level)
        visit_pick_level(&room->visit, level->id[0] ? level->id : level->name,
                         (Bytes){level->bytes, level->size}, true);
    else if (request->party.kind == PARTY_HOST_HERE || request->party.kind == PARTY_HOST_ON_SERVER)
        pick_next_level(room, app);
    return 0;
}
