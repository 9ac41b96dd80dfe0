/* The server's log: a line on standard error for each event, by way of the spool. It is never given
 * a room's code or any chat, and says of the password only whether there is one. */
#pragma once

#include "common/net/network.h"
#include "server/dedicated/settings.h"

/* The settings in effect, any warnings, and then that the server is listening. */
void journal_start(const ServerSettings *settings, Server *server);

void journal_cannot_listen(RecordFormat format, const char *protocol, Address bind, NetError error);
void journal_hub_event(RecordFormat format, const HubEvent *event);

/* How many lines the spool has had no room for. The log says so too, once it has. */
uint64_t journal_lines_dropped(void);

/* A step towards the end, with what the hub still holds. */
void journal_ending(RecordFormat format, const char *event, const char *reason, const Hub *hub);
