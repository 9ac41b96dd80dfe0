/* Gravity Flip in a room. */
#pragma once

#include "client/flip/view.h"
#include "client/screens/room.h"

typedef struct {
    Screen screen;
    RoomScreen *room;
    FlipView view;
    uint32_t revision; /* on show */
} RoomFlip;

void room_flip_open(RoomScreen *room, App *app);
