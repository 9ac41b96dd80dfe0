/* The host's own level files: those in the levels folder of the game's home, or one dropped on the
 * window. */
#pragma once

#include "client/room/visit.h"

enum {
    CHOOSER_MAX_FILES = 128,
    CHOOSER_NAME_SIZE = 256,
};

typedef struct {
    char folder[STORE_PATH_SIZE];
    char names[CHOOSER_MAX_FILES][CHOOSER_NAME_SIZE];
    int count;
    Scroll scroll;
} Chooser;

/* Reads the folder, and makes it if it is not there. */
void chooser_open(Chooser *chooser);

/* Fills the window. True when a level was picked, or the player went back. */
bool chooser_draw(Chooser *chooser, App *app, Visit *visit);

/* Tells the player what is wrong with the file, if it cannot be picked. */
bool chooser_pick_file(App *app, Visit *visit, const char *path);
