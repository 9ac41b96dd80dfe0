/* How a friend is to name the server that a player is on: in an invite, and in a browser's link. */
#pragma once

#include "client/online/line.h"

/* Adds the addresses that are worth trying. */
void server_names_add(Invite *invite, const Whereabouts *whereabouts, const LineServer *server);

/* `came_by` is the page whose link this player followed, or NULL. False if there is no page. */
bool server_names_page(WebAddress *page, const Whereabouts *whereabouts, const LineServer *server,
                       const WebAddress *came_by);
