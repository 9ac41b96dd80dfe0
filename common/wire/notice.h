/* What a server tells a client, reliably. The numbers are the wire's: add only at the end. */
#pragma once

#include "common/flip/flip.h"
#include "common/match/match.h"
#include "common/sim/snapshot.h"
#include "common/wire/past.h"
#include "common/wire/pulse.h"
#include "common/wire/refusal.h"
#include "common/wire/request.h"

typedef enum {
    NOTICE_GOODBYE,
    NOTICE_KNOCKED, /* the player inside is being asked */
    NOTICE_WELCOME,
    NOTICE_ROOM,
    NOTICE_LEVEL,
    NOTICE_WORLD,
    NOTICE_CHAT,
    NOTICE_FLIP,
    NOTICE_WIN,
    NOTICE_UNREADABLE, /* the host's pick; FEATURE_PICK_ANSWERS */
} NoticeType;

typedef enum {
    SEAT_HOST,
    SEAT_GUEST,
    SEAT_COUNT,
} SeatId;

typedef enum {
    PRESENCE_EMPTY,
    PRESENCE_HERE,
    PRESENCE_STALLED, /* connected, but not playing its ticks */
    PRESENCE_AWAY,    /* not connected; the seat is held */
} Presence;

typedef enum {
    PHASE_LOBBY,
    PHASE_STARTING, /* as soon as both players are there and hold the level */
    PHASE_PLAYING,
    PHASE_FLIPPING, /* Gravity Flip */
} RoomPhase;

typedef struct {
    int presence; /* a Presence */
    char name[PLAYER_NAME_SIZE];
    bool ready, paused;

    Features features;
    bool holds_rewind;
    char first_unwon[LEVEL_ID_SIZE];
} SeatState;

/* The whole room, sent again at every change. */
typedef struct {
    RoomCode code;
    int phase;       /* a RoomPhase */
    int game;        /* a Game */
    int host_spirit; /* a SpiritId; in Gravity Flip, Lumen advances and Umbra flips */
    SeatState seats[SEAT_COUNT];
    uint32_t knock; /* not 0 while someone asks to be let in */
    char knocker[PLAYER_NAME_SIZE];
    uint32_t picks;        /* how many the room has taken */
    uint32_t level_serial; /* 0 before the first */
    Attempt attempt;       /* of which the first release sends the number and the deaths */
    bool running;
    int clock_ms, starts_in_ms; /* while running, as of sending */

    Features server_features; /* if 0, none of the rest is sent */
    Features level_features;  /* that the level picked needs */
    bool restarts_after_death;
    int slowdown;  /* percent taken off the speed */
    int asked_by;  /* the SeatId whose restart or rewind began the attempt */
    bool moves_on; /* a player has asked for what follows the win */
} RoomState;

/* Who has a release that is too old for something. */
typedef enum {
    LAGGARD_HOST = SEAT_HOST,
    LAGGARD_GUEST = SEAT_GUEST,
    LAGGARD_SERVER,
    LAGGARD_NONE,
} Laggard;

/* The server if it lacks any of `wanted`, or else a player in the room who does. */
Laggard room_laggard(const RoomState *room, Features wanted);

static inline bool room_offers(const RoomState *room, Features wanted)
{
    return room_laggard(room, wanted) == LAGGARD_NONE;
}

typedef struct {
    int seat; /* a SeatId */
    Whereabouts whereabouts;
    bool by_old_token; /* which is therefore spent */
} Welcome;

typedef struct {
    uint32_t serial;
    char id[LEVEL_ID_SIZE];
    Bytes file;
    bool is_own; /* the file is left out, being that of the pick which this answers */
} LevelNotice;

/* The confirmed world, and the keys that the server holds for later ticks. If the world has ended,
 * this is the verdict. */
typedef struct {
    uint32_t attempt;
    Snapshot snapshot;
    KeySpan keys[SPIRIT_COUNT];
    Bytes past; /* the keys of the ticks just before; may be empty */
} WorldNotice;

/* For a player who comes back after the room has moved on from a win. */
typedef struct {
    uint32_t attempt;
    char level_id[LEVEL_ID_SIZE];
    uint32_t tick;
    uint32_t checksum_high, checksum_low;
} WinNotice;

typedef struct {
    int seat;
    Chat chat;
} ChatNotice;

typedef struct {
    uint32_t revision; /* rises with every request that is taken */
    int action;        /* the FlipAction that led here */
    int result;        /* and its FlipResult */
    FlipCourse course;
    FlipState state;
} FlipNotice;

typedef struct {
    int type; /* a NoticeType; one from a later version has no fields here */
    union {
        int refusal;
        Welcome welcome;
        RoomState room;
        LevelNotice level;
        WorldNotice world;
        ChatNotice chat;
        FlipNotice flip;
        WinNotice win;
    };
} Notice;

CodecFields notice_fields;

static inline SeatId other_seat(SeatId seat)
{
    return seat == SEAT_HOST ? SEAT_GUEST : SEAT_HOST;
}

static inline SpiritId other_spirit(SpiritId spirit)
{
    return spirit == LUMEN ? UMBRA : LUMEN;
}

static inline SpiritId seat_spirit(const RoomState *room, SeatId seat)
{
    SpiritId hosts = (SpiritId)room->host_spirit;
    return seat == SEAT_HOST ? hosts : other_spirit(hosts);
}

static inline FlipAction spirit_flip_action(SpiritId spirit)
{
    return spirit == LUMEN ? FLIP_ADVANCE : FLIP_FLIP_ADVANCE;
}

/* A move or a restart in Gravity Flip, decided on this revision. */
Request request_for_flip(FlipAction action, uint32_t revision);
