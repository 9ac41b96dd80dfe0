/* What the ways of asking a router have in common. Their calls wait for its answer. */
#pragma once

#include "common/wire/address.h"
#include "common/wire/reach.h"

typedef enum {
    PROTOCOL_UDP,
    PROTOCOL_TCP,
    PROTOCOL_COUNT,
} Protocol;

enum {
    /* A lease lets the forwarding of a game that was killed run out by itself. */
    LEASE_SECONDS = 1200,
};

typedef struct {
    Protocol protocol;
    uint16_t inside_port;
    uint16_t outside_port; /* 0 unless the router is forwarding it */
} Forwarding;

/* Each gives REACH_INTERNET for success. */
typedef struct {
    Reach (*find_outside_ip)(void *router, uint32_t *ip);
    /* Makes or renews it, at `wished` if the router will. */
    Reach (*forward)(void *router, Forwarding *forwarding, uint16_t wished);
    void (*remove)(void *router, const Forwarding *forwarding);
} RouterWay;
