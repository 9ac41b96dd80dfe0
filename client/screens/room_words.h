/* What a room has to say, in the player's language. Texts last as long as those of ui_format. */
#pragma once

#include "client/screens/room.h"

typedef struct {
    const char *title;
    const char *advice;
} Explanation;

Explanation words_for_ending(Ui *ui, const RoomScreen *room);
Explanation words_for_reach(Ui *ui, const RoomScreen *room);

/* The same on one line of standard error, in English. */
void words_print_reach(const Lang *lang, const RoomScreen *room);

/* The player's own name, or else "Host" or "Guest". */
const char *words_for_seat(Ui *ui, const RoomView *view, SeatId seat);
const char *words_for_partner(Ui *ui, const RoomView *view);

/* Whose program is too old for something that the room does not offer: "the server", "Bo's game".
 */
const char *words_for_laggard(Ui *ui, const RoomView *view, Features wanted);

/* How far a level has come over a slow line, or NULL if none is on its way. */
const char *words_for_transfer(Ui *ui, const RoomView *view);

/* As one would read it out: without the port if that is the usual one. */
const char *words_for_endpoint(Ui *ui, const Endpoint *endpoint);
