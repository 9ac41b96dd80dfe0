#include "common/net/lookup.h"

#include <stdlib.h>

#include "common/net/backend.h"

bool network_can_look_up(const Network *network)
{
    return network->ops->look_up != NULL;
}

Lookup *lookup_start(Network *network, const Endpoint *endpoint)
{
    Lookup *lookup = network_can_look_up(network) ? malloc(sizeof *lookup) : NULL;
    if (!lookup)
        return NULL;
    *lookup = (Lookup){.endpoint = *endpoint, .owners = 2};
    network->ops->look_up(network, lookup);
    return lookup;
}

const LookupResult *lookup_result(Lookup *lookup)
{
    bool network_is_done = lookup->owners == 1;
    return network_is_done ? &lookup->result : NULL;
}

void lookup_drop(Lookup *lookup)
{
    if (--lookup->owners == 0)
        free(lookup);
}
