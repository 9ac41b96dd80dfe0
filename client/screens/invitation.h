/* How to get a friend in: the invite to copy, the code to read aloud, and who can use them. */
#pragma once

#include "client/screens/room.h"

void invitation_copy(App *app, const RoomView *view);

float invitation_height(Ui *ui, const RoomScreen *room, float width);
void invitation_draw(App *app, const RoomScreen *room, Rect box);
