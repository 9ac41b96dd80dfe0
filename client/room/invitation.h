/* How to get a friend in: the invite to copy, the code to read aloud, and who can use them. */
#pragma once

#include "client/room/visit.h"

void invitation_copy(App *app, const Visit *visit);

float invitation_height(Ui *ui, const Visit *visit, float width);
void invitation_draw(App *app, const Visit *visit, Rect box);
