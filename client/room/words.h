/* What a room has to say, in the player's language. Texts last as long as those of ui_format. */
#pragma once

#include "client/room/visit.h"

typedef struct {
    const char *title;
    const char *advice;
} Explanation;

Explanation words_for_ending(Ui *ui, const Visit *visit);
Explanation words_for_reach(Ui *ui, const Visit *visit);

/* The same on one line of standard error, in English. */
void words_print_reach(const Lang *lang, const Visit *visit);

/* The player's own name, or else "Host" or "Guest". */
const char *words_for_seat(Ui *ui, const Visit *visit, SeatId seat);
const char *words_for_partner(Ui *ui, const Visit *visit);

/* As one would read it out: without the port if that is the usual one. */
const char *words_for_endpoint(Ui *ui, const Endpoint *endpoint);
