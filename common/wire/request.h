/* What a client asks of a server, reliably. The numbers are the wire's: add only at the end. */
#pragma once

#include "common/level/catalog.h"
#include "common/wire/chat.h"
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
    REQUEST_WORLD, /* after a checksum that disagreed */
    REQUEST_CHAT,
    REQUEST_FLIP, /* `number` is the revision */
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
    union {
        EntryRequest entry;
        Pick pick;
        Chat chat;
        char action[FLIP_ACTION_TEXT_SIZE]; /* empty if what came was not text */
    };
} Request;

CodecFields request_fields;
