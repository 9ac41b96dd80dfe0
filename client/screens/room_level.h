/* A level played in a room: who is who, what they say, and pings that mark a spot. */
#pragma once

#include "client/screens/level.h"
#include "client/screens/room.h"

/* NULL if there is no room for it. */
LevelScreen *room_level_open(RoomScreen *room, App *app);

void room_level_show_ping(const LevelScreen *level, App *app, const ChatNotice *notice);
