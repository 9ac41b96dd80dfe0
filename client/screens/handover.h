/* From a room in a browser to the same room in the installed game. */
#pragma once

#include "client/screens/room.h"

/* Gives up the seat, for that game to take. A page is not told whether there is one, so this also
 * offers the way back. */
void handover_open(RoomScreen *room, App *app);
