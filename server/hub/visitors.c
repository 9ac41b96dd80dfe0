#include "server/hub/visitors.h"

#include <string.h>

#include "common/base/random.h"

static bool is_forgettable(const Visitor *visitor, Micros now)
{
    return visitor->connections == 0 && visitor->rooms == 0 && visitor->connects.full_at <= now &&
           visitor->hellos.full_at <= now && visitor->guesses.full_at <= now;
}

uint32_t visitors_ip_of(const Visitors *visitors, Address address)
{
    if (address.family == FAMILY_IPV4)
        return address.ip;
    if (address_is_loopback(address))
        return IP_LOOPBACK;
    uint64_t home;
    memcpy(&home, address.ipv6, sizeof home);
    return IP(240, 0, 0, 0) | (uint32_t)random_mix(visitors->salt ^ home);
}

Visitor *visitors_find(Visitors *visitors, uint32_t ip, Micros now)
{
    Visitor *bucket = visitors->buckets[random_mix(visitors->salt ^ ip) % VISITOR_BUCKETS];
    Visitor *spare = NULL;
    for (Visitor *visitor = bucket; visitor < bucket + VISITORS_PER_BUCKET; visitor++) {
        if (visitor->ip == ip)
            return visitor;
        if (!spare && is_forgettable(visitor, now))
            spare = visitor;
    }
    if (spare)
        *spare = (Visitor){.ip = ip};
    return spare;
}
