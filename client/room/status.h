/* How the line is, and why the game stands still when it does. */
#pragma once

#include "client/room/visit.h"

enum {
    STATUS_SIGNAL_WIDTH = 84,
};

/* What the players are told. Starts as all zeros. */
typedef enum {
    HOLD_NONE,
    HOLD_RECONNECTING,
    HOLD_PARTNER_AWAY,
    HOLD_PARTNER_PAUSED,
    HOLD_PARTNER_STALLED,
    HOLD_PARTNER_SLOW,
    HOLD_NETWORK_SLOW,
    HOLD_COUNT,
} Hold;

typedef struct {
    Hold hold;
    double moved_at; /* the last time that nothing held the game up */
    int countdown;   /* seconds still to go, or 0 */
} Status;

/* Also sounds the countdown. */
void status_update(Status *status, App *app, const Visit *visit);

/* In the middle of `area`, if there is anything to say. */
void status_draw(const Status *status, App *app, const Visit *visit, Rect area);

/* Bars and a figure for the ping of one seat. */
void status_draw_signal(Ui *ui, Rect box, const Visit *visit, SeatId seat);

/* The same for the way from one player to the other, which is what they feel. */
void status_draw_link(Ui *ui, Rect box, const Visit *visit);
