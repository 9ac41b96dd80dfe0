/* What the host and join screens share: the player's name, the search of the local network, and
 * the step into a room. */
#pragma once

#include "client/app/page.h"
#include "client/hosting/discovery.h"
#include "client/party/party.h"

enum {
    DOORWAY_HEADING = 40,
    DOORWAY_STEP = UI_ROW + UI_GAP,
};

/* The first member of either screen, whose type may use the three functions below as they are. */
typedef struct {
    Screen screen;
    bool lists_servers; /* rather than rooms */
    Discovery *discovery;
    Listings nearby;
    TextField name;
    Scroll scroll;
} Doorway;

void doorway_enter(Screen *screen, App *app);
void doorway_update(Screen *screen, App *app);
void doorway_close(Screen *screen, App *app);

Page doorway_begin(App *app, const char *title_key);

/* Each of these cuts its piece off the top of `list`. */
void doorway_draw_heading(Ui *ui, Rect *list, const char *key);
void doorway_draw_name(Doorway *doorway, App *app, Rect *list);

/* A row for each listing. Returns the one that was picked, or NULL. */
const Listing *doorway_draw_nearby(const Doorway *doorway, Ui *ui, Rect *list);

/* An invite with no code, to that very server. */
Invite doorway_invite_to(const Listing *listing);

/* Opens the room's screen, or says why it cannot. */
void doorway_go(App *app, PartyOptions options);
