/* Finding a host name's addresses in the background. libuv's own look-ups keep their loop and the
 * whole process alive for as long as a name server stays silent; one of these can be dropped. */
#pragma once

#include "common/wire/address.h"

typedef struct Lookup Lookup;

enum {
    LOOKUP_MAX_ADDRESSES = 32,
};

typedef struct {
    uint32_t ips[LOOKUP_MAX_ADDRESSES];
    int count; /* 0 if the name was not found */
} LookupResult;

/* NULL without memory or a thread. */
Lookup *lookup_start(const Endpoint *endpoint);

/* Neither of these waits. The result is NULL until it is known. */
const LookupResult *lookup_result(Lookup *lookup);
void lookup_drop(Lookup *lookup);
