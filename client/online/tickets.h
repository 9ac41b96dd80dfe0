/* Keeping a seat's ticket on disk. One is thrown away only when its seat is known to be gone, since
 * the game may be closed at any moment, and another copy of it may share the tickets. */
#pragma once

#include "client/online/session.h"
#include "client/store/store.h"

typedef struct {
    Store *store;  /* NULL keeps none */
    Ticket ticket; /* as last saved, or with no token the room that was asked for */
    bool is_saved, is_closed;
} TicketKeeper;

/* The newest ticket, to any room. */
bool ticket_find(Store *store, Ticket *ticket);

/* Adds to `session` the tokens saved for the invite's room, and their key if it has none. */
void tickets_open(TicketKeeper *keeper, Store *store, const Invite *invite,
                  SessionOptions *session);

/* Waits for the disk when something has changed. `spent` is a saved token that has just been
 * replaced by `token`, or NULL. */
void tickets_follow(TicketKeeper *keeper, const RoomView *view, const SeatToken *token,
                    const SeatToken *spent);

/* The seat is gone, and perhaps the room with it. */
void tickets_close(TicketKeeper *keeper, bool is_room_gone);
