/* Finding the game's own font, which has Latin, Cyrillic and both Chinese scripts. */
#pragma once

#include <stdbool.h>

enum {
    FONT_PATH_SIZE = 1024,
};

/* Looks at DARKROOM_FONT, then beside the program, then where systems keep it. False, leaving the
 * path empty, if it is in none of them. */
bool font_file_find(char path[FONT_PATH_SIZE]);
