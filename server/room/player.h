/* One connection, as the server sees it. */
#pragma once

#include "common/wire/link.h"
#include "common/wire/notice.h"

typedef struct Room Room;

typedef enum {
    PLAYER_GREETING,  /* its hello has not come yet */
    PLAYER_ENTERING,  /* encrypted, and yet to say what it wants */
    PLAYER_CLAIMING,  /* has a saved ticket to a seat whose occupant may still be alive */
    PLAYER_KNOCKING,  /* waits for the consent of the player in `room` */
    PLAYER_SEATED,    /* in `seat` of `room` */
    PLAYER_DISMISSED, /* has been told `refusal`, and waits to be hung up on */
} PlayerState;

typedef struct {
    PlayerState state;
    Room *room;
    SeatId seat;
    Micros heard_at;  /* of its last genuine packet */
    Micros active_at; /* when it last asked for something or pressed a key */
    Micros stamp_at;
    int stamp, ping_ms;
    Allowance pulses, requests, request_bytes;
    Link link;

    Micros since; /* when it connected, claimed or knocked */
    Refusal refusal;
    Address address;
    bool is_local;        /* on a network that this machine is on */
    bool has_entered;     /* or asked to, and so counts as a player */
    bool knocked_in_vain; /* so far */
    EntryRequest entry;
} Player;

void player_notify(Player *player, const Notice *notice);

/* Fills in the fields that time the round trip. */
void player_pulse(Player *player, ServerPulse *pulse, Micros now);

/* Says goodbye. Whoever held the player must let go of it; the hub frees it later. */
void player_dismiss(Player *player, Refusal refusal);
