/* Finding a host name's addresses in the background. libuv's own look-ups keep their loop and the
 * whole process alive for as long as a name server stays silent; one of these can be dropped. */
#pragma once

#include <stdatomic.h>

#include "common/net/network.h"
#include "common/wire/address.h"

enum {
    LOOKUP_MAX_ADDRESSES = 32,
};

typedef struct {
    Address addresses[LOOKUP_MAX_ADDRESSES]; /* of both families, with the endpoint's port */
    int count;                               /* 0 if the name was not found */
} LookupResult;

/* Its members are for the network that does the looking. */
typedef struct {
    Endpoint endpoint;
    LookupResult result;
    atomic_int owners; /* the caller and the network; the last to let go frees it */
} Lookup;

/* A browser cannot. */
bool network_can_look_up(const Network *network);

/* NULL without memory, or on a network that cannot. */
Lookup *lookup_start(Network *network, const Endpoint *endpoint);

/* Neither of these waits. The result is NULL until it is known. */
const LookupResult *lookup_result(Lookup *lookup);
void lookup_drop(Lookup *lookup);
