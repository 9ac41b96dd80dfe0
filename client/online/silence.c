#include "client/online/silence.h"

static bool has_ipv4(const Interfaces *own)
{
    for (int i = 0; i < own->count; i++)
        if (!own->list[i].is_virtual)
            return true;
    return false;
}

Silence silence_explain(const Invite *invite, const Interfaces *own)
{
    int ipv6 = 0, unreachable = 0;
    for (int i = 0; i < invite->endpoint_count; i++) {
        Address address;
        if (!address_parse(invite->endpoints[i].host, &address) ||
            (address_is_loopback(address) && invite->endpoint_count == 1))
            return SILENCE_UNEXPLAINED;
        if (address.family == FAMILY_IPV6)
            ipv6++;
        else if (ip_is_private(address.ip))
            unreachable++;
    }
    if (ipv6 == 0 && !has_ipv4(own))
        return SILENCE_NO_IPV4;
    if (ipv6 + unreachable < invite->endpoint_count)
        return SILENCE_UNEXPLAINED;
    return ipv6 > 0 ? SILENCE_IPV6_ALONE : SILENCE_OTHER_NETWORK;
}
