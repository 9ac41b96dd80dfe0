/* What the host and join screens share: the player's name, the search of the local network, and
 * the step into a room. */
#pragma once

#include "client/app/page.h"
#include "client/hosting/discovery.h"
#include "client/screens/room.h"

enum {
    FINDER_HEADING = 40,
    FINDER_STEP = UI_ROW + UI_GAP,
};

/* The first member of either screen, whose type may use the three functions below as they are. */
typedef struct {
    Screen screen;
    bool lists_servers; /* rather than rooms */
    Discovery *discovery;
    Listings nearby;
    TextField name;
    Scroll scroll;
} RoomFinder;

void room_finder_enter(Screen *screen, App *app);
void room_finder_update(Screen *screen, App *app);
void room_finder_close(Screen *screen, App *app);

Page room_finder_begin(App *app, const char *title_key);

/* Each of these cuts its piece off the top of `list`. */
void room_finder_draw_heading(Ui *ui, Rect *list, const char *key);
void room_finder_draw_name(RoomFinder *finder, App *app, Rect *list);

/* A row for each listing. Returns the one that was picked, or NULL. */
const Listing *room_finder_draw_nearby(const RoomFinder *finder, Ui *ui, Rect *list);

/* An invite with no code, to that very server. */
Invite room_finder_invite_to(const Listing *listing);

/* Opens the room's screen, or says why it cannot. */
void room_finder_go(App *app, RoomOptions options);
