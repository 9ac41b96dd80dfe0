/* The host's own level files: those in the levels folder of the game's home, or one dropped on the
 * window. */
#pragma once

#include "client/screens/room.h"

void level_files_open(RoomScreen *room, App *app);

/* Tells the player what is wrong with the file, if it cannot be picked. */
bool level_files_pick(RoomScreen *room, App *app, const char *path);
