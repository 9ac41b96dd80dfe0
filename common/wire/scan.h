/* A look over MessagePack before msgpack-c sees it, since that allocates whatever a
 * count declares. */
#pragma once

#include <stdbool.h>

#include "common/wire/protocol.h"

enum {
    SCAN_MAX_VALUES = 512,
    SCAN_MAX_CONTAINERS = 16, /* which also bounds their depth */
};

/* Whether the bytes are exactly one whole value within those limits. Allocates nothing. */
bool scan_is_modest(Bytes bytes);
