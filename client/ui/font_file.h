/* Finding a font. SDL2_ttf has no fallback, so one face must cover Latin and Chinese alike. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    FONT_PATH_SIZE = 1024,
};

/* Looks at DARKROOM_FONT, then beside the program, then where systems keep theirs. Settles for a
 * font without Chinese only if there is no other. False if there is none at all. */
bool font_file_find(char path[FONT_PATH_SIZE]);
