/* Where the logic in this folder puts its datagrams. It has no socket and no clock of its own. */
#pragma once

#include "common/base/clock.h"
#include "common/wire/address.h"
#include "common/wire/protocol.h"

#define NEVER_DUE INT64_MAX

enum {
    ANY_HOPS = 0,
};

typedef struct {
    void *context;
    /* With `hops` other than ANY_HOPS, the datagram is to die at that router on its way. */
    void (*send)(void *context, Address to, Bytes datagram, int hops);
} Sender;

static inline Micros sooner(Micros a, Micros b)
{
    return a < b ? a : b;
}

/* Whether it is one machine on the internet: not private, and no multicast or broadcast address. */
static inline bool ip_is_public(uint32_t ip)
{
    return !ip_is_private(ip) && ip < IP(224, 0, 0, 0);
}
