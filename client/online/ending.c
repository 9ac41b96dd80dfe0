#include "client/online/ending.h"

#include <stdio.h>

#include "common/base/version.h"

static const char *const refusals[REFUSAL_COUNT] = {
    [REFUSAL_OTHER] = "the server ended the connection",
    [REFUSAL_NO_SUCH_ROOM] = "no such room; check the code, or ask for a new invite",
    [REFUSAL_ROOM_FULL] = "the room is full",
    [REFUSAL_SERVER_FULL] = "the server is full; try again later, or use another",
    [REFUSAL_WRONG_PASSWORD] = "wrong password; this server needs its password to make a room",
    [REFUSAL_TOO_MANY_GUESSES] = "too many wrong tries; wait a minute and try again",
    [REFUSAL_ADDRESS_LIMIT] = "the server takes no more players or rooms from your address",
    [REFUSAL_DECLINED] = "you were not let in",
    [REFUSAL_REMOVED] = "the host removed you from the room",
    [REFUSAL_HOST_LEFT] = "the host left, and the room is closed",
    [REFUSAL_SHUTTING_DOWN] = "the server is shutting down",
    [REFUSAL_SEAT_LOST] = "your seat is no longer held; ask for a new invite",
    [REFUSAL_BAD_MESSAGE] = "the server could not understand this program",
    [REFUSAL_TOO_FAST] = "the server dropped this program for sending too much",
};

static const char *const endings[ENDING_COUNT] = {
    [ENDING_LEFT] = "you left the room",
    [ENDING_WRONG_KEY] = "wrong server key: the invite is an old one, or this is not its server",
    [ENDING_CONNECTION_LOST] = "the connection was lost and did not come back",
    [ENDING_SERVER_RESTARTED] = "the server was restarted, and the room is gone",
    [ENDING_BAD_SERVER] = "the server sent something that makes no sense",
    [ENDING_NO_SOCKET] = "cannot open a UDP socket on this machine",
};

void ending_describe(const Ending *ending, const Endpoint *server, char text[ENDING_TEXT_SIZE])
{
    switch (ending->kind) {
    case ENDING_REFUSED: snprintf(text, ENDING_TEXT_SIZE, "%s", refusals[ending->refusal]); break;
    case ENDING_NAME_NOT_FOUND:
        snprintf(text, ENDING_TEXT_SIZE, "name not found: %s; check its spelling and your network",
                 server->host);
        break;
    case ENDING_NO_ANSWER:
        snprintf(text, ENDING_TEXT_SIZE,
                 "no answer from %s; check that the server runs, and that its firewall and router "
                 "let UDP port %d through",
                 server->host, server->port);
        break;
    case ENDING_SERVER_IS_OLDER:
    case ENDING_SERVER_IS_NEWER:
        snprintf(text, ENDING_TEXT_SIZE, "another version: the server has %s and you have %s; %s",
                 ending->server_version, darkroom_version(),
                 ending->kind == ENDING_SERVER_IS_OLDER ? "the server must be updated"
                                                        : "you must update");
        break;
    default: snprintf(text, ENDING_TEXT_SIZE, "%s", endings[ending->kind]); break;
    }
}
