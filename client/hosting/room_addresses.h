/* The ways into a room hosted here: which addresses lead to it, and so who can come. It asks the
 * router, then STUN, and follows the machine from one network to the next. */
#pragma once

#include "client/hosting/port_mapping.h"
#include "client/punch/caller.h"

typedef struct {
    Reach reach;
    Address addresses[INVITE_MAX_ENDPOINTS]; /* the one that serves the most friends first */
    int address_count;
    /* The TCP port, from as far away as it can be reached and from this network. Port 0 for none.
     */
    Address far_web, near_web;
    HostState call;
} RoomWays;

typedef struct {
    Network *network;
    Transport *socket; /* the server's */
    uint16_t web_port; /* or 0 */
    bool for_internet; /* without it, nobody is asked anything */
    StunList stun;
} RoomAddressesOptions;

typedef struct {
    RoomWays ways;

    RoomAddressesOptions options;
    Address bound;
    uint32_t ips[INVITE_MAX_ENDPOINTS]; /* this machine's own, in the same order */
    int ip_count;
    bool is_on_internet; /* at ips[0], with no router to ask */
    Address ipv6;        /* port 0 if there is none */
    Micros survey_at;
    PortMapping *mapping; /* to ips[0] */
    Caller *caller;       /* while the router does not help */
} RoomAddresses;

void room_addresses_open(RoomAddresses *room, const RoomAddressesOptions *options);

/* Waits briefly for the router to remove its mapping. */
void room_addresses_close(RoomAddresses *room);

/* Never waits. True if the ways have changed. */
bool room_addresses_update(RoomAddresses *room);
