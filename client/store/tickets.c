#include <stdio.h>
#include <string.h>

#include "client/store/contents.h"
#include "common/base/text.h"

static const char *const KEYS[STORE_MAX_TICKETS] = {"ticket-1", "ticket-2", "ticket-3", "ticket-4"};

bool ticket_is_valid(const char *ticket)
{
    size_t length = strlen(ticket);
    return length > 0 && length < STORE_TICKET_SIZE && text_is_plain(ticket, length) &&
           ticket[0] != ' ' && ticket[length - 1] != ' ';
}

static void append(Tickets *tickets, const char *ticket)
{
    if (tickets->count < STORE_MAX_TICKETS)
        snprintf(tickets->lines[tickets->count++], STORE_TICKET_SIZE, "%s", ticket);
}

static void append_all_but(Tickets *tickets, const Document *document, const char *unwanted)
{
    for (int i = 0; i < STORE_MAX_TICKETS; i++) {
        const char *ticket = document_get(document, KEYS[i]);
        if (ticket && ticket_is_valid(ticket) && strcmp(ticket, unwanted) != 0)
            append(tickets, ticket);
    }
}

static void write_all(Document *document, const Tickets *tickets)
{
    for (int i = 0; i < STORE_MAX_TICKETS; i++) {
        if (i < tickets->count)
            document_set(document, KEYS[i], tickets->lines[i]);
        else
            document_remove(document, KEYS[i]);
    }
}

void tickets_read(const Document *document, Tickets *tickets)
{
    tickets->count = 0;
    append_all_but(tickets, document, "");
}

void tickets_add(Document *document, const char *ticket)
{
    Tickets tickets = {0};
    append(&tickets, ticket);
    append_all_but(&tickets, document, ticket);
    write_all(document, &tickets);
}

void tickets_remove(Document *document, const char *ticket)
{
    Tickets tickets = {0};
    append_all_but(&tickets, document, ticket);
    write_all(document, &tickets);
}

static bool is_sound(const char *key, const char *value)
{
    for (int i = 0; i < STORE_MAX_TICKETS; i++)
        if (strcmp(key, KEYS[i]) == 0)
            return ticket_is_valid(value);
    return true;
}

/* In a folder of its own, so that not even a half-written copy is open to other users. */
const FileKind TICKETS_FILE = {
    .name = "private/tickets.txt",
    .heading = "# Each line lets its holder back into a seat in a room. Do not share this file.",
    .is_sound = is_sound,
    .secret = true,
};
