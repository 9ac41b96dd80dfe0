/* Tells the player, by a sound, a toast or a dialog, who has come or gone and what has changed. */
#pragma once

#include "client/screens/room.h"

void room_announce(RoomScreen *room, App *app, const RoomView *before);
