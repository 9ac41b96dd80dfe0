/* How to get a friend in: the link and its QR code, the invite to copy, the code to read aloud,
 * and who can use them. */
#pragma once

#include "client/screens/room.h"

void invitation_copy(App *app, const RoomView *view);
void invitation_copy_link(App *app, const RoomView *view); /* if there is one */

float invitation_height(Ui *ui, const RoomScreen *room, float width);
void invitation_draw(App *app, RoomScreen *room, Rect box);
