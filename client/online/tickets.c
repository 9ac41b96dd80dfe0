#include "client/online/tickets.h"

#include <string.h>

bool ticket_find(Store *store, Ticket *ticket)
{
    Tickets tickets;
    store_tickets(store, &tickets);
    for (int i = 0; i < tickets.count; i++)
        if (ticket_parse(tickets.lines[i], ticket))
            return true;
    return false;
}

static bool is_to_room(const Ticket *ticket, const Invite *invite)
{
    return room_code_equal(&ticket->invite.code, &invite->code) &&
           (!invite->has_key || fingerprint_equal(&ticket->invite.key, &invite->key));
}

void tickets_open(TicketKeeper *keeper, Store *store, const Invite *invite, SessionOptions *session)
{
    *keeper = (TicketKeeper){.store = store, .ticket.invite = *invite};
    Invite *room = &keeper->ticket.invite;
    Tickets tickets = {0};
    if (store && session->kind == ENTRY_JOIN)
        store_tickets(store, &tickets);
    for (int i = 0; i < tickets.count && session->old_token_count < SESSION_MAX_OLD_TOKENS; i++) {
        Ticket ticket;
        if (!ticket_parse(tickets.lines[i], &ticket) || !is_to_room(&ticket, room))
            continue;
        /* A token is shown only to the server that it is for. */
        room->has_key = true;
        room->key = ticket.invite.key;
        session->key = &room->key;
        session->old_tokens[session->old_token_count++] = ticket.token;
    }
}

/* Those with this token, and unless `room` is NULL all to that room; but not the line `kept`. */
static void forget(Store *store, const SeatToken *token, const Invite *room, const char *kept)
{
    Tickets tickets;
    store_tickets(store, &tickets);
    for (int i = 0; i < tickets.count; i++) {
        Ticket ticket;
        if (ticket_parse(tickets.lines[i], &ticket) && strcmp(tickets.lines[i], kept) != 0 &&
            (seat_token_equal(&ticket.token, token) || (room && is_to_room(&ticket, room))))
            store_remove_ticket(store, tickets.lines[i]);
    }
}

void tickets_close(TicketKeeper *keeper, bool is_room_gone)
{
    if (keeper->store && !keeper->is_closed)
        forget(keeper->store, &keeper->ticket.token, is_room_gone ? &keeper->ticket.invite : NULL,
               "");
    keeper->is_closed = true;
}

static void follow_ending(TicketKeeper *keeper, const RoomView *view)
{
    EndingKind kind = view->ending.kind;
    Refusal refusal = kind == ENDING_REFUSED ? view->ending.refusal : REFUSAL_COUNT;
    if (kind == ENDING_SERVER_RESTARTED || kind == ENDING_WRONG_KEY ||
        refusal == REFUSAL_HOST_LEFT || refusal == REFUSAL_NO_SUCH_ROOM ||
        refusal == REFUSAL_IDLE || (refusal == REFUSAL_SHUTTING_DOWN && view->has_entered))
        tickets_close(keeper, true);
    else if (kind == ENDING_CONNECTION_LOST || refusal == REFUSAL_REMOVED ||
             refusal == REFUSAL_SEAT_LOST)
        tickets_close(keeper, false);
}

void tickets_follow(TicketKeeper *keeper, const RoomView *view, const SeatToken *token,
                    const SeatToken *spent)
{
    if (!keeper->store || keeper->is_closed)
        return;
    if (view->status == SESSION_ENDED)
        follow_ending(keeper, view);
    if (view->status != SESSION_IN_ROOM ||
        (keeper->is_saved && room_code_equal(&keeper->ticket.invite.code, &view->invite.code)))
        return;

    char line[TICKET_TEXT_SIZE];
    keeper->ticket = (Ticket){view->invite, *token};
    keeper->is_saved = true;
    ticket_format(&keeper->ticket, line);
    if (spent)
        forget(keeper->store, spent, NULL, "");
    store_add_ticket(keeper->store, line);
    forget(keeper->store, token, NULL, line);
}
