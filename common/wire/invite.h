/* Room codes, which can be read aloud, and invites, which can be pasted:
 * `darkroom://HOST:PORT/CODE/KEY`, then `/HOST:PORT` for each further address, or the link for a
 * browser, `http://HOST:PORT/#CODE/KEY`. */
#pragma once

#include "common/wire/address.h"
#include "common/wire/handshake.h"
#include "common/wire/protocol.h"
#include "common/wire/web_address.h"

enum {
    ROOM_CODE_LENGTH = 9, /* of 23 symbols: 40.7 bits */
    ROOM_CODE_TEXT_SIZE = sizeof "XXX-XXX-XXX",
    INVITE_MAX_ENDPOINTS = 6,
    INVITE_TEXT_SIZE = INVITE_MAX_ENDPOINTS * ENDPOINT_TEXT_SIZE + 80,
    TICKET_TEXT_SIZE = INVITE_TEXT_SIZE + 2 * SEAT_TOKEN_SIZE + 1,
};

typedef struct {
    char symbols[ROOM_CODE_LENGTH + 1]; /* upper case, no dashes; empty for no code */
} RoomCode;

typedef struct {
    Endpoint endpoints[INVITE_MAX_ENDPOINTS];
    int endpoint_count;
    RoomCode code;
    bool has_key; /* a typed address pins none */
    Fingerprint key;
    bool takes_reply; /* the host's router lets in only those who have sent one: see reply.h */
    bool has_page;    /* it was a link, and its one endpoint is the page's */
    WebAddress page;
} Invite;

/* In the order of how much of an invite was there. */
typedef enum {
    INVITE_MISSING,
    INVITE_TOO_LONG,
    INVITE_IS_REPLY,
    INVITE_BARE_LINK, /* a web address with nothing after it */
    INVITE_BAD_ADDRESS,
    INVITE_BAD_CODE,
    INVITE_BAD_KEY,
    INVITE_OK,
} InviteProblem;

typedef struct {
    uint8_t bytes[SEAT_TOKEN_SIZE];
} SeatToken;

/* What a client saves to get its seat back after a restart. It is a secret. */
typedef struct {
    Invite invite;
    SeatToken token;
} Ticket;

/* These two take the same time whatever they compare. */
bool seat_token_equal(const SeatToken *a, const SeatToken *b);
bool room_code_equal(const RoomCode *a, const RoomCode *b);

RoomCode room_code_random(void);

/* In any case or width, with or without dashes and spaces. */
bool room_code_parse(const char *text, RoomCode *code);
void room_code_format(const RoomCode *code, char text[ROOM_CODE_TEXT_SIZE]);

/* Finds an invite or a link anywhere in `text`, whatever a chat or a mail has done to it, or reads
 * a typed `HOST[:PORT] CODE`. Only that, or a bare `darkroom://HOST:PORT/CODE`, can come without a
 * key. */
InviteProblem invite_read(const char *text, Invite *invite);

static inline bool invite_parse(const char *text, Invite *invite)
{
    return invite_read(text, invite) == INVITE_OK;
}

/* A word for looking up a translation, and a sentence in English for a terminal. */
const char *invite_problem_name(InviteProblem problem);
const char *invite_problem_text(InviteProblem problem);

void invite_format(const Invite *invite, char text[INVITE_TEXT_SIZE]);

/* The invite must have a key. */
void invite_format_link(const Invite *invite, const WebAddress *page, char text[INVITE_TEXT_SIZE]);

/* Does nothing if the invite has it already, or is full. */
void invite_add_endpoint(Invite *invite, const Endpoint *endpoint);

bool ticket_parse(const char *text, Ticket *ticket);
void ticket_format(const Ticket *ticket, char text[TICKET_TEXT_SIZE]);
