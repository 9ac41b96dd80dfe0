/* Routes: both players' keys for every tick of a level, and their text form. */
#pragma once

#include <stddef.h>

#include "common/base/diagnostics.h"
#include "common/level/level.h"
#include "common/sim/keys.h"

enum {
    ROUTE_MAX_BYTES = 4 * 1024 * 1024,
    ROUTE_MAX_TICKS = 60 * 60 * 60 * 4,
};

/* All zeros is the empty route. */
typedef struct {
    Keys (*keys)[SPIRIT_COUNT]; /* by tick */
    uint32_t ticks, capacity;
} Route;

void route_free(Route *route);

/* Adds `ticks` ticks of these keys. False, adding none, past ROUTE_MAX_TICKS or without memory. */
bool route_append(Route *route, const Keys keys[SPIRIT_COUNT], uint32_t ticks);

/* Adds all of `more`. False, perhaps having added some, for the same reasons. */
bool route_extend(Route *route, const Route *more);

/* Replaces what `copy` holds. False, leaving it empty, without memory. */
bool route_copy(Route *copy, const Route *route);

/* Fills a route that the caller frees with the keys that remain after any `rewind` lines; script.h
 * keeps the others too. On failure it is empty and `report` holds the error. */
bool route_parse(Route *route, const uint8_t *bytes, size_t size, Diagnostics *report);

/* The route as text that the caller frees, or NULL without memory. */
char *route_format(const Route *route);

/* The key that a letter of that text stands for, in either case, or 0. */
Keys route_key_for(int32_t letter);
