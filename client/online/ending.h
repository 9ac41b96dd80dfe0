/* How a session ended. Each way has a message of its own. */
#pragma once

#include <stddef.h>

#include "common/wire/address.h"
#include "common/wire/protocol.h"
#include "common/wire/refusal.h"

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

typedef struct {
    EndingKind kind;
    Refusal refusal;                        /* for ENDING_REFUSED */
    char server_version[VERSION_TEXT_SIZE]; /* for another version */
} Ending;

enum {
    ENDING_TEXT_SIZE = 512,
};

/* What happened and what to do about it, in English, for a terminal. */
void ending_describe(const Ending *ending, const Endpoint *server, char text[ENDING_TEXT_SIZE]);
