/* How a stay in a room ends, and what else can stand in its way. Each has a message of its own. */
#pragma once

#include <stddef.h>

#include "common/wire/address.h"
#include "common/wire/notice.h"

typedef enum {
    ENDING_LEFT, /* by the player's own choice */
    ENDING_REFUSED,
    ENDING_NAME_NOT_FOUND,
    ENDING_NO_ANSWER,
    ENDING_WRONG_KEY,
    ENDING_SERVER_IS_OLDER,
    ENDING_SERVER_IS_NEWER,
    ENDING_CONNECTION_LOST,  /* for longer than a seat is held */
    ENDING_SERVER_RESTARTED, /* and its rooms are gone */
    ENDING_BAD_SERVER,       /* it sent something that no server sends */
    ENDING_NO_SOCKET,
    ENDING_COUNT,
} EndingKind;

/* What is known about why there was no answer. */
typedef enum {
    SILENCE_UNEXPLAINED,
    SILENCE_OTHER_NETWORK, /* the invite has only private addresses */
    SILENCE_NO_IPV4,       /* on this machine, and the invite has nothing else */
    SILENCE_IPV6_ALONE,    /* in the invite */
    /* The host's router needs a reply. */
    SILENCE_NO_STUN,
    SILENCE_RANDOM_PORTS,
    SILENCE_REPLY_EXPIRED,
    SILENCE_COUNT,
} Silence;

typedef struct {
    EndingKind kind;
    Refusal refusal;                        /* for ENDING_REFUSED */
    Silence silence;                        /* for ENDING_NO_ANSWER */
    char server_version[VERSION_TEXT_SIZE]; /* for another version */
} Ending;

typedef enum {
    PICK_SERVER_TOO_OLD, /* for what is in the level */
    PICK_UNREADABLE,     /* to the server */
} PickProblem;

enum {
    ENDING_TEXT_SIZE = 512,
};

/* What happened and what to do about it, in English, for a terminal. */
void ending_describe(const Ending *ending, const Endpoint *server, char text[ENDING_TEXT_SIZE]);
const char *pick_problem_text(PickProblem problem);
const char *laggard_name(Laggard laggard);
