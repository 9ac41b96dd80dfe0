/* The questions that a room puts to the player. */
#pragma once

#include "client/screens/room.h"

/* Fills the window until the player is in. */
void room_connecting_draw(const RoomScreen *room, App *app);

/* Keeps a layer up for as long as someone knocks. */
void room_knock_follow(RoomScreen *room, App *app);

void room_ask_to_leave(RoomScreen *room, App *app);
