#include "client/online/tickets.h"

#include <string.h>

bool ticket_find(Store *store, const Invite *invite, Ticket *ticket)
{
    Tickets tickets;
    store_tickets(store, &tickets);
    for (int i = 0; i < tickets.count; i++) {
        if (!ticket_parse(tickets.lines[i], ticket))
            continue;
        if (!invite || (room_code_equal(&ticket->invite.code, &invite->code) &&
                        (!invite->has_key || fingerprint_equal(&ticket->invite.key, &invite->key))))
            return true;
    }
    return false;
}

void ticket_keep(Store *store, SavedTicket *saved, const Ticket *ticket)
{
    SavedTicket fresh;
    ticket_format(ticket, fresh.line);
    if (strcmp(fresh.line, saved->line) == 0)
        return;
    store_add_ticket(store, fresh.line);
    ticket_discard(store, saved);
    *saved = fresh;
}

void ticket_discard(Store *store, SavedTicket *saved)
{
    if (saved->line[0] != '\0')
        store_remove_ticket(store, saved->line);
    saved->line[0] = '\0';
}
