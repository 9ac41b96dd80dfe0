/* The keys that led to a world, as they are sent with it: runs of two bytes, both spirits' keys and
 * the run's length less one. */
#pragma once

#include "common/match/route.h"
#include "common/wire/protocol.h"

enum {
    PAST_MAX_TICKS = 1 << 17, /* 36 minutes, and all that a room remembers */
    PAST_MAX_BYTES = 48 * 1024,
    PAST_RECENT_TICKS = 128, /* more than a client can be behind */
};

/* The route's last `ticks` ticks, or nothing if they do not fit. */
Bytes past_write(const Route *route, uint32_t ticks, uint8_t buffer[PAST_MAX_BYTES]);

/* Adds them to a route that the caller frees. False if they make no sense. */
bool past_read(Bytes past, Route *route);
