#include "common/net/lookup.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <uv.h>

#include "common/os/thread.h"

struct Lookup {
    Endpoint endpoint;
    LookupResult result;
    atomic_int owners; /* the caller and the thread; the last to let go frees it */
};

static void run(void *context)
{
    Lookup *lookup = context;
    LookupResult *result = &lookup->result;
    struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM}, *found;
    if (getaddrinfo(lookup->endpoint.host, NULL, &hints, &found) == 0) {
        for (struct addrinfo *at = found; at && result->count < LOOKUP_MAX_ADDRESSES;
             at = at->ai_next)
            result->ips[result->count++] =
                ntohl(((const struct sockaddr_in *)(void *)at->ai_addr)->sin_addr.s_addr);
        freeaddrinfo(found);
    }
    lookup_drop(lookup);
}

Lookup *lookup_start(const Endpoint *endpoint)
{
    Lookup *lookup = malloc(sizeof *lookup);
    if (!lookup)
        return NULL;
    *lookup = (Lookup){.endpoint = *endpoint, .owners = 2};
    if (thread_start_detached(run, lookup))
        return lookup;
    free(lookup);
    return NULL;
}

const LookupResult *lookup_result(Lookup *lookup)
{
    bool thread_is_done = lookup->owners == 1;
    return thread_is_done ? &lookup->result : NULL;
}

void lookup_drop(Lookup *lookup)
{
    if (--lookup->owners == 0)
        free(lookup);
}
