#include "server/visitors.h"

#include <stddef.h>

#include "common/base/random.h"

static bool is_forgettable(const Visitor *visitor, Micros now)
{
    return visitor->connections == 0 && visitor->rooms == 0 && visitor->connects.full_at <= now &&
           visitor->guesses.full_at <= now;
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
