/* The screen of a room, from the first dial to the goodbye. It shows whatever the room is doing:
 * the lobby, a level or Gravity Flip, and over those a menu, the chat or someone who knocks. */
#pragma once

#include "client/flip/view.h"
#include "client/room/lobby.h"
#include "client/room/online_level.h"
#include "common/load/load.h"

typedef struct {
    PartyOptions party;
    const LevelSource *level; /* to start on as soon as a partner is in; may be NULL */

    /* From the command line: the invite and any failure are printed, and a failure is the
     * program's. With `exits` it also ends the program, rather than wait in a dialog. */
    bool prints, exits;
} RoomRequest;

typedef enum {
    ROOM_CONNECTING,
    ROOM_LOBBY,
    ROOM_LEVEL,
    ROOM_FLIP,
    ROOM_CLOSED,
} RoomPage;

typedef enum {
    OVERLAY_NONE,
    OVERLAY_MENU,
    OVERLAY_TALK,
    OVERLAY_LEAVING,
} RoomOverlay;

typedef struct {
    Screen screen;
    Visit visit;
    bool prints, exits;
    char printed_invite[INVITE_TEXT_SIZE];
    Reach printed_reach;

    RoomPage page;
    double page_since;
    RoomOverlay overlay;
    uint32_t knock; /* the one on show, or 0 */
    double knock_since;
    SeatState partner;    /* as last announced */
    int finished_chapter; /* whose ending is due, or -1 */

    Status status;
    Talk talk;
    Lobby lobby;
    OnlineLevel level;
    FlipView flip;
} RoomScreen;

/* Returns 0, or the libuv error for which the party could not start. */
int room_screen_open(App *app, const RoomRequest *request);

/* Draws from the screen's own copy of the room, and so needs no party unless the player acts. */
void room_screen_draw(Screen *screen, App *app);
bool room_screen_event(Screen *screen, App *app, const SDL_Event *event);

void room_screen_set_overlay(RoomScreen *room, App *app, RoomOverlay overlay);
