/* What a win earned, and where to go from it. */
#pragma once

#include "client/app/app.h"

typedef struct {
    Win win; /* without its route */
    Award award;
    uint32_t par_ticks;
    bool had_route;
    double shown_at; /* NAN until it is first drawn */
    Medal chimed;
} WinCard;

/* Each is also a bit of what a card offers. */
typedef enum {
    WIN_NOTHING = 0,
    WIN_NEXT = 1,
    WIN_AGAIN = 2,
    WIN_SWAPPED = 4, /* again, each player with the other's spirit */
    WIN_KEEP = 8,    /* the level, among the player's own */
} WinChoice;

/* Saves the win, once, and returns its card. */
WinCard win_card_record(App *app, const Level *level, Win win);

/* Over the level, with the choices in `offers`. It leaves UI_BACK to the caller. */
WinChoice win_card_draw(WinCard *card, App *app, unsigned offers);
