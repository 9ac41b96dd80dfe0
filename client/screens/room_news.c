#include "client/screens/room_news.h"

#include <stdio.h>

#include "client/app/alert.h"
#include "client/screens/room_dialogs.h"
#include "client/screens/room_words.h"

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
    const SeatState *partner = view_partner(&room->view);
    bool was_empty = room->partner.presence == PRESENCE_EMPTY;
    bool is_empty = partner->presence == PRESENCE_EMPTY;
    bool was_in = !was_empty && room->partner.presence != PRESENCE_AWAY;
    bool is_in = !is_empty && partner->presence != PRESENCE_AWAY;
    if (is_in != was_in)
        call_player(app, is_in ? SOUND_PARTNER_JOIN : SOUND_PARTNER_LEAVE);
    if (is_empty && !was_empty) {
        const char *name = room->partner.name[0] ? room->partner.name : ui_tr(ui, "seat.guest");
        ui_toast(ui, UI_TR(ui, "room.left", name));
    } else if (is_in && !was_in && view_is_host(&room->view)) {
        ui_toast(ui, UI_TR(ui, "room.joined", words_for_partner(ui, &room->view)));
        if (was_empty && !room->host_has_picked)
            room_suggest_level(room, app);
    }
    room->partner = *partner;
}

static void announce_knock(RoomScreen *room, App *app)
{
    uint32_t knock = room->view.status == SESSION_IN_ROOM ? room->view.room.knock : 0;
    if (knock && knock != room->knock)
        call_player(app, SOUND_KNOCK);
    room->knock = knock;
    room_knock_follow(room, app);
}

static void announce_changes(RoomScreen *room, App *app, const RoomView *before)
{
    Ui *ui = &app->ui;
    const RoomView *view = &room->view;
    if (view->room.slowdown != before->room.slowdown)
        ui_toast(ui, UI_TR(ui, "room.new_speed",
                           ui_format(ui, "%d%%", FULL_SPEED - view->room.slowdown)));
    if (view->refused_picks == before->refused_picks)
        return;
    if (room->prints)
        fprintf(stderr, "darkroom: %s\n", pick_problem_text(view->pick_problem));
    alert_open(
        app, ui_tr(ui, "pick.refused"),
        ui_tr(ui, view->pick_problem == PICK_UNREADABLE ? "pick.unreadable" : "pick.too_new"));
}

void room_announce(RoomScreen *room, App *app, const RoomView *before)
{
    announce_partner(room, app);
    announce_knock(room, app);
    announce_changes(room, app, before);
}
