/* All that a game sees of a stay in a room, and of a level being played there or anywhere else.
 * These are plain values: a copy can be drawn from while the network goes on. */
#pragma once

#include "client/online/ending.h"
#include "client/punch/reply.h"
#include "common/wire/reach.h"

typedef enum {
    SESSION_CONNECTING,
    SESSION_KNOCKING, /* the player inside is being asked */
    SESSION_IN_ROOM,
    SESSION_RECONNECTING,
    SESSION_ENDED,
} SessionStatus;

typedef struct {
    uint32_t news; /* rises whenever anything here changes that a still picture shows */
    SessionStatus status;
    Ending ending;
    bool is_replying;            /* while connecting: the host's router needs a reply */
    char reply[REPLY_TEXT_SIZE]; /* empty until it is made */
    Micros away_for;             /* while reconnecting */
    size_t level_coming;         /* bytes so far, of a level that is slow to arrive */
    int level_going;             /* percent so far, of a pick that is slow to leave; else 0 */

    bool has_entered; /* so everything below is known */
    SeatId seat;
    RoomState room;
    FlipNotice flip;
    int pings_ms[SEAT_COUNT];
    uint32_t refused_picks;
    PickProblem pick_problem; /* of the latest */

    Invite invite; /* to that very server */
    bool has_page; /* for a friend's browser, at `page` */
    WebAddress page;
    Reach reach;
    bool is_on_websocket;
    bool is_in_a_game; /* the host's, and not on a dedicated server */
} RoomView;

static inline bool view_is_host(const RoomView *view)
{
    return view->seat == SEAT_HOST;
}

static inline SpiritId view_spirit(const RoomView *view)
{
    return seat_spirit(&view->room, view->seat);
}

static inline const SeatState *view_partner(const RoomView *view)
{
    return &view->room.seats[other_seat(view->seat)];
}

typedef struct {
    uint32_t serial;        /* changes with the level; 0 before the first */
    char id[LEVEL_ID_SIZE]; /* a built-in level's id, or a file's name */
    Level level;
} LevelInPlay;

/* Why the level does or does not move. */
typedef enum {
    PLAY_NONE, /* no level is being played */
    PLAY_RUNNING,
    PLAY_REWINDING,
    PLAY_RESUMING, /* in a moment, after going back */
    PLAY_COUNTDOWN,
    PLAY_PAUSED,
    PLAY_PAUSED_BY_PARTNER,
    PLAY_WAITING_FOR_PARTNER, /* whose presence in the room says more */
    PLAY_WAITING_FOR_NETWORK, /* this player's own */
    PLAY_ENDED,               /* by a death or a win */
} PlayStatus;

enum {
    BOTH_SPIRITS = -1,
};

typedef struct {
    PlayStatus status; /* with PLAY_NONE the rest keeps its last value */
    uint32_t level_serial;
    Attempt attempt;
    int own;                 /* the SpiritId that this player moves, or BOTH_SPIRITS */
    World previous, current; /* for the eye only, and not to be stepped */
    float fraction;          /* of the way from one to the other */
    uint32_t settled_tick;   /* up to which nothing is a guess */
    Micros starts_in;
} PlayView;

/* How much of a tick has gone by in `past`, from 0 to 1. */
static inline float tick_fraction(Micros past)
{
    return past < 0 ? 0 : past > duration_of(1) ? 1 : (float)past / (float)duration_of(1);
}

/* What a player keeps up, rather than asks for once. */
typedef struct {
    bool paused;
    bool rewinds;
    bool restarts_after_death; /* in a room the host's counts */
} Intent;

typedef struct {
    char level_id[LEVEL_ID_SIZE];
    Attempt attempt;
    Outcome outcome;
    uint32_t tick;
    char text[VERDICT_TEXT_SIZE];
} Verdict;
