/* A stay in a room, as the screens see it. The party runs on its own thread; this copies what there
 * is to show once a turn, so that nothing draws or saves while it holds the lock. */
#pragma once

#include "client/app/app.h"
#include "client/online/tickets.h"
#include "client/party/party.h"

/* The session's figures, for the debug overlay. */
typedef struct {
    uint32_t predicted_tick, reconnections;
    PredictionStats prediction;
    Micros ran, waited;
    uint64_t bytes_sent, bytes_received;
} VisitFigures;

/* Starts as all zeros. */
typedef struct {
    Party *party; /* NULL before the start and after leaving */
    PartyKind kind;
    Endpoint server; /* that was dialled first */
    uint16_t port;   /* of a room hosted here */
    SavedTicket ticket;
    uint32_t news;

    SessionStatus status;
    Ending ending;
    bool has_entered; /* so everything below is known */
    SeatId seat;
    RoomState room;
    Invite invite;
    Reach reach;
    int pings_ms[SEAT_COUNT];
    FlipNotice flip;

    uint32_t level_serial; /* 0 before the first level */
    char level_id[LEVEL_ID_SIZE];
    Level level;

    PlayStatus play;
    uint32_t attempt; /* 0 while no level is played; the rest then keeps its last value */
    Micros starts_in;
    World previous, current, confirmed;
    float fraction; /* of the way from `previous` to `current` */
    VisitFigures figures;
} Visit;

/* What a turn brought. */
typedef struct {
    bool changed; /* something that a still picture shows */
    Events events;
    bool has_verdict;
    Verdict verdict;
    ChatNotice chat[SESSION_QUEUE_SIZE];
    int chat_count;
} VisitNews;

typedef enum {
    WISH_READY,
    WISH_NOT_READY,
    WISH_SWAP_SPIRITS,
    WISH_REMOVE_GUEST,
    WISH_LET_IN,
    WISH_TURN_AWAY,
    WISH_LOBBY,
    WISH_RESTART,
    WISH_PICK_FLIP,
    WISH_FLIP_MOVE,
} Wish;

/* Returns 0 or a libuv error. A saved ticket to the same room is used. */
int visit_start(Visit *visit, App *app, PartyOptions options);

/* Plays the ticks that are due, with the keys of `input` or, if that is NULL, with none. */
void visit_update(Visit *visit, App *app, Input *input, bool paused, VisitNews *news);

/* Says goodbye in the background. */
void visit_leave(Visit *visit, App *app);

/* The answer, if the room grants it, comes with a later update. */
void visit_ask(Visit *visit, Wish wish);
bool visit_say(Visit *visit, Chat chat); /* false while the line is down */
void visit_pick_level(Visit *visit, const char *id, Bytes file, bool start);
void visit_pick_built_in(Visit *visit, const CatalogEntry *entry);

static inline bool visit_is_host(const Visit *visit)
{
    return visit->seat == SEAT_HOST;
}

static inline SpiritId visit_spirit(const Visit *visit)
{
    return seat_spirit(&visit->room, visit->seat);
}

static inline const SeatState *visit_partner(const Visit *visit)
{
    return &visit->room.seats[other_seat(visit->seat)];
}
