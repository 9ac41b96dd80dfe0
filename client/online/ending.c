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
    [REFUSAL_IDLE] =
        "the room was closed: nobody had played for ten minutes, and the server was full",
};

static const char *const endings[ENDING_COUNT] = {
    [ENDING_LEFT] = "you left the room",
    [ENDING_WRONG_KEY] = "wrong server key: the invite is an old one, or this is not its server",
    [ENDING_CONNECTION_LOST] = "the connection was lost and did not come back",
    [ENDING_SERVER_RESTARTED] = "the server was restarted, and the room is gone",
    [ENDING_BAD_SERVER] = "the server sent something that makes no sense",
    [ENDING_NO_SOCKET] = "cannot open a UDP socket on this machine",
};

static const char *const silences[SILENCE_COUNT] = {
    [SILENCE_OTHER_NETWORK] =
        "that address works only on its own network; from elsewhere, host yourself or use a server",
    [SILENCE_NO_IPV4] = "this computer is offline or has IPv6 only, and the room has IPv4 only; "
                        "change networks, or use a server that has both",
    [SILENCE_IPV6_ALONE] = "the room can be reached only by IPv6, which you may lack or its router "
                           "may block; host yourself, or use a server that has IPv4 too",
    [SILENCE_NO_STUN] = "its router needs a reply, and none can be made: STUN is off, or UDP is "
                        "blocked here; use a server, or have the host turn on UPnP",
    [SILENCE_RANDOM_PORTS] = "its router needs a reply, which cannot work: yours picks a new port "
                             "for every destination; use a server, or have the host turn on UPnP",
    [SILENCE_REPLY_EXPIRED] = "your reply was not pasted within ten minutes, or did not get "
                              "through; join again for a new one, or use a server",
};

static void describe_silence(Silence silence, const Endpoint *server, char text[ENDING_TEXT_SIZE])
{
    int used = snprintf(text, ENDING_TEXT_SIZE, "no answer from %s", server->host);
    if (silence == SILENCE_UNEXPLAINED || silence == SILENCE_OTHER_NETWORK)
        used += snprintf(text + used, (size_t)(ENDING_TEXT_SIZE - used),
                         "; check that the server runs, and that its firewall and router "
                         "let UDP port %d through",
                         server->port);
    if (silence != SILENCE_UNEXPLAINED)
        snprintf(text + used, (size_t)(ENDING_TEXT_SIZE - used), "; %s", silences[silence]);
}

void ending_describe(const Ending *ending, const Endpoint *server, char text[ENDING_TEXT_SIZE])
{
    switch (ending->kind) {
    case ENDING_REFUSED: snprintf(text, ENDING_TEXT_SIZE, "%s", refusals[ending->refusal]); break;
    case ENDING_NAME_NOT_FOUND:
        snprintf(text, ENDING_TEXT_SIZE, "name not found: %s; check its spelling and your network",
                 server->host);
        break;
    case ENDING_NO_ANSWER: describe_silence(ending->silence, server, text); break;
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

const char *pick_problem_text(PickProblem problem)
{
    return problem == PICK_SERVER_TOO_OLD ? "the server must update to play this level"
                                          : "the server cannot read this level, and must update";
}

const char *laggard_name(Laggard laggard)
{
    return laggard == LAGGARD_SERVER ? "the server"
           : laggard == LAGGARD_HOST ? "the host"
                                     : "the guest";
}
