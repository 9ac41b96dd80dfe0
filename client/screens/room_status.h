/* How the line is, and why the game stands still when it does. */
#pragma once

#include "client/screens/room.h"

enum {
    STATUS_SIGNAL_WIDTH = 84,
    ROOM_TOOLS_WIDTH = STATUS_SIGNAL_WIDTH + UI_GAP + CHAT_BUTTON_WIDTH,
};

/* Sets the room's `hold`. */
void status_update(RoomScreen *room, App *app);

/* In the middle of `area`, if there is anything to say. */
void status_draw(const RoomScreen *room, App *app, Rect area);

/* Bars and a figure for the ping of one seat. */
void status_draw_signal(Ui *ui, Rect box, const RoomView *view, SeatId seat);

/* The same for the way from one player to the other, which is what they feel, and the button for
 * the chat. */
void room_draw_tools(RoomScreen *room, App *app, Rect box);
