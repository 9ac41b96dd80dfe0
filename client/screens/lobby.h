/* Between games: the two seats, the invite or the chat, what is to be played, and ready. */
#pragma once

#include "client/screens/room.h"

void lobby_open(RoomScreen *room, App *app);
