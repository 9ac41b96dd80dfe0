/* The ways into a room hosted here: which addresses lead to it, and so who can come. It follows the
 * machine from one network to the next. */
#pragma once

#include "client/hosting/port_mapping.h"
#include "common/wire/invite.h"

typedef struct {
    Reach reach;
    Address addresses[INVITE_MAX_ENDPOINTS]; /* the one that serves the most friends first */
    int address_count;

    Address bound;
    bool for_internet;
    uint32_t ips[INVITE_MAX_ENDPOINTS]; /* this machine's own, in the same order */
    int ip_count;
    bool is_on_internet; /* at ips[0], with no router to ask */
    Micros survey_at;
    PortMapping *mapping; /* to ips[0] */
} RoomAddresses;

/* `bound` is where the server listens. Asks the router only if `for_internet`. */
void room_addresses_open(RoomAddresses *room, Address bound, bool for_internet, Micros now);

/* Waits briefly for the router to remove its mapping. */
void room_addresses_close(RoomAddresses *room);

/* Never waits. True if the reach or the addresses have changed. */
bool room_addresses_update(RoomAddresses *room, Micros now);

/* Replaces the invite's addresses. */
void room_addresses_into_invite(const RoomAddresses *room, Invite *invite);
