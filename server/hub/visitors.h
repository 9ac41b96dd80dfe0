/* What each address holds and has lately tried, in a table of fixed size. */
#pragma once

#include <stdint.h>

#include "common/base/allowance.h"
#include "common/wire/address.h"

enum {
    VISITOR_BUCKETS = 1024,
    VISITORS_PER_BUCKET = 16,
};

typedef struct {
    uint32_t ip;
    uint16_t connections, rooms;
    uint16_t players; /* the connections that have asked to enter */
    Allowance connects, hellos, guesses;
} Visitor;

typedef struct {
    uint64_t salt; /* so that nobody can choose addresses that crowd one bucket */
    Visitor buckets[VISITOR_BUCKETS][VISITORS_PER_BUCKET];
} Visitors;

/* What an address counts as. A home has 64 bits' worth of IPv6 addresses, so all of those count as
 * one, which is made up in a range that IPv4 does not use. */
uint32_t visitors_ip_of(const Visitors *visitors, Address address);

/* The address's entry, which lasts while it holds or owes anything. NULL if it has none and its
 * bucket is full. */
Visitor *visitors_find(Visitors *visitors, uint32_t ip, Micros now);
