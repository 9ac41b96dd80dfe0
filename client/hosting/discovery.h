/* The rooms and servers on the local network. It asks only while it is open and being polled. */
#pragma once

#include "common/wire/address.h"
#include "common/wire/query.h"

typedef struct Discovery Discovery;

enum {
    MAX_LISTINGS = 32,
};

typedef struct {
    Address address;
    ServerInfo info; /* a dedicated server is a place to host; anything else, a room to knock at */
    Micros seen_at;
} Listing;

typedef struct {
    Listing list[MAX_LISTINGS]; /* in the order in which they were found */
    int count;
} Listings;

/* NULL if there is no socket to be had. */
Discovery *discovery_open(void);
void discovery_close(Discovery *discovery);

/* Never waits. Call it several times a second. */
const Listings *discovery_poll(Discovery *discovery);
