/* A room: two seats, a lobby, and the game being played. It does no I/O: it is told what its
 * players sent and what time it is, and answers through their links.
 *
 * room.c keeps the seats and the phase, and room_requests.c sorts what the players ask. Each of the
 * other files has one part of a game. */
#pragma once

#include "common/match/match.h"
#include "server/room/player.h"
#include "server/room/shelf.h"

typedef struct {
    Player *player; /* NULL while empty or away */
    Micros attentive_at;
    uint32_t partner_ticks_held;
    Micros relayed_at;               /* when it was last sent its partner's news */
    uint32_t level_sent, level_held; /* serials */
    bool may_have_missed_win;        /* until it is seen playing a later attempt */
    Micros left_at;
    SeatToken token;
} Seat;

typedef struct {
    bool is_due; /* once nobody holds the key */
    uint32_t tick;
    SeatId asked_by;
} PendingRewind;

struct Room {
    bool closed;  /* it has no players, and the hub will free it */
    bool changed; /* `state` is news to the players */
    Seat seats[SEAT_COUNT];
    RoomState state;
    uint32_t checksum; /* of the match's world */
    Match match;
    PendingRewind rewind;
    Allowance rewinds, pasts;
    bool owes_worlds; /* to start an attempt from */

    Shelf *shelf;
    RoomLevel *level;
    WinNotice win; /* the latest */
    FlipNotice flip;
    Player *knocker;
    uint32_t knocks;
    const Whereabouts *whereabouts;

    uint32_t number; /* names it in logs, which must not hold its code */
    uint32_t creator_ip;
};

/* `shelf` and `whereabouts` must outlive the room. NULL without memory. */
Room *room_create(Shelf *shelf, const FlipCourse *course, const Whereabouts *whereabouts);
void room_destroy(Room *room);

/* Puts the player in the seat, in place of whoever had it. */
void room_seat(Room *room, SeatId id, Player *player, Micros now);

/* Asks the player inside whether to let this one in. False if nobody can be asked just now. */
bool room_knock(Room *room, Player *player, Micros now);
void room_answer_knock(Room *room, bool let_in, Micros now);

/* The player's connection is gone. A seat is held for it. */
void room_lose(Room *room, Player *player, Micros now);

/* Gives up the seat for good, telling its occupant why. Without its host the room closes. */
void room_vacate(Room *room, SeatId id, Refusal refusal);
void room_close(Room *room, Refusal refusal);

/* False if the request is one that no honest client sends. */
bool room_request(Room *room, SeatId seat, const Request *request, Micros now);
void room_pulse(Room *room, SeatId id, const ClientPulse *pulse, Micros now);

/* The size of the level that this seat's player has yet to acknowledge, or 0. */
size_t room_level_on_its_way(const Room *room, SeatId id);

/* Acts on the passing of time. Call it about ten times a second. */
void room_update(Room *room, Micros now);

/* The rest is shared by the room's own files. */

/* Moves on to whatever the latest change allows, and tells the players. */
void room_settle(Room *room, Micros now);
void room_notify_both(Room *room, const Notice *notice);
void room_enter_lobby(Room *room);
void room_set_flag(Room *room, bool *flag, bool value);

/* False if the host sent a file that does not parse, and cannot be told so. */
bool room_pick(Room *room, const Pick *pick);
void room_offer_level(Room *room);

void room_play_flip(Room *room, FlipAction action);
void room_flip_request(Room *room, SeatId seat, const Request *request);

void room_attempt_request(Room *room, SeatId seat, const Request *request, Micros now);
void room_settle_rewind(Room *room, Micros now);

void room_begin_level(Room *room, Micros now);
void room_open_attempt(Room *room, Micros now); /* one that the match has just begun */
void room_run_or_hold(Room *room, Micros now);
void room_advance(Room *room, Micros now);
void room_send_world(Room *room, SeatId seat, bool with_whole_past);
