#include "client/punch/stun_search.h"

#define POLL_TIME (25 * MILLISECOND)

void stun_search_begin(StunSearch *search, Network *network, const StunList *list)
{
    *search = (StunSearch){0};
    for (int i = 0; i < list->count; i++)
        search->lookups[i] = lookup_start(network, &list->servers[i]);
}

static void add_first_ipv4(const LookupResult *found, Stun *stun)
{
    for (int i = 0; i < found->count; i++) {
        if (found->addresses[i].family == FAMILY_IPV4) {
            stun_add_server(stun, found->addresses[i]);
            return;
        }
    }
}

Micros stun_search_advance(StunSearch *search, Stun *stuns, int count, Micros now)
{
    bool is_done = true;
    for (Lookup **lookup = search->lookups; lookup < search->lookups + STUN_MAX_SERVERS; lookup++) {
        const LookupResult *found = *lookup ? lookup_result(*lookup) : NULL;
        if (found) {
            for (int i = 0; i < count; i++)
                add_first_ipv4(found, &stuns[i]);
            lookup_drop(*lookup);
            *lookup = NULL;
        }
        is_done &= *lookup == NULL;
    }
    for (int i = 0; is_done && i < count; i++)
        stun_has_all_servers(&stuns[i]);
    return is_done ? NEVER_DUE : now + POLL_TIME;
}

void stun_search_end(StunSearch *search)
{
    for (int i = 0; i < STUN_MAX_SERVERS; i++)
        if (search->lookups[i])
            lookup_drop(search->lookups[i]);
    *search = (StunSearch){0};
}
