/* The first menu: the ways to play, and every chapter with its progress. */
#pragma once

#include "client/app/app.h"

/* The menu is three blocks, which stand one above the other where there is room. */
typedef enum {
    MENU_WAYS_TO_PLAY,
    MENU_CHAPTERS,
    MENU_OTHERS,
} MenuBlock;

enum {
    MENU_BLOCK_GAP = 14,
};

float title_menu_height(MenuBlock block);

/* Cuts its place, and the gap below, off the top of `list`. */
void title_menu_draw(App *app, Rect *list, MenuBlock block);
