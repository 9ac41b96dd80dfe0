/* Keeping a seat's ticket on disk for as long as the player is in its room. */
#pragma once

#include "client/store/store.h"
#include "common/wire/invite.h"

/* The line that one session has saved. Starts as all zeros. */
typedef struct {
    char line[TICKET_TEXT_SIZE];
} SavedTicket;

/* The newest ticket to the invite's room, or with `invite` NULL to any room. */
bool ticket_find(Store *store, const Invite *invite, Ticket *ticket);

/* Saves the ticket in place of the one before, unless it is the same. */
void ticket_keep(Store *store, SavedTicket *saved, const Ticket *ticket);

void ticket_discard(Store *store, SavedTicket *saved);
