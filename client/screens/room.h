/* The screen of a stay in a room, from the first dial to the goodbye. It follows the room, and puts
 * over itself the screen for whatever the room is doing: the lobby, a level or Gravity Flip. */
#pragma once

#include "client/hosting/hosting.h"
#include "client/online/runner.h"
#include "client/screens/chat.h"
#include "client/screens/keepsake.h"
#include "client/ui/qr_code.h"
#include "common/load/load.h"

typedef enum {
    ROOM_HOST_HERE,
    ROOM_HOST_ON_SERVER, /* at the invite's endpoint */
    ROOM_JOIN,
    ROOM_KNOCK, /* at the invite's endpoint, which needs no code */
} RoomWay;

typedef struct {
    RoomWay way;
    Invite invite;
    const char *name; /* in place of the one in the settings */
    const char *password;
    HostingOptions hosting;   /* for ROOM_HOST_HERE */
    const LevelSource *level; /* to start on as soon as a partner is in; may be NULL */
    Network *network;         /* which the screen takes over; NULL for the platform's */

    /* From the command line: the invite and any failure are printed, and a failure is the
     * program's. With `exits` it also ends the program, rather than wait in a dialog. */
    bool prints, exits;
} RoomOptions;

typedef enum {
    ROOM_CONNECTING,
    ROOM_LOBBY,
    ROOM_LEVEL,
    ROOM_FLIP,
    ROOM_CLOSED,
} RoomPage;

/* Why the game stands still, as the players are told. */
typedef enum {
    HOLD_NONE,
    HOLD_RECONNECTING,
    HOLD_HOST_SILENT, /* for so long that the game which held the room may be gone */
    HOLD_PARTNER_AWAY,
    HOLD_PARTNER_STALLED,
    HOLD_PARTNER_SLOW,
    HOLD_NETWORK_SLOW,
    HOLD_COUNT,
} Hold;

struct RoomScreen {
    Screen screen;
    RoomWay way;
    Endpoint server; /* that was dialled first */
    Network *network;
    Hosting *hosting; /* or NULL */
    Runner *runner;   /* NULL once the stay is over */

    /* As of this turn. */
    RoomView view;
    HostingView hosted; /* for ROOM_HOST_HERE */
    LevelInPlay level;
    Keepsake keepsake; /* of that level */
    RoomPage page;
    Hold hold;
    ChatLog chat;
    QrCode link_code;

    struct LevelScreen *level_screen; /* for ROOM_LEVEL */
    double page_since, moved_at;
    SeatState partner;    /* as last announced */
    uint32_t knock;       /* likewise */
    HostState told_call;  /* likewise */
    bool host_has_picked; /* or played, so the room no longer suggests a level */
    int finished_chapter; /* whose ending is due, or -1 */

    bool prints, exits;
    char printed_invite[INVITE_TEXT_SIZE];
    Reach printed_reach;
};

NetError room_screen_open(App *app, const RoomOptions *options);

/* The rest is for the screens above it. */

/* False while the line is down. */
bool room_ask(RoomScreen *room, Request request);

/* Keys that work all over a room: copying the invite or the link, and the phrases. */
bool room_event(RoomScreen *room, App *app, const SDL_Event *event);

/* Picks the first level that either player has yet to win. */
void room_suggest_level(RoomScreen *room, App *app);

void room_say_who_must_update(const RoomScreen *room, App *app, Features wanted);

/* A button that shows the speed, and what it does. */
Button room_speed_button(const RoomScreen *room, Ui *ui);
void room_change_speed(RoomScreen *room, App *app);
