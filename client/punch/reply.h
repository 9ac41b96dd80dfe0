/* The line that a guest sends back when the host's router lets nobody in unasked. It says where the
 * guest is, so that the host can send first: see punch.h. */
#pragma once

#include "common/wire/invite.h"

#define REPLY_SCHEME "darkroom-reply:"

enum {
    REPLY_PORTS = 4,
    REPLY_SEAL_SIZE = 8,
    REPLY_TEXT_SIZE = sizeof REPLY_SCHEME + 44,
};

typedef struct {
    uint32_t ip;
    uint16_t ports[REPLY_PORTS];   /* in the order in which to try them; 0 for none */
    uint8_t seal[REPLY_SEAL_SIZE]; /* which takes the room's code and key to make */
} Reply;

typedef enum {
    REPLY_OK,
    REPLY_MISSING,
    REPLY_IS_INVITE,
    REPLY_DAMAGED,
    REPLY_OTHER_ROOM, /* or forged, which looks the same */
    REPLY_NOT_PUBLIC, /* it would have the host send into its own network, or to many */
    REPLY_NOT_TAKEN,  /* by a room that needs none, or cannot be helped by one */
} ReplyProblem;

void reply_seal(Reply *reply, const Invite *invite);
void reply_format(const Reply *reply, char text[REPLY_TEXT_SIZE]);

/* On standard error, on a line of its own, after one that says what to do with it. */
void reply_print(const char *text, const char *program);

/* Finds a reply to `invite` anywhere in `text`, whatever a chat or a mail has done to it. */
ReplyProblem reply_read(const char *text, const Invite *invite, Reply *reply);

/* A word for looking up a translation, and a sentence in English for a terminal. */
const char *reply_problem_name(ReplyProblem problem);
const char *reply_problem_text(ReplyProblem problem);
