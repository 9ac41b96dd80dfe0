/* What a client asks of a server, reliably. The numbers are the wire's: add only at the end. */
#pragma once

#include "common/level/catalog.h"
#include "common/wire/chat.h"
#include "common/wire/features.h"
#include "common/wire/invite.h"

enum {
    FLIP_ACTION_TEXT_SIZE = 64,
};

typedef enum {
    REQUEST_ENTER,
    REQUEST_LEAVE,
    REQUEST_PICK,       /* the host's */
    REQUEST_HAVE_LEVEL, /* `number` is its serial */
    REQUEST_READY,      /* `yes` */
    REQUEST_SPIRIT,     /* `number` is the SpiritId wanted */
    REQUEST_REMOVE_GUEST,
    REQUEST_ANSWER_KNOCK, /* `number` is the knock's, and `yes` lets it in */
    REQUEST_PAUSE,        /* `yes` */
    REQUEST_RESTART,      /* `number` is the attempt, or Gravity Flip's revision */
    REQUEST_LOBBY,
    REQUEST_WORLD, /* after a checksum that disagreed; with `yes`, and all its past */
    REQUEST_CHAT,
    REQUEST_FLIP, /* `number` is the revision */

    /* These are FEATURE_SECOND_CHANCES. */
    REQUEST_DEATH_RULE, /* the host's; `yes` restarts the level after a death */
    REQUEST_SLOWDOWN,   /* `number` is the percent to take off the speed */
    /* And in these `number` is the attempt. */
    REQUEST_HOLD_REWIND,
    REQUEST_REWIND, /* to `tick`, once the partner lets go too */
    REQUEST_UNDO_RESTART,
    REQUEST_HINT,   /* of `depth`, from `tick` */
    REQUEST_AGAIN,  /* after a win; `yes` swaps the spirits */
    REQUEST_ONWARD, /* after a win */
} RequestType;

typedef enum {
    ENTRY_CREATE,
    ENTRY_JOIN,
    ENTRY_KNOCK,
    ENTRY_RETURN, /* to the seat with this token, and no other */
} EntryKind;

typedef enum {
    GAME_LIGHT_AND_SHADOW,
    GAME_GRAVITY_FLIP,
} Game;

/* The client makes up its token, so asking again after a lost answer finds the same seat. */
typedef struct {
    int kind; /* an EntryKind */
    SeatToken token;
    char name[PLAYER_NAME_SIZE];
    RoomCode code;
    char password[PASSWORD_SIZE];
    bool has_old_token; /* from a saved ticket */
    SeatToken old_token;

    Features features;
    uint32_t level_serial;           /* that a returning player holds already, or 0 */
    char first_unwon[LEVEL_ID_SIZE]; /* by this player; may be empty */
} EntryRequest;

typedef struct {
    int game;   /* a Game */
    bool start; /* as soon as both are there, without waiting for `ready` */
    char id[LEVEL_ID_SIZE];
    Bytes file; /* empty for Gravity Flip */
} Pick;

typedef struct {
    int type; /* a RequestType; one from a later version has no fields here */
    uint32_t number;
    bool yes;
    uint32_t tick;
    int depth; /* a HintDepth */
    union {
        EntryRequest entry;
        Pick pick;
        Chat chat;
        char action[FLIP_ACTION_TEXT_SIZE]; /* empty if what came was not text */
    };
} Request;

CodecFields request_fields;

/* Picks. The request points to the file. */
Request request_for_level(const char *id, Bytes file, bool start);
Request request_for_built_in(const CatalogEntry *entry, bool start);
